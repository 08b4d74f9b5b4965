#include "core/safety/DesktopSurface.h"

#include "core/base/Text.h"
#include "core/safety/AppStarter.h"
#include "core/safety/EnteredValues.h"
#include "core/safety/FieldInput.h"
#include "core/safety/Gate.h"
#include "core/safety/Sending.h"
#include "core/safety/Surroundings.h"
#include "core/safety/WindowWatch.h"
#include "core/safety/Wording.h"

namespace clawd {
namespace {

constexpr Millis menuReopenTimeout = 2s;
constexpr Millis menuReopenInterval = 30ms;
constexpr Millis defaultButtonTimeout = 1s;
constexpr Millis longestDoubleClick = 520ms;
// Window managers animate it.
constexpr Millis minimizeTimeout = 3s;

QString hitNameOf(const Target& target) {
    return target.node() ? target.node()->name : QString();
}

// A later line about the same thing replaces an earlier one.
QStringList latestChanges(QStringList earlier, const QStringList& later) {
    for (const QString& line : later)
        earlier.removeIf(
            [&](const QString& old) { return old.section(": ", 0, 0) == line.section(": ", 0, 0); });
    constexpr qsizetype mostLines = 12;
    return (earlier + later).mid(earlier.size() + later.size() - mostLines);
}

Error afterTyping(qsizetype characters, Error error) {
    if (characters > 0)
        error.message += QString(" The first %1 characters had been typed.").arg(characters);
    return error;
}

// Outside text, the keys that select a field's content move a selection, which changes what the text would do.
bool wouldSelectOutsideText(const TypeText& typing, const Target& target) {
    const Node* focus = target.view.tree.focused();
    return typing.replace && !isTerminal(target) &&
           (!openMenuItems(target).isEmpty() || (focus && !focus->takesText()));
}

KeyChord chordOf(const Effect& effect) {
    const auto* press = std::get_if<PressKey>(&effect);
    return press ? press->chord : KeyChord();
}

bool wouldPressDisabledButton(const Effect& effect, const Target& target) {
    const auto* typing = std::get_if<TypeText>(&effect);
    return (chordOf(effect).key == "Enter" || (typing && typing->text == "\n")) && isFocusInText(target) &&
           target.view.tree.first(
               [](const Node& node) { return node.is(State::Default) && node.is(State::Disabled); });
}

// The window manager or a menu bar may take such a chord.
bool isSystemChord(const KeyChord& chord) {
    return chord.has(Modifier::Alt) || chord.has(Modifier::Super);
}

// The part of the window that an approval's picture shows.
ScreenRect areaAround(const ScreenRect& control, const Window& window) {
    if (control.isEmpty())
        return window.bounds;
    const ScreenPoint middle = control.centre();
    const int reach = std::clamp(control.height * 3, 90, 240);
    return {middle.x - reach * 8 / 3, middle.y - reach, reach * 16 / 3, reach * 2};
}

} // namespace

Result<Report> DesktopSurface::perform(const Effect& effect, GatedAction& action) {
    // A blocked chord is refused wherever it would go.
    if (isAnyOf<PressKey>(effect) && action.policy.isBlocked(chordOf(effect)))
        return action.submit(effect, {});
    if (isAnyOf<TypeText, PressKey>(effect)) {
        TRY_SET(const WindowList windows, m_observer.readPorts().windows.windows());
        TRY(m_focus.check(action.context, windows));
    }
    if (const auto* typing = std::get_if<TypeText>(&effect))
        return typeInParts(*typing, action);
    TRY_SET(Target target, uncoverAndResolve(effect, action));
    if (const Millis wait = timeUntilSingleClick(effect, target); wait > 0ms) {
        TRY(action.context.pause(wait));
        TRY_SET(target, uncoverAndResolve(effect, action));
    }
    return submit(effect, std::move(target), action);
}

// Two clicks on a row would open it if they came as quickly as a double click does. And some context menus take
// a click so soon for the end of the one that opened them.
Millis DesktopSurface::timeUntilSingleClick(const Effect& effect, const Target& target) const {
    const auto* click = std::get_if<Click>(&effect);
    if (!click || !m_lastClick)
        return 0ms;
    const bool isOnSameRow = click->element && target.node() && isItem(target.node()->role) &&
                             target.lastClickedPoint == target.view.window.bounds.offsetOf(target.point);
    const bool isInContextMenu = m_lastClick->wasRight && target.hitWindow != target.view.window.id;
    return isOnSameRow || isInContextMenu ? longestDoubleClick - Millis(millisSince(m_lastClick->time)) : 0ms;
}

Result<Target> DesktopSurface::uncoverAndResolve(const Effect& effect, const GatedAction& action) {
    TRY_SET(Target target, m_resolver.uncoverAndResolve(effect, action.policy, action.context));
    if (m_lastClick && m_lastClick->window == target.view.window.id) {
        target.lastClickedLabel = m_lastClick->label;
        target.lastClickedPoint = m_lastClick->point;
    }
    if (m_riskyKeys && isAnyOf<PressKey, TypeText>(effect) && target.view.window.id != 0)
        target.consequential = m_riskyKeys(target.view);
    return target;
}

Result<Report> DesktopSurface::submit(const Effect& effect, Target target, GatedAction& action) {
    if (target.view.popups.isEmpty())
        m_menuSteps.clear();
    // A dialog may take a moment to accept what was typed, and ignores Enter until then.
    if (wouldPressDisabledButton(effect, target)) {
        const auto isEnabled = [&] {
            target = uncoverAndResolve(effect, action).valueOr(target);
            return !wouldPressDisabledButton(effect, target);
        };
        TRY(action.context.waitUntil(isEnabled, defaultButtonTimeout, menuReopenInterval));
    }
    const auto* typing = std::get_if<TypeText>(&effect);
    if (typing)
        target.drawnField = drawnFieldFilledBy(*typing, target, m_observer);
    EnteredValues* entered = action.context.entered.get();
    if (!entered)
        return action.submit(effect, std::move(target));

    if (!entered->isEmpty() && maySubmit(effect, target)) {
        TRY_SET(target, leaveField(effect, target, action));
        TRY(checkEntered(target, action.context));
    } else if (mayEditFocusedField(effect, target)) {
        entered->forget(focusHandleOf(target));
        if (typing && mayReachAnyField(*typing, target))
            entered->forgetAll();
    }
    if (mayLeaveForm(effect, target))
        entered->noteMayHaveLeftForm();
    if (const Node* choice =
            target.node() ? target.view.tree.closest(*target.node(), isChoiceControl) : nullptr;
        choice && isAnyOf<Click, Operate, Scroll>(effect))
        entered->forget(choice->handle);
    TRY_SET(Report report, action.submit(effect, target));
    if (target.drawnField && report.heldText)
        TRY(entered->add(target.drawnField->asNode(), typing->text, report, action.context));
    else if (typing && (fillsLine(*typing, target) || addsToLines(*typing, target) ||
                        (report.contradicted && report.heldText)))
        TRY(entered->add(*target.node(), typing->text, report, action.context));
    return report;
}

Status DesktopSurface::checkEntered(const Target& target, const Context& context) const {
    const auto read = [&](const Node& filled, const QString& typed) -> std::optional<QString> {
        if (const auto drawn = DrawnField::of(m_observer, target.view.window, filled))
            return drawn->content(m_observer, target.windows, typed, context);
        const Node* field = target.view.tree.withHandle(filled.handle);
        if (!field || !field->takesText())
            return field ? EnteredValues::choiceOf(*field) : std::nullopt;
        const auto text = m_observer.readPorts().trees.fullText(*field, context);
        return text ? std::optional(*text) : std::nullopt;
    };
    const auto namesakesOf = [&](const Node& filled) {
        QList<Node> namesakes;
        for (const Node& node : target.view.tree.nodes)
            if (node.window == filled.window && node.role == filled.role && node.name == filled.name)
                namesakes << node;
        return namesakes;
    };
    return context.entered->checkBeforeSubmitting(read, namesakesOf);
}

// A click on a button takes the focus from the field and submits it in one go. So the focus is moved first, to
// see what the field makes of its text on losing it.
Result<Target> DesktopSurface::leaveField(const Effect& effect, const Target& target, GatedAction& action) {
    const Node* button = target.node();
    if (!isAnyOf<Click>(effect) || !action.context.entered->contains(focusHandleOf(target)) ||
        !takesFocusOnClick(*button, target))
        return target;
    // Unlike Tab, Shift+Tab neither writes into a text nor adds a row to a table.
    const Effect giveFocus =
        Target::isOcr(*button)
            ? Effect(PressKey{{{Modifier::Shift}, "Tab"}})
            : Operate{{target.view.window.id, button->handle, button->name}, Operate::Verb::Focus};
    // Not every toolkit lets the focus be given.
    if (!carryOut(giveFocus, target, OutcomeWait::UntilSeen, action.context))
        return target;
    return uncoverAndResolve(effect, action);
}

Result<Report> DesktopSurface::typeInParts(const TypeText& typing, GatedAction& action) {
    Report whole{.confirmed = true};
    TypeText rest = typing;
    do {
        const qsizetype sent = typing.text.size() - rest.text.size();
        auto target = uncoverAndResolve(rest, action);
        if (!target)
            return afterTyping(sent, target.error());
        if (sent > 0 && target->view.window.id != whole.window.id)
            return afterTyping(sent,
                               {ErrorCode::FocusLost, QString("The focus left %1.").arg(whole.window.label())});

        if (wouldSelectOutsideText(rest, *target)) {
            Report last;
            for (const KeyChord& key : keysBefore(rest, *target, m_observer.readPorts().conventions)) {
                TRY_SET(Target keyTarget, uncoverAndResolve(PressKey{key}, action));
                TRY_SET(last, submit(PressKey{key}, std::move(keyTarget), action));
            }
            if (rest.text.isEmpty())
                return last;
            rest.replace = false;
            TRY_SET(target, uncoverAndResolve(rest, action));
        }

        const qsizetype length = Policy::judgeableLength(rest.text, *target);
        const auto part = submit(
            TypeText{rest.text.first(length), rest.replace, rest.field, rest.dropsCompletion, typing.mayInsert},
            std::move(*target), action);
        if (!part)
            return afterTyping(sent, part.error());
        whole.confirmed &= part->confirmed;
        whole.doubt += part->doubt;
        whole.changes = latestChanges(whole.changes, part->changes);
        if (sent == 0) {
            whole.window = part->window;
            whole.heldText = part->heldText;
        }
        rest = {rest.text.sliced(length)};
    } while (!rest.text.isEmpty());
    return whole;
}

ApprovalScope DesktopSurface::scopeOf(const Target& target) const {
    const Window& window = target.view.window;
    if (window.id == 0)
        return {.app = "open_app"};
    ApprovalScope scope{window.process, QString("process %1").arg(window.pid), QString::number(window.id),
                        window.label()};
    for (const Window& other : target.windows.all)
        scope.openViews << QString::number(other.id);
    return scope;
}

bool DesktopSurface::isInMenuThatWeOpened(const Target& target) const {
    return !target.view.popups.isEmpty() && !m_menuSteps.isEmpty();
}

QStringList DesktopSurface::selectionOutOfView(const Target& target, const Verdict& verdict,
                                               const Context& context) const {
    const auto isInLongList = [](const Node& node) { return isItem(node.role) && node.position >= 0; };
    if (verdict.risk.isEmpty() || !target.view.tree.first(isInLongList))
        return {};
    const View whole =
        m_observer.view(target.windows, target.view.window, TreeScope::Offscreen, context).valueOr({});
    QStringList names;
    QSet<std::pair<int, int>> rows;
    for (const Node& node : whole.tree.nodes) {
        if (isInLongList(node) && node.is(State::Selected) && node.visible.isEmpty() && !node.name.isEmpty() &&
            node.window == whole.window.id && !rows.contains({node.parent, node.position})) {
            rows.insert({node.parent, node.position});
            names << node.name;
        }
    }
    return names;
}

Result<ApprovalRequest> DesktopSurface::beginApproval(const Effect& effect, const Target& target,
                                                      const Verdict& verdict, const Context& context) {
    ApprovalRequest request{.action = describeAction(effect, target, verdict, context),
                            .appliesTo = subjectOf(target, verdict)};
    m_hiddenSelection = selectionOutOfView(target, verdict, context);
    if (!m_hiddenSelection.isEmpty())
        request.appliesTo.prepend(QString("Selected out of view (%1): %2")
                                      .arg(m_hiddenSelection.size())
                                      .arg(quoted(m_hiddenSelection.join(", "))));
    const Window& window = target.view.window;
    if (window.id != 0) {
        request.bounds = verdict.bounds.isEmpty() ? window.bounds : verdict.bounds;
        if (const auto frame =
                m_observer.capture(areaAround(verdict.bounds, window).intersected(target.view.bounds()))) {
            request.picture = frame->image;
            request.marked = verdict.bounds.toQRect().translated(-frame->origin.x, -frame->origin.y);
        }
    }
    // An open menu grabs the pointer, and would swallow the person's click on our dialog.
    if (isInMenuThatWeOpened(target))
        TRY(m_resolver.closeMenus(window, context));
    return request;
}

Status DesktopSurface::endApproval(const Target& target, bool isApproved, GatedAction& action) {
    // Our dialog took the focus, and a window manager need not hand it back to the same window. A call that was
    // stopped must still do that, so it gets a fresh context.
    const Window* earlier = target.view.window.id != 0 ? &target.view.window : target.windows.active();
    if (earlier && earlier->isApplication())
        (void)m_resolver.bringForward(*earlier, isApproved ? action.context : Context());
    return isApproved && isInMenuThatWeOpened(target) ? reopenMenus(action) : Status();
}

Status DesktopSurface::reopenMenus(const GatedAction& action) {
    for (const MenuStep& step : std::as_const(m_menuSteps)) {
        Result<Target> target = Target();
        const auto isSame = [&] {
            target = uncoverAndResolve(step.effect, action);
            return target && hitNameOf(*target) == step.hitName &&
                   action.policy.judge(step.effect, *target).control == step.approvedControl;
        };
        TRY_SET(const bool same, action.context.waitUntil(isSame, menuReopenTimeout, menuReopenInterval));
        if (!same)
            return Error{ErrorCode::NotFound,
                         "The menu could not be opened again on the same target, so nothing was done.",
                         "Open the menu, and try again."};
        TRY(carryOut(step.effect, *target, OutcomeWait::UntilSeen, action.context));
    }
    return {};
}

Result<Target> DesktopSurface::resolveAgain(const Effect& effect, const Target& approved, GatedAction& action) {
    m_observer.readPorts().trees.forget(approved.view.window.id, {});
    auto again = uncoverAndResolve(isInMenuThatWeOpened(approved) ? byPlace(effect, approved) : effect, action);
    const Verdict verdict = action.policy.judge(effect, approved);
    if (!again ||
        approvalKeyOf(*again, action.policy.judge(effect, *again)) != approvalKeyOf(approved, verdict))
        return targetChangedError();
    if (!verdict.risk.isEmpty() && (hasTextBeenReplaced(textsInSight(approved), textsInSight(*again)) ||
                                    hasDrawnTextBeenReplaced(approved, *again)))
        return targetChangedError();
    if (selectionOutOfView(*again, verdict, action.context) != m_hiddenSelection)
        return targetChangedError();
    return again;
}

Result<Report> DesktopSurface::send(const Effect& effect, const Target& target, const Verdict& verdict,
                                    GatedAction& action) {
    TRY_SET(Report report, carryOut(effect, target, action.outcomeWait, action.context));
    if (isAnyOf<WriteClipboard, WatchInput>(effect))
        return report;

    const WindowList windows = m_observer.readPorts().windows.windows().valueOr({});
    const bool maySwitchWindows = isSystemChord(chordOf(effect)) || isAnyOf<MinimizeWindow>(effect) ||
                                  (isAnyOf<Click>(effect) && !target.view.window.isApplication());
    if (!isAnyOf<Hover, Scroll>(effect))
        m_focus.expect(action.context, windows,
                       maySwitchWindows && windows.active() ? *windows.active() : report.window);
    noteMenuStep(effect, target, verdict, windows);
    noteLastClick(effect, target);
    const auto* typing = std::get_if<TypeText>(&effect);
    const bool mayAnswer = typing ? typing->text.contains('\n') : isAnyOf<Click, Operate, PressKey>(effect);
    if (!isAnyOf<FocusWindow, Hover>(effect))
        m_lastAnswered = mayAnswer ? target.view.window.id : 0;
    return report;
}

Result<Report> DesktopSurface::carryOut(const Effect& effect, const Target& target, OutcomeWait wait,
                                        const Context& context) {
    const Window& window = target.view.window;
    if (isAnyOf<WatchInput>(effect))
        return Report{true};
    if (isAnyOf<Launch, FocusWindow>(effect))
        TRY(m_resolver.closeOtherMenus(target.windows, window.id, context));
    if (const auto* launch = std::get_if<Launch>(&effect))
        return startApplication(launch->application, m_actionPorts.launcher, m_resolver, m_observer, context);
    if (const auto* write = std::get_if<WriteClipboard>(&effect)) {
        TRY(m_actionPorts.clipboard.setText(write->text));
        return Report{true, {"clipboard changed"}};
    }
    if (isAnyOf<FocusWindow>(effect)) {
        TRY(m_resolver.bringForward(window, context));
        const Window* dialog = target.windows.blockerOf(window);
        return Report{true, {QString("active window: %1").arg((dialog ? *dialog : window).label())}, window};
    }
    if (isAnyOf<MinimizeWindow>(effect))
        return minimize(window, context);

    WindowWatch watch(m_observer, m_ids, effect, target, context);
    TRY(sendInput(m_actionPorts, effect, target, m_observer, context));
    Result<Report> report = watch.report(m_verifier, wait);
    if (!report || watch.keysToDropCompletion().isEmpty())
        return report;
    for (const KeyChord& key : watch.keysToDropCompletion())
        TRY(sendInput(m_actionPorts, PressKey{key}, target, m_observer, context));
    return watch.report(m_verifier, wait);
}

Result<Report> DesktopSurface::minimize(const Window& window, const Context& context) {
    TRY(m_actionPorts.windows.minimize(window));
    const auto isMinimized = [&] {
        const WindowList windows = m_observer.readPorts().windows.windows().valueOr({});
        return windows.find(window.id) && windows.find(window.id)->minimized;
    };
    TRY_SET(const bool minimized, OutcomeVerifier::awaitExpected(isMinimized, minimizeTimeout, context));
    if (!minimized)
        return Error{ErrorCode::Unsupported,
                     QString("The window manager did not minimize %1.").arg(window.label())};
    return Report{true, {QString("window minimized: %1").arg(window.label())}, window};
}

void DesktopSurface::noteMenuStep(const Effect& effect, const Target& target, const Verdict& verdict,
                                  const WindowList& windowsAfter) {
    const KeyChord chord = chordOf(effect);
    const bool opensMenus = isSystemChord(chord) || chord.key == "F10" || chord.key == "Menu";
    // Text that went into a field, and only raised its suggestions, must never be sent again.
    const bool editedText = isAnyOf<TypeText, PressKey>(effect) && !opensMenus &&
                            openMenuItems(target).isEmpty() && (isFocusInText(target) || target.view.noTree);
    if (editedText || windowsAfter.popupsOf(target.view.window).isEmpty())
        m_menuSteps.clear();
    else if (target.view.popups.isEmpty() || !m_menuSteps.isEmpty())
        m_menuSteps << MenuStep{byPlace(effect, target), hitNameOf(target), verdict.control};
}

void DesktopSurface::noteLastClick(const Effect& effect, const Target& target) {
    const auto* typing = std::get_if<TypeText>(&effect);
    const KeyChord chord = chordOf(effect);
    // Arrows move among buttons too. Where text was typed, Left and Right are taken to move the caret.
    QStringList focusKeys{"Up", "Down", "F6"};
    if (m_lastClick && !m_lastClick->tookText)
        focusKeys << "Left"
                  << "Right";
    const bool mayMoveFocus = isSystemChord(chord) || chord.key == "Tab" ||
                              (typing && typing->text.contains('\t')) ||
                              (target.view.popups.isEmpty() && focusKeys.contains(chord.key));

    if (isAnyOf<Click>(effect) && target.hitWindow == target.view.window.id)
        m_lastClick = {target.view.window.id, hitNameOf(target),
                       target.view.window.bounds.offsetOf(target.point), false,
                       std::get<Click>(effect).button == MouseButton::Right};
    else if (mayMoveFocus)
        m_lastClick.reset();
    else if (typing && m_lastClick)
        m_lastClick->tookText = true;
}

} // namespace clawd
