#include "core/backends/gnome/ExtensionClient.h"

#include "core/base/Files.h"

namespace clawd {

namespace {

const ObjectRef extensionObject{"org.gnome.Shell", "/org/clawdcursor/Shell"};
constexpr const char* extensionInterface = "org.clawdcursor.Shell1";

Error withAdvice(const Error& error) {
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

Result<std::unique_ptr<ExtensionClient>> ExtensionClient::open(const QByteArray& sessionBus) {
    TRY_SET(auto bus, BusConnection::open(sessionBus, BusConnection::Peer::SessionBus));
    return std::unique_ptr<ExtensionClient>(new ExtensionClient(std::move(bus)));
}

Result<ExtensionClient::Answer> ExtensionClient::ask(const QString& verb, const QJsonObject& facts,
                                                     const QByteArray& bytes) {
    const std::scoped_lock lock(m_mutex);
    const auto reply = m_bus->ask(extensionObject, extensionInterface, "Call",
                                  {verb.toUtf8(), compactJson(facts), BusBytes{bytes}});
    if (!reply)
        return withAdvice(reply.error());
    TRY_SET(const QJsonObject answer, parseJsonObject(reply->argument(0).bytes(), "The extension's answer"));
    return Answer{answer, reply->argument(1).bytes()};
}

Status ExtensionClient::tell(const QString& verb, const QJsonObject& facts) {
    TRY(ask(verb, facts));
    return {};
}

Result<Subscription> ExtensionClient::listen(const QByteArray& sessionBus, const QString& verb,
                                             const QJsonObject& facts,
                                             std::function<void(const QJsonObject&)> onEvent) {
    TRY_SET(const std::shared_ptr<ExtensionClient> extension, open(sessionBus));
    BusConnection& bus = *extension->m_bus;
    bus.subscribe(QByteArray("sender='org.gnome.Shell',member='Started',interface='") + extensionInterface +
                  '\'');
    TRY_SET(const QByteArray shell, bus.ownerOf(extensionObject.service));
    TRY(extension->tell(verb, facts));
    return Subscription(
        std::make_shared<std::jthread>([=, &bus, onEvent = std::move(onEvent)](const std::stop_token& stop) {
            const std::stop_callback onStop(stop, [&] { bus.hangUp(); });
            while (const auto signal = bus.nextMessage()) {
                if (signal->source().service != shell)
                    continue;
                if (signal->is("Started"))
                    (void)extension->tell(verb, facts);
                else if (signal->is("Event"))
                    onEvent(parseJsonObject(signal->argument(0).bytes(), {}).valueOr({}));
            }
        }));
}

} // namespace clawd
