#include "overlay/WindowOutput.h"

#include <QCursor>
#include <QGuiApplication>
#include <QScreen>

namespace clawd {

WindowOutput::WindowOutput(std::unique_ptr<OverlayAid> aid) : m_aid(std::move(aid)) {
    for (QScreen* screen : QGuiApplication::screens())
        watch(screen);
    connect(qGuiApp, &QGuiApplication::screenAdded, this, [this](QScreen* screen) { watch(screen); });
    connect(qGuiApp, &QGuiApplication::screenRemoved, this,
            [this](QScreen* screen) { m_windows.erase(screen); });
}

// The next frame makes a window that fits.
void WindowOutput::watch(QScreen* screen) {
    connect(screen, &QScreen::geometryChanged, this, [this, screen] { m_windows.erase(screen); });
}

QList<Display> WindowOutput::displays() {
    QList<Display> all;
    for (const QScreen* screen : QGuiApplication::screens())
        all << displayOf(*screen);
    return all;
}

QPoint WindowOutput::pointer() {
    const QPoint logical = QCursor::pos();
    const QScreen* screen = QGuiApplication::screenAt(logical);
    const Display display = displayOf(screen ? *screen : *QGuiApplication::primaryScreen());
    return display.area.topLeft() + (logical - display.area.topLeft()) * display.scale;
}

void WindowOutput::present(const Figures& figures, const QRect& keptClear) {
    if (!figures.isEmpty() && Clock::now() - m_surroundingsReadAt >= surroundingsInterval) {
        m_surroundings = m_aid->surroundings();
        m_surroundingsReadAt = Clock::now();
    }
    for (QScreen* screen : QGuiApplication::screens()) {
        Figures own = figures;
        own.removeIf(
            [area = displayOf(*screen).area](const auto& figure) { return !figure->reach.intersects(area); });
        if (own.isEmpty() && !m_windows.contains(screen))
            continue;
        auto& window = m_windows[screen];
        if (!window)
            window = std::make_unique<OverlayWindow>(*screen, *m_aid);
        window->present(own, {m_surroundings.blends, m_surroundings.keepClear + keptClear});
        if (window->isUnused())
            m_windows.erase(screen);
    }
}

} // namespace clawd
