#include "recorder/replay/PageStepRunner.h"

#include "core/base/Text.h"
#include "core/guides/Sentences.h"
#include "core/model/WebAddress.h"
#include "recorder/identity/PageIdentity.h"
#include "recorder/identity/Resemblance.h"

#include <QBuffer>

namespace clawd {

Status PageStepRunner::run() {
    m_services.pageGate.actFor(m_options.scriptFor(m_step));
    const auto done = qScopeGuard([this] {
        m_services.pageGate.actFor({});
        m_result.after = picture();
    });
    if (m_step.action != Action::Navigate && m_step.action != Action::Tab)
        TRY(awaitPage());
    m_result.before = picture();
    TRY_SET(const PageReport report, perform());
    m_tabs << report.tab.id;
    m_result.verified = report.confirmed;
    Status followed = awaitConsequence(report);
    m_tab = report.tab;
    // The browser has come forward, as steps on the desktop must know.
    (void)m_services.windowsSeenBy(m_context);
    return followed;
}

Result<PageReport> PageStepRunner::perform() {
    const auto send = [this](const PageEffect& effect) {
        return m_services.pageGate.perform(effect, m_context);
    };
    switch (m_step.action) {
    case Action::Navigate:
        return navigate();
    case Action::Tab:
        return switchTab();
    case Action::Script:
        return send(RunScript{m_step.text});
    case Action::Scroll:
        return send(PageScroll{m_step.direction == Direction::Up ? -m_step.pixels : m_step.pixels});
    case Action::Click:
        return send(PageClick{target(PageUse::Click)});
    case Action::Check:
        return tick();
    case Action::Fill:
        return send(PageFill{target(PageUse::Fill), m_options.values.value(m_step.parameter)});
    case Action::Select:
        return send(PageChoose{target(PageUse::Choose), m_step.text});
    default:
        break;
    }
    if (m_step.action == Action::Press && m_step.target && m_step.key == KeyChord{{}, "Enter"})
        return send(PageEnter{target(PageUse::Enter)});
    return Error{ErrorCode::Unsupported,
                 QString("This %1 step cannot be done in a page.").arg(nameOf(m_step.action))};
}

Result<PageReport> PageStepRunner::navigate() {
    TRY_SET(const QUrl url, parseWebAddress(m_step.text));
    auto report = m_services.pageGate.perform(Navigate{url}, m_context);
    if (report || report.error().code != ErrorCode::Covered || m_step.expect.kind != Consequence::Kind::Opens)
        return report;
    // The page asks before it is left, as it did then, and the next step answers.
    TRY_SET(const Tab tab, m_services.pages.tab({}, m_context));
    return PageReport{.tab = tab};
}

Result<QList<Tab>> PageStepRunner::tabsThatFit(bool mayHeal) {
    TRY_SET(QList<Tab> tabs, m_services.pages.tabs(m_context));
    tabs.removeIf([this](const Tab& tab) { return siteOf(tab.url) != m_page.site; });
    QList<Tab> titled = tabs;
    titled.removeIf([this](const Tab& tab) { return !readsAs(tab.title, m_page.title); });
    tabs.removeIf([this](const Tab& tab) { return tab.id == m_tab.id; });
    if (!titled.isEmpty() || !mayHeal || tabs.size() != 1)
        return titled;
    m_result.healing = QString("the site's only other tab, %1, was used").arg(quoted(tabs.first().title, 80));
    return tabs;
}

Result<PageReport> PageStepRunner::switchTab() {
    const bool mayOpen = !m_step.text.isEmpty();
    m_tab = m_services.pages.tab({}, m_context).valueOr({});
    // Listing tabs would attach to whatever has the default port.
    if (!m_services.pages.processId(m_context) && mayOpen)
        return navigate();
    TRY(m_services.pages.processId(m_context));

    const auto started = Clock::now();
    Result<QList<Tab>> tabs = QList<Tab>();
    const auto isFound = [&] {
        tabs = tabsThatFit(!mayOpen && Clock::now() - started >= m_options.timeout / 4);
        return !tabs || !tabs->isEmpty() || mayOpen;
    };
    TRY(m_context.waitUntil(isFound, m_options.timeout, 30ms));
    TRY(tabs);
    if (tabs->isEmpty())
        return mayOpen ? navigate()
                       : Error{ErrorCode::NotFound, QString("No tab shows %1.").arg(m_page.label())};

    // Earlier replays leave their tabs behind. Ours are those it has been in, and else the newest.
    std::ranges::stable_sort(*tabs, {}, [&](const Tab& tab) {
        return std::pair((tab.id == m_tab.id) == mayOpen, m_tabs.contains(tab.id));
    });
    return m_services.pageGate.perform(SwitchTab{tabs->last().id}, m_context);
}

Result<PageReport> PageStepRunner::tick() {
    PageTarget box = target(PageUse::Click);
    bool isAlreadySo = false;
    box.check = [&](const PageAim& aim) -> Status {
        TRY(checkAim(aim, PageUse::Click));
        isAlreadySo = aim.element.states.testFlag(State::Checked) == m_step.checked;
        return isAlreadySo ? Error{ErrorCode::InvalidArgument, "It needs no click."} : Status();
    };
    auto report = m_services.pageGate.perform(PageClick{box}, m_context);
    if (isAlreadySo)
        return PageReport{.confirmed = true, .tab = m_tab};
    TRY(report);
    // A click may also take the box away, as in a list of things to do.
    const auto follows = [&] {
        const auto now = m_services.pages.withHandle(m_tab.id, report->element.handle, m_context).valueOr({});
        return now.isEmpty() || now.first().states.testFlag(State::Checked) == m_step.checked;
    };
    TRY_SET(const bool followed, m_context.waitUntil(follows, m_options.timeout, 30ms));
    if (!followed)
        return Error{ErrorCode::Timeout,
                     QString("%1 was clicked, and did not change.").arg(report->element.label())};
    return report;
}

Status PageStepRunner::checkPage(const Tab& tab) const {
    if (m_page.dialog && !tab.dialog)
        return Error{ErrorCode::NotFound, QString("The page does not ask %1.").arg(quoted(m_page.title))};
    if (m_page.dialog && !readsAs(tab.dialog->message, m_page.title))
        return Error{ErrorCode::NotFound, QString("The page asked %1 then, and shows the %2 now.")
                                              .arg(quoted(m_page.title), tab.dialog->label())};
    if (const QString site = siteOf(m_page.dialog ? tab.dialog->url : tab.url); site != m_page.site)
        return Error{ErrorCode::NotFound, QString("The step was recorded on %1, and the page is of %2.")
                                              .arg(oneLine(m_page.site), oneLine(site))};
    return {};
}

Status PageStepRunner::awaitPage() {
    TRY_SET(m_tab, m_services.pages.tab({}, m_context));
    Status fits;
    const auto isThere = [&] {
        const auto now = m_services.pages.tab(m_tab.id, m_context);
        m_tab = now.valueOr(m_tab);
        fits = now ? checkPage(m_tab) : now.error();
        return fits || !now;
    };
    TRY(m_context.waitUntil(isThere, m_options.timeout, 30ms));
    if (fits && m_page.dialog && m_tab.dialog->message != m_page.title)
        askAnew();
    return fits;
}

PageTarget PageStepRunner::target(PageUse use) {
    // The gate gives a name to a dialog that is open, so only a dialog's step may have one.
    const QString name = !m_page.dialog         ? QString()
                         : use == PageUse::Fill ? m_tab.dialog->message
                                                : m_step.target->name;
    const auto find = [this, use](const Tab& tab, bool mayHeal) -> Result<PageElement> {
        TRY_SET(m_tab, m_services.pages.tab(tab.id, m_context));
        TRY(checkPage(m_tab));
        TRY_SET(const PageIdentity::Match match,
                PageIdentity(m_services.pages, tab.id, use, m_context).recognize(*m_step.target, mayHeal));
        m_result.healing = match.healing;
        return match.element;
    };
    return {{m_page.dialog ? PageQuery::By::Name : PageQuery::By::Selector, name},
            m_options.timeout,
            find,
            [this, use](const PageAim& aim) { return checkAim(aim, use); }};
}

Status PageStepRunner::checkAim(const PageAim& aim, PageUse use) {
    if (m_page.dialog)
        return checkPage(aim.tab);
    // A password must not reach a frame of another site that has a field of the same name.
    const QString recorded = m_step.target->frame.isEmpty() ? m_page.site : m_step.target->frame;
    if (const QString site = siteOf(aim.frameUrl); site != recorded)
        return Error{ErrorCode::NotFound, QString("%1 was on %2, and this one is on %3.")
                                              .arg(m_step.target->label(), oneLine(recorded), oneLine(site))};
    // A final newline would be the Enter key, which is a step of its own.
    if (use == PageUse::Fill && !aim.element.states.testFlag(State::Multiline) &&
        m_options.values.value(m_step.parameter).contains('\n'))
        return Error{ErrorCode::InvalidArgument,
                     QString("The parameter %1 fills one line, so it cannot hold a newline.")
                         .arg(quoted(m_step.parameter))};

    if (!m_result.healing.isEmpty() || !isSameName(aim.element.around, m_step.target->row))
        askAnew();
    m_result.repair.reset();
    if (!m_result.healing.isEmpty())
        if (const auto print = PageIdentity(m_services.pages, m_tab.id, use, m_context).describe(aim))
            m_result.repair = Description{*print};
    return {};
}

Status PageStepRunner::awaitConsequence(const PageReport& report) {
    using enum Consequence::Kind;
    const Consequence& expected = m_step.expect;
    if (expected.kind != Value && expected.kind != Opens && expected.kind != Title)
        return {};
    // A box that was as it should be has not been clicked.
    if (m_step.action == Action::Check && report.element.handle.isEmpty())
        return {};
    Tab now = report.tab;
    const auto hasFollowed = [&] {
        now = m_services.pages.tab(now.id, m_context).valueOr(now);
        return expected.kind == Opens ? now.dialog.has_value()
                                      : now.title != m_tab.title || readsAs(now.title, expected.texts.value(0));
    };
    TRY_SET(m_result.verified, expected.kind == Value
                                   ? Result<bool>(report.confirmed)
                                   : m_context.waitUntil(hasFollowed, m_options.timeout, 30ms));
    if (m_result.verified)
        return {};
    return Error{ErrorCode::Timeout,
                 QString("It was done, and then %1 when recorded; now %2.")
                     .arg(sentenceOf(expected), expected.kind == Value ? report.changes.value(0, "it is gone")
                                                                       : "the page is " + quoted(now.title))};
}

bool PageStepRunner::readsAs(const QString& text, QString recorded) const {
    if (isSameButForNumbers(text, recorded))
        return true;
    for (const Parameter& parameter : m_recording.parameters)
        if (!parameter.secret && !parameter.fallback.isEmpty())
            recorded.replace(parameter.fallback, m_options.values.value(parameter.name));
    return isSameButForNumbers(text, recorded);
}

// What the person allowed for the recording holds only for what they saw.
void PageStepRunner::askAnew() const {
    if (auto script = m_options.scriptFor(m_step)) {
        script->isAsRecorded = false;
        m_services.pageGate.actFor(script);
    }
}

QByteArray PageStepRunner::picture() const {
    if (!m_options.pictures || m_tab.id.isEmpty())
        return {};
    QBuffer jpeg;
    m_services.pages.picture(m_tab.id, m_context).valueOr({}).save(&jpeg, "JPEG", 75);
    return jpeg.data();
}

} // namespace clawd
