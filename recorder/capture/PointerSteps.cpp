#include "recorder/capture/PointerSteps.h"

#include "core/model/Tables.h"
#include "recorder/identity/ElementDescription.h"
#include "recorder/identity/ElementSurroundings.h"
#include "recorder/identity/PlacePicture.h"

namespace clawd {
namespace {

using Entry = StepBuffer::Entry;

// Whether it matters where in the element a click lands.
bool isArea(const Node& node) {
    return node.is(State::Multiline) || node.role == Role::Terminal || node.role == Role::Slider ||
           node.role == Role::ScrollBar ||
           (!isInteractive(node.role) && node.role != Role::Text && node.role != Role::Image &&
            node.role != Role::HeaderItem);
}

const Node* elementAfterGesture(const GestureContext& context, const SampledElement& element) {
    const TreeSample* treeSample = context.after();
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

class PointerStepWriter {
public:
    PointerStepWriter(StepBuffer& buffer, const GestureContext& context, const Observer& observer,
                      const ScreenSampler& sampler)
        : m_buffer(buffer), m_context(context), m_gesture(context.gesture), m_observer(observer),
          m_sampler(sampler), m_point(m_gesture.path.first()) {
        const TreeSample* given = m_gesture.handle.isEmpty() ? nullptr : context.before();
        if (given && given->view.tree.withHandle(m_gesture.handle))
            m_hit = {given, given->view.tree.withHandle(m_gesture.handle)};
        else
            m_hit = sampledElementAt(context.treeSamples, m_gesture.screen, context.hitWindow, m_point);
        // What the tree describes wrongly is recorded by what is drawn, as is a menu whose items it lacks.
        if (const Frame& frame = m_gesture.screen.frame;
            m_hit && m_gesture.kind == Gesture::Kind::Click && !frame.image.isNull() &&
            ((m_hit.node->role == Role::Menu && m_hit.node->name.isEmpty()) ||
             !canFindAgain(m_hit.treeSample->view, *m_hit.node, frame)))
            m_hit = {};
    }

    void write() {
        if (m_gesture.button == InputEvent::Button::Other ||
            (m_gesture.kind == Gesture::Kind::Drag && m_gesture.button != InputEvent::Button::Left) ||
            (m_gesture.kind != Gesture::Kind::Click && m_gesture.chord.modifiers))
            return addUnknown("Other mouse buttons, and drags or scrolls with a key held, cannot be replayed.");
        if (tryWriteNumber())
            return;
        if (m_gesture.kind == Gesture::Kind::Scroll)
            return scroll();
        const bool staysInControl = m_hit && !isArea(*m_hit.node) && !m_hit.node->takesText() &&
                                    m_hit.node->role != Role::Text && m_hit.node->role != Role::HeaderItem &&
                                    std::ranges::all_of(m_gesture.path, [&](ScreenPoint point) {
                                        return m_hit.node->visible.contains(point);
                                    });
        return m_gesture.kind == Gesture::Kind::Drag && !staysInControl ? drag() : click();
    }

private:
    void addUnknown(const QString& cause) { m_buffer.addUnknown(m_context, cause); }

    // A page or canvas may draw words and icons that are not in its tree.
    std::optional<DescribedTarget> describeByPixelsIfNeeded() const {
        const bool isNamelessImage = m_hit && m_hit.node->role == Role::Image && m_hit.node->name.isEmpty();
        if (m_hit && !isNamelessImage &&
            (!isArea(*m_hit.node) || isInteractive(m_hit.node->role) || m_hit.node->role == Role::ScrollBar))
            return std::nullopt;
        // A box that is not typed into, and opens no list, may as well be a button or an icon.
        const bool mayBeField = m_context.next.isByKeyboard() ||
                                (m_gesture.button == InputEvent::Button::Left &&
                                 !m_context.next.screen.windows.popupsOf(m_context.window).isEmpty());
        const DescribedTarget drawn = describePixels(m_observer, m_context.window, m_context.hitWindow,
                                                     m_gesture.screen.frame, m_point, {}, mayBeField);
        if (isNamelessImage &&
            !(drawn.fingerprint.has(LocatorKind::Text) && m_hit.node->bounds.contains(drawn.bounds.centre())))
            return std::nullopt;
        return m_hit && drawn.fingerprint.has(LocatorKind::Place) ? std::nullopt : std::optional(drawn);
    }

    // The target is `drawn`, which describes pixels, or without that the element that was hit. Sets `bounds` to
    // the target's.
    Entry entryForHit(const Action& action, const std::optional<DescribedTarget>& drawn, ScreenRect& bounds) {
        Entry entry = m_buffer.entry(action, m_context, drawn ? SampledElement() : m_hit);
        if (drawn)
            drawn->applyTo(entry.step, m_buffer.draft.recording);
        bounds = drawn ? drawn->bounds : m_hit.node->bounds;
        return entry;
    }

    DescribedTarget wholeSurface() const {
        const ScreenRect& bounds = m_context.hitWindow.bounds;
        return {{.locators = {LocatorKind::Place},
                 .inMenu = m_context.hitWindow.id != m_context.window.id,
                 .place = {m_context.window.bounds.offsetOf({bounds.x, bounds.y}), bounds.toQRect().size()}},
                bounds};
    }

    // A gesture that changed a slider or a spin box is recorded as the number that it led to.
    bool tryWriteNumber() {
        const Node* now = m_hit && (m_hit.node->role == Role::Slider || m_hit.node->role == Role::Spinner)
                              ? elementAfterGesture(m_context, m_hit)
                              : nullptr;
        bool isNumber = false;
        if (now && now->value != m_hit.node->value)
            now->value.value_or("").toDouble(&isNumber);
        if (!isNumber)
            return false;
        m_buffer.dropWhile(
            [&](const Entry& entry) { return entry.handle == now->handle && entry.step.is<action::Select>(); });
        m_buffer.entries << m_buffer.entry(action::Select{Template::literal(*now->value)}, m_context, m_hit);
        return true;
    }

    // A click in the list of a combo box turns the click that opened the list into a Select step.
    bool tryWriteComboBoxChoice(const QString& choice) {
        const bool isChoice =
            m_context.hitWindow.id != m_context.window.id ||
            (m_hit && (m_hit.node->role == Role::MenuItem || m_hit.node->role == Role::ListItem));
        qsizetype back = 0;
        const auto movesInList = [](const Step& step) {
            return step.is<action::Scroll>() ||
                   (step.target &&
                    (step.target->role == Role::ScrollBar || step.target->has(LocatorKind::Place) ||
                     (step.is<action::Drag>() && step.target->inMenu)));
        };
        while (m_buffer.last(back) && movesInList(m_buffer.last(back)->step))
            ++back;
        Entry* opener = m_buffer.last(back);
        if (!isChoice || choice.isEmpty() || !opener || !opener->step.is<action::Click>() ||
            opener->step.target->role != Role::ComboBox)
            return false;
        opener->step.action = action::Select{Template::literal(choice)};
        opener->step.expect = {};
        m_buffer.entries.resize(m_buffer.entries.size() - back);
        return true;
    }

    void click() {
        const WindowList& windows = m_gesture.screen.windows;
        const qsizetype openMenus = windows.keyboardGrabbed ? windows.popupsOf(m_context.window).size() : 0;
        const Node* parent = m_hit ? m_hit.treeSample->view.tree.parentOf(*m_hit.node) : nullptr;
        const Entry* previous = m_buffer.last();
        if (openMenus > 0 && previous && previous->step.expect.kind == Consequence::Kind::Menu &&
            m_context.hitWindow.id == m_context.window.id && !(parent && parent->role == Role::MenuBar) &&
            !m_gesture.effect) {
            // A click beside a menu only closes it.
            m_buffer.entries << m_buffer.entry(action::Press{{{}, "Escape"}, int(openMenus)}, m_context);
            return;
        }
        const bool isPlain =
            m_gesture.button == InputEvent::Button::Left && m_gesture.count == 1 && !m_gesture.chord.modifiers;
        if (!m_hit && m_gesture.screen.frame.image.isNull())
            return addUnknown("A click came too quickly for its target to be seen.");
        const auto drawn = describeByPixelsIfNeeded();
        if (isPlain && tryWriteComboBoxChoice(drawn ? drawn->fingerprint.name : m_hit.node->name))
            return;
        if (drawn && drawn->fingerprint.has(LocatorKind::Place) && drawn->fingerprint.inMenu)
            return addUnknown("A menu closed too quickly for the chosen item to be read.");
        if (!drawn && m_hit.node->window != m_context.window.id)
            return writeMenuChoice(m_buffer, m_context, m_hit);
        if (const auto check = isPlain && !drawn ? checkEntryFor(m_buffer, m_context, m_hit) : std::nullopt) {
            m_buffer.entries << *check;
            return;
        }
        ScreenRect bounds;
        const MouseButton button =
            m_gesture.button == InputEvent::Button::Right ? MouseButton::Right : MouseButton::Left;
        Entry entry = entryForHit(action::Click{button, m_gesture.count, m_gesture.chord}, drawn, bounds);
        constexpr Millis longPress = 600ms;
        if (const auto down =
                std::chrono::ceil<std::chrono::duration<int, std::deci>>(m_gesture.ended - m_gesture.began);
            down >= longPress && !m_gesture.effect && entry.step.isPlainClick() && entry.step.maySubmit())
            entry.step.as<action::Click>()->hold = std::min<Millis>(down, 10s);
        const bool picksWord =
            !drawn && m_hit.node->takesText() && m_hit.node->role != Role::DataItem && m_gesture.count > 1;
        if (drawn ? drawn->fingerprint.has(LocatorKind::Place)
                  : isArea(*m_hit.node) || picksWord || isOnArrowOfButton() || !bounds.contains(m_point))
            entry.step.points = {bounds.offsetOf(m_point)};
        addPlacePicture(entry.step, bounds);
        if (const Node* opener = drawn ? nullptr : hoveredOpener())
            entry.step.hoverTarget = describeElement(m_hit.treeSample->view, *opener, {}).fingerprint;
        m_buffer.entries << entry;
    }

    // The end of a split button opens a menu, and its middle does something else.
    bool isOnArrowOfButton() const {
        const ScreenRect& box = m_hit.node->bounds;
        return m_hit.node->role == Role::Button && m_gesture.button == InputEvent::Button::Left &&
               box.width * 10 > box.height * 12 &&
               std::min(m_point.x - box.x, box.right() - m_point.x) < std::min(box.width / 3, box.height) &&
               !m_context.next.screen.windows.popupsOf(m_context.window).isEmpty();
    }

    // For a command that came out after the last gesture: the nearest named element before it that was there
    // already, such as the title of a menu that opens under the pointer.
    const Node* hoveredOpener() const {
        const TreeSample* earliest = m_context.firstSincePrevious();
        const Snapshot& tree = m_hit.treeSample->view.tree;
        if (!earliest || !isCommand(m_hit.node->role) || earliest->view.tree.withHandle(m_hit.node->handle))
            return nullptr;
        const auto wasThere = [&](const Node& node) { return earliest->view.tree.withHandle(node.handle); };
        const Node* around = tree.closest(*m_hit.node, wasThere);
        if (!around || around->parent < 0 || around->role == Role::Document)
            return nullptr;
        for (const Node* other : tree.descendantsOf(*around))
            if (wasThere(*other) && !other->name.isEmpty() && !other->visible.isEmpty())
                return other;
        return nullptr;
    }

    void addPlacePicture(Step& step, const ScreenRect& bounds) {
        const ScreenSample& screen = m_gesture.screen;
        Recording& recording = m_buffer.draft.recording;
        // A secret that was typed may be on the screen.
        if (!step.goesByPlace() || screen.frame.image.isNull() ||
            std::ranges::any_of(recording.parameters, &Parameter::secret) ||
            m_observer.readPorts().apps.takesCommands(m_context.window) == CommandInput::Yes)
            return;
        step.target->image = recording.addImage(pictureOfPlace(screen.frame, m_point, 1,
                                                               bounds.intersected(m_context.hitWindow.bounds),
                                                               screen.windows.cursorArtifact.area));
    }

    void scroll() {
        const auto scrolls = [](const Node& outer) {
            return outer.role == Role::Pane || outer.role == Role::Document || outer.role == Role::Custom ||
                   outer.role == Role::Table || outer.role == Role::Tree || outer.role == Role::Terminal ||
                   outer.is(State::Multiline);
        };
        // What lies under the pointer changes as it scrolls, but the area stays.
        const TreeSample* treeSample = m_hit ? m_hit.treeSample : m_context.before();
        const auto under =
            treeSample ? treeSample->view.tree.at(m_point, m_context.hitWindow.id) : QList<const Node*>();
        m_hit = {treeSample,
                 under.isEmpty() ? nullptr : treeSample->view.tree.closest(*under.first(), scrolls)};
        ScreenRect bounds;
        Entry entry = entryForHit(action::Scroll{m_gesture.direction, m_gesture.count},
                                  m_hit ? std::nullopt : std::optional(wholeSurface()), bounds);

        if (!m_hit || m_hit.node->role == Role::Custom)
            entry.step.points = {bounds.offsetOf(m_point)};
        m_buffer.entries << entry;
    }

    void drag() {
        ScreenRect bounds;
        Entry entry = entryForHit(action::Drag(), m_hit ? std::nullopt : std::optional(wholeSurface()), bounds);
        for (const ScreenPoint corner : m_gesture.path)
            entry.step.points << bounds.offsetOf(corner);

        // The dragged item covers the place where it is dropped, so that place is described as it was before
        // the drag.
        const ScreenPoint end = m_gesture.path.last();
        const Window* under = m_gesture.screen.hitWindowAt(end);
        const bool movesItem =
            m_hit && (m_hit.node->role == Role::DataItem || (!isArea(*m_hit.node) && !m_hit.node->takesText()));
        if (under && under->isApplication() && (movesItem || under->id != m_context.window.id) &&
            !(m_hit && m_hit.node->role == Role::ScrollBar)) {
            if (const SampledElement drop =
                    sampledElementAt(m_sampler.treeSamplesOf(under->id), m_gesture.screen, *under, end)) {
                Step other;
                describeElement(drop.treeSample->view, *drop.node, m_gesture.screen.frame)
                    .applyTo(other, m_buffer.draft.recording);
                entry.step.action = action::Drag{other.target, m_buffer.numberOf(*under)};
                entry.step.points = {entry.step.points.first(), drop.node->bounds.offsetOf(end)};
            } else if (movesItem) {
                return addUnknown("The place where something was dropped could not be seen.");
            }
        }
        addPlacePicture(entry.step, bounds);
        m_buffer.entries << entry;
    }

    StepBuffer& m_buffer;
    const GestureContext& m_context;
    const Gesture& m_gesture;
    const Observer& m_observer;
    const ScreenSampler& m_sampler;
    const ScreenPoint m_point;
    SampledElement m_hit;
};

} // namespace

std::optional<StepBuffer::Entry> checkEntryFor(StepBuffer& buffer, const GestureContext& context,
                                               const SampledElement& element) {
    const Node& node = *element.node;
    // A toggle button shows what it is only by staying down. One that opens a menu or a dialog does so too.
    const Node& box = isItem(node.role) ? *tickBoxOf(node, element.treeSample->view.tree) : node;
    const Node* now = node.role == Role::Button || isItem(node.role)
                          ? elementAfterGesture(context, {element.treeSample, &box})
                          : nullptr;
    const bool hasToggled = now && now->name == box.name && now->is(State::Checked) != box.is(State::Checked) &&
                            (isItem(node.role) || !now->is(State::Expanded)) &&
                            context.next.screen.windows.all.size() == context.gesture.screen.windows.all.size();
    if (node.role != Role::CheckBox && node.role != Role::RadioButton && !node.is(State::Toggles) &&
        !hasToggled)
        return std::nullopt;
    Entry entry = buffer.entry(action::Check(), context, element);
    // The tree sample may be from before an earlier click on the same box.
    const Entry* previous = buffer.last();
    const bool was = previous && previous->handle == node.handle && previous->step.is<action::Check>()
                         ? previous->step.as<action::Check>()->isChecked()
                         : box.is(State::Checked);
    entry.step.action = action::Check::to(node.role == Role::RadioButton || !was);
    return entry;
}

void writeMenuChoice(StepBuffer& buffer, const GestureContext& context, const SampledElement& item) {
    // Menus also open under a resting pointer and by keys, so the steps that opened them are replaced by
    // clicks.
    const QList<const Node*> openers = openersOf(item);
    const bool isFromBar = !openers.isEmpty() && openers.first()->window == context.window.id;
    buffer.dropWhile([&](const Entry& entry) {
        const Step& step = entry.step;
        const bool isOpener =
            std::ranges::any_of(openers, [&](const Node* opener) { return opener->handle == entry.handle; });
        const bool movesInMenu = step.is<action::Press>() && step.pressedKey().isPlain() &&
                                 QStringList{"Up", "Down", "Left", "Right"}.contains(step.pressedKey().key) &&
                                 entry.movesInMenu;
        const bool opensOther = step.expect.kind == Consequence::Kind::Menu &&
                                (step.isLeftClick() || !step.is<action::Click>()) &&
                                (isFromBar || (step.target && step.target->inMenu && !openers.isEmpty()));
        return isOpener || movesInMenu || opensOther;
    });
    for (const Node* opener : openers) {
        buffer.entries << buffer.entry(action::Click(), context, {item.treeSample, opener});
        buffer.last()->step.expect.kind = Consequence::Kind::Menu;
    }
    buffer.entries
        << checkEntryFor(buffer, context, item).value_or(buffer.entry(action::Click(), context, item));
}

void writePointerStep(StepBuffer& buffer, const GestureContext& context, const Observer& observer,
                      const ScreenSampler& sampler) {
    PointerStepWriter(buffer, context, observer, sampler).write();
}

} // namespace clawd
