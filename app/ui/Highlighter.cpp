#include "app/ui/Highlighter.h"

#include <QGuiApplication>
#include <QScreen>

#include <algorithm>

namespace clawd {
namespace {

// Qt keeps each screen's corner in desktop pixels, and scales from there.
QRect logicalRect(const ScreenRect& bounds) {
    for (const QScreen* screen : QGuiApplication::screens()) {
        const QPoint corner = screen->geometry().topLeft();
        const qreal ratio = screen->devicePixelRatio();
        if (QRect(corner, screen->geometry().size() * ratio).contains(bounds.toQRect().center()))
            return {corner + (bounds.toQRect().topLeft() - corner) / ratio, bounds.toQRect().size() / ratio};
    }
    return {};
}

} // namespace

Highlighter::Highlighter(Session& session) : m_session(session) {
    for (QWidget& strip : m_strips) {
        strip.setObjectName("highlight");
        strip.setWindowFlags(Qt::ToolTip | Qt::BypassWindowManagerHint | Qt::WindowTransparentForInput |
                             Qt::WindowDoesNotAcceptFocus);
        strip.setAttribute(Qt::WA_ShowWithoutActivating);
        strip.setPalette(QPalette(QColor(0xd926a9)));
    }
    m_fade.setSingleShot(true);
    m_fade.setInterval(1200ms);
    m_fade.callOnTimeout(this, [this] { hide(); });
    session.inspection.selectionChanged.add(this, [this] { outlineSelection(); });
    session.actionBegan.add(this, [this] { hide(); });
}

void Highlighter::hold(bool held) {
    m_held = held;
    held ? m_fade.stop() : m_fade.start();
}

void Highlighter::outlineSelection() {
    const ScreenRect bounds = m_session.inspection.selectedBounds();
    const QRect area = logicalRect(bounds);
    const bool covered = std::ranges::any_of(m_session.inspection.scene().covers, [&](const ScreenRect& cover) {
        return cover.contains(bounds.centre());
    });
    if (area.isEmpty() || covered || !m_session.desk.onOwnDisplay ||
        m_session.inspection.scene().view.window.minimized ||
        m_session.inspector.mode() != Inspector::Mode::Present)
        return hide();
    constexpr int width = 2;
    const QRect outer = area.adjusted(-width, -width, width, width);
    m_strips[0].setGeometry(outer.left(), outer.top(), outer.width(), width);
    m_strips[1].setGeometry(outer.left(), area.bottom() + 1, outer.width(), width);
    m_strips[2].setGeometry(outer.left(), area.top(), width, area.height());
    m_strips[3].setGeometry(area.right() + 1, area.top(), width, area.height());
    for (QWidget& strip : m_strips) {
        strip.show();
        strip.raise();
    }
    hold(m_held);
}

void Highlighter::hide() {
    for (QWidget& strip : m_strips)
        strip.hide();
}

} // namespace clawd
