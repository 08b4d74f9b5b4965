#include "core/backends/background/RuntimeAssistantPort.h"

#include "core/backends/background/RuntimeLink.h"

#include <QJsonArray>

namespace clawd {

namespace {

Result<QString> frontApplication(const RuntimeLink& link, const Context& context) {
    TRY_SET(const QJsonValue listed, link.post("list_apps", {}, context));
    QJsonArray applications = listed["runningApps"].toArray();
    applications.prepend(listed["frontmostApp"]);
    for (const QJsonValue application : std::as_const(applications))
        if (application["onscreenWindowCount"].toInt() > 0 && application["name"] != "clawdcursor")
            return application["name"].toString();
    return Error{ErrorCode::NotFound, "No application of the runtime has a window on the screen."};
}

Result<QJsonValue> bestWindow(const RuntimeLink& link, const QString& application, const Context& context) {
    TRY_SET(const QJsonValue listed, link.post("list_windows", {{"app", application}}, context));
    const QJsonArray windows = listed["windows"].toArray();
    for (const char* wanted : {"isFocused", "isMain", "isOnScreen"})
        for (QJsonValue window : windows)
            if (window["isOnScreen"].toBool() && !window["isMinimized"].toBool() && window[wanted].toBool())
                return window;
    if (windows.isEmpty())
        return Error{ErrorCode::NotFound, QString("The runtime lists no window of %1.").arg(application)};
    return windows.first();
}

} // namespace

Result<AssistantSnapshot> RuntimeAssistantPort::look(Pictures pictures, const Context& context) {
    TRY_SET(const RuntimeLink link, RuntimeLink::find());
    TRY_SET(const QString application, frontApplication(link, context));
    TRY_SET(const QJsonValue window, bestWindow(link, application, context));
    AssistantSnapshot snapshot{.front = {.pid = window["pid"].toInteger(),
                                         .process = application,
                                         .title = window["title"].toString()},
                               .handle = window["windowID"].toString()};
    snapshot.facts = QString("%1, process %2").arg(snapshot.front.label(), QString::number(snapshot.front.pid));
    if (pictures == Pictures::None)
        return snapshot;

    // As base64, so that no picture lies in a file.
    TRY_SET(const QJsonValue state, link.post("get_window_state",
                                              {{"window", snapshot.handle},
                                               {"maxNodes", 6500},
                                               {"imageMode", "base64"},
                                               {"includeRawScreenshot", false},
                                               {"debug", false}},
                                              context));
    const QImage image = QImage::fromData(
        QByteArray::fromBase64(state["screenshot"]["image"]["imageBase64"].toString().toLatin1()));
    if (image.isNull())
        return Error{ErrorCode::Unsupported, "The runtime gave no picture.",
                     state["screenshot"]["captureError"].toString()};
    snapshot.pictures = {image};
    snapshot.shots = {SentPicture::of(ScreenRect::from(image.rect()))};
    snapshot.state = state["stateToken"].toString();
    snapshot.outline = state["tree"]["renderedText"].toString();
    return snapshot;
}

Result<MarkedTarget> RuntimeAssistantPort::find(const AssistantSnapshot& snapshot, const Mark& mark,
                                                const Context& /*context*/) {
    return MarkedTarget{
        .mark = mark, .window = snapshot.front, .handle = snapshot.handle, .state = snapshot.state};
}

Status RuntimeAssistantPort::point(const MarkedTarget& /*marked*/, bool /*mayRaise*/,
                                   const Context& /*context*/) {
    return Error{ErrorCode::Unsupported, "A runtime's windows have no overlay."};
}

Status RuntimeAssistantPort::type(const MarkedTarget& marked, const QString& text, const Context& context) {
    // The gate cannot see there, so all of it counts as what a person must accept.
    context.note("tier", "confirm");
    TRY(send(Click{marked.mark.points.first()}, marked, context));
    return text.isEmpty() ? Status() : send(TypeText{text}, marked, context);
}

Status RuntimeAssistantPort::send(const Input& input, const MarkedTarget& marked, const Context& context) {
    using Request = std::pair<QString, QJsonObject>;
    // With the state, the runtime refuses a click if the window is no longer what the person saw.
    const auto clicking = [&](const Click& click) {
        return Request(
            "click",
            {{"x", click.point.x}, {"y", click.point.y}, {"clickCount", 1}, {"stateToken", marked.state}});
    };
    const auto typing = [](const TypeText& typed) {
        return Request("type_text", {{"text", typed.text}, {"focusAssistMode", "focus_and_caret_end"}});
    };
    const auto pressing = [](const PressKey& press) {
        return Request("press_key", {{"key", press.chord.text().toLower().replace("enter", "return")}});
    };
    auto [route, body] = std::visit(Overloaded{clicking, typing, pressing}, input);
    body["window"] = marked.handle;
    body["imageMode"] = "omit";
    body["cursor"] =
        QJsonObject{{"id", "clawdcursor"}, {"name", "clawdcursor"}, {"color", Mark().accent.name()}};
    TRY_SET(const RuntimeLink link, RuntimeLink::find());
    TRY(link.post(route, body, context));
    return {};
}

} // namespace clawd
