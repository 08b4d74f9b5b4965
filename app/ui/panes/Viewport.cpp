#include "app/ui/panes/Viewport.h"

#include "app/ui/kit/Theme.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>

#include <algorithm>
#include <cmath>

namespace clawd {

Viewport::Viewport() {
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setMinimumSize(120, 60);
}

void Viewport::setImage(const QImage& image) {
    const bool resized = image.size() != m_image.size();
    m_image = image;
    m_reduced = {};
    if (resized)
        fit();
    update();
}

void Viewport::fit() {
    constexpr int margin = 10;
    m_fitted = true;
    if (m_image.isNull())
        return;
    m_scale =
        std::max(0.01, std::min({qreal(width() - 2 * margin) / m_image.width(),
                                 qreal(height() - 2 * margin) / m_image.height(), 1 / devicePixelRatioF()}));
    panBy({});
    zoomed();
}

void Viewport::zoomAround(QPointF fixed, qreal factor) {
    const qreal scale = std::clamp(m_scale * factor, 0.05, 32.0);
    m_corner = fixed - (fixed - m_corner) * scale / m_scale;
    m_scale = scale;
    m_fitted = false;
    panBy({});
    zoomed();
}

// A picture that is smaller than the view stays in its middle, and a larger one cannot leave it.
void Viewport::panBy(QPointF distance) {
    const auto limited = [](qreal corner, qreal spare) {
        return std::round(spare >= 0 ? spare / 2 : std::clamp(corner, spare, 0.0));
    };
    m_corner = {limited(m_corner.x() + distance.x(), width() - m_image.width() * m_scale),
                limited(m_corner.y() + distance.y(), height() - m_image.height() * m_scale)};
    update();
}

void Viewport::reveal(const QRect& pixels) {
    const QRectF shown = toWidget(pixels);
    if (!pixels.isEmpty() && !shown.intersects(rect()))
        panBy(QRectF(rect()).center() - shown.center());
}

QRectF Viewport::toWidget(const QRect& pixels) const {
    return {m_corner + QPointF(pixels.topLeft()) * m_scale, QSizeF(pixels.size()) * m_scale};
}

std::optional<QPoint> Viewport::pixelAt(QPointF position) const {
    const QPointF exact = (position - m_corner) / m_scale;
    const QPoint pixel(int(std::floor(exact.x())), int(std::floor(exact.y())));
    return m_image.rect().contains(pixel) ? std::optional(pixel) : std::nullopt;
}

void Viewport::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), palette().alternateBase());
    if (m_image.isNull())
        return;
    const QRectF area = toWidget(m_image.rect());
    const QSize device = (area.size() * devicePixelRatioF()).toSize().expandedTo({1, 1});
    if (zoom() < 1 && m_reduced.size() != device)
        m_reduced = m_image.scaled(device, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    painter.fillRect(area.adjusted(-1, -1, 1, 1), palette().mid());
    painter.setRenderHint(QPainter::SmoothPixmapTransform, zoom() > 1 && zoom() < 3);
    painter.drawImage(area, zoom() < 1 ? m_reduced : m_image);
    painter.save();
    painter.setClipRect(area.adjusted(-2, -2, 2, 2));
    paintOver(painter);
    painter.restore();
    if (hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange)) {
        painter.setPen(colourOf(Tone::Accent));
        painter.drawRect(QRectF(rect()).adjusted(0.5, 0.5, -1, -1));
    }
}

void Viewport::resizeEvent(QResizeEvent* /*event*/) {
    m_fitted ? fit() : panBy({});
}

void Viewport::wheelEvent(QWheelEvent* event) {
    zoomAround(event->position(), std::pow(1.25, event->angleDelta().y() / 120.0));
}

void Viewport::keyPressEvent(QKeyEvent* event) {
    constexpr qreal step = 40;
    switch (event->key()) {
    case Qt::Key_Plus:
    case Qt::Key_Equal:
        return zoomBy(1.25);
    case Qt::Key_Minus:
        return zoomBy(0.8);
    case Qt::Key_0:
        return fit();
    case Qt::Key_1:
        return zoomBy(1 / zoom());
    case Qt::Key_Left:
        return panBy({step, 0});
    case Qt::Key_Right:
        return panBy({-step, 0});
    case Qt::Key_Up:
        return panBy({0, step});
    case Qt::Key_Down:
        return panBy({0, -step});
    default:
        QWidget::keyPressEvent(event);
    }
}

void Viewport::mousePressEvent(QMouseEvent* event) {
    m_grip = event->position();
    m_dragging = false;
}

void Viewport::mouseMoveEvent(QMouseEvent* event) {
    const QPointF moved = event->position() - m_grip;
    if (event->buttons() && (m_dragging || moved.manhattanLength() >= QApplication::startDragDistance())) {
        m_dragging = true;
        m_grip = event->position();
        setCursor(Qt::ClosedHandCursor);
        panBy(moved);
    }
    hovered(pixelAt(event->position()));
}

void Viewport::mouseReleaseEvent(QMouseEvent* event) {
    unsetCursor();
    if (const auto pixel = pixelAt(event->position());
        pixel && !m_dragging && event->button() == Qt::LeftButton)
        clicked(*pixel);
}

void Viewport::leaveEvent(QEvent* /*event*/) {
    hovered(std::nullopt);
}

} // namespace clawd
