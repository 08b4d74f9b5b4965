#include "core/safety/Gate.h"

#include "core/safety/AppStarter.h"
#include "core/safety/Sending.h"
#include "core/safety/Surroundings.h"
#include "core/safety/Wording.h"

namespace clawd {
namespace {

QString hitNameOf(const Target& target) {
    return target.node() ? target.node()->name : QString();
}

// A later line about the same thing replaces an earlier one.
QStringList latestChanges(QStringList earlier, const QStringList& later) {
    const auto subjectOf = [](const QString& line) { return line.section(": ", 0, 0); };
    for (const QString& line : later)
        earlier.removeIf([&](const QString& old) { return subjectOf(old) == subjectOf(line); });
    constexpr qsizetype mostLines = 12;
    return (earlier + later).mid(earlier.size() + later.size() - mostLines);
}

} // namespace

Gate::Gate(const Observer& observer, const ActionPorts& actionPorts, const Permission& permission,
           const SettingsFile& settings, Approvals& approvals)
    : m_observer(observer), m_actionPorts(actionPorts), m_permission(permission), m_settings(settings),
      m_aimer(observer, actionPorts), m_witness(observer), m_approver(observer, settings, approvals) {}

Result<Report> Gate::perform(const Effect& effect, const Context& context) {
    TRY_SET(const auto hold, m_lease.acquire(context));
    TRY(m_permission.mayAct());
    TRY_SET(const Settings settings, m_settings.load());
    const Policy policy = Policy::from(settings, m_observer.readPorts().conventions);

    if (const auto* press = std::get_if<PressKey>(&effect); press && policy.isBlocked(press->chord))
        return carryOut(effect, {}, policy, context);
    if (isAnyOf<TypeText, PressKey>(effect)) {
        TRY_SET(const WindowList windows, m_observer.readPorts().windows.windows());
        TRY(m_focus.check(context, windows));
    }
    if (const auto* typing = std::get_if<TypeText>(&effect))
        return typeInParts(*typing, policy, context);
    TRY_SET(Target target, aim(effect, policy, context));
    return carryOut(effect, std::move(target), policy, context);
}

Result<Report> Gate::typeInParts(const TypeText& typing, const Policy& policy, const Context& context) {
    Report whole{.confirmed = true};
    TypeText rest = typing;
    do {
        const qsizetype sent = typing.text.size() - rest.text.size();
        const auto afterSome = [&](Error error) {
            if (sent > 0)
                error.message += QString(" The first %1 characters had been typed.").arg(sent);
            return error;
        };
        auto target = aim(rest, policy, context);
        if (!target)
            return afterSome(target.error());
        if (sent > 0 && target->view.window.id != whole.window.id)
            return afterSome({ErrorCode::FocusLost, QString("The focus left %1.").arg(whole.window.label())});
        // Outside text these keys move a selection, and so change what the text would do.
        if (const Node* focus = target->view.tree.focused();
            rest.replace && !isTerminal(*target) &&
            (!openMenuItems(*target).isEmpty() || (focus && !focus->takesText()))) {
            TRY_SET(Report last,
                    pressEach(keysBefore(rest, *target, m_observer.readPorts().conventions), policy, context));
            if (rest.text.isEmpty())
                return last;
            rest.replace = false;
            TRY_SET(target, aim(rest, policy, context));
        }
        const qsizetype length = Policy::judgeableLength(rest.text, *target);
        const auto part = carryOut(TypeText{rest.text.first(length), rest.replace, rest.field},
                                   std::move(*target), policy, context);
        if (!part)
            return afterSome(part.error());
        whole.confirmed &= part->confirmed;
        whole.changes = latestChanges(whole.changes, part->changes);
        if (sent == 0)
            whole.window = part->window;
        rest = {rest.text.sliced(length)};
    } while (!rest.text.isEmpty());
    return whole;
}

Result<Report> Gate::pressEach(const QList<KeyChord>& keys, const Policy& policy, const Context& context) {
    Report last;
    for (const KeyChord& key : keys) {
        TRY_SET(Target target, aim(PressKey{key}, policy, context));
        TRY_SET(last, carryOut(PressKey{key}, std::move(target), policy, context));
    }
    return last;
}

Result<Target> Gate::aim(const Effect& effect, const Policy& policy, const Context& context) const {
    TRY_SET(Target target, m_aimer.aim(effect, policy, context));
    if (m_lastClick && m_lastClick->window == target.view.window.id)
        target.lastClickedLabel = m_lastClick->label;
    if (isAnyOf<PressKey, TypeText>(effect) && target.view.window.id != 0)
        target.consequential = m_warnings(target.view);
    return target;
}

Result<Report> Gate::carryOut(const Effect& effect, Target target, const Policy& policy,
                              const Context& context) {
    const Verdict verdict = policy.judge(effect, target);
    context.note("tier", tierName(verdict.tier));
    m_onAim(context.job, effect, target);
    m_onVerdict(target, verdict);
    if (verdict.tier == Tier::Blocked)
        return Error{ErrorCode::Blocked, verdict.reason, "No approval can allow it."};
    if (target.view.popups.isEmpty())
        m_menuTrail.clear();

    if (verdict.tier == Tier::Confirm) {
        if (const QString standing = m_approver.standingApproval(target, verdict, context);
            !standing.isEmpty()) {
            context.note("answeredBy", standing);
        } else {
            TRY_SET(target, seekApproval(effect, target, verdict, policy, context));
        }
        m_approver.expectFollowUp(target, verdict, context);
    } else if (isAnyOf<Click, Operate, TypeText>(effect)) {
        m_approver.forgetFollowUp();
    }
    TRY(context.check());
    TRY(m_permission.mayAct());
    const auto sent = Clock::now();
    TRY_SET(Report report, act(effect, target, context));
    m_onDeed(effect, target, report, sent);
    remember(effect, target, verdict, report, context);
    return report;
}

Result<Target> Gate::seekApproval(const Effect& effect, const Target& target, const Verdict& verdict,
                                  const Policy& policy, const Context& context) {
    const Window& window = target.view.window;
    const bool inMenu = !target.view.popups.isEmpty() && !m_menuTrail.isEmpty();
    ApprovalRequest request = m_approver.prepare(effect, target, verdict, context);
    // An open menu holds the pointer, and would swallow the person's click on our dialog.
    if (inMenu)
        TRY(m_aimer.closeMenus(window, context));
    const Status answered = m_approver.ask(std::move(request), target, verdict, context);
    // Our dialog took the focus, and a window manager need not hand it back to the same window.
    if (window.isApplication())
        (void)m_aimer.bringForward(window, answered ? context : Context());
    TRY(answered);
    TRY(m_permission.mayAct());
    if (inMenu)
        TRY(reopenMenus(policy, context));

    const QString approved = fingerprintOf(target, verdict);
    Result<Target> again = Target();
    const auto isSame = [&] {
        again = aim(inMenu ? byPlace(effect, target) : effect, policy, context);
        return again && fingerprintOf(*again, policy.judge(effect, *again)) == approved;
    };
    TRY_SET(const bool same, context.waitUntil(isSame, 2s, 30ms));
    if (!same)
        return Error{ErrorCode::NotFound, "The target changed while approval was awaited, so nothing was done.",
                     "Look again, and ask again if it is still wanted."};
    return again;
}

Status Gate::reopenMenus(const Policy& policy, const Context& context) {
    for (const MenuStep& step : std::as_const(m_menuTrail)) {
        Result<Target> target = Target();
        const auto isSame = [&] {
            target = aim(step.effect, policy, context);
            return target && hitNameOf(*target) == step.hitName &&
                   policy.judge(step.effect, *target).control == step.approvedControl;
        };
        TRY_SET(const bool same, context.waitUntil(isSame, 2s, 30ms));
        if (!same)
            return Error{ErrorCode::NotFound,
                         "The menu could not be opened again on the same target, so nothing was done."};
        TRY(act(step.effect, *target, context));
    }
    return {};
}

Result<Report> Gate::act(const Effect& effect, const Target& target, const Context& context) {
    const Window& window = target.view.window;
    if (isAnyOf<WatchInput>(effect)) {
        // Our dialog took the focus from where the person was working.
        const Window* active = target.windows.active();
        if (active && m_observer.readPorts().windows.windows().valueOr({}).focused != active->id)
            (void)m_aimer.bringForward(*active, context);
        return Report{true};
    }
    if (isAnyOf<Launch, FocusWindow>(effect))
        TRY(m_aimer.closeOtherMenus(target.windows, window.id, context));
    if (const auto* launch = std::get_if<Launch>(&effect))
        return startApplication(launch->application, m_actionPorts.launcher, m_aimer, m_observer, context);
    if (const auto* write = std::get_if<WriteClipboard>(&effect)) {
        TRY(m_actionPorts.clipboard.setText(write->text));
        return Report{true, {"clipboard changed"}};
    }
    if (isAnyOf<FocusWindow>(effect)) {
        TRY(m_aimer.bringForward(window, context));
        const Window* dialog = target.windows.blockerOf(window);
        return Report{true, {"active window: " + (dialog ? *dialog : window).label()}, window};
    }
    if (isAnyOf<MinimizeWindow>(effect)) {
        TRY(m_actionPorts.windows.minimize(window));
        const auto isMinimized = [&] {
            const WindowList windows = m_observer.readPorts().windows.windows().valueOr({});
            return windows.find(window.id) && windows.find(window.id)->minimized;
        };
        TRY_SET(const bool minimized, context.waitUntil(isMinimized, 3s));
        if (!minimized)
            return Error{ErrorCode::Unsupported,
                         QString("The window manager did not minimize %1.").arg(window.label())};
        return Report{true, {"window minimized: " + window.label()}, window};
    }
    return m_witness.watch(
        effect, target,
        [&] { return sendInput(m_actionPorts, effect, target, m_observer.readPorts().conventions, context); },
        context,
        m_approver.script() && m_approver.script()->knowsConsequence && isAnyOf<Click, PressKey, Drag>(effect));
}

void Gate::remember(const Effect& effect, const Target& target, const Verdict& verdict, const Report& report,
                    const Context& context) {
    if (isAnyOf<WriteClipboard, WatchInput>(effect))
        return;
    const WindowList windows = m_observer.readPorts().windows.windows().valueOr({});
    const Window& window = target.view.window;
    const auto* typing = std::get_if<TypeText>(&effect);
    const auto* press = std::get_if<PressKey>(&effect);
    const bool isSystemKey = press && (press->chord.has(Modifier::Alt) || press->chord.has(Modifier::Super));

    const bool maySwitch =
        isSystemKey || isAnyOf<MinimizeWindow>(effect) || (isAnyOf<Click>(effect) && !window.isApplication());
    if (!isAnyOf<Hover, Scroll>(effect))
        m_focus.expect(context, windows, maySwitch && windows.active() ? *windows.active() : report.window);

    // What went into a text field, and only raised its suggestions, must never be sent again.
    const bool opensMenus = press && (isSystemKey || press->chord.key == "F10" || press->chord.key == "Menu");
    const bool editedText = (typing || press) && !opensMenus && openMenuItems(target).isEmpty() &&
                            (isFocusInText(target) || target.view.noTree);
    if (editedText || windows.popupsOf(window).isEmpty())
        m_menuTrail.clear();
    else if (target.view.popups.isEmpty() || !m_menuTrail.isEmpty())
        m_menuTrail << MenuStep{byPlace(effect, target), hitNameOf(target), verdict.control};

    // Arrows move among buttons too. Where text was typed, Left and Right are taken to move the caret.
    const QString key = press && target.view.popups.isEmpty() ? press->chord.key : QString();
    const bool mayMoveFocus = isSystemKey || (typing && typing->text.contains('\t')) ||
                              (press && press->chord.key == "Tab") || key == "Up" || key == "Down" ||
                              key == "F6" ||
                              ((key == "Left" || key == "Right") && m_lastClick && !m_lastClick->tookText);
    if (isAnyOf<Click>(effect) && target.surface == window.id)
        m_lastClick = {window.id, hitNameOf(target), false};
    else if (mayMoveFocus)
        m_lastClick.reset();
    else if (typing && m_lastClick)
        m_lastClick->tookText = true;
}

} // namespace clawd
