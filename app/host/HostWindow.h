#pragma once

#include "app/host/PrivateDesktopHost.h"

namespace clawd {

class MainWindow;
struct Session;

// A host's window. While Computer Use has a private desktop running, it shows that one.
class HostWindow : public QObject {
public:
    HostWindow(Host& host, ModelChoice model, std::function<void()> dismissed);
    ~HostWindow() override;

    // Makes the window if there is none yet, and brings it to the front.
    MainWindow& show();
    bool isVisible() const;

private:
    void build();
    // Replaces the window. A host that it showed is ended in between, when nothing uses it any more.
    void rebuild(std::unique_ptr<PrivateDesktopHost> toEnd = {});
    void followComputerUse();
    void showPrivateHost();
    void reportPrivateHostFailure(const Error& error);
    void endPrivateHost() { rebuild(std::move(m_privateHost)); }

    Host& m_host;
    const ModelChoice m_model;
    const std::function<void()> m_dismissed;
    std::unique_ptr<PrivateDesktopHost> m_privateHost;
    std::unique_ptr<Session> m_session;
    std::unique_ptr<MainWindow> m_window;
};

} // namespace clawd
