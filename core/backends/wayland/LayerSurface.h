#pragma once

#include "core/backends/wayland/SharedImage.h"

#include <QRegion>

#include <wlr-layer-shell-unstable-v1.h>

namespace clawd {

// A transparent surface over all of one monitor, which takes no input at first. Hold the connection's lock to
// use or destroy it.
class LayerSurface {
public:
    struct Factory {
        explicit Factory(WaylandConnection& link);
        Result<std::unique_ptr<LayerSurface>> make(WaylandConnection::Lock& lock,
                                                   const WaylandConnection::Output& output) const;

        WaylandConnection& link;
        wl_compositor* compositor;
        zwlr_layer_shell_v1* layers;
    };

    LayerSurface(const Factory& factory, const WaylandConnection::Output& output);
    Q_DISABLE_COPY_MOVE(LayerSurface)

    QRect area() const { return m_area; }
    wl_surface* surface() const { return m_surface.get(); }
    // Replaces all that it showed. `paint` draws in the compositor's units, and must stay within `paintedArea`.
    Status draw(const QRegion& paintedArea, const std::function<void(QPainter&)>& paint);
    void setTakesInput(bool takes);

private:
    const Factory& m_factory;
    const QRect m_area;
    const int m_scale;
    std::unique_ptr<SharedImage> m_shown;
    QRegion m_paintedArea;
    Proxy<wl_surface> m_surface;
    Proxy<zwlr_layer_surface_v1> m_layer;
    bool m_configured = false;
};

} // namespace clawd
