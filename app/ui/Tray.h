#pragma once

#include "app/ui/Commands.h"

#include <QMenu>
#include <QSystemTrayIcon>

namespace clawd {

// Keeps Stop, and the way back to the window, in reach while the window is closed.
class Tray : public QSystemTrayIcon {
    Q_DECLARE_TR_FUNCTIONS(Tray)

public:
    Tray(HostState& host, const Commands& commands, const std::function<void()>& showWindow);

private:
    QMenu m_menu;
};

} // namespace clawd
