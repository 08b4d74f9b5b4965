#include "app/ui/Tray.h"

#include "app/ui/kit/Icons.h"

namespace clawd {

Tray::Tray(HostState& host, const Commands& commands, const std::function<void()>& showWindow) {
    connect(m_menu.addAction(tr("Show window")), &QAction::triggered, this, showWindow);
    m_menu.addSeparator();
    m_menu.addActions({commands.stop, commands.resume});
    m_menu.addSeparator();
    m_menu.addAction(commands.quit);
    setContextMenu(&m_menu);
    connect(this, &QSystemTrayIcon::activated, this, [showWindow](ActivationReason reason) {
        if (reason == Trigger)
            showWindow();
    });
    const auto update = [this, &host] {
        setIcon(productIcon(host.facts().paused).pixmap(64));
        setToolTip(host.facts().paused ? tr("clawdcursor: actions are paused") : QString("clawdcursor"));
    };
    host.changed.add(this, update);
    update();
    show();
}

} // namespace clawd
