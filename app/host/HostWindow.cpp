#include "app/host/HostWindow.h"

#include "app/host/Host.h"
#include "app/ui/MainWindow.h"

namespace clawd {

HostWindow::HostWindow(Host& host, ModelChoice model, std::function<void()> dismissed)
    : m_host(host), m_model(std::move(model)), m_dismissed(std::move(dismissed)) {}

HostWindow::~HostWindow() = default;

MainWindow& HostWindow::show() {
    if (!m_window) {
        build();
        followComputerUse();
    }
    m_window->present();
    return *m_window;
}

bool HostWindow::isVisible() const {
    return m_window && m_window->isVisible();
}

void HostWindow::build() {
    Host* privateHost = m_privateHost ? m_privateHost->host() : nullptr;
    UiServices shown = privateHost ? privateHost->uiServices() : m_host.uiServices();
    if (privateHost) {
        shown.isWatched = true;
        // There is one Stop button for both desktops.
        shown.setPaused = [setOwnPaused = m_host.uiServices().setPaused,
                           setPrivatePaused = shown.setPaused](bool paused) {
            const Status first = setPrivatePaused(paused);
            const Status second = setOwnPaused(paused);
            return first ? second : first;
        };
    }
    m_session = std::make_unique<Session>(shown);
    m_window = std::make_unique<MainWindow>(*m_session, Preferences::load().valueOr({}));
    m_window->dismissed.add(m_window.get(), m_dismissed);
    // Deferred, since it may destroy the window that sends the signal.
    m_window->settingsSaved.add(m_window.get(),
                                [this] { QTimer::singleShot(0, this, [this] { followComputerUse(); }); });
}

void HostWindow::rebuild(std::unique_ptr<PrivateDesktopHost> toEnd) {
    const bool wasShown = isVisible();
    m_window.reset();
    m_session.reset();
    toEnd.reset();
    build();
    if (wasShown)
        m_window->present();
}

void HostWindow::followComputerUse() {
    const bool wantsPrivate =
        !m_host.record().desktop.isPrivate && Preferences::load().valueOr({}).computerUse == "private";
    if (m_privateHost && m_privateHost->host()) {
        if (!wantsPrivate)
            endPrivateHost();
        return;
    }
    m_privateHost.reset();
    if (wantsPrivate)
        m_privateHost = std::make_unique<PrivateDesktopHost>(
            m_host.record(), m_model, std::bind_front(&HostWindow::showPrivateHost, this),
            std::bind_front(&HostWindow::reportPrivateHostFailure, this));
}

void HostWindow::showPrivateHost() {
    Host& host = *m_privateHost->host();
    // Deferred, since it destroys the host that calls it.
    host.setStopHandler([this] { QTimer::singleShot(0, this, [this] { endPrivateHost(); }); });
    const Status paused = host.setPaused(m_host.uiServices().permission.isPaused(), "as on the real desktop");
    rebuild();
    if (!paused)
        m_window->reportProblem(paused.error().sentence());
}

void HostWindow::reportPrivateHostFailure(const Error& error) {
    // Deferred, since it destroys the object that calls it.
    QTimer::singleShot(0, this, [this, error] {
        if (m_privateHost && m_privateHost->host())
            endPrivateHost();
        m_window->reportProblem(error.sentence());
    });
}

} // namespace clawd
