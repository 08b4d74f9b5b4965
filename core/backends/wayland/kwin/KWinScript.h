#pragma once

#include "core/backends/dbus/BusClient.h"

#include <QJsonObject>
#include <QTemporaryFile>

namespace clawd {

// Our script inside KWin, for one thread at a time. Between orders it waits for the reply to a call of its own.
class KWinScript {
public:
    // With a shortcut, such as "Ctrl+Alt+S", it also tells when that is pressed.
    static Result<std::unique_ptr<KWinScript>> load(const QByteArray& sessionBus, const QString& shortcut = {});
    ~KWinScript();
    Q_DISABLE_COPY_MOVE(KWinScript)

    // KWin gives up on the script's call after 25 s, so one that has rested so long takes no more orders.
    bool isFresh() const { return m_waiting && Clock::now() - m_heardAt < 20s; }
    Result<QJsonObject> order(const QJsonObject& order);
    // Waits without end; false after `hangUp`. Any program can pass for another host.
    bool awaitPress(bool hearsOthers);
    void hangUp() { m_bus->hangUp(); }

private:
    KWinScript() = default;
    Status start();
    void unload(BusClient& bus) const;
    Result<QJsonObject> awaitAnswer();

    QByteArray m_sessionBus;
    QByteArray m_shortcut;
    std::unique_ptr<BusClient> m_bus;
    QByteArray m_kwin; // Its name on the bus, which nobody else can have.
    QTemporaryFile m_file;
    QByteArray m_name;
    int m_starts = 0;
    DBusCall m_waiting;
    Clock::time_point m_heardAt;
};

} // namespace clawd
