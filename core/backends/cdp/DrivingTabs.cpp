#include "core/backends/cdp/CdpDriver.h"
#include "core/backends/cdp/PageChangeWatcher.h"
#include "core/base/Text.h"
#include "core/model/WebAddress.h"

// The part of the driver that loads pages, raises tabs and answers dialogs.
namespace clawd {
namespace {

// For what a working browser does at once: answer, raise a tab, show its error page, begin to leave a page.
constexpr Millis promptReaction = 2s;
constexpr Millis browserPollInterval = 20ms;
// A server that answered at the last moment still gets this long to deliver its page.
constexpr Millis shortestLoad = 1s;
constexpr Millis slowNavigation = 4s;
constexpr Millis longestNavigation = 30s;

Error dialogGone() {
    return {ErrorCode::NotFound, "That dialog has closed meanwhile, so nothing was done."};
}

bool isSameDialog(const std::optional<PageDialog>& open, const Tab& tab) {
    return open && tab.dialog && open->serial == tab.dialog->serial;
}

Status closeDialog(const CdpPage& page, const PageDialog& dialog, bool yes) {
    CdpLink& link = page.link();
    const auto ticket =
        page.post("Page.handleJavaScriptDialog", {{"accept", yes}, {"promptText", dialog.reply}});
    const auto isClosed = [&] {
        const auto open = link.state(page.id()).value_or(TabState()).dialog;
        return !open || open->serial != dialog.serial;
    };
    TRY(link.await(
        ticket, longestPageSilence, [] { return Status(); }, page.context()));
    TRY(page.context().waitUntil(isClosed, longestPageSilence));
    return {};
}

// The key to the cookies is in the keyring, and no request is sent without them.
bool isCookieStoreLocked(const CdpPage& page) {
    const auto noCookies = page.post("Network.getCookies", {{"urls", QJsonArray{"http://none.invalid"}}});
    const auto reply = page.link().await(
        noCookies, slowNavigation, [] { return Status(); }, page.context());
    return !reply && reply.error().code == ErrorCode::NotResponding;
}

// A page that is stuck in a script cannot be left for another of its site.
Status freeForNavigation(const CdpPage& page, QStringList& changes) {
    const TabState tab = page.link().state(page.id()).value_or(TabState());
    if (tab.dialog) {
        changes << "dialog dismissed: " + tab.dialog->label();
        return closeDialog(page, *tab.dialog, false);
    }
    if (tab.navigating)
        page.post("Page.stopLoading");
    else if (!tab.crashed && !page.await(page.post("Page.getFrameTree"), promptReaction))
        page.post("Runtime.terminateExecution");
    return page.context().check();
}

} // namespace

Result<std::optional<quint16>> CdpDriver::ensureBrowser(const Context& context) {
    const Result<std::optional<quint16>> wasRunning = std::optional<quint16>();
    // The round trip reveals a browser that ended a moment ago.
    if (const auto link = m_browser.liveLink())
        if (const auto version = link->ask("Browser.getVersion", {}, context); link->socket().isOpen())
            return version ? wasRunning : version.error();
    if (const auto address = m_own.lastAddress())
        if (const auto link = m_browser.attach({*address}, context);
            link || link.error().code != ErrorCode::NotFound)
            return link ? wasRunning : link.error();
    context.progress("Starting the browser");
    TRY_SET(const CdpAddress address, m_own.start(context));

    // The port opens well before the browser answers on it, and the first tab comes later still.
    Result<std::shared_ptr<CdpLink>> link = browserGone();
    const auto isDecided = [&] {
        if (!link)
            link = m_browser.attach(address, context);
        if (link)
            return !(*link)->socket().isOpen() || !(*link)->frontTab(context).valueOr({}).isEmpty();
        return address.isPipe() || link.error().code != ErrorCode::NotResponding;
    };
    TRY(context.waitUntil(isDecided, longestNavigation, browserPollInterval));
    TRY(context.check());
    if (!link)
        return address.isPipe() ? m_own.pipeFailure() : link.error();
    return std::optional<quint16>(address.url.port(0));
}

Result<CdpPage> CdpDriver::pageToNavigate(const Context& context) {
    const auto link = m_browser.liveLink();
    if (!link)
        return browserGone();
    QString id = m_browser.currentTab();
    if (!link->state(id)) {
        // A tab that the caller has not worked in is taken over only if it is empty.
        TRY_SET(id, link->frontTab(context));
        const QString url = link->tab(id, context).valueOr({.url = "none"}).url;
        if (!url.isEmpty() && url != "about:blank" && QUrl(url).host() != "newtab") {
            TRY_SET(const QJsonObject made,
                    link->ask("Target.createTarget", {{"url", "about:blank"}}, context));
            id = made["targetId"].toString();
            TRY(context.waitUntil([&] { return link->state(id).has_value(); }, longestPageSilence));
        }
        m_browser.makeCurrent(id);
    }
    return m_browser.page(id, context);
}

Result<Report> CdpDriver::navigate(const QUrl& url, const Context& context) {
    TRY_SET(const auto startedPort, ensureBrowser(context));
    TRY_SET(CdpPage page, pageToNavigate(context));
    QStringList changes;
    if (!startedPort)
        TRY(freeForNavigation(page, changes));
    page.post("Page.bringToFront");

    PageChangeWatcher watcher(m_browser, page);
    page.link().change(page.id(), [](TabState& tab) { tab.crashed = false; });
    const auto started = Clock::now();
    const QString address = url.toString(QUrl::FullyEncoded);
    const auto ticket = page.post("Page.navigate", {{"url", address}});
    auto reply = page.await(ticket, slowNavigation);
    if (!reply && reply.error().code == ErrorCode::Timeout) {
        if (isCookieStoreLocked(page))
            return Error{
                ErrorCode::Covered,
                "The browser cannot open its cookies. It is probably waiting for the keyring to be unlocked.",
                "Answer the keyring's prompt on the desktop. The page then loads."};
        reply = page.await(ticket, longestNavigation - Millis(millisSince(started)));
    }
    if (!reply && (reply.error().code == ErrorCode::Timeout || reply.error().code == ErrorCode::Stopped)) {
        page.post("Page.stopLoading");
        TRY(context.check());
        return Error{ErrorCode::Timeout, QString("%1 did not answer within 30 s.").arg(shownAddress(address))};
    }
    TRY(reply);
    const bool isDownload = (*reply)["isDownload"].toBool();
    const QString failure = (*reply)["errorText"].toString();
    // A tab that is only just there may not have been telling us of its events yet.
    if (!isDownload && failure != "net::ERR_ABORTED")
        page.link().change(page.id(), [](TabState& tab) { tab.navigatedFrames << tab.id; });
    // A page with an error status and no body is still the server's answer.
    if (!failure.isEmpty() && !isDownload && failure != "net::ERR_HTTP_RESPONSE_CODE_FAILURE") {
        (void)watcher.awaitReport(0ms, promptReaction);
        return Error{ErrorCode::NotFound,
                     QString("%1 could not be loaded: %2.").arg(shownAddress(address), oneLine(failure))};
    }
    TRY_SET(Report report,
            watcher.awaitReport(longestPageSilence,
                                std::max(longestNavigation - Millis(millisSince(started)), shortestLoad)));
    if (report.tab.id.isEmpty())
        return Error{ErrorCode::NotFound, "The page closed its tab as it loaded."};
    report.changes.removeIf([](const QString& line) { return line.startsWith("navigated: "); });
    report.changes = changes + report.changes;
    report.confirmed &= !report.changes.contains("the next page is still loading");
    report.startedPort = startedPort;
    return report;
}

Result<Report> CdpDriver::activate(const QString& tab, const Context& context) {
    TRY_SET(CdpPage page, m_browser.page(tab, context));
    TRY(page.link().tab(tab, context));
    m_browser.makeCurrent(tab);
    TRY(page.link().ask("Target.activateTarget", {{"targetId", tab}}, context));
    const auto isInFront = [&] { return page.link().frontTab(context).valueOr({}) == tab; };
    TRY_SET(const bool raised, context.waitUntil(isInFront, promptReaction, browserPollInterval));
    TRY_SET(Tab now, page.link().tab(tab, context));
    // The browser calls a new tab by its address at first, and a recording must not keep that as its title.
    if (now.url.contains(now.title)) {
        page.giveUpOnNavigation();
        TRY_SET(const QString title, PageChangeWatcher(m_browser, page).titleOnceLoaded(promptReaction));
        now.title = title.isEmpty() ? now.title : title;
    }
    return Report{.confirmed = raised, .tab = now};
}

Result<Report> CdpDriver::answer(const Tab& tab, bool yes, const Context& context) {
    TRY_SET(CdpPage page, m_browser.page(tab.id, context));
    const PageDialog dialog = page.link().state(tab.id).value_or(TabState()).dialog.value_or(PageDialog());
    if (!isSameDialog(dialog, tab))
        return dialogGone();
    PageChangeWatcher watcher(m_browser, page);
    TRY(closeDialog(page, dialog, yes));
    // Once this is answered, so is the script that asked, and any navigation that it began is known.
    TRY(watcher.awaitTaken(page.post("Page.getFrameTree")));
    TRY_SET(Report report,
            watcher.awaitReport(yes && dialog.kind == PageDialog::Kind::Leave ? promptReaction : 0ms));
    report.changes.prepend("dialog closed: " + dialog.label());
    report.confirmed = true;
    return report;
}

Status CdpDriver::setReply(const Tab& tab, const QString& text) {
    Status set = dialogGone();
    if (const auto link = m_browser.liveLink())
        link->change(tab.id, [&](TabState& state) {
            if (state.dialog && isSameDialog(state.dialog, tab)) {
                state.dialog->reply = text;
                set = {};
            }
        });
    return set;
}

} // namespace clawd
