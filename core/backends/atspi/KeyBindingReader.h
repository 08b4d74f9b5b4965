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
    Result<QList<KeyBinding>> read(BusConnection& connection, const QList<const Node*>& nodes,
                                   const Context& context);

private:
    Result<QList<KeyBinding>> readMenuBar(BusConnection& connection, const QString& handle,
                                          const Context& context);

    struct CachedBindings {
        QList<KeyBinding> bindings;
        Clock::time_point when;
    };
    std::mutex m_mutex;
    QCache<QString, CachedBindings> m_menuBars{32};
};

} // namespace clawd
