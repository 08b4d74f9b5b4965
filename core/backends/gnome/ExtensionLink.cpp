#include "core/backends/gnome/ExtensionLink.h"

#include "core/base/Files.h"

namespace clawd {

namespace {

const DBusCall::Recipient extensionObject{"org.gnome.Shell", "/org/clawdcursor/Shell",
                                          "org.clawdcursor.Shell1"};

Error explained(const Error& error) {
    if (error.message.startsWith("org.clawdcursor.Stranger"))
        return {ErrorCode::Unsupported, "Our GNOME Shell extension does not know this copy of clawdcursor.",
                "Run: clawdcursor doctor --fix"};
    if (error.message.startsWith("org.clawdcursor.Outdated"))
        return {ErrorCode::Unsupported, "Our GNOME Shell extension is of another version of clawdcursor.",
                "Run `clawdcursor doctor --fix`, then log out and in again."};
    if (error.message.startsWith("org.freedesktop.DBus.Error.Unknown"))
        return {ErrorCode::Unsupported,
                "GNOME shows its desktop only to an extension, and ours is not running.",
                "Run `clawdcursor doctor --fix`, then log out and in again. It also rests while the screen is "
                "locked."};
    if (error.code == ErrorCode::NotResponding)
        return {error.code, "GNOME Shell is not responding."};
    return {error.code, QString(error.message).remove("org.clawdcursor.Failed: ")};
}

} // namespace

Result<std::unique_ptr<ExtensionLink>> ExtensionLink::open(const QByteArray& sessionBus) {
    TRY_SET(auto bus, BusClient::open(sessionBus));
    return std::unique_ptr<ExtensionLink>(new ExtensionLink(std::move(bus)));
}

Result<ExtensionLink::Answer> ExtensionLink::ask(const QString& verb, const QJsonObject& facts,
                                                 const QByteArray& bytes) {
    const std::scoped_lock lock(m_mutex);
    const auto reply = m_bus->ask(
        DBusCall::call(extensionObject, "Call", {verb.toUtf8(), compactJson(facts), DBusCall::Bytes{bytes}}));
    if (!reply)
        return explained(reply.error());
    TRY_SET(const QJsonObject answer, parseJsonObject(reply->value(0).toByteArray(), "The extension's answer"));
    return Answer{answer, reply->value(1).toByteArray()};
}

Status ExtensionLink::tell(const QString& verb, const QJsonObject& facts) {
    TRY(ask(verb, facts));
    return {};
}

Result<Subscription> ExtensionLink::listen(const QByteArray& sessionBus, const QString& verb,
                                           const QJsonObject& facts,
                                           std::function<void(const QJsonObject&)> heard) {
    TRY_SET(const std::shared_ptr<ExtensionLink> extension, open(sessionBus));
    BusClient& bus = *extension->m_bus;
    TRY(bus.subscribe("sender='org.gnome.Shell',interface='org.clawdcursor.Shell1',member='Started'"));
    TRY_SET(const QByteArray shell, bus.ownerOf(extensionObject.service));
    TRY(extension->tell(verb, facts));
    return Subscription(
        std::make_shared<std::jthread>([=, &bus, heard = std::move(heard)](const std::stop_token& stop) {
            const std::stop_callback onStop(stop, [&] { bus.hangUp(); });
            while (bus.isConnected()) {
                const DBusCall signal = bus.next(-1ms);
                if (signal.is("Started") && signal.sender() == shell)
                    (void)extension->tell(verb, facts);
                else if (signal.is("Event") && signal.sender() == shell)
                    heard(parseJsonObject(signal.arguments().value(0).toByteArray(), {}).valueOr({}));
            }
        }));
}

} // namespace clawd
