#include "app/host/HostWindow.h"

#include "app/host/Host.h"
#include "app/ui/MainWindow.h"

namespace clawd {

HostWindow::HostWindow(Host& host, ModelWish model, std::function<void()> dismissed)
    : m_host(host), m_model(std::move(model)), m_dismissed(std::move(dismissed)) {}

HostWindow::~HostWindow() = default;

MainWindow& HostWindow::show() {
    if (!m_window) {
        make();
        followComputerUse();
    }
    m_window->present();
    return *m_window;
}

bool HostWindow::isVisible() const {
    return m_window && m_window->isVisible();
}

void HostWindow::make() {
    Host* side = m_side ? m_side->host() : nullptr;
    UiServices shown = side ? side->uiServices() : m_host.uiServices();
    if (side) {
        shown.isWatched = true;
        // There is one Stop button for both desktops.
        shown.setPaused = [own = m_host.uiServices().setPaused, sides = shown.setPaused](bool paused) {
            const Status first = sides(paused);
            const Status second = own(paused);
            return first ? second : first;
        };
    }
    m_session = std::make_unique<Session>(shown);
    m_window = std::make_unique<MainWindow>(*m_session, Preferences::load().valueOr({}));
    m_window->dismissed.add(m_window.get(), m_dismissed);
    // Later, since it may end the window that tells.
    m_window->settingsSaved.add(m_window.get(),
                                [this] { QTimer::singleShot(0, this, [this] { followComputerUse(); }); });
}

void HostWindow::remake(const std::function<void()>& change) {
    const bool wasShown = isVisible();
    m_window.reset();
    m_session.reset();
    change();
    make();
    if (wasShown)
        m_window->present();
}

void HostWindow::followComputerUse() {
    const bool wantsSide =
        m_host.record().virtualSize.isEmpty() && Preferences::load().valueOr({}).computerUse == "private";
    if (m_side && m_side->host()) {
        if (!wantsSide)
            dropSide();
        return;
    }
    m_side.reset();
    if (wantsSide)
        m_side = std::make_unique<SideDesktop>(m_host.record(), m_model,
                                               std::bind_front(&HostWindow::sideHasStarted, this));
}

void HostWindow::sideHasStarted(const Status& started) {
    Status ready = started;
    if (started) {
        Host& side = *m_side->host();
        // Later, since it ends the host that tells.
        side.endBy([this] { QTimer::singleShot(0, this, [this] { dropSide(); }); });
        ready = side.setPaused(m_host.uiServices().permission.isPaused(), "as on the real desktop");
        remake([] {});
    }
    if (!ready)
        m_window->reportProblem(ready.error().sentence());
}

void HostWindow::dropSide() {
    remake([this] { m_side.reset(); });
}

} // namespace clawd
