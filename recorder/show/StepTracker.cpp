#include "recorder/show/StepTracker.h"

#include "recorder/capture/GestureGrouper.h"

#include "core/base/Text.h"
#include "core/model/WebAddress.h"
#include "recorder/capture/ScreenSampler.h"

namespace clawd {
namespace {

// Input is reported a little after it happened, so reads of the window are kept for this long.
constexpr Millis keptHistory = 2s;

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

ScreenRect StepSample::area() const {
    return target ? target->visibleBounds() : ScreenRect();
}

ScreenPoint StepSample::point(const Step& step) const {
    const ScreenPoint recorded =
        step.points.isEmpty() ? area().centre() : target->pointAt(step.points.first(), *step.target);
    return area().contains(recorded) ? recorded : area().centre();
}

const Window* StepSample::hitWindowAt(ScreenPoint place) const {
    const ScreenSample sample{.windows = state.windows};
    const Window* hitWindow = sample.hitWindowAt(place);
    return hitWindow ? state.windows.find(hitWindow->id) : nullptr;
}

void StepTracker::addSample(const StepSample& sample) {
    if (!m_first || (!m_first->node() && sample.node()))
        m_first = sample;
    m_samples.push_back(sample);
    while (m_samples.size() > 2 && m_samples[1].time < sample.time - keptHistory)
        m_samples.pop_front();
}

const StepSample& StepTracker::sampleBefore(Clock::time_point time) const {
    const auto later = std::ranges::upper_bound(m_samples, time, {}, &StepSample::time);
    return later == m_samples.begin() ? *later : *std::prev(later);
}

bool StepTracker::isAccomplished() const {
    const StepSample& sample = m_samples.back();
    const Window& window = sample.state.view.window;
    const Node* node = sample.node();
    const auto shows = [&](const Template& address) {
        return !sample.address.isEmpty() &&
               (window.title + ' ' + sample.address)
                   .contains(address.text().section("://", -1), Qt::CaseInsensitive);
    };
    return std::visit(
        Overloaded{
            [&](const action::Launch&) {
                const auto isNew = [&](const Window& other) {
                    return other.isApplication() && !m_first->state.windows.find(other.id);
                };
                return m_step.isWritten() ? std::ranges::any_of(sample.state.windows.all, isNew)
                                          : window.id != 0;
            },
            [&](const action::Focus&) { return window.focused && !window.minimized; },
            [&](const action::Minimize&) { return window.minimized; },
            [&](const action::Navigate& going) { return shows(going.address); },
            [&](const action::Tab& tab) {
                return m_step.isWritten() ? shows(tab.address)
                                          : !sample.address.isEmpty() && sample.obstacle.isEmpty();
            },
            [&](const action::Copy&) { return sample.state.copies != m_first->state.copies; },
            [&](const action::Check& check) { return node && node->is(State::Checked) == check.isChecked(); },
            [&](const action::Select&) {
                return node && m_text && showsChoice(*node, *m_text) && sample.state.view.popups.isEmpty();
            },
            [&](const action::Fill&) { return node && m_text && node->value == m_text; },
            [&](const action::Type&) {
                return node && m_text &&
                       node->value.value_or("").count(*m_text) >
                           m_first->node()->value.value_or("").count(*m_text);
            },
            [](const auto&) { return false; }},
        m_step.action);
}

bool StepTracker::isOnTarget(const InputEvent& event) const {
    const StepSample& sample = sampleBefore(event.time);
    const Window* hitWindow = sample.hitWindowAt(event.point);
    if (!sample.target || !sample.obstacle.isEmpty() || !hitWindow || hitWindow->id != sample.target->hitWindow)
        return false;
    // On a canvas the place is what counts, and OCR knows only a button's words, not its edges.
    if (!m_step.points.isEmpty() && !(sample.node() && sample.node()->takesText()))
        return liesWithin(40, event.point, sample.point(m_step));
    return sample.area().grown(sample.node() ? 0 : sample.area().height).contains(event.point);
}

bool StepTracker::completesClick(const InputEvent& event) {
    using Kind = InputEvent::Kind;
    const action::Click click = m_step.is<action::Click>() ? *m_step.as<action::Click>() : action::Click();
    const auto button = InputEvent::buttonFor(click.button);
    if ((event.kind != Kind::Down && event.kind != Kind::Up) || event.button != button)
        return false;
    const bool hits = isOnTarget(event) && event.chord.modifiers == click.held.modifiers;
    if (event.kind == Kind::Down) {
        m_count = hits && event.time - m_lastUp < doubleClickTime ? m_count : 0;
        m_down = hits ? std::optional(event) : std::nullopt;
        return false;
    }
    const auto down = std::exchange(m_down, std::nullopt);
    m_lastUp = event.time;
    // What the press opened may lie under the release, and a menu's item needs no press of its own.
    const bool clicked =
        down ? hits || liesWithin(6, down->point, event.point) : hits && sampleBefore(event.time).isInMenu();
    return clicked && ++m_count >= click.count;
}

bool StepTracker::completesDrag(const InputEvent& event) {
    if (event.kind == InputEvent::Kind::Down)
        m_down = isOnTarget(event) ? std::optional(event) : std::nullopt;
    if (event.kind != InputEvent::Kind::Up || !m_down)
        return false;
    const StepSample& sample = sampleBefore(m_down->time);
    if (const auto* drag = m_step.as<action::Drag>(); drag->dropTarget || drag->to)
        return sample.drop && sample.drop->bounds.contains(event.point);
    return liesWithin(40, event.point, sample.target->pointAt(m_step.points.last(), *m_step.target)) &&
           !liesWithin(6, event.point, m_down->point);
}

// People may type a text of their own, so it counts as complete only when they go on to something else.
bool StepTracker::endsTyping(const InputEvent& event) const {
    const Node* field = m_samples.back().node();
    if (m_typed.isEmpty() ||
        (field && field->length == m_first->node()->length && field->value == m_first->node()->value &&
         m_first->time < event.time && !field->is(State::Focused)))
        return false;
    if (event.kind == InputEvent::Kind::Down) {
        const StepSample& sample = sampleBefore(event.time);
        const Window* hitWindow = sample.hitWindowAt(event.point);
        return hitWindow && !hitWindow->ours && !sample.area().contains(event.point);
    }
    const bool isOneLine = !m_text || !m_text->contains('\n');
    return event.kind == InputEvent::Kind::Key &&
           ((m_next && m_next->is<action::Press>() && m_next->pressedKey() == event.chord) ||
            (isOneLine && (event.chord.key == "Enter" || event.chord.key == "Tab")));
}

bool StepTracker::completesText(const InputEvent& event) {
    if (event.chord.key == "Backspace")
        m_typed.chop(1);
    else if (event.chord.key == "Enter")
        m_typed += '\n';
    else
        m_typed += event.chord.key == "Tab" ? "\t" : event.text;
    // Where the tree shows the text, `isAccomplished` is the better judge.
    const Node* field = m_samples.back().node();
    const bool isShown = field && field->value && field->length <= field->value->size();
    return m_text && !isShown && m_typed.endsWith(*m_text);
}

bool StepTracker::addInput(const InputEvent& event) {
    if (event.kind == InputEvent::Kind::Move) {
        m_acted |= m_step.is<action::Hover>() && isOnTarget(event);
        return true;
    }
    const bool types = m_step.is<action::Fill, action::Type>();
    m_acted = m_acted || (types && endsTyping(event));
    if (m_acted)
        return false;

    const Clock::time_point began = m_down ? m_down->time : event.time;
    const StepSample& sample = sampleBefore(began);
    const WindowId window = sample.state.view.window.id;
    // The click that gave the window the focus may be younger than the look.
    const bool isKey =
        event.kind == InputEvent::Kind::Key && window != 0 &&
        (sample.state.windows.focused == window || m_samples.back().state.windows.focused == window);
    if (types)
        m_acted = isKey && completesText(event);
    else if (m_step.is<action::Press>())
        m_acted = isKey && event.chord == m_step.pressedKey() && ++m_count >= m_step.as<action::Press>()->count;
    else if (m_step.is<action::Scroll>())
        m_acted = event.kind == InputEvent::Kind::Wheel && sample.area().contains(event.point) &&
                  event.wheel == std::array{QPoint(0, -1), QPoint(0, 1), QPoint(-1, 0), QPoint(1, 0)}.at(
                                     size_t(m_step.as<action::Scroll>()->direction));
    else if (m_step.is<action::Drag>())
        m_acted = completesDrag(event);
    else if (m_step.is<action::Click>() || (m_step.is<action::Check>() && sample.isInMenu()))
        m_acted = completesClick(event);

    if (m_acted && sample.time <= began)
        m_before = sample.state;
    return true;
}

} // namespace clawd
