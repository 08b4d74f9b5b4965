#include "recorder/capture/PointerSteps.h"

#include "recorder/identity/Describing.h"
#include "recorder/identity/Vicinity.h"

namespace clawd {
namespace {

using Entry = StepBuffer::Entry;

QPoint offsetIn(const ScreenRect& bounds, ScreenPoint point) {
    return {point.x - bounds.x, point.y - bounds.y};
}

// It matters where in it a click lands.
bool isArea(const Node& node) {
    return node.is(State::Multiline) || node.role == Role::Terminal || node.role == Role::Slider ||
           node.role == Role::ScrollBar ||
           (!isInteractive(node.role) && node.role != Role::Text && node.role != Role::Image &&
            node.role != Role::HeaderItem);
}

const Node* afterwards(const GestureContext& gestureContext, const SampledElement& element) {
    const TreeSample* treeSample =
        gestureContext.settled() ? gestureContext.settled() : gestureContext.later().value(0);
    return treeSample ? treeSample->view.tree.withHandle(element.node->handle) : nullptr;
}

// The menus that must be open for an item to show, outermost first.
QList<const Node*> openersOf(const SampledElement& item) {
    const Snapshot& tree = item.treeSample->view.tree;
    QList<const Node*> openers;
    WindowId inner = item.node->window;
    for (const Node* outer = tree.parentOf(*item.node); outer; outer = tree.parentOf(*outer)) {
        if ((outer->role == Role::Menu || outer->role == Role::MenuItem) && !outer->name.isEmpty() &&
            !outer->visible.isEmpty() && outer->window != inner) {
            openers.prepend(outer);
            inner = outer->window;
        }
    }
    return openers;
}

class PointerWriter {
public:
    PointerWriter(StepBuffer& buffer, const GestureContext& gestureContext, const Observer& observer,
                  const ScreenSampler& sampler)
        : m_buffer(buffer), m_gestureContext(gestureContext), m_gesture(gestureContext.gesture),
          m_observer(observer), m_sampler(sampler), m_point(m_gesture.path.first()) {
        const TreeSample* given = m_gesture.handle.isEmpty() ? nullptr : gestureContext.before();
        if (given && given->view.tree.withHandle(m_gesture.handle))
            m_hit = {given, given->view.tree.withHandle(m_gesture.handle)};
        else
            m_hit = seenAt(gestureContext.treeSamples, m_gesture.moment, gestureContext.surface, m_point);
    }

    void write() {
        if (m_gesture.button == InputEvent::Button::Other ||
            (m_gesture.kind == Gesture::Kind::Drag && m_gesture.button != InputEvent::Button::Left) ||
            (m_gesture.kind != Gesture::Kind::Click && m_gesture.chord.modifiers))
            return unknown("Other mouse buttons, and drags or scrolls with a key held, cannot be replayed.");
        if (m_gesture.kind == Gesture::Kind::Scroll)
            return scroll();
        if (setsNumber())
            return;
        const bool staysInControl = m_hit && !isArea(*m_hit.node) && !m_hit.node->takesText() &&
                                    m_hit.node->role != Role::Text && m_hit.node->role != Role::HeaderItem &&
                                    std::ranges::all_of(m_gesture.path, [&](ScreenPoint point) {
                                        return m_hit.node->visible.contains(point);
                                    });
        return m_gesture.kind == Gesture::Kind::Drag && !staysInControl ? drag() : click();
    }

private:
    void unknown(const QString& cause) {
        m_buffer.entries << m_buffer.entry(Action::Unknown, m_gestureContext);
        m_buffer.last()->step.text = cause;
    }

    // A page or canvas may draw words and icons that its tree knows nothing of.
    std::optional<Description> byPixels(const SampledElement& hit, const Window& window, const Window& surface,
                                        const ScreenSample& moment, ScreenPoint point) const {
        if (hit && (!isArea(*hit.node) || isInteractive(hit.node->role) || hit.node->role == Role::ScrollBar))
            return std::nullopt;
        const Description drawn = describePixels(m_observer, window, surface, moment.frame, point, {});
        return hit && drawn.fingerprint.has(LocatorKind::Place) ? std::nullopt : std::optional(drawn);
    }

    Entry placed(Action action, const std::optional<Description>& drawn, ScreenRect& bounds) {
        Entry entry = m_buffer.entry(action, m_gestureContext, drawn ? SampledElement() : m_hit);
        if (drawn)
            drawn->applyTo(entry.step, m_buffer.draft.recording);
        bounds = drawn ? drawn->bounds : m_hit.node->bounds;
        return entry;
    }

    Description wholeSurface() const {
        const ScreenRect& bounds = m_gestureContext.surface.bounds;
        return {{.locators = {LocatorKind::Place},
                 .inMenu = m_gestureContext.surface.id != m_gestureContext.window.id,
                 .place = {offsetIn(m_gestureContext.window.bounds, {bounds.x, bounds.y}),
                           bounds.toQRect().size()}},
                bounds};
    }

    bool setsNumber() {
        const Node* now = m_hit && (m_hit.node->role == Role::Slider || m_hit.node->role == Role::Spinner)
                              ? afterwards(m_gestureContext, m_hit)
                              : nullptr;
        bool isNumber = false;
        if (!now || now->value == m_hit.node->value || (now->value.value_or("").toDouble(&isNumber), !isNumber))
            return false;
        m_buffer.dropWhile([&](const Entry& entry) {
            return entry.handle == now->handle && entry.step.action == Action::Select;
        });
        m_buffer.entries << m_buffer.entry(Action::Select, m_gestureContext, m_hit);
        m_buffer.last()->step.text = *now->value;
        return true;
    }

    bool choosesInComboBox(const QString& choice) {
        const bool isChoice =
            m_gestureContext.surface.id != m_gestureContext.window.id ||
            (m_hit && (m_hit.node->role == Role::MenuItem || m_hit.node->role == Role::ListItem));
        qsizetype back = 0;
        while (m_buffer.last(back) && m_buffer.last(back)->step.action == Action::Scroll)
            ++back;
        Entry* opener = m_buffer.last(back);
        if (!isChoice || choice.isEmpty() || !opener || opener->step.action != Action::Click ||
            opener->step.target->role != Role::ComboBox)
            return false;
        opener->step.action = Action::Select;
        opener->step.text = choice;
        opener->step.expect = {};
        m_buffer.entries.resize(m_buffer.entries.size() - back);
        return true;
    }

    void click() {
        const WindowList& windows = m_gesture.moment.windows;
        const qsizetype openMenus =
            windows.keyboardGrabbed ? windows.popupsOf(m_gestureContext.window).size() : 0;
        const Node* parent = m_hit ? m_hit.treeSample->view.tree.parentOf(*m_hit.node) : nullptr;
        const Entry* previous = m_buffer.last();
        if (openMenus > 0 && previous && previous->step.expect.kind == Consequence::Kind::Menu &&
            m_gestureContext.surface.id == m_gestureContext.window.id &&
            !(parent && parent->role == Role::MenuBar) && !m_gesture.effect) {
            // A click beside a menu only closes it.
            m_buffer.entries << m_buffer.entry(Action::Press, m_gestureContext);
            m_buffer.last()->step.key = {{}, "Escape"};
            m_buffer.last()->step.count = int(openMenus);
            return;
        }
        const bool isPlain =
            m_gesture.button == InputEvent::Button::Left && m_gesture.count == 1 && !m_gesture.chord.modifiers;
        if (!m_hit && m_gesture.moment.frame.image.isNull())
            return unknown("A click came too quickly for its target to be seen.");
        const auto drawn =
            byPixels(m_hit, m_gestureContext.window, m_gestureContext.surface, m_gesture.moment, m_point);
        if (isPlain && choosesInComboBox(drawn ? drawn->fingerprint.name : m_hit.node->name))
            return;
        if (drawn && drawn->fingerprint.has(LocatorKind::Place) && drawn->fingerprint.inMenu)
            return unknown("A menu closed too quickly for the chosen item to be read.");
        if (!drawn && m_hit.node->window != m_gestureContext.window.id)
            return writeMenuChoice(m_buffer, m_gestureContext, m_hit);
        if (const auto check =
                isPlain && !drawn ? checkEntry(m_buffer, m_gestureContext, m_hit) : std::nullopt) {
            m_buffer.entries << *check;
            return;
        }
        ScreenRect bounds;
        Entry entry = placed(Action::Click, drawn, bounds);
        entry.step.button =
            m_gesture.button == InputEvent::Button::Right ? MouseButton::Right : MouseButton::Left;
        entry.step.count = m_gesture.count;
        entry.step.key = m_gesture.chord;
        const bool picksWord =
            !drawn && m_hit.node->takesText() && m_hit.node->role != Role::DataItem && m_gesture.count > 1;
        if (drawn ? drawn->fingerprint.has(LocatorKind::Place)
                  : isArea(*m_hit.node) || picksWord || !bounds.contains(m_point))
            entry.step.points = {offsetIn(bounds, m_point)};
        m_buffer.entries << entry;
    }

    void scroll() {
        if (setsNumber())
            return;
        const auto scrolls = [](const Node& outer) {
            return outer.role == Role::Pane || outer.role == Role::Document || outer.role == Role::Custom ||
                   outer.role == Role::Table || outer.role == Role::Tree || outer.role == Role::Terminal ||
                   outer.is(State::Multiline);
        };
        // What lies under the pointer changes as it scrolls, but the area stays.
        const TreeSample* treeSample = m_hit ? m_hit.treeSample : m_gestureContext.before();
        const auto under =
            treeSample ? treeSample->view.tree.at(m_point, m_gestureContext.surface.id) : QList<const Node*>();
        m_hit = {treeSample,
                 under.isEmpty() ? nullptr : treeSample->view.tree.closest(*under.first(), scrolls)};
        ScreenRect bounds;
        Entry entry = placed(Action::Scroll, m_hit ? std::nullopt : std::optional(wholeSurface()), bounds);
        entry.step.direction = m_gesture.direction;
        entry.step.count = m_gesture.count;
        if (!m_hit || m_hit.node->role == Role::Custom)
            entry.step.points = {offsetIn(bounds, m_point)};
        m_buffer.entries << entry;
    }

    void drag() {
        ScreenRect bounds;
        Entry entry = placed(Action::Drag, m_hit ? std::nullopt : std::optional(wholeSurface()), bounds);
        for (const ScreenPoint corner : m_gesture.path)
            entry.step.points << offsetIn(bounds, corner);

        // What is dragged over the desktop covers the place where it is dropped, so that is taken from before.
        const ScreenPoint end = m_gesture.path.last();
        const Window* under = m_gesture.moment.surfaceAt(end);
        const bool carries = m_hit && !isArea(*m_hit.node) && !m_hit.node->takesText()
                                 ? true
                                 : m_hit && m_hit.node->role == Role::DataItem;
        if (under && under->isApplication() && (carries || under->id != m_gestureContext.window.id) &&
            !(m_hit && m_hit.node->role == Role::ScrollBar)) {
            if (const SampledElement drop =
                    seenAt(m_sampler.treeSamplesAt(under->id), m_gesture.moment, *under, end)) {
                Step other;
                describeElement(drop.treeSample->view, *drop.node, m_gesture.moment.frame)
                    .applyTo(other, m_buffer.draft.recording);
                entry.step.dropTarget = other.target;
                entry.step.dropWindow = m_buffer.numberOf(*under);
                entry.step.points = {entry.step.points.first(), offsetIn(drop.node->bounds, end)};
            } else if (carries) {
                return unknown("The place where something was dropped could not be seen.");
            }
        }
        m_buffer.entries << entry;
    }

    StepBuffer& m_buffer;
    const GestureContext& m_gestureContext;
    const Gesture& m_gesture;
    const Observer& m_observer;
    const ScreenSampler& m_sampler;
    const ScreenPoint m_point;
    SampledElement m_hit;
};

} // namespace

std::optional<StepBuffer::Entry> checkEntry(StepBuffer& buffer, const GestureContext& gestureContext,
                                            const SampledElement& element) {
    const Node& node = *element.node;
    if (node.role != Role::CheckBox && node.role != Role::RadioButton && !node.is(State::Toggles))
        return std::nullopt;
    Entry entry = buffer.entry(Action::Check, gestureContext, element);
    // The glance may be from before an earlier click on the same box.
    const Entry* previous = buffer.last();
    const bool was = previous && previous->handle == node.handle && previous->step.action == Action::Check
                         ? previous->step.checked
                         : node.is(State::Checked);
    entry.step.checked = node.role == Role::RadioButton || !was;
    return entry;
}

void writeMenuChoice(StepBuffer& buffer, const GestureContext& gestureContext, const SampledElement& item) {
    // Menus also open under a resting pointer and by keys, so the way there is written anew.
    const QList<const Node*> openers = openersOf(item);
    const bool isFromBar = !openers.isEmpty() && openers.first()->window == gestureContext.window.id;
    buffer.dropWhile([&](const Entry& entry) {
        const Step& step = entry.step;
        const bool isOpener =
            std::ranges::any_of(openers, [&](const Node* opener) { return opener->handle == entry.handle; });
        const bool movesInMenu = step.action == Action::Press && step.key.isPlain() &&
                                 QStringList{"Up", "Down", "Left", "Right"}.contains(step.key.key) &&
                                 entry.handle == "menu";
        const bool opensOther = step.expect.kind == Consequence::Kind::Menu &&
                                step.button == MouseButton::Left &&
                                (isFromBar || (step.target && step.target->inMenu && !openers.isEmpty()));
        return isOpener || movesInMenu || opensOther;
    });
    for (const Node* opener : openers) {
        buffer.entries << buffer.entry(Action::Click, gestureContext, {item.treeSample, opener});
        buffer.last()->step.expect.kind = Consequence::Kind::Menu;
    }
    buffer.entries
        << checkEntry(buffer, gestureContext, item).value_or(buffer.entry(Action::Click, gestureContext, item));
}

void writePointerStep(StepBuffer& buffer, const GestureContext& gestureContext, const Observer& observer,
                      const ScreenSampler& sampler) {
    PointerWriter(buffer, gestureContext, observer, sampler).write();
}

} // namespace clawd
