#pragma once

#include "core/backends/dbus/BusConnection.h"

#include <QJsonObject>
#include <QTemporaryFile>

namespace clawd {

// Our script inside KWin, for one thread at a time. A script cannot be called, so it calls us, and each of our
// replies is its next command.
class KWinScript {
public:
    // With a shortcut, such as "Ctrl+Alt+S", it also tells when that is pressed.
    static Result<std::unique_ptr<KWinScript>> load(const QByteArray& sessionBus, const QString& shortcut = {});
    ~KWinScript();
    Q_DISABLE_COPY_MOVE(KWinScript)

    // False once the script has been idle for so long that KWin may have given up on its call.
    bool isFresh() const;
    // Only for a script that is fresh.
    Result<QJsonObject> sendCommand(const QJsonObject& sendCommand);
    // Waits for the shortcut; false after `hangUp`. With `acceptsRelayed`, a press that another host relays
    // counts too, which any program on the bus could fake.
    bool awaitPress(bool acceptsRelayed);
    void hangUp() { m_bus->hangUp(); }

private:
    KWinScript() = default;
    Status start();
    void unload(BusConnection& bus) const;
    Result<QJsonObject> awaitAnswer();

    QByteArray m_sessionBus;
    QByteArray m_shortcut;
    std::unique_ptr<BusConnection> m_bus;
    QByteArray m_kwin; // KWin's unique name on the bus, which nobody else can take.
    QTemporaryFile m_file;
    QByteArray m_name;
    int m_starts = 0;
    std::optional<BusMessage> m_pendingCall; // The call in which the script waits for its next order.
    Clock::time_point m_lastCallAt;
};

} // namespace clawd
