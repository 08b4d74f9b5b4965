#pragma once

#include "core/backends/dbus/BusConnection.h"

#include <QJsonObject>

#include <mutex>
#include <thread>

namespace clawd {

// A connection to our extension inside GNOME Shell. When it ends, the extension releases all that it asked for.
class ExtensionClient {
public:
    static Result<std::unique_ptr<ExtensionClient>> open(const QByteArray& sessionBus);

    struct Answer {
        QJsonObject facts;
        QByteArray bytes;
    };
    // Safe to call from any thread.
    Result<Answer> ask(const QString& verb, const QJsonObject& facts = {}, const QByteArray& bytes = {});
    Status tell(const QString& verb, const QJsonObject& facts = {});

    // Asks for events, and asks again whenever the extension starts, as it does after the lock screen.
    // `onEvent` is called on another thread for as long as the returned object lives.
    static Result<Subscription> listen(const QByteArray& sessionBus, const QString& verb,
                                       const QJsonObject& facts,
                                       std::function<void(const QJsonObject&)> onEvent);

private:
    explicit ExtensionClient(std::unique_ptr<BusConnection> bus) : m_bus(std::move(bus)) {}

    std::mutex m_mutex;
    const std::unique_ptr<BusConnection> m_bus;
};

} // namespace clawd
