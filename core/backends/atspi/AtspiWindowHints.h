#pragma once

#include "core/backends/atspi/Placement.h"
#include "core/backends/atspi/TopLevels.h"
#include "core/backends/atspi/UnlistedObjects.h"
#include "core/model/Window.h"

namespace clawd {

// What a Wayland compositor does not know of an application's windows, and the application does.
class AtspiWindowHints {
public:
    AtspiWindowHints(AccessibilityBus& bus, UnlistedObjects& unlisted) : m_bus(bus), m_unlisted(unlisted) {}

    // Marks modal dialogs and tooltips, and whether a menu holds the keyboard. Only the application with the
    // focus is asked, and briefly.
    void complete(WindowList& windows, bool addsPopups);
    // Remembers the open menus that a read found in a window's tree, each as the objects at its two ends. True
    // if one is new and the compositor does not list menus itself.
    bool noteMenus(WindowId window, const QList<QList<ObjectRef>>& menus);
    // Waits for the application to answer. False if it is not on the bus.
    Result<bool> ping(const Window& window, const Context& context);

private:
    // A top-level object of the application, or a menu that was found inside its tree.
    struct ReportedWindow : TopLevel {
        int nativeRole = 0;
        bool isInTree = false;

        bool isPopup() const;
    };
    Result<QList<ReportedWindow>> askForWindows(const Window& window);
    QList<ReportedWindow> windowsOf(const Window& window);
    static void addPopups(WindowList& windows, const Window& focus, const Placement& placement,
                          const QList<ReportedWindow>& parts);
    void markDialogs(WindowList& windows);

    AccessibilityBus& m_bus;
    UnlistedObjects& m_unlisted;
    std::mutex m_mutex;
    QHash<WindowId, bool> m_dialogs; // Windows known to be dialogs, and whether each is modal.
    QHash<WindowId, QList<QList<ObjectRef>>> m_seenMenus;
    bool m_addsPopups = false;
    qint64 m_lastPid = 0;
    QList<ReportedWindow> m_lastReported;
    Clock::time_point m_retryAt;
};

} // namespace clawd
