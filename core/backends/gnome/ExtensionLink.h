#pragma once

#include "core/backends/dbus/BusConnection.h"

#include <QJsonObject>

#include <mutex>
#include <thread>

namespace clawd {

// Talks to our extension inside GNOME Shell. It lets go of what a link asked for when that link ends.
class ExtensionLink {
public:
    static Result<std::unique_ptr<ExtensionLink>> open(const QByteArray& sessionBus);

    struct Answer {
        QJsonObject facts;
        QByteArray bytes;
    };
    // From any thread, until `listen`.
    Result<Answer> ask(const QString& verb, const QJsonObject& facts = {}, const QByteArray& bytes = {});
    Status tell(const QString& verb, const QJsonObject& facts = {});

    // Asks for events, and asks again whenever the extension starts, as it does after the lock screen. `heard`
    // is called on another thread for as long as the returned object lives.
    static Result<Subscription> listen(const QByteArray& sessionBus, const QString& verb,
                                       const QJsonObject& facts, std::function<void(const QJsonObject&)> heard);

private:
    explicit ExtensionLink(std::unique_ptr<BusConnection> bus) : m_bus(std::move(bus)) {}

    std::mutex m_mutex;
    const std::unique_ptr<BusConnection> m_bus;
};

} // namespace clawd
