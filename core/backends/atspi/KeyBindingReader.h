#pragma once

#include "core/backends/dbus/BusConnection.h"
#include "core/model/KeyChord.h"
#include "core/model/Snapshot.h"

#include <QCache>

#include <mutex>

namespace clawd {

// Finds which keys press which controls. A whole menu bar is slow to read and seldom changes, so it is
// remembered for a while.
class KeyBindingReader {
public:
    Result<QList<KeyBinding>> read(BusConnection& link, const QList<const Node*>& nodes,
                                   const Context& context);

private:
    Result<QList<KeyBinding>> readMenuBar(BusConnection& link, const QString& handle, const Context& context);

    struct Remembered {
        QList<KeyBinding> bindings;
        Clock::time_point when;
    };
    std::mutex m_mutex;
    QCache<QString, Remembered> m_menuBars{32};
};

} // namespace clawd
