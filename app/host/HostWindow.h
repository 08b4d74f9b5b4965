#pragma once

#include "app/host/SideDesktop.h"

namespace clawd {

class MainWindow;
struct Session;

// A host's window. While Computer Use has a private desktop running, it shows that one.
class HostWindow : public QObject {
public:
    HostWindow(Host& host, ModelWish model, std::function<void()> dismissed);
    ~HostWindow() override;

    // Makes the window if there is none yet, and brings it to the front.
    MainWindow& show();
    bool isVisible() const;

private:
    void make();
    // Makes the window anew, with `change` in between, when nothing uses either host.
    void remake(const std::function<void()>& change);
    void followComputerUse();
    void sideHasStarted(const Status& started);
    void dropSide();

    Host& m_host;
    const ModelWish m_model;
    const std::function<void()> m_dismissed;
    std::unique_ptr<SideDesktop> m_side;
    std::unique_ptr<Session> m_session;
    std::unique_ptr<MainWindow> m_window;
};

} // namespace clawd
