#include "core/backends/cdp/CdpLink.h"

#include "core/base/Text.h"
#include "core/model/WebAddress.h"

#include <QJsonArray>

namespace clawd {
namespace {

// How often a wait for a reply looks for a stop, a dialog or a closed tab.
constexpr Millis replyPollInterval = 2ms;

// New tabs and frames wait until we listen, or an alert at their start would go unseen and block them.
QJsonObject autoAttaching(const QStringList& types) {
    QJsonArray filter;
    for (const QString& type : types)
        filter << QJsonObject{{"type", type}};
    return {{"autoAttach", true}, {"waitForDebuggerOnStart", true}, {"flatten", true}, {"filter", filter}};
}

bool isBrowsersOwn(const QString& url) {
    static const QStringList schemes{"chrome", "chrome-untrusted", "edge", "devtools"};
    return schemes.contains(url.section(':', 0, 0));
}

bool mayBeCurrent(const QString& url) {
    return !isBrowsersOwn(url) || QUrl(url).host() == "newtab";
}

PageDialog dialogFrom(const QJsonObject& parameters, quint64 serial) {
    const qsizetype kind =
        QStringList{"alert", "confirm", "prompt", "beforeunload"}.indexOf(parameters["type"].toString());
    PageDialog dialog{PageDialog::Kind(std::max<qsizetype>(kind, 0)), parameters["message"].toString(),
                      parameters["url"].toString(), parameters["defaultPrompt"].toString(), serial};
    if (dialog.kind == PageDialog::Kind::Leave)
        dialog.message = "Leave this page? What is unsaved may be lost.";
    return dialog;
}

QUrl httpAddress(QUrl address, const QString& path) {
    address.setScheme("http");
    address.setPath(path);
    return address;
}

} // namespace

Error browserGone() {
    return {ErrorCode::NotFound, "The browser has closed.",
            "navigate_browser starts one, and cdp_connect attaches to one that runs."};
}

Error tabGone() {
    return {ErrorCode::NotFound, "The tab has closed."};
}

CdpLink::CdpLink(CdpAddress address)
    : m_address(std::move(address)), m_socket(std::bind_front(&CdpLink::onEvent, this)) {}

Result<CdpAddress> CdpLink::discover(quint16 port, const Context& context) {
    QUrl address(QString("ws://127.0.0.1:%1").arg(port));
    CdpSocket socket([](const QString&, const QString&, const QJsonObject&) {});
    const auto version = socket.fetch(httpAddress(address, "/json/version"), context);
    // Debugging that was switched on at chrome://inspect serves only this WebSocket.
    if (!version && version.error().code == ErrorCode::NotFound)
        return CdpAddress{address.resolved(QUrl("/devtools/browser"))};
    TRY(version);
    // Only the path is taken, so that no answer can send us to another machine.
    address.setPath(QUrl((*version)["webSocketDebuggerUrl"].toString()).path());
    if (address.path().isEmpty())
        return Error{ErrorCode::NotFound, QString("The program on port %1 is no browser.").arg(port)};
    return CdpAddress{address};
}

Result<std::shared_ptr<CdpLink>> CdpLink::open(const CdpAddress& address, const Context& context) {
    std::shared_ptr<CdpLink> link(new CdpLink(address));
    TRY(link->m_socket.open(address, context));
    // A pipe is open long before the browser reads it.
    TRY(link->await(
        link->m_socket.send({}, "Target.setAutoAttach", autoAttaching({"page", "webview"})),
        address.isPipe() ? longestBrowserStart : longestPageSilence, [] { return Status(); }, context));
    return link;
}

Result<QJsonObject> CdpLink::await(const CdpSocket::PendingReply& ticket, Millis limit,
                                   const std::function<Status()>& obstacle, const Context& context) {
    Status clear;
    const auto isOver = [&] {
        if (ticket->arrival.wait_for(replyPollInterval) == std::future_status::timeout)
            clear = m_socket.isOpen() ? obstacle() : browserGone();
        return ticket->arrived || !clear;
    };
    TRY(context.waitUntil(isOver, limit, 0ms));
    if (!ticket->arrived)
        return clear ? Error{ErrorCode::NotResponding, "The browser does not answer."} : clear.error();
    const QJsonObject& message = ticket->message;
    // Nearly always, what the command named has gone since.
    if (message.contains("error"))
        return Error{ErrorCode::NotFound,
                     QString("The browser answered %1.").arg(quoted(message["error"]["message"].toString()))};
    return message["result"].toObject();
}

Result<QJsonObject> CdpLink::ask(const QString& method, const QJsonObject& parameters, const Context& context) {
    return await(
        m_socket.send({}, method, parameters), longestPageSilence, [] { return Status(); }, context);
}

Result<QList<Tab>> CdpLink::tabs(const Context& context) {
    TRY_SET(const QJsonObject targets, ask("Target.getTargets", {}, context));
    QHash<QString, QJsonObject> infos;
    for (const QJsonValue info : targets["targetInfos"].toArray())
        infos[info["targetId"].toString()] = info.toObject();
    QList<Tab> tabs;
    for (const TabState& state : states())
        if (const QJsonObject info = infos.value(state.id);
            !info.isEmpty() && !isBrowsersOwn(info["url"].toString()))
            tabs << Tab{state.id, withoutPasswords(info["title"].toString()), info["url"].toString(),
                        state.dialog};
    return tabs;
}

Result<Tab> CdpLink::tab(const QString& id, const Context& context) {
    const auto info = ask("Target.getTargetInfo", {{"targetId", id}}, context);
    const auto known = state(id);
    if (m_socket.isOpen() && (!known || (!info && info.error().code == ErrorCode::NotFound)))
        return tabGone();
    TRY(info);
    const QJsonValue target = (*info)["targetInfo"];
    return Tab{id, withoutPasswords(target["title"].toString()), target["url"].toString(),
               known ? known->dialog : std::nullopt};
}

Result<QString> CdpLink::frontTab(const Context& context) {
    // The protocol has no such order, but this list has: the latest first.
    const auto list =
        m_address.isPipe() ? browserGone() : m_socket.fetch(httpAddress(m_address.url, "/json/list"), context);
    if (!list && list.error().code == ErrorCode::NotFound)
        return visibleTab(context);
    TRY(list);
    for (const QJsonValue target : list->array())
        if (state(target["id"].toString()) && mayBeCurrent(target["url"].toString()))
            return target["id"].toString();
    return QString();
}

// The newest of those that are visible, or else of all.
Result<QString> CdpLink::visibleTab(const Context& context) {
    constexpr Millis answerTimeout = 500ms;
    QString visible;
    QString newest;
    for (const TabState& known : states()) {
        const auto info = tab(known.id, context);
        if (!info || !mayBeCurrent(info->url))
            continue;
        newest = known.id;
        const auto hidden = await(
            m_socket.send(known.session, "Runtime.evaluate", {{"expression", "document.hidden"}}),
            answerTimeout, [] { return Status(); }, context);
        if (hidden && hidden->value("result")["value"] == false)
            visible = known.id;
    }
    TRY(m_socket.isOpen() ? context.check() : browserGone());
    return visible.isEmpty() ? newest : visible;
}

QList<TabState> CdpLink::states() const {
    const std::scoped_lock lock(m_mutex);
    return m_tabs;
}

std::optional<TabState> CdpLink::state(const QString& id) const {
    const std::scoped_lock lock(m_mutex);
    const auto found = std::ranges::find(m_tabs, id, &TabState::id);
    return found == m_tabs.end() ? std::nullopt : std::optional(*found);
}

void CdpLink::change(const QString& id, const std::function<void(TabState&)>& edit) {
    const std::scoped_lock lock(m_mutex);
    if (const auto found = std::ranges::find(m_tabs, id, &TabState::id); found != m_tabs.end())
        edit(*found);
}

void CdpLink::markSilent(const QString& session, const CdpSocket::PendingReply& unanswered) {
    const std::scoped_lock lock(m_mutex);
    m_silent[session] = unanswered;
}

bool CdpLink::isSilent(const QString& session) {
    const std::scoped_lock lock(m_mutex);
    const CdpSocket::PendingReply ticket = m_silent.value(session);
    return ticket && !ticket->arrived;
}

void CdpLink::onEvent(const QString& session, const QString& event, const QJsonObject& parameters) {
    const std::scoped_lock lock(m_mutex);
    const auto found = std::ranges::find_if(m_tabs, [&](const TabState& tab) {
        return tab.session == session || tab.frameSessions.contains(session);
    });
    TabState* tab = found == m_tabs.end() ? nullptr : &*found;
    if (event == "Target.attachedToTarget") {
        onAttached(tab, parameters);
    } else if (event == "Target.detachedFromTarget") {
        const QString ended = parameters["sessionId"].toString();
        m_silent.remove(ended);
        if (tab)
            tab->frameSessions.removeAll(ended);
        m_tabs.removeIf([&](const TabState& one) { return one.session == ended; });
    } else if (tab) {
        onTabEvent(*tab, session, event, parameters);
    }
}

void CdpLink::onAttached(TabState* parent, const QJsonObject& parameters) {
    const QString session = parameters["sessionId"].toString();
    const QJsonValue target = parameters["targetInfo"];
    // A page with a subtype is one that the browser renders ahead, unseen.
    const bool isTab =
        (target["type"] == "page" || target["type"] == "webview") && target["subtype"].toString().isEmpty();
    const bool isFrame = parent && target["type"] == "iframe";
    if (isFrame)
        parent->frameSessions << session;
    else if (isTab)
        m_tabs << TabState{target["targetId"].toString(), session, target["openerId"].toString()};
    if (isFrame || isTab) {
        m_socket.send(session, "Page.enable", {{"enableFileChooserOpenedEvent", true}});
    }
    // A worker waits too, whatever the filter says, and only one that is attached can be let go.
    if (isFrame || isTab || target["type"] == "worker")
        m_socket.send(session, "Target.setAutoAttach",
                      autoAttaching({"iframe", "worker", "worklet", "service_worker"}));
    m_socket.send(session, "Runtime.runIfWaitingForDebugger");
}

void CdpLink::onTabEvent(TabState& tab, const QString& session, const QString& event,
                         const QJsonObject& parameters) {
    const QString frame = parameters["frameId"].toString(parameters["frame"]["id"].toString());
    const auto note = [&](const QString& line) {
        constexpr qsizetype mostNotes = 5;
        if (tab.watched && tab.notes.size() < mostNotes)
            tab.notes << line;
    };
    if (event.startsWith("Network."))
        return tab.requests.take(event, parameters, frame != tab.id);
    if (event == "Page.frameNavigated" && frame == tab.id)
        tab.requests = {};
    if (event == "Page.frameNavigated" || event == "Page.frameDetached")
        tab.scripts.remove(frame);
    if (event == "Page.javascriptDialogOpening") {
        const PageDialog dialog = dialogFrom(parameters, ++m_lastDialog);
        // An alert that no action of ours brought up is the person's to read.
        if (tab.watched && dialog.kind == PageDialog::Kind::Alert) {
            note("dialog closed: " + dialog.label());
            if (tab.alerts.size() < tab.notes.size())
                tab.alerts << dialog.message;
            m_socket.send(session, "Page.handleJavaScriptDialog", {{"accept", true}});
        } else {
            tab.dialog = dialog;
        }
    } else if (event == "Page.javascriptDialogClosed") {
        tab.navigating &= parameters["result"].toBool();
        tab.dialog.reset();
    } else if (event == "Page.frameStartedLoading" ||
               (event == "Page.frameRequestedNavigation" && parameters["disposition"] == "currentTab")) {
        tab.navigating |= frame == tab.id;
    } else if (event == "Page.frameNavigated" || event == "Page.navigatedWithinDocument") {
        tab.navigating &= frame != tab.id;
        if (tab.watched && !tab.navigatedFrames.contains(frame))
            tab.navigatedFrames << frame;
    } else if (event == "Page.frameStoppedLoading") {
        tab.navigating &= frame != tab.id;
    } else if (event == "Page.downloadWillBegin") {
        tab.navigating = false;
        note("download started: " + quoted(parameters["suggestedFilename"].toString()));
    } else if (event == "Page.fileChooserOpened") {
        note("file chooser opened: it is a window of the desktop, so use smart_type and smart_click");
    } else if (event == "Input.dragIntercepted") {
        tab.dragged = parameters["data"].toObject();
    } else if (event == "Page.windowOpen") {
        ++tab.windowsAsked;
    } else if (session == tab.session && event.startsWith("Inspector.target")) {
        tab.crashed = event == "Inspector.targetCrashed";
    }
}

} // namespace clawd
