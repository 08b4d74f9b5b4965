#include "recorder/capture/KeySteps.h"

#include "core/model/Tables.h"
#include "recorder/capture/PointerSteps.h"
#include "recorder/capture/TypingDestination.h"
#include "recorder/identity/ElementDescription.h"
#include "recorder/identity/ElementSurroundings.h"

namespace clawd {
namespace {

using Secrecy = StepBuffer::Secrecy;

// The key only moves the caret or changes text within a field.
bool editsLine(const KeyChord& chord) {
    static const QStringList keys{"Backspace", "Delete", "Left", "Right", "Home", "End"};
    return (keys.contains(chord.key) && !chord.has(Modifier::Alt)) || chord == KeyChord{Modifier::Ctrl, "a"} ||
           chord == KeyChord{Modifier::Ctrl, "z"};
}

bool jumpsToEndOfData(const KeyChord& chord) {
    return chord.has(Modifier::Ctrl) && QStringList{"Down", "Up", "Left", "Right", "End"}.contains(chord.key);
}

// The key acts on the focused element, so its step needs that element as a target.
bool needsFocus(const KeyChord& chord) {
    if (chord.isCharacter())
        return chord.modifiers == Modifiers(Modifier::Ctrl) && QString("acxv").contains(chord.key);
    return !chord.has(Modifier::Alt) && !chord.key.startsWith('F') && chord.key != "Escape" &&
           chord.key != "Tab";
}

bool movesInList(const StepBuffer::Entry& entry) {
    static const QStringList keys{"Up", "Down", "Home", "End", "PageUp", "PageDown"};
    return entry.movesInMenu || (entry.step.is<action::Press>() && entry.step.pressedKey().isPlain() &&
                                 keys.contains(entry.step.pressedKey().key));
}

// A field without a name that Tab has opened or moved, as a grid's editor, is found only by that key.
bool isKnownOnlyByTab(const Node& field, const Snapshot& beforeTab) {
    const Node* old = beforeTab.withHandle(field.handle);
    return field.name.isEmpty() && !beforeTab.nodes.isEmpty() && (!old || old->bounds != field.bounds);
}

class KeyStepWriter {
public:
    KeyStepWriter(StepBuffer& buffer, const GestureContext& context, bool isTerminal)
        : m_buffer(buffer), m_context(context), m_gesture(context.gesture), m_isTerminal(isTerminal) {}

    void write() {
        const StepBuffer::Entry* previous = m_buffer.last();
        const bool inMenu = !m_gesture.screen.windows.popupsOf(m_context.window).isEmpty() && previous &&
                            (previous->step.expect.kind == Consequence::Kind::Menu || previous->movesInMenu);
        if (!m_isTerminal && tryWriteChoice())
            return;
        if (m_gesture.kind == Gesture::Kind::Key)
            return inMenu ? pressInMenu(m_gesture.chord) : press(m_gesture.chord);
        // One or two letters choose in a menu; more than that is text, and may be a secret.
        if (inMenu && m_gesture.text.size() <= 2) {
            for (const char32_t character : m_gesture.text.toUcs4())
                pressInMenu(KeyChord::typing(character));
            return;
        }
        const SampledElement focus = focusBefore();
        if (m_gesture.text == " " && focus && !focus.node->takesText() && !m_isTerminal)
            return press({{}, "Space"});
        // These open and close a tree's row.
        if (focus && isItem(focus.node->role) && !focus.node->takesText() && !isSheetCell(*focus.node) &&
            QStringList{"+", "-", "*"}.contains(m_gesture.text))
            return press(KeyChord::typing(m_gesture.text.front().unicode()));
        if (!m_gesture.text.isEmpty() || m_gesture.replaces)
            type();
    }

private:
    SampledElement focusBefore() const {
        const TreeSample* treeSample = m_context.freshBefore();
        return {treeSample, treeSample ? treeSample->view.tree.focused() : nullptr};
    }

    // Drops the Tab presses that led to a target. A replay focuses the target itself, and the Tab order may
    // change.
    void dropTabs() {
        qsizetype tabs = 0;
        while (m_buffer.last(tabs) && m_buffer.last(tabs)->step.pressedKey().key == "Tab" &&
               m_buffer.last(tabs)->step.pressedKey().isPlain())
            ++tabs;
        const StepBuffer::Entry* before = m_buffer.last(tabs);
        if (!before || !before->step.is<action::Type>())
            m_buffer.entries.resize(m_buffer.entries.size() - tabs);
    }

    // Keys that chose in a drop-down are recorded as the choice, since its list may change.
    bool tryWriteChoice() {
        const bool wasOpen = !m_gesture.screen.windows.popupsOf(m_context.window).isEmpty();
        const TreeSample* after = m_context.after();
        if (!after || !after->view.popups.isEmpty())
            return false;
        qsizetype back = 0;
        while (wasOpen && m_buffer.last(back) && movesInList(*m_buffer.last(back)))
            ++back;
        const SampledElement focus = wasOpen ? SampledElement() : focusBefore();
        const StepBuffer::Entry* opener = wasOpen ? m_buffer.last(back) : nullptr;
        if (!opener && !focus)
            return false;
        const Node* box = after->view.tree.withHandle(opener ? opener->handle : focus.node->handle);
        if (!box || box->role != Role::ComboBox || box->takesText() || box->value.value_or("").isEmpty())
            return false;
        const QString& key = m_gesture.chord.key;
        const bool chooses =
            wasOpen ? opener->step.target && (key == "Enter" || key == "Space" || m_gesture.text == " ")
                    : focus.node->value != box->value && key != "Enter" && key != "Tab";
        if (!chooses)
            return false;

        StepBuffer::Entry entry = wasOpen ? *opener : m_buffer.entry(action::Select(), m_context, focus);
        entry.step = {.action = action::Select{Template::literal(*box->value)},
                      .window = entry.step.window,
                      .target = entry.step.target,
                      .thumbnail = entry.step.thumbnail};
        m_buffer.entries.resize(m_buffer.entries.size() - (wasOpen ? back + 1 : 0));
        m_buffer.dropWhile([&](const StepBuffer::Entry& earlier) {
            return earlier.handle == entry.handle && earlier.step.is<action::Select>();
        });
        dropTabs();
        m_buffer.entries << entry;
        return true;
    }

    void pressInMenu(const KeyChord& chord) {
        const TreeSample* treeSample = chord.key == "Enter" ? m_context.freshBefore() : nullptr;
        const auto isHighlighted = [&](const Node& node) {
            return node.role == Role::MenuItem && node.window != m_context.window.id &&
                   (node.is(State::Focused) || node.is(State::Selected));
        };
        const auto highlighted = treeSample ? treeSample->view.tree.all(isHighlighted) : QList<const Node*>();
        if (!highlighted.isEmpty())
            return writeMenuChoice(m_buffer, m_context, {treeSample, highlighted.last()});
        StepBuffer::Entry entry = m_buffer.entry(action::Press{chord, m_gesture.count}, m_context);
        entry.movesInMenu = true;
        m_buffer.entries << entry;
    }

    void press(const KeyChord& chord) {
        const StepBuffer::Entry* previous = m_buffer.last();
        const bool followsTyping = previous && previous->step.window == m_buffer.numberOf(m_context.window) &&
                                   (previous->step.is<action::Fill>() || previous->step.is<action::Type>());
        if (followsTyping && previous->step.is<action::Fill>() && editsLine(chord) && tryAmendFill())
            return;
        // The key chooses among suggestions, so a replay must wait until they are listed.
        if (followsTyping && previous->step.is<action::Fill>() && chord == KeyChord{{}, "Down"} &&
            !m_gesture.screen.windows.popupsOf(m_context.window).isEmpty())
            m_buffer.last()->step.expect.kind = Consequence::Kind::Menu;
        SampledElement focus =
            needsFocus(chord) && !followsTyping && !m_isTerminal ? focusBefore() : SampledElement();
        if (focus && (!isInteractive(focus.node->role) || focus.node->visible.isEmpty()))
            focus = {};
        const auto check =
            focus && chord == KeyChord{{}, "Space"} ? checkEntryFor(m_buffer, m_context, focus) : std::nullopt;
        StepBuffer::Entry entry =
            check.value_or(m_buffer.entry(action::Press{chord, m_gesture.count}, m_context, focus));
        forgetFragileTarget(entry);
        if (chord.key == "Tab" && m_context.before())
            entry.treeBefore = m_context.before()->view.tree;
        if (entry.step.target && !(focus && cellEditedIn(*focus.node, focus.treeSample->view.tree)))
            dropTabs();
        else if (followsTyping)
            entry.handle = previous->handle;
        m_buffer.entries << entry;
    }

    // Whether only keys have led here from a filled field, such as a search or a cell's address, or from a jump
    // to the end of a sheet's data. With another text or more data, the same keys lead to another element.
    bool placeDependsOnData() const {
        qsizetype back = 0;
        const auto isBareKeys = [](const Step& step) {
            return step.is<action::Press>() || (step.is<action::Type>() && !step.target);
        };
        for (; m_buffer.last(back) && isBareKeys(m_buffer.last(back)->step); ++back)
            if (jumpsToEndOfData(m_buffer.last(back)->step.pressedKey()))
                return true;
        return back > 0 && m_buffer.last(back) && m_buffer.last(back)->step.is<action::Fill>();
    }

    void forgetFragileTarget(StepBuffer::Entry& entry) const {
        const auto& target = entry.step.target;
        if (target && target->role && isItem(*target->role) && !entry.step.is<action::Check>() &&
            !entry.step.is<action::Fill>() && placeDependsOnData())
            entry.step.target.reset();
        // A document's paragraphs have no names, and their number changes. Keys reach the caret without a
        // target.
        if (target && target->name.isEmpty() && !target->has(LocatorKind::Role) &&
            !target->has(LocatorKind::Id) &&
            (entry.step.is<action::Type>() || entry.step.is<action::Press>()) && target->role == Role::Edit)
            entry.step.target.reset();
    }

    // A correction in a field that was just filled changes that step's text, and is no step of its own.
    bool tryAmendFill() {
        const StepBuffer::Entry fill = *m_buffer.last();
        const Parameter parameter = *m_buffer.draft.recording.parameter(fill.step.parameter());
        const TreeSample* treeSample = m_context.after();
        const Node* field = treeSample ? treeSample->view.tree.withHandle(fill.handle) : nullptr;
        if (parameter.secret)
            return true;
        if (!field || !field->value || field->length > field->value->size())
            return false;
        m_buffer.entries.removeLast();
        m_buffer.addTyped(fill, field->name, *field->value, Secrecy::Plain);
        return true;
    }

    void type() {
        const StepBuffer::Entry* previous = m_buffer.last();
        const bool hasTabbed = previous && previous->step.pressedKey().key == "Tab";
        TypingDestination typed =
            m_isTerminal ? TypingDestination{.secrecy = Secrecy::Unsure}
                         : findTypingDestination(m_context, hasTabbed ? previous->handle : QString());
        if (hasTabbed && typed.field && isKnownOnlyByTab(*typed.field.node, previous->treeBefore))
            typed = {.secrecy = typed.secrecy};
        const QString handle = typed.field ? typed.field.node->handle : QString();
        const auto isInField = [&](const StepBuffer::Entry& entry) {
            return !handle.isEmpty() && entry.handle == handle;
        };

        // Pasted text differs from run to run, so the field's final text cannot stand for the paste and the
        // typing.
        bool holdsPasted = false;
        for (qsizetype back = 0; m_buffer.last(back) && isInField(*m_buffer.last(back)); ++back)
            holdsPasted |= m_buffer.last(back)->step.pressedKey().isPaste();
        const bool fills = (typed.finalText || m_gesture.replaces) && typed.field && !holdsPasted;
        StepBuffer::Entry entry =
            m_buffer.entry(fills ? Action(action::Fill()) : action::Type(), m_context, typed.field);
        entry.inTerminal = m_isTerminal;
        forgetFragileTarget(entry);
        if (typed.secrecy != Secrecy::Plain)
            entry.step.thumbnail.clear();
        QString text = fills ? typed.finalText.value_or(m_gesture.text) : m_gesture.text;
        QString label = entry.step.target ? typed.field.node->name : typed.label;
        // The keys that opened a cell's editor must open it again.
        const bool editsCell =
            typed.field && cellEditedIn(*typed.field.node, typed.field.treeSample->view.tree);
        if (const StepBuffer::Entry* cell = editsCell || !typed.field ? findCellsByColumn() : nullptr;
            cell && label.isEmpty())
            label = cell->step.target->column;
        if (fills) {
            if (!editsCell)
                dropTabs();
            m_buffer.dropWhile([&](const StepBuffer::Entry& earlier) {
                const Step& step = earlier.step;
                const bool onlyEnters = step.isLeftClick() || step.is<action::Drag>();
                const bool isUnplacedEdit = earlier.handle.isEmpty() && step.window == entry.step.window &&
                                            step.is<action::Press>() &&
                                            step.pressedKey() == KeyChord{Modifier::Ctrl, "a"};
                return (isInField(earlier) || isUnplacedEdit) && step.expect.kind != Consequence::Kind::Opens &&
                       ((onlyEnters && step.target->role != Role::DataItem) || step.is<action::Fill>() ||
                        editsLine(step.pressedKey()));
            });
            // A field's label may change with its content, which this step replaces, so a replay must not wait
            // for it.
            if (m_buffer.last() && m_buffer.last()->step.expect.texts == QStringList{typed.field.node->label()})
                m_buffer.entries.last().step.expect = {};
        } else if (!typed.field && previous && previous->step.is<action::Click>() &&
                   (previous->step.target->has(LocatorKind::Field) ||
                    previous->step.target->role == Role::DataItem)) {
            label = label.isEmpty() ? previous->step.target->name : label;
        } else if (typed.field && typed.field.node->is(State::Multiline) && typed.secrecy == Secrecy::Plain) {
            const Node* before =
                m_context.freshBefore() ? m_context.freshBefore()->view.tree.withHandle(handle) : nullptr;
            // What is selected in the middle of typing is the application's own completion.
            bool& overSelection = entry.step.as<action::Type>()->overSelection;
            overSelection = before && before->selectedLength > 0 &&
                            !(previous && previous->step.is<action::Type>() && isInField(*previous));
            text = takeEarlierLines(isInField, typed.field.node->length - text.size(), overSelection) + text;
        } else if (entry.step.target) {
            m_buffer.dropWhile([&](const StepBuffer::Entry& earlier) {
                return isInField(earlier) && earlier.step.isLeftClick() &&
                       earlier.step.as<action::Click>()->count == 1;
            });
        }
        m_buffer.addTyped(entry, label, text, typed.secrecy);
    }

    // A cell that is typed into holds something else next time, so the steps that led to it go by its column.
    const StepBuffer::Entry* findCellsByColumn() {
        const StepBuffer::Entry* last = m_buffer.last();
        for (qsizetype back = 0; last && m_buffer.last(back) && m_buffer.last(back)->handle == last->handle;
             ++back)
            if (StepBuffer::Entry& entry = *m_buffer.last(back); entry.byColumn && entry.step.target)
                entry.step.target = entry.byColumn;
        return last && last->byColumn && last->step.target ? last : nullptr;
    }

    // Removes the steps that typed earlier lines into the field, and returns those lines, so that one text is
    // one step. If the field is too short to hold them, Enter has sent them off, as in a chat, and their steps
    // stay. `overSelection` becomes that of the first line.
    QString takeEarlierLines(const std::function<bool(const StepBuffer::Entry&)>& isInField, qsizetype room,
                             bool& overSelection) {
        QString between;
        qsizetype back = 0;
        for (; m_buffer.last(back) && isInField(*m_buffer.last(back)) &&
               m_buffer.last(back)->step.is<action::Press>();
             ++back) {
            const Step& step = m_buffer.last(back)->step;
            if (step.pressedKey() != KeyChord{{}, "Enter"} && step.pressedKey() != KeyChord{{}, "Tab"})
                return {};
            between.prepend(
                QString(step.as<action::Press>()->count, step.pressedKey().key == "Tab" ? '\t' : '\n'));
        }
        const StepBuffer::Entry* earlier = m_buffer.last(back);
        if (!earlier || !earlier->step.is<action::Type>() || !isInField(*earlier) ||
            m_buffer.draft.recording.parameter(earlier->step.parameter())->secret)
            return {};
        QString lines = m_buffer.typed()[earlier->step.parameter()] + between;
        if (lines.toUcs4().size() > room + m_gesture.text.size())
            return {};
        overSelection = earlier->step.as<action::Type>()->overSelection;
        m_buffer.entries.resize(m_buffer.entries.size() - back - 1);
        return lines;
    }

    StepBuffer& m_buffer;
    const GestureContext& m_context;
    const Gesture& m_gesture;
    const bool m_isTerminal;
};

} // namespace

void writeKeyStep(StepBuffer& buffer, const GestureContext& context, bool isTerminal) {
    KeyStepWriter(buffer, context, isTerminal).write();
}

} // namespace clawd
