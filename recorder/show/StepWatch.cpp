#include "recorder/show/StepWatch.h"

#include "core/base/Text.h"
#include "recorder/capture/ScreenSampler.h"

namespace clawd {
namespace {

bool liesWithin(int reach, ScreenPoint a, ScreenPoint b) {
    return std::abs(a.x - b.x) <= reach && std::abs(a.y - b.y) <= reach;
}

bool showsChoice(const Node& node, const QString& wanted) {
    const QString value = node.value.value_or("");
    if (node.role == Role::ComboBox || value.isEmpty())
        return spokenForm(value) == spokenForm(wanted);
    // No hand sets a slider exactly.
    return std::abs(value.toDouble() - wanted.toDouble()) <=
           (node.role == Role::Slider ? std::abs(wanted.toDouble()) / 20 : 0);
}

} // namespace

ScreenRect StepLook::area() const {
    return node() ? node()->visible : target ? target->bounds : ScreenRect();
}

ScreenPoint StepLook::point(const Step& step) const {
    const ScreenPoint recorded =
        step.points.isEmpty() ? area().centre() : target->pointAt(step.points.first(), *step.target);
    return area().contains(recorded) ? recorded : area().centre();
}

const Window* StepLook::surfaceAt(ScreenPoint place) const {
    const ScreenSample moment{.windows = sight.windows};
    const Window* surface = moment.surfaceAt(place);
    return surface ? sight.windows.find(surface->id) : nullptr;
}

void StepWatch::see(const StepLook& look) {
    if (!m_first || (!m_first->node() && look.node()))
        m_first = look;
    m_looks.push_back(look);
    // Input is reported a little after it happened.
    while (m_looks.size() > 2 && m_looks[1].time < look.time - 2s)
        m_looks.pop_front();
}

const StepLook& StepWatch::lookBefore(Clock::time_point time) const {
    const auto later = std::ranges::upper_bound(m_looks, time, {}, &StepLook::time);
    return later == m_looks.begin() ? *later : *std::prev(later);
}

bool StepWatch::isSo() const {
    const StepLook& look = m_looks.back();
    const Window& window = look.sight.view.window;
    const Node* node = look.node();
    switch (m_step.action) {
    case Action::Launch:
        return window.id != 0 || std::ranges::any_of(look.sight.windows.all, [&](const Window& other) {
                   return m_step.window == 0 && other.isApplication() && !m_first->sight.windows.find(other.id);
               });
    case Action::Focus:
        return window.focused && !window.minimized;
    case Action::Minimize:
        return window.minimized;
    case Action::Copy:
        return look.sight.copies != m_first->sight.copies;
    case Action::Check:
        return node && node->is(State::Checked) == m_step.checked;
    case Action::Select:
        return node && showsChoice(*node, m_step.text) && look.sight.view.popups.isEmpty();
    case Action::Fill:
        return node && m_text && node->value == m_text;
    case Action::Type:
        return node && m_text &&
               node->value.value_or("").count(*m_text) > m_first->node()->value.value_or("").count(*m_text);
    default:
        return false;
    }
}

bool StepWatch::isOnTarget(const InputEvent& event) const {
    const StepLook& look = lookBefore(event.time);
    const Window* surface = look.surfaceAt(event.point);
    if (!look.target || !look.obstacle.isEmpty() || !surface || surface->id != look.target->surface)
        return false;
    // On a canvas the place is what counts, and OCR knows only a button's words, not its edges.
    if (!m_step.points.isEmpty() && !(look.node() && look.node()->takesText()))
        return liesWithin(40, event.point, look.point(m_step));
    return look.area().grown(look.node() ? 0 : look.area().height).contains(event.point);
}

bool StepWatch::completesClick(const InputEvent& event) {
    using Kind = InputEvent::Kind;
    const auto button =
        m_step.button == MouseButton::Left ? InputEvent::Button::Left : InputEvent::Button::Right;
    if ((event.kind != Kind::Down && event.kind != Kind::Up) || event.button != button)
        return false;
    const bool hits = isOnTarget(event) && event.chord.modifiers == m_step.key.modifiers;
    if (event.kind == Kind::Down) {
        m_count = hits && event.time - m_lastUp < 500ms ? m_count : 0;
        m_down = hits ? std::optional(event) : std::nullopt;
        return false;
    }
    const auto down = std::exchange(m_down, std::nullopt);
    m_lastUp = event.time;
    // What the press opened may lie under the release, and a menu's item needs no press of its own.
    const bool clicked = down ? hits || liesWithin(6, down->point, event.point) : hits && m_step.target->inMenu;
    return clicked && ++m_count >= m_step.count;
}

bool StepWatch::completesDrag(const InputEvent& event) {
    if (event.kind == InputEvent::Kind::Down)
        m_down = isOnTarget(event) ? std::optional(event) : std::nullopt;
    if (event.kind != InputEvent::Kind::Up || !m_down)
        return false;
    const StepLook& look = lookBefore(m_down->time);
    if (m_step.dropTarget)
        return look.drop && look.drop->bounds.contains(event.point);
    return liesWithin(40, event.point, look.target->pointAt(m_step.points.last(), *m_step.target)) &&
           !liesWithin(6, event.point, m_down->point);
}

// People may type a text of their own. Only going on tells that it is complete.
bool StepWatch::endsTyping(const InputEvent& event) const {
    const Node* field = m_looks.back().node();
    if (m_typed.isEmpty() ||
        (field && field->length == m_first->node()->length && field->value == m_first->node()->value &&
         m_first->time < event.time && !field->is(State::Focused)))
        return false;
    if (event.kind == InputEvent::Kind::Down) {
        const StepLook& look = lookBefore(event.time);
        const Window* surface = look.surfaceAt(event.point);
        return surface && !surface->ours && !look.area().contains(event.point);
    }
    const bool isOneLine = !m_text || !m_text->contains('\n');
    return event.kind == InputEvent::Kind::Key &&
           ((m_next && m_next->action == Action::Press && m_next->key == event.chord) ||
            (isOneLine && (event.chord.key == "Enter" || event.chord.key == "Tab")));
}

bool StepWatch::completesText(const InputEvent& event) {
    if (event.chord.key == "Backspace")
        m_typed.chop(1);
    else
        m_typed += event.chord.key == "Enter" ? "\n" : event.chord.key == "Tab" ? "\t" : event.text;
    // Where the tree shows the text, `isSo` is the better judge.
    const Node* field = m_looks.back().node();
    const bool isShown = field && field->value && field->length <= field->value->size();
    return m_text && !isShown && m_typed.endsWith(*m_text);
}

bool StepWatch::hear(const InputEvent& event) {
    const bool types = m_step.action == Action::Fill || m_step.action == Action::Type;
    m_acted = m_acted || (types && endsTyping(event));
    if (m_acted)
        return false;

    const Clock::time_point began = m_down ? m_down->time : event.time;
    const StepLook& look = lookBefore(began);
    const WindowId window = look.sight.view.window.id;
    // The click that gave the window the focus may be younger than the look.
    const bool isKey = event.kind == InputEvent::Kind::Key && window != 0 &&
                       (look.sight.windows.focused == window || m_looks.back().sight.windows.focused == window);
    if (types)
        m_acted = isKey && completesText(event);
    else if (m_step.action == Action::Press)
        m_acted = isKey && event.chord == m_step.key && ++m_count >= m_step.count;
    else if (m_step.action == Action::Scroll)
        m_acted = event.kind == InputEvent::Kind::Wheel && look.area().contains(event.point) &&
                  event.wheel == std::array{QPoint(0, -1), QPoint(0, 1), QPoint(-1, 0), QPoint(1, 0)}.at(
                                     size_t(m_step.direction));
    else if (m_step.action == Action::Drag)
        m_acted = completesDrag(event);
    else if (m_step.action == Action::Click || (m_step.action == Action::Check && m_step.target->inMenu))
        m_acted = completesClick(event);

    if (m_acted && look.time <= began)
        m_before = look.sight;
    return true;
}

} // namespace clawd
