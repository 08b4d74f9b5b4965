#pragma once

#include "core/backends/dbus/BusConnection.h"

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

    // False once the script has been idle for so long that KWin may have given up on its call.
    bool isFresh() const;
    // Only for a script that is fresh.
    Result<QJsonObject> order(const QJsonObject& order);
    // Waits without end; false after `hangUp`. Any program can pass for another host.
    bool awaitPress(bool hearsOthers);
    void hangUp() { m_bus->hangUp(); }

private:
    KWinScript() = default;
    Status start();
    void unload(BusConnection& bus) const;
    Result<QJsonObject> awaitAnswer();

    QByteArray m_sessionBus;
    QByteArray m_shortcut;
    std::unique_ptr<BusConnection> m_bus;
    QByteArray m_kwin; // Its name on the bus, which nobody else can have.
    QTemporaryFile m_file;
    QByteArray m_name;
    int m_starts = 0;
    std::optional<BusMessage> m_waiting; // The call in which the script waits for its next order.
    Clock::time_point m_heardAt;
};

} // namespace clawd
