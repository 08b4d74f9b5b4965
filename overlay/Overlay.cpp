#include "overlay/Overlay.h"

#include <QGuiApplication>
#include <QScreen>

#include <algorithm>

namespace clawd {
namespace {

// Well within the time that the Approve button takes to arm.
constexpr Millis lookInterval = 200ms;

} // namespace

Overlay::Overlay(Result<std::unique_ptr<OverlayAid>> aid) : m_aid(std::move(aid)) {
    m_timer.setSingleShot(true);
    m_timer.setTimerType(Qt::PreciseTimer);
    m_timer.callOnTimeout(this, [this] { render(); });
    for (QScreen* screen : QGuiApplication::screens())
        watch(screen);
    connect(qGuiApp, &QGuiApplication::screenAdded, this, [this](QScreen* screen) { watch(screen); });
    connect(qGuiApp, &QGuiApplication::screenRemoved, this,
            [this](QScreen* screen) { m_windows.erase(screen); });
}

// The next frame makes a window that fits.
void Overlay::watch(QScreen* screen) {
    connect(screen, &QScreen::geometryChanged, this, [this, screen] { m_windows.erase(screen); });
}

Status Overlay::available() const {
    TRY(m_aid);
    return {};
}

void Overlay::add(Layer layer, const QList<Mark>& marks) {
    m_mailbox.post([this, layer, marks] { take(layer, marks, false); });
}

void Overlay::replace(Layer layer, const QList<Mark>& marks) {
    m_mailbox.post([this, layer, marks] { take(layer, marks, true); });
}

void Overlay::setApprovalOpen(bool open) {
    m_approvalOpen = open;
    if (!m_drawings.isEmpty())
        render();
}

void Overlay::keepClear(const ScreenRect& area) {
    m_keptClear = area.toQRect();
    m_lookedAround = {};
    if (!m_drawings.isEmpty())
        m_timer.start(0ms);
}

void Overlay::take(Layer layer, const QList<Mark>& marks, bool replacing) {
    if (!m_aid)
        return;
    const auto isOfLayer = [layer](const Drawing& drawing) { return drawing.layer() == layer; };
    std::optional<Pose> cursor;
    for (const Drawing& drawing : std::as_const(m_drawings))
        if (isOfLayer(drawing) && drawing.shape() == Mark::Shape::Cursor)
            cursor = drawing.pose();
    if (replacing)
        m_drawings.removeIf(isOfLayer);
    for (const Mark& mark : marks) {
        if (mark.shape == Mark::Shape::Cursor || mark.shape == Mark::Shape::Caption)
            m_drawings.removeIf(
                [&](const Drawing& old) { return isOfLayer(old) && old.shape() == mark.shape; });
        if (std::ranges::count_if(m_drawings, isOfLayer) >= Mark::mostAtOnce)
            m_drawings.erase(std::ranges::find_if(m_drawings, isOfLayer));
        m_drawings.emplace_back(layer, mark, cursor);
    }
    std::ranges::stable_sort(m_drawings, {}, &Drawing::layer);
    m_timer.start(0ms);
}

void Overlay::render() {
    const auto now = Clock::now();
    Millis wait = lookInterval;
    Figures figures;
    for (auto drawing = m_drawings.begin(); drawing != m_drawings.end();) {
        const std::optional<Millis> holds = drawing->advance(now);
        if (!holds) {
            drawing = m_drawings.erase(drawing);
            continue;
        }
        wait = std::min(wait, *holds);
        if (!m_approvalOpen || drawing->layer() == Layer::Approval)
            figures += drawing->figures();
        ++drawing;
    }
    if (!figures.isEmpty() && now - m_lookedAround >= lookInterval) {
        m_surroundings = (*m_aid)->surroundings();
        m_surroundings.keepClear += m_keptClear;
        m_lookedAround = now;
    }
    present(figures);
    if (!m_drawings.isEmpty() || !m_windows.empty())
        m_timer.start(std::max(wait - Millis(millisSince(now)), 0ms));
}

void Overlay::present(const Figures& figures) {
    for (QScreen* screen : QGuiApplication::screens()) {
        Figures own = figures;
        own.removeIf(
            [area = Display::of(*screen).area](const auto& figure) { return !figure->reach.intersects(area); });
        if (own.isEmpty() && !m_windows.contains(screen))
            continue;
        auto& window = m_windows[screen];
        if (!window)
            window = std::make_unique<OverlayWindow>(*screen, **m_aid);
        window->present(own, m_surroundings);
        if (window->isSpent())
            m_windows.erase(screen);
    }
}

} // namespace clawd
