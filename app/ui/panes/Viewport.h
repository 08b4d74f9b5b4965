#pragma once

#include "app/inspect/Notifier.h"

#include <QWidget>

#include <optional>

namespace clawd {

// A picture to zoom and pan, by mouse or keys. Until the person zooms, it is kept whole in view.
class Viewport : public QWidget {
public:
    Viewport();

    void setImage(const QImage& image);
    void zoomBy(qreal factor) { zoomAround(QRectF(rect()).center(), factor); }
    void fit();
    // Pans to it if it is out of view.
    void reveal(const QRect& pixels);

    // Device pixels per pixel of the picture.
    qreal zoom() const { return m_scale * devicePixelRatioF(); }
    QRectF toWidget(const QRect& pixels) const;

    // In pixels of the picture.
    Notifier<std::optional<QPoint>> hovered;
    Notifier<QPoint> clicked;
    Notifier<> zoomed;
    std::function<void(QPainter&)> paintOver = [](QPainter&) {};

private:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

    void zoomAround(QPointF fixed, qreal factor);
    void panBy(QPointF distance);
    std::optional<QPoint> pixelAt(QPointF position) const;

    QImage m_image;
    QImage m_reduced; // QPainter's own reduction drops thin lines.
    qreal m_scale = 1;
    QPointF m_corner;
    bool m_fitted = true;
    QPointF m_grip;
    bool m_dragging = false;
};

} // namespace clawd
