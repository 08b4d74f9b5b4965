#include "core/safety/PageGate.h"

#include "core/base/Text.h"
#include "core/model/WebAddress.h"
#include "core/safety/PagePolicy.h"

namespace clawd {
namespace {

// How long a page has to show the very name, before one that resembles it will do.
constexpr Millis graceForExactName = 1s;

Error pageChanged() {
    return {ErrorCode::NotFound, "The target changed while approval was awaited, so nothing was done.",
            "Look again, and ask again if it is still wanted."};
}

QString describeInPage(const PageAim& aim, PageUse use, const QString& shownText, const Verdict& verdict) {
    // Of all the names that a click reaches, the person must see the one that is risky.
    const Node* risky = aim.scene.first(
        [&](const Node& node) { return aim.reached.contains(node.handle) && node.name == verdict.control; });
    const QString what = risky && use == PageUse::Click ? risky->label() : aim.element.label();
    switch (use) {
    case PageUse::Fill:
        return QString("Type %1 into %2")
            .arg(aim.element.states.testFlag(State::Password) ? "a password" : shownText, what);
    case PageUse::Choose:
        return QString("Choose %1 in %2").arg(shownText, what);
    case PageUse::Enter:
        return "Press Enter in " + what;
    case PageUse::Click:
        break;
    }
    return "Click " + what + (aim.element.around.isEmpty() ? "" : " beside " + quoted(aim.element.around, 80));
}

QString dialogButtonNamed(const PageDialog& dialog, const PageQuery& query) {
    for (const QString& button : dialog.buttons())
        if (query.by == PageQuery::By::Name && spokenForm(button) == spokenForm(query.text))
            return button;
    return {};
}

} // namespace

PageGate::PageGate(PageLocator& locator, PageDriver& driver, Lease& lease, const Observer& observer,
                   const Permission& permission, const SettingsFile& settings, Approvals& approvals)
    : m_locator(locator), m_reader(locator.reader()), m_driver(driver), m_lease(lease),
      m_permission(permission), m_settings(settings), m_conventions(observer.readPorts().conventions),
      m_approver(observer, settings, approvals) {}

Result<PageReport> PageGate::perform(const PageEffect& effect, const Context& context) {
    if (const auto* script = std::get_if<RunScript>(&effect))
        return runScript(script->source, context);
    TRY_SET(const auto hold, m_lease.acquire(context));
    TRY(m_permission.mayAct());
    TRY_SET(const Settings settings, m_settings.load());
    const Policy policy = Policy::from(settings, m_conventions);
    return carryOut(effect, policy, context);
}

Result<PageReport> PageGate::carryOut(const PageEffect& effect, const Policy& policy, const Context& context) {
    if (const auto* going = std::get_if<Navigate>(&effect))
        return navigate(going->url, policy, context);
    if (const auto* switching = std::get_if<SwitchTab>(&effect))
        return act(
            effect, {}, [&] { return m_driver.activate(switching->id, context); }, context);

    TRY_SET(Tab tab, m_reader.tab({}, context));
    const auto* clicking = std::get_if<PageClick>(&effect);
    QStringList earlier;
    // An alert leaves no choice, so it need not stand in the way.
    if (tab.dialog && tab.dialog->kind == PageDialog::Kind::Alert &&
        !(clicking && !dialogButtonNamed(*tab.dialog, clicking->target.query).isEmpty())) {
        TRY_SET(const PageReport closed, m_driver.answer(tab, true, context));
        earlier = closed.changes;
        TRY_SET(tab, m_reader.tab(tab.id, context));
    }
    const auto choosing = [&](const PageChoose& choice) -> Result<PageReport> {
        TRY_SET(PageAim aim, aimAt(tab, choice.target, PageUse::Choose, choice.option, context));
        TRY_SET(aim, clear(aim, PageUse::Choose, choice.option, policy, context));
        return act(
            effect, aim, [&] { return m_driver.choose(aim, choice.option, context); }, context);
    };
    const auto entering = [&](const PageEnter& enter) -> Result<PageReport> {
        TRY_SET(const PageAim aim, aimAt(tab, enter.target, PageUse::Enter, {}, context));
        return pressEnter(aim, policy, context);
    };
    const auto scrolling = [&](const PageScroll& scroll) {
        return act(
            effect, {tab}, [&] { return m_driver.scroll(tab, scroll.pixels, context); }, context);
    };
    TRY_SET(PageReport report,
            std::visit(Overloaded{choosing, entering, scrolling,
                                  [&](const PageClick& one) { return click(tab, one.target, policy, context); },
                                  [&](const PageFill& one) { return fill(tab, one, policy, context); },
                                  [](const auto&) { return Result<PageReport>(PageReport()); }},
                       effect));
    report.changes = earlier + report.changes;
    return report;
}

Result<PageReport> PageGate::navigate(const QUrl& url, const Policy& policy, const Context& context) {
    const PageAim nowhere{.tab = {.title = url.fileName()}, .frameUrl = url.toString()};
    TRY(obtainApproval(nowhere, judgeAddress(policy, url), "Open " + shownAddress(url.toString()), context));
    return act(
        Navigate{url}, {}, [&] { return m_driver.navigate(url, context); }, context);
}

Result<PageReport> PageGate::click(const Tab& tab, const PageTarget& target, const Policy& policy,
                                   const Context& context) {
    if (!tab.dialog) {
        TRY_SET(PageAim aim, aimAt(tab, target, PageUse::Click, {}, context));
        TRY_SET(aim, clear(aim, PageUse::Click, {}, policy, context));
        return act(
            PageClick(), aim, [&] { return m_driver.click(aim, context); }, context);
    }
    const QString button = dialogButtonNamed(*tab.dialog, target.query);
    if (button.isEmpty())
        return behindDialog(*tab.dialog);
    const PageAim aim = aimAtDialog(tab, *tab.dialog, button);
    if (target.check)
        TRY(target.check(aim));
    TRY(obtainApproval(aim, judgeInPage(policy, PageUse::Click, aim, {}),
                       QString("Answer %1 to the %2").arg(button, tab.dialog->label()), context));
    const bool yes = button == tab.dialog->buttons().first();
    return act(
        PageClick(), aim, [&] { return m_driver.answer(tab, yes, context); }, context);
}

Result<PageReport> PageGate::fill(const Tab& tab, const PageFill& filling, const Policy& policy,
                                  const Context& context) {
    if (const auto& dialog = tab.dialog) {
        const PageQuery& query = filling.target.query;
        if (dialog->kind != PageDialog::Kind::Prompt || query.by != PageQuery::By::Name ||
            !spokenForm(dialog->message).startsWith(spokenForm(query.text)))
            return behindDialog(*dialog);
        context.note("tier", tierName(Tier::Preview));
        const auto setReply = [&]() -> Result<PageReport> {
            TRY(m_driver.setReply(tab, filling.text));
            return PageReport{false, {"the prompt gets the text when OK is clicked"}, tab};
        };
        return act(filling, {tab, dialog->url, {.role = Role::Edit, .name = dialog->message}}, setReply,
                   context);
    }
    TRY_SET(PageAim aim, aimAt(tab, filling.target, PageUse::Fill, {}, context));
    const bool isOneLine = !aim.element.states.testFlag(State::Multiline);
    const bool submits = isOneLine && filling.text.endsWith('\n');
    const QString text = submits ? filling.text.chopped(filling.text.endsWith("\r\n") ? 2 : 1) : filling.text;
    if (isOneLine && text.contains('\n'))
        return Error{ErrorCode::InvalidArgument,
                     QString("%1 holds one line, and the text has several.").arg(aim.element.label())};
    TRY_SET(aim, clear(aim, PageUse::Fill, filling.text, policy, context));
    const auto type = [&] { return m_driver.fill(aim, text, context); };
    TRY_SET(PageReport typed, act(PageFill{{}, text}, aim, type, context));
    if (!submits)
        return typed;

    // What Enter presses may have changed with the text.
    const auto look = [&](bool) { return m_driver.aim(tab, aim.element, PageUse::Enter, {}, context); };
    const auto again = awaitAim(tab, 2s, look, context);
    auto entered = again ? pressEnter(*again, policy, context) : again.error();
    if (!entered)
        return Error{entered.error().code, "The text was typed. Then, at Enter: " + entered.error().message,
                     entered.error().hint};
    entered->changes = typed.changes + entered->changes;
    return entered;
}

Result<PageReport> PageGate::pressEnter(const PageAim& aim, const Policy& policy, const Context& context) {
    TRY_SET(const PageAim cleared, clear(aim, PageUse::Enter, {}, policy, context));
    return act(
        PageEnter(), cleared, [&] { return m_driver.pressEnter(cleared, context); }, context);
}

Result<PageReport> PageGate::runScript(const QString& source, const Context& context) {
    TRY_SET(const Tab tab, m_reader.tab({}, context));
    TRY_SET(const bool besidePassword, m_reader.holdsPassword(tab.id, context));
    if (!besidePassword) {
        TRY_SET(const auto result, m_driver.runIfHarmless(tab, source, context));
        if (result)
            return PageReport{.tab = tab, .result = *result};
    }
    TRY_SET(const auto hold, m_lease.acquire(context));
    TRY(m_permission.mayAct());
    const Verdict verdict = judgeScript(besidePassword);
    TRY(obtainApproval({.tab = tab, .frameUrl = tab.url}, verdict,
                       "Run the script " + quoted(source, source.size()), context));
    // Waiting for the lease takes time too.
    TRY_SET(const Tab now, m_reader.tab(tab.id, context));
    TRY_SET(const bool besidePasswordNow, m_reader.holdsPassword(tab.id, context));
    if (now.url != tab.url || (besidePasswordNow && !besidePassword))
        return pageChanged();
    // One that only reads is no deed, though it had to be asked about.
    if (besidePassword) {
        TRY_SET(const auto result, m_driver.runIfHarmless(now, source, context));
        if (result)
            return PageReport{.tab = now, .result = *result};
    }
    return act(
        RunScript{source}, {now}, [&] { return m_driver.run(now, source, context); }, context);
}

Result<PageReport> PageGate::act(const PageEffect& effect, const PageAim& aim,
                                 const std::function<Result<PageReport>()>& send, const Context& context) {
    const CompletionCallback sequel = m_onDeed(effect, aim, context);
    auto report = send();
    if (sequel)
        sequel(report);
    return report;
}

Result<PageAim> PageGate::awaitAim(const Tab& tab, Millis timeout, const Look& look, const Context& context) {
    const auto started = Clock::now();
    Result<PageAim> aim = PageAim();
    const auto isSettled = [&] {
        const auto now = m_reader.tab(tab.id, context);
        if (!now || now->dialog) {
            aim = now ? behindDialog(*now->dialog) : now.error();
            return true;
        }
        const auto waited = Clock::now() - started;
        aim = look(waited >= std::min(graceForExactName, timeout));
        if (aim) {
            aim->tab = *now;
            return true;
        }
        // One of two may be on its way out, as in a cross-fade.
        const ErrorCode code = aim.error().code;
        return code == ErrorCode::Ambiguous ? waited >= graceForExactName
                                            : code != ErrorCode::NotFound && code != ErrorCode::Covered &&
                                                  code != ErrorCode::Disabled && code != ErrorCode::Timeout;
    };
    TRY(context.waitUntil(isSettled, timeout, 30ms));
    return aim;
}

Result<PageAim> PageGate::aimAt(const Tab& tab, const PageTarget& target, PageUse use, const QString& option,
                                const Context& context) {
    const auto look = [&](bool mayGuess) -> Result<PageAim> {
        TRY_SET(const PageElement element, target.find
                                               ? target.find(tab, mayGuess)
                                               : m_locator.locate(tab, target.query, use, mayGuess, context));
        TRY_SET(PageAim aim, m_driver.aim(tab, element, use, option, context));
        if (target.check)
            TRY(target.check(aim));
        return aim;
    };
    // An id that has gone stale never comes back.
    if (PageLocator::isId(target.query))
        if (const auto known = m_locator.matches(tab, target.query, use, context); known && known->isEmpty())
            return PageLocator::staleId(target.query);
    auto aim = awaitAim(tab, target.timeout, look, context);
    return aim ? aim : m_locator.withNearest(aim.error(), tab, target.query, use, context);
}

Result<PageAim> PageGate::clear(const PageAim& aim, PageUse use, const QString& text, const Policy& policy,
                                const Context& context) {
    const Verdict verdict = judgeInPage(
        policy, use, aim, text, use == PageUse::Enter ? m_warnings(siteOf(aim.tab.url)) : QList<KeyBinding>());
    TRY_SET(const bool asked,
            obtainApproval(aim, verdict, describeInPage(aim, use, m_approver.shown(text), verdict), context));
    if (!asked)
        return aim;
    const QString option = use == PageUse::Choose ? text : QString();
    const auto look = [&](bool) -> Result<PageAim> {
        TRY_SET(PageAim again, m_driver.aim(aim.tab, aim.element, use, option, context));
        if (fingerprintOf(again) != fingerprintOf(aim))
            return pageChanged();
        return again;
    };
    auto again = awaitAim(aim.tab, 2s, look, context);
    return !again && again.error().code == ErrorCode::NotFound ? pageChanged() : again;
}

Result<bool> PageGate::obtainApproval(const PageAim& aim, const Verdict& verdict, const QString& action,
                                      const Context& context) {
    context.note("tier", tierName(verdict.tier));
    if (verdict.tier == Tier::Blocked)
        return Error{ErrorCode::Blocked, verdict.reason, "No approval can allow it."};
    const Target target = pageAsTarget(aim);
    bool asked = false;
    if (verdict.tier != Tier::Confirm) {
        m_approver.forgetFollowUp();
    } else if (const QString standing = m_approver.standingApproval(target, verdict, context);
               !standing.isEmpty()) {
        context.note("answeredBy", standing);
    } else {
        ApprovalRequest request{.caller = context.caller.name,
                                .action = action,
                                .window = target.view.window.label(),
                                .reason = verdict.reason,
                                .control = verdict.control};
        if (const QRect marked = aim.element.bounds.toRect(); !marked.isEmpty()) {
            const QImage viewport = m_reader.picture(aim.tab.id, context).valueOr({});
            QRect area(0, 0, 640, 240);
            area.moveCenter(aim.point.toPoint());
            area &= viewport.rect();
            request.picture = viewport.copy(area);
            request.marked = marked.translated(-area.topLeft());
        }
        TRY(m_approver.ask(std::move(request), target, verdict, context));
        asked = true;
    }
    m_approver.expectFollowUp(target, verdict, context);
    TRY(context.check());
    TRY(m_permission.mayAct());
    return asked;
}

} // namespace clawd
