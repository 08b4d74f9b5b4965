#include "server/bridge/PreparedCommand.h"

#include <future>

namespace clawd::prepare {
namespace {

// Long enough for the user to see where a caller clicked.
constexpr Millis clickMarkDuration = 1s;

} // namespace

// As any other caller's click: through the dispatcher and the gate.
Result<PreparedCommand> click(const BridgeCall& call) {
    TRY_SET(const QPointF given, call.payload.point());
    TRY_SET(const QString label, call.payload.text({"caption", "label"}, Mark::longestCaption));
    const ScreenPoint pixel = call.space.pixelAt(given);
    if (pixel != call.space.nearestOnScreen(given))
        return Error{ErrorCode::InvalidArgument,
                     QString("The point (%1, %2) is on no screen.").arg(given.x()).arg(given.y())};
    return PreparedCommand([call, given, label, pixel](const Context& context) -> Result<QJsonObject> {
        const ImagePoint point = call.space.layout.toImage(pixel);
        const auto answer = std::make_shared<std::promise<ToolReply>>();
        std::future<ToolReply> answered = answer->get_future();
        std::stop_source job =
            call.host.dispatcher.submit({context.caller, "mouse_click", {{"x", point.x}, {"y", point.y}}},
                                        [answer](const ToolReply& reply) { answer->set_value(reply); });
        const std::stop_callback forwardStop(context.stop, [&job] { job.request_stop(); });
        const ToolReply reply = answered.get();
        if (reply.failure)
            return Error{*reply.failure, reply.text};
        call.bridge.board.add(
            Layer::Callers,
            {{.shape = Mark::Shape::Dot, .points = {pixel}, .caption = label, .duration = clickMarkDuration}});
        return QJsonObject{{"clicked", true},
                           {"x", given.x()},
                           {"y", given.y()},
                           {"caption", label},
                           {"outcome", reply.confirmed.value_or(false) ? "confirmed" : "unverified"},
                           {"changes", QJsonArray::fromStringList(reply.changes)}};
    });
}

Result<PreparedCommand> speak(const BridgeCall& call) {
    TRY_SET(const QString text, call.payload.words({"text"}, 4000));
    TRY_SET(const bool interrupt, call.payload.flag("interrupt", false));
    return PreparedCommand(
        [&voice = call.bridge.voice, text, interrupt](const Context& context) -> Result<QJsonObject> {
            TRY(voice.say(text, interrupt, context));
            return QJsonObject{{"accepted", true}, {"speaking", true}, {"textLength", text.toUcs4().size()}};
        });
}

Result<PreparedCommand> notify(const BridgeCall& call) {
    Notification notification;
    TRY_SET(notification.body, call.payload.words({"body", "text"}, 2000));
    TRY_SET(notification.title, call.payload.text({"title"}, 200));
    TRY_SET(notification.sound, call.payload.flag("sound", true));
    if (notification.title.trimmed().isEmpty())
        notification.title = "clawdcursor";
    return PreparedCommand([call, notification](const Context&) -> Result<QJsonObject> {
        // It could cover the dialog, or be mistaken for advice about it.
        if (call.host.approvals.pending())
            return Error{ErrorCode::Busy, "An approval is waiting for the user.", "Try again after that."};
        TRY_SET(const QString identifier, call.bridge.notifications.post(notification));
        return QJsonObject{{"accepted", true}, {"notified", true}, {"identifier", identifier}};
    });
}

} // namespace clawd::prepare
