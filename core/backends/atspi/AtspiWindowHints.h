#pragma once

#include "core/backends/atspi/MenuWatcher.h"
#include "core/backends/atspi/Placement.h"
#include "core/backends/atspi/TopLevels.h"
#include "core/model/Window.h"

namespace clawd {

// What a Wayland compositor does not know of an application's windows, and the application does.
class AtspiWindowHints {
public:
    AtspiWindowHints(AccessibilityBus& bus, MenuWatcher& menus) : m_bus(bus), m_menus(menus) {}

    // Marks modal dialogs and tooltips, and whether a menu holds the keyboard. Only the application with the
    // focus is asked, and briefly.
    void complete(WindowList& windows, bool addsPopups);
    // The open menus that a read has found in a window's tree, each by the objects that span it. True if one is
    // new, and only we can list it.
    bool noteMenus(WindowId window, const QList<QList<ObjectRef>>& menus);
    // False if the process is not on the bus.
    Result<bool> ping(const Window& window, const Context& context);

private:
    struct Part : TopLevel {
        int nativeRole = 0;
        bool isInTree = false;

        bool isPopup() const;
    };
    Result<QList<Part>> askForParts(const Window& window);
    QList<Part> partsOf(const Window& window);
    static void addPopups(WindowList& windows, const Window& focus, const Placement& placement,
                          const QList<Part>& parts);
    void markDialogs(WindowList& windows);

    AccessibilityBus& m_bus;
    MenuWatcher& m_menus;
    std::mutex m_mutex;
    QHash<WindowId, bool> m_dialogs; // And whether each is modal.
    QHash<WindowId, QList<QList<ObjectRef>>> m_seenMenus;
    bool m_addsPopups = false;
    qint64 m_lastPid = 0;
    QList<Part> m_lastParts;
    Clock::time_point m_silentUntil;
};

} // namespace clawd
