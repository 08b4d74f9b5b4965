#include "core/backends/notifications/BusNotifications.h"

#include <QDBusConnection>
#include <QDBusMessage>
#include <QStringList>

namespace clawd {
namespace {

Result<QVariant> askService(const QString& method, const QVariantList& arguments) {
    // The bus may first have to start the service.
    constexpr int timeoutMs = 10'000;
    QDBusMessage call =
        QDBusMessage::createMethodCall("org.freedesktop.Notifications", "/org/freedesktop/Notifications",
                                       "org.freedesktop.Notifications", method);
    call.setArguments(arguments);
    const QDBusMessage reply = QDBusConnection::sessionBus().call(call, QDBus::Block, timeoutMs);
    if (reply.type() != QDBusMessage::ReplyMessage)
        return Error{ErrorCode::Unsupported,
                     QString("No notification service answers on this desktop (%1).").arg(reply.errorMessage()),
                     "Start one, such as dunst, or use /caption."};
    return reply.arguments().value(0);
}

} // namespace

Result<QString> BusNotifications::post(const Notification& notification) {
    TRY_SET(const QVariant capabilities, askService("GetCapabilities", {}));
    const bool readsMarkup = capabilities.toStringList().contains("body-markup");
    TRY_SET(const QVariant id,
            askService("Notify", {QString("clawdcursor"), 0U, QString(), notification.title,
                                  readsMarkup ? notification.body.toHtmlEscaped() : notification.body,
                                  QStringList(), QVariantMap{{"suppress-sound", !notification.sound}}, -1}));
    return id.toString();
}

} // namespace clawd
