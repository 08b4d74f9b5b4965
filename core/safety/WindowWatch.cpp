#include "core/safety/WindowWatch.h"

#include "core/base/Text.h"
#include "core/locate/FieldFinder.h"
#include "core/model/Tables.h"
#include "core/safety/OcrNodes.h"
#include "core/safety/Surroundings.h"
#include "core/safety/WindowDiff.h"
#include "core/verify/ValueMatch.h"

namespace clawd {
namespace {

// How long a field may go on changing after typing. A browser is slow, but one whose application keeps changing
// the field must not hold the call for ever.
constexpr Millis longestTypingLag = 10s;
constexpr Millis typingLagPerCharacter = 20ms;
constexpr Millis longestPageLoad = 3s;
constexpr Millis caretBlinkPeriod = 1200ms;
constexpr Millis menuFillTimeout = 300ms;
constexpr Millis focusSettleTimeout = 500ms;

bool isReadableField(const Node* node) {
    return node && node->takesText() && node->value && node->role != Role::DataItem;
}

// A browser that is loading has Stop in the place of its Reload button, and between two pages it shows none.
bool isLoadingPage(const Snapshot& before, const Snapshot& now) {
    const auto isInPage = [&](const Node& node) {
        return node.parent >= 0 && now.parentOf(node)->role == Role::Document;
    };
    const auto isReplacedButton = [&](const Node& node) {
        return node.role == Role::Button && !now.isInDocument(node) && before.first([&](const Node& old) {
            return old.role == Role::Button && old.bounds == node.bounds && old.name != node.name;
        });
    };
    return !before.site.isEmpty() && !now.nodes.isEmpty() &&
           (!now.first(isInPage) || now.first(isReplacedButton));
}

bool commitsCell(const Effect& effect) {
    if (const auto* typing = std::get_if<TypeText>(&effect))
        return typing->text == "\n" || typing->text == "\t";
    const auto* press = std::get_if<PressKey>(&effect);
    return press && press->chord.isPlain() && (press->chord.key == "Enter" || press->chord.key == "Tab");
}

QString contentOf(const Node& cell) {
    return cell.value.value_or("").isEmpty() ? cell.name : *cell.value;
}

qsizetype countCellsWith(const QString& text, const Snapshot& tree) {
    return std::ranges::count_if(tree.nodes, [&](const Node& node) {
        return node.role == Role::DataItem && keepsContent(text, contentOf(node));
    });
}

// Pages keep runs of spaces as no-break spaces, and Qt has its own line end.
QString comparable(QString text) {
    return text.replace(QChar::Nbsp, ' ').replace(QChar::ParagraphSeparator, '\n');
}

// After the Insert key, each character replaces one. An editor may remove indentation by itself, and a text
// that has gone altogether was a placeholder.
bool hasOvertyped(const QString& typed, const QString& before, const QString& now) {
    const auto letters = [](const QString& text) {
        return std::ranges::count_if(text, [](QChar one) { return one.isLetterOrNumber(); });
    };
    const auto lost = letters(before) + letters(typed) - letters(now);
    return lost > 0 && lost <= typed.size() && now.trimmed() != typed.trimmed();
}

// None unless the rest of the field's text is a completion: selected, or behind the caret.
QList<KeyChord> keysToDeleteAfter(qsizetype typedLength, const Node& field) {
    if (field.selectedLength > 0 && field.length - field.selectedLength == typedLength)
        return {{{}, "Delete"}};
    if (field.selectedLength == 0 && field.caret == typedLength && field.length > typedLength &&
        !field.is(State::Multiline))
        return {{Modifier::Shift, "End"}, {{}, "Delete"}};
    return {};
}

bool hasChange(const QList<Change>& changes, const QString& start) {
    return std::ranges::any_of(changes, [&](const Change& change) { return change.line.startsWith(start); });
}

// It goes without saying that a new window is active and changes the one behind it, that a menu has opened or
// closed, and that a button has the focus. Nor does it matter how a cell's editor came and went.
QList<Change> withoutSideEffects(const QList<Change>& changes, bool editsCell) {
    const auto has = [&](const QString& start) { return hasChange(changes, start); };
    QList<Change> kept = changes;
    kept.removeIf([&](const Change& change) {
        const QString& line = change.line;
        if (editsCell)
            return !line.contains("DataItem") && !line.startsWith("window ");
        return (line.startsWith("active window: ") && has("window opened: " + line.section(": ", 1))) ||
               ((line.endsWith(" is now disabled") || line.endsWith(" selected")) && has("window opened: ")) ||
               (line.startsWith("Menu ") && line.endsWith(" selected")) ||
               (line == "menu opened" && has("appeared: ")) ||
               (change.weight == Change::Weight::Incidental &&
                (line == "menu closed" || line.startsWith("focus: ")));
    });
    return kept.isEmpty() ? changes : kept;
}

QStringList replyLinesOf(const QList<Change>& changes) {
    constexpr qsizetype mostLines = 10;
    QStringList lines;
    for (const Change& change : changes)
        lines << change.line;
    lines.removeDuplicates();
    if (lines.size() > mostLines)
        lines = lines.first(mostLines) << QString("and %1 more changes").arg(lines.size() - mostLines);
    return lines;
}

} // namespace

WindowWatch::WindowWatch(const Observer& observer, ElementIds& ids, const Effect& effect, const Target& before,
                         const Context& context)
    : m_observer(observer), m_ids(ids), m_effect(effect), m_typing(std::get_if<TypeText>(&effect)),
      m_before(before), m_context(context), m_nodeCount(before.view.tree.nodes.size()) {
    if (m_typing && isReadableField(before.node()))
        m_textBefore = observer.readPorts().trees.fullText(*before.node(), context).valueOr({});
    if (const Node* editor = before.node();
        editor && commitsCell(effect) && cellEditedIn(*editor, before.view.tree)) {
        const QString text = observer.readPorts().trees.fullText(*editor, context).valueOr({});
        // A formula shows its result.
        if (!text.isEmpty() && !text.startsWith('='))
            m_commit = {cellEditedIn(*editor, before.view.tree)->handle, text};
    }
    m_clipboardBefore = observer.readPorts().clipboard.generation();
}

Result<Report> WindowWatch::report(OutcomeVerifier& verifier, OutcomeWait wait) {
    Report report{.window = m_before.view.window, .point = m_before.point};
    auto outcome = awaitOutcome(verifier, wait);
    if (!outcome && outcome.error().code == ErrorCode::Stopped)
        return Error{ErrorCode::Stopped, "The call was stopped after its input had been sent."};
    if (!outcome) {
        report.changes
            << QString("The input was sent, but its result cannot be seen: %1").arg(outcome.error().message);
        return report;
    }

    // A menu has its window before it has its items, whose ids spare the caller a read.
    const auto hasItems = [&] {
        outcome->changes = observe().valueOr({outcome->changes}).changes;
        return hasChange(outcome->changes, "appeared: ");
    };
    if (wantsCompact() && !m_typing && hasChange(outcome->changes, "menu opened") &&
        !hasChange(outcome->changes, "appeared: ") && !m_before.view.noTree)
        (void)m_context.waitUntil(hasItems, menuFillTimeout, menuFillTimeout / 6);

    // The next call's keys must find a new dialog focused, or the window under one that closed.
    if (m_context.waitUntil([this] { return hasFocusSettled(); }, focusSettleTimeout)) {
        const WindowList windows = m_observer.readPorts().windows.windows().valueOr({});
        if (windows.active() && windows.focused != m_focusedWindow)
            outcome->changes << Change{QString("active window: %1").arg(windows.active()->label())};
    }
    if (m_focusTakenBy && !outcome->confirmed)
        return Error{
            ErrorCode::FocusLost,
            QString("The focus moved from %1 to %2 during the typing, so part of the text may be there.")
                .arg(m_before.node()->label(), *m_focusTakenBy)};
    report.confirmed = outcome->confirmed;
    report.contradicted = outcome->contradicted;
    report.heldText = m_commit && outcome->confirmed ? m_commit->text : m_heldText;
    report.changes =
        replyLinesOf(wantsCompact() ? withoutSideEffects(outcome->changes,
                                                         m_commit || (m_typing && m_before.node() &&
                                                                      m_before.node()->role == Role::DataItem))
                                    : outcome->changes) +
        outcome->errorLines();
    if (m_before.drawnField && m_heldText && outcome->confirmed)
        report.changes.prepend("OCR reads the text in the field");
    // A replay goes on to submit the text, so just any change will not do.
    if (m_context.replay && m_typing && m_before.view.noTree && !m_heldText &&
        !wordsOf(m_typing->text).isEmpty() && !hasWords(report.changes.join(' '), m_typing->text))
        report.addDoubt("OCR could not read the text back");
    if (outcome->contradicted && m_commit)
        report.addDoubt(QString("The cell does not show %1.").arg(quoted(m_commit->text)));
    else if (outcome->contradicted)
        report.changes << "The field does not hold exactly what was typed.";
    if (!m_displacer.isEmpty())
        report.addDoubt(QString("%1 has moved to that place, and may have got the click.").arg(m_displacer));
    return report;
}

Result<Outcome> WindowWatch::awaitOutcome(OutcomeVerifier& verifier, OutcomeWait wait) {
    const Status taken = m_before.view.window.id == 0
                             ? Status()
                             : m_observer.readPorts().windows.awaitInputTaken(m_before.view.window, m_context);
    m_observer.readPorts().trees.noteInput();
    TRY(taken);
    OutcomeVerifier::Timing timing;
    if (m_before.drawnField)
        timing.timeout = caretBlinkPeriod;
    if (wait == OutcomeWait::None && !m_commit)
        timing.timeout = 0ms;
    timing.longestInput = longestPageLoad;
    if (m_typing)
        timing.longestInput = longestTypingLag + typingLagPerCharacter * m_typing->text.size();
    return verifier.await([this] { return observe(); }, timing, m_context);
}

Result<Observation> WindowWatch::observe() {
    TRY_SET(const Target after, readWindow());
    const Snapshot& tree = after.view.tree;
    m_focusedWindow = after.windows.focused;

    const auto readDialog = [&](const Window& dialog) {
        return m_observer.readDialog(after.windows, dialog, m_context).texts;
    };
    const IdOf idOf = [&](const Node& node) {
        return isInteractive(node.role) ? ElementIds::inBrief(m_ids.idOf(after.view, node)) : QString();
    };
    Observation seen{diffWindow(m_effect, m_before, after, readDialog, wantsCompact() ? idOf : IdOf())};
    if (m_observer.readPorts().clipboard.generation() != m_clipboardBefore)
        seen.changes << Change{"clipboard changed"};
    // A dialog that opens in the middle takes the rest of the keys, so it is no proof that the field has them.
    const bool hasLeftLine = m_typing && !tree.focused() && after.windows.focused != m_before.view.window.id &&
                             fillsLine(*m_typing, m_before);
    if (const Node* field = hasLeftLine ? tree.withHandle(m_before.handle) : tree.focused();
        field && m_typing) {
        const bool isText =
            isReadableField(m_before.node()) && m_typing->text != "\t" && m_typing->text != "\n";
        m_focusTakenBy =
            isText ? focusTakenFrom(*m_before.node(), m_before.view.tree, tree, m_typing->text) : std::nullopt;
        // A field may pass the focus on once it is full, so it is judged by what it holds.
        seen.isAsExpected = holdsTypedText(m_focusTakenBy ? tree.withHandle(m_before.handle) : field, tree);
        const bool hasGrown = (m_typing->dropsCompletion || m_context.entered) && seen.isAsExpected == false &&
                              m_heldText && m_heldText->startsWith(m_typing->text, Qt::CaseInsensitive);
        m_keysToDropCompletion =
            hasGrown ? keysToDeleteAfter(m_typing->text.size(), *field) : QList<KeyChord>();
        seen.isFinal = !m_keysToDropCompletion.isEmpty();
        seen.isTakingInput = std::exchange(m_fieldLength, field->length) != field->length;
    }
    if (m_commit)
        seen.isAsExpected = holdsCommittedText(tree);
    // Later on, it may have moved because of the click.
    if (std::exchange(m_isFirstObservation, false) && isAnyOf<Click>(m_effect) && m_before.node())
        if (const Node* other = displacerOf(*m_before.node(), m_before, tree))
            m_displacer = other->label();
    // A page builds its tree in stages.
    seen.isIncomplete = std::exchange(m_nodeCount, tree.nodes.size()) != tree.nodes.size() &&
                        std::ranges::count(tree.nodes, Role::Document, &Node::role) > 0 &&
                        !tree.first(isSheetCell);
    // A browser may report a field's new caret before its new text.
    const auto isOfValue = [](const Change& change) { return change.line.contains(" value: "); };
    seen.isIncomplete |= m_typing && !seen.isAsExpected && !m_typing->text.trimmed().isEmpty() &&
                         m_before.node() && m_before.node()->takesText() &&
                         m_before.view.tree.isInDocument(*m_before.node()) &&
                         std::ranges::none_of(seen.changes, isOfValue);
    // The next page may be a refusal.
    if (m_before.node() && m_before.view.tree.isInDocument(*m_before.node()) &&
        isLoadingPage(m_before.view.tree, tree))
        seen.isIncomplete = seen.isTakingInput = true;
    if (m_before.drawnField)
        readDrawnField(after, seen);
    return seen;
}

Result<Target> WindowWatch::readWindow() const {
    TRY_SET(const WindowList windows, m_observer.readPorts().windows.windows());
    Target after{windows};
    const Window* window = windows.find(m_before.view.window.id);
    // A dialog's owner goes on with the work, and may refuse it in another dialog.
    if (const Window* owner = windows.find(m_before.view.window.owner); owner && !window) {
        (void)m_observer.readPorts().windows.awaitInputTaken(*owner, m_context);
        TRY_SET(after.windows, m_observer.readPorts().windows.windows());
    }
    if (!window || window->minimized)
        return after;

    if (const Node* target = m_before.node())
        m_observer.readPorts().trees.forget(window->id, target->visible);
    auto view = m_observer.view(windows, *window, TreeScope::AsDrawn, m_context);
    if (!view && view.error().code != ErrorCode::NotFound)
        return view.error();
    after.view = view.valueOr({});
    if (after.view.noTree && m_before.view.noTree) {
        TRY_SET(const ScreenText text, m_observer.readText(windows, *window, window->bounds, m_context));
        appendOcrNodes(after.view.tree, *window, text);
    }
    // Reading takes time, and a window may have opened meanwhile.
    TRY_SET(after.windows, m_observer.readPorts().windows.windows());
    return after;
}

std::optional<bool> WindowWatch::holdsTypedText(const Node* field, const Snapshot& tree) {
    const QString& text = m_typing->text;
    // Only its length can be read.
    if (field && field->is(State::Password) && field->length > 0 && fillsLine(*m_typing, m_before) &&
        field->handle == m_before.handle)
        return field->length == text.toUcs4().size() || field->length == text.size();
    if (!isReadableField(field) || text == "\t" || (text == "\n" && !field->is(State::Multiline)))
        return std::nullopt;
    const auto content = m_observer.readPorts().trees.fullText(*field, m_context);
    // A word processor moves on to another paragraph with each newline.
    const bool isSameField = field->handle == m_before.handle;
    if (!content || content->contains(QChar::ObjectReplacementCharacter) ||
        (!isSameField && text.contains('\n')))
        return std::nullopt;

    const QString now = comparable(*content);
    const QString before = isSameField ? comparable(m_textBefore) : QString();
    const QString typed = comparable(text);
    // Typing on a cell opens an editor that holds nothing else, unless the application completes the text.
    const bool fillsCell = m_before.node() && m_before.node()->role == Role::DataItem &&
                           !text.startsWith('=') && cellEditedIn(*field, tree);
    if (fillsCell || fillsLine(*m_typing, m_before)) {
        m_heldText = now;
        return keepsContent(typed, now);
    }
    if (isSameField && field->is(State::Multiline))
        m_heldText = now;
    if (m_typing->replace)
        return now == typed;
    if (isSameField && m_before.node()->selectedLength > 0) {
        // A copy elsewhere in the text proves nothing, but the selection may have held some.
        const qsizetype replaced =
            m_before.node()->selectedLength / std::max<qsizetype>(typed.toUcs4().size(), 1);
        return now.contains(typed) && (typed.isEmpty() || now.count(typed) > before.count(typed) - replaced) &&
               (field->selectedLength == 0 || now != before);
    }
    if (isSameField && field->is(State::Multiline) && hasOvertyped(typed, before, now))
        return false;
    return typed.isEmpty() || now.count(typed) > before.count(typed);
}

void WindowWatch::readDrawnField(const Target& now, Observation& seen) {
    const DrawnField& before = *m_before.drawnField;
    const auto field = DrawnField::of(m_observer, now.view.window, before.asNode());
    // A box that stays blank may hide what is typed.
    if (!field || field->isBlank())
        return;
    if (std::abs(std::exchange(m_fieldLength, field->writtenWidth()) - field->writtenWidth()) > 2 * widestCaret)
        m_heldText.reset();
    // A box that was written on may be a button, or rightly hold more than the text.
    const bool mustHoldNoMore = before.isBlank() || m_typing->replace;
    if (const auto held = field->content(m_observer, now.windows, m_typing->text, m_context);
        held == m_typing->text || (held && mustHoldNoMore))
        m_heldText = held;
    if (m_heldText)
        seen.isAsExpected = m_heldText == m_typing->text;
    // It may be legible once the caret has blinked off.
    seen.isIncomplete |= !m_heldText && mustHoldNoMore;
}

std::optional<bool> WindowWatch::holdsCommittedText(const Snapshot& tree) const {
    // A table may sort itself, and so give the text another cell.
    if (countCellsWith(m_commit->text, tree) > countCellsWith(m_commit->text, m_before.view.tree))
        return true;
    const Node* cell = tree.withHandle(m_commit->cell);
    const Node* focus = tree.focused();
    if (!cell)
        return std::nullopt;
    return keepsContent(m_commit->text, contentOf(*cell)) && !(focus && cellEditedIn(*focus, tree) == cell);
}

bool WindowWatch::hasFocusSettled() const {
    const WindowList windows = m_observer.readPorts().windows.windows().valueOr({});
    bool showsAWindow = false;
    for (const Window& window : windows.all) {
        if (!window.isApplication() || window.pid != m_before.view.window.pid)
            continue;
        if (!m_before.windows.find(window.id))
            return window.focused;
        showsAWindow |= !window.minimized;
    }
    const Window* own = windows.find(m_before.view.window.id);
    const Window* active = windows.active();
    return !showsAWindow || (own && !own->minimized) || (active && !active->minimized);
}

} // namespace clawd
