#include "core/backends/cdp/CdpPage.h"

#include "core/base/Files.h"
#include "core/base/Text.h"

namespace clawd {
namespace {

constexpr Millis longestFrameSilence = 3s;
constexpr qsizetype mostFrames = 100;

void addFrames(QList<PageFrame>& frames, const QJsonValue& tree, const QString& session) {
    const QJsonValue frame = tree["frame"];
    frames << PageFrame{frame["id"].toString(), frame["parentId"].toString(), session};
    for (const QJsonValue child : tree["childFrames"].toArray())
        addFrames(frames, child, session);
}

// An error that our script in the page threw on purpose. Its texts come from the page, so they are quoted here.
Error refusalFrom(const QJsonValue& refusal) {
    int code = 0;
    while (code < int(ErrorCode::Unsupported) && wireName(ErrorCode(code)) != refusal["code"].toString())
        ++code;
    QStringList parts = refusal["message"].toString().split("{}");
    for (qsizetype index = 0; index + 1 < parts.size(); ++index)
        parts[index] += quoted(refusal["texts"][index].toString(), 80);
    return {ErrorCode(code), parts.join(QString())};
}

Result<QJsonValue> resultOf(const QJsonObject& reply) {
    if (reply.contains("exceptionDetails"))
        return Error{ErrorCode::Unsupported,
                     "The page could not be read: " +
                         quoted(reply["exceptionDetails"]["exception"]["description"].toString())};
    return reply["result"];
}

QJsonArray asProtocolArguments(const QString& function, const QJsonArray& arguments) {
    QJsonArray wrapped{QJsonObject{{"value", function}}};
    for (const QJsonValue argument : arguments)
        wrapped << QJsonObject{{"value", argument}};
    return wrapped;
}

// Of a DOM snapshot: the nodes that respond to clicks, and are not made to.
QList<int> listeningNodesOf(const QJsonValue& nodes, const QJsonArray& strings) {
    constexpr qsizetype mostNodes = 500;
    static const QStringList controls{"BUTTON",   "INPUT", "SELECT",  "OPTION",
                                      "TEXTAREA", "LABEL", "SUMMARY", "#text"};
    const QJsonArray names = nodes["nodeName"].toArray();
    const QJsonArray ids = nodes["backendNodeId"].toArray();
    QList<int> found;
    for (const QJsonValue index : nodes["isClickable"]["index"].toArray()) {
        const QString name = strings[names[index.toInt()].toInt()].toString();
        // A link without an address has a script.
        const bool isLink =
            name == "A" &&
            std::ranges::any_of(nodes["attributes"][index.toInt()].toVariant().toList(),
                                [&](const QVariant& part) { return strings.at(part.toInt()) == "href"; });
        if (!controls.contains(name) && !isLink && found.size() < mostNodes)
            found << ids[index.toInt()].toInt();
    }
    return found;
}

} // namespace

QString pageScript(const QStringList& names) {
    QString source;
    for (const QString& name : names)
        source += QString::fromUtf8(readFile(":/page/" + name + ".js").valueOr({}));
    return source;
}

QString pageUseName(PageUse use) {
    return QStringList{"click", "fill", "choose", "enter", "press"}.at(int(use));
}

States pageStatesFrom(const QJsonValue& names) {
    static const QHash<QString, States> byName = [] {
        QHash<QString, States> all{{"toggles", State::Toggles}};
        for (int bit = 1; bit <= int(State::Offscreen); bit <<= 1)
            all[stateNames(State(bit)).first()] = State(bit);
        return all;
    }();
    States states;
    for (const QJsonValue name : names.toArray())
        states |= byName.value(name.toString());
    return states;
}

PageElement pageElementFrom(const QJsonValue& json, const PageFrame& frame, const FramePlace& place) {
    const QJsonValue box = json["box"];
    return {.handle = frame.id + ' ' + json["ref"].toString(),
            .tag = json["tag"].toString(),
            .type = json["type"].toString(),
            .ariaRole = json["ariaRole"].toString(),
            .ownId = json["id"].toString(),
            .role = roleNamed(json["role"].toString()).value_or(Role::Custom),
            .name = json["name"].toString(),
            .value = json["value"].isString() ? std::optional(json["value"].toString()) : std::nullopt,
            .options = json["options"].toVariant().toStringList(),
            .states = pageStatesFrom(json["states"]),
            .bounds = place.toTab.mapRect(
                QRectF(box[0].toDouble(), box[1].toDouble(), box[2].toDouble(), box[3].toDouble())),
            .rowTitle = json["rowTitle"].toString(),
            .around = json["around"].toString(),
            .selector = json["selector"].toString(),
            .rank = json["rank"].toInt(),
            .hidden = json["hidden"].toBool() || !place.shown,
            .transparent = json["transparent"].toBool()};
}

PageFrame CdpPage::mainFrame() const {
    // Never an empty session, which would be the browser's own.
    return {.id = m_tab, .session = m_link->state(m_tab).value_or(TabState{.session = "closed"}).session};
}

CdpSocket::PendingReply CdpPage::post(const QString& method, const QJsonObject& parameters) const {
    return m_link->socket().send(mainFrame().session, method, parameters);
}

Result<QJsonObject> CdpPage::await(const CdpSocket::PendingReply& ticket, Millis limit) const {
    const Error loading{ErrorCode::Timeout, "The tab is waiting for its next page.",
                        "Try again shortly, or call navigate_browser."};
    bool navigating = false;
    const auto obstacle = [&]() -> Status {
        const auto tab = m_link->state(m_tab);
        if (!tab)
            return tabGone();
        if (tab->crashed)
            return Error{ErrorCode::NotResponding, "The tab has crashed.",
                         "navigate_browser loads a page in it again."};
        if (tab->dialog)
            return Error{ErrorCode::Covered,
                         QString("The page waits for an answer to its %1.").arg(tab->dialog->label()),
                         tab->dialog->advice()};
        navigating = tab->navigating;
        return navigating && m_givesUp ? loading : Status();
    };
    auto reply = m_link->await(ticket, limit, obstacle, m_context);
    if (reply || reply.error().code != ErrorCode::NotResponding || !reply.error().hint.isEmpty())
        return reply;
    return navigating
               ? loading
               : Error{ErrorCode::NotResponding, "The page does not answer: a script of its own may be stuck.",
                       "Try again, or call navigate_browser, which ends that script."};
}

Result<QJsonObject> CdpPage::ask(const QString& method, const QJsonObject& parameters) const {
    return await(post(method, parameters));
}

Result<QJsonObject> CdpPage::askIn(const PageFrame& frame, const QString& method,
                                   const QJsonObject& parameters) const {
    if (frame.session == mainFrame().session)
        return ask(method, parameters);
    const Error silent{ErrorCode::Timeout, "A frame of the page does not answer."};
    if (m_link->isSilent(frame.session))
        return silent;
    const auto ticket = m_link->socket().send(frame.session, method, parameters);
    auto reply = await(ticket, longestFrameSilence);
    if (reply || reply.error().code != ErrorCode::NotResponding)
        return reply;
    m_link->markSilent(frame.session, ticket);
    return silent;
}

Status CdpPage::loadFrames() {
    if (!m_frames.isEmpty())
        return {};
    TRY_SET(const QJsonObject own, ask("Page.getFrameTree"));
    addFrames(m_frames, own["frameTree"], mainFrame().session);
    for (const QString& session : m_link->state(m_tab).value_or(TabState()).frameSessions)
        if (const auto other = askIn({.session = session}, "Page.getFrameTree", {}))
            addFrames(m_frames, (*other)["frameTree"], session);
    m_frames = m_frames.mid(0, mostFrames);
    return m_context.check();
}

Result<PageFrame> CdpPage::frameWithId(const QString& id) {
    if (id == m_tab)
        return mainFrame();
    TRY(loadFrames());
    const auto found = std::ranges::find(m_frames, id, &PageFrame::id);
    if (found == m_frames.end())
        return Error{ErrorCode::NotFound, "The frame has left the page."};
    return *found;
}

Result<std::pair<PageFrame, QString>> CdpPage::resolve(const QString& handle) {
    TRY_SET(const PageFrame frame, frameWithId(handle.section(' ', 0, 0)));
    return std::pair(frame, handle.section(' ', 1));
}

// Asking for it by name spares us Runtime.enable, which sites take for the mark of a robot.
Result<int> CdpPage::worldOf(const PageFrame& frame) const {
    TRY_SET(const QJsonObject world,
            askIn(frame, "Page.createIsolatedWorld", {{"frameId", frame.id}, {"worldName", "clawdcursor"}}));
    return world["executionContextId"].toInt();
}

Result<QString> CdpPage::install(const PageFrame& frame) const {
    static const QString source =
        "function () {" +
        pageScript({"dom", "names", "elements", "text", "tables", "finding", "scene", "targeting", "guard",
                    "snapshot", "filling", "scrolling", "watching", "api"}) +
        "return install(); }";
    TRY_SET(const int world, worldOf(frame));
    TRY_SET(const QJsonObject reply, askIn(frame, "Runtime.callFunctionOn",
                                           {{"functionDeclaration", source}, {"executionContextId", world}}));
    TRY_SET(const QJsonValue entry, resultOf(reply));
    QString script = entry["objectId"].toString();
    m_link->change(m_tab, [&](TabState& tab) { tab.scripts[frame.id] = script; });
    return script;
}

// An object's id is kept, and not the world's number, which another process may have given to a page's own
// world.
Result<QJsonValue> CdpPage::callIn(const PageFrame& frame, const QJsonArray& protocolArguments) const {
    const auto enter = [&](const QString& script) {
        return askIn(frame, "Runtime.callFunctionOn",
                     {{"functionDeclaration", "function (...all) { return this(all); }"},
                      {"objectId", script},
                      {"arguments", protocolArguments}});
    };
    const QString known = m_link->state(m_tab).value_or(TabState()).scripts.value(frame.id);
    auto reply = known.isEmpty() ? Error{ErrorCode::NotFound} : enter(known);
    if (!reply && reply.error().code == ErrorCode::NotFound) {
        TRY_SET(const QString fresh, install(frame));
        reply = enter(fresh);
    }
    TRY(reply);
    TRY_SET(const QJsonValue result, resultOf(*reply));
    const QJsonObject answer = QJsonDocument::fromJson(result["value"].toString().toUtf8()).object();
    if (const QJsonValue refusal = answer.value("refusal"); refusal.isObject())
        return refusalFrom(refusal);
    return answer.value("value");
}

Result<QJsonValue> CdpPage::call(const PageFrame& frame, const QString& function,
                                 const QJsonArray& arguments) const {
    return callIn(frame, asProtocolArguments(function, arguments));
}

Result<QList<std::pair<PageFrame, QJsonValue>>> CdpPage::callEverywhere(const QString& function,
                                                                        const QJsonArray& arguments) {
    TRY(loadFrames());
    QList<std::pair<PageFrame, QJsonValue>> answers;
    for (const PageFrame& frame : std::as_const(m_frames)) {
        const auto answer = call(frame, function, arguments);
        if (answer)
            answers << std::pair(frame, *answer);
        else if (frame.id == m_tab ||
                 (answer.error().code != ErrorCode::NotFound && answer.error().code != ErrorCode::Timeout))
            return answer.error();
    }
    return answers;
}

// DOMDebugger.getEventListeners would be quicker, but from our world it makes the tab crash at the next inline
// handler.
Status CdpPage::noteListeners() {
    TRY(loadFrames());
    QSet<QString> sessions;
    for (const PageFrame& first : QList(m_frames)) {
        if (sessions.contains(first.session))
            continue;
        sessions << first.session;
        const QJsonValue all =
            askIn(first, "DOMSnapshot.captureSnapshot", {{"computedStyles", QJsonArray()}}).valueOr({});
        const QJsonArray strings = all["strings"].toArray();
        for (const QJsonValue document : all["documents"].toArray())
            if (const auto frame = frameWithId(strings[document["frameId"].toInt()].toString()))
                noteListening(*frame, listeningNodesOf(document["nodes"], strings));
    }
    return m_context.check();
}

void CdpPage::noteListening(const PageFrame& frame, const QList<int>& nodes) const {
    const QString group = "listening";
    const int world = worldOf(frame).valueOr(0);
    QList<CdpSocket::PendingReply> replies;
    for (const int node : nodes)
        replies << m_link->socket().send(
            frame.session, "DOM.resolveNode",
            {{"backendNodeId", node}, {"executionContextId", world}, {"objectGroup", group}});
    QJsonArray arguments = asProtocolArguments("noteListening", {});
    for (const CdpSocket::PendingReply& reply : std::as_const(replies))
        if (const auto resolved = await(reply))
            arguments << QJsonObject{{"objectId", resolved->value("object")["objectId"]}};
    (void)callIn(frame, arguments);
    m_link->socket().send(frame.session, "Runtime.releaseObjectGroup", {{"objectGroup", group}});
}

Result<FramePlace> CdpPage::placeOf(const PageFrame& frame, std::optional<QPointF> point) {
    FramePlace place;
    for (PageFrame inner = frame; !inner.parent.isEmpty();) {
        TRY_SET(const PageFrame outer, frameWithId(inner.parent));
        TRY_SET(const int world, worldOf(outer));
        TRY_SET(const QJsonObject owner, askIn(outer, "DOM.getFrameOwner", {{"frameId", inner.id}}));
        TRY_SET(const QJsonObject node,
                askIn(outer, "DOM.resolveNode",
                      {{"backendNodeId", owner["backendNodeId"]}, {"executionContextId", world}}));
        const QJsonObject element{{"objectId", node["object"]["objectId"]}};
        const QPointF inInner = place.toTab.map(point.value_or(QPointF()));
        QJsonArray arguments = asProtocolArguments(
            "placeFrame", {point ? QJsonValue(QJsonArray{inInner.x(), inInner.y()}) : QJsonValue()});
        const auto placed = callIn(outer, arguments << element);
        m_link->socket().send(outer.session, "Runtime.releaseObject", element);
        TRY_SET(const QJsonValue box, placed);
        place.toTab *= QTransform(box["scaleX"].toDouble(), 0, 0, box["scaleY"].toDouble(), box["x"].toDouble(),
                                  box["y"].toDouble());
        place.shown &= box["shown"].toBool();
        place.focused &= box["focused"].toBool();
        inner = outer;
    }
    return place;
}

} // namespace clawd
