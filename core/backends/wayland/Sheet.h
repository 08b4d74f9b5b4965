#pragma once

#include "core/backends/wayland/SharedImage.h"

#include <QRegion>

#include <wlr-layer-shell-unstable-v1.h>

namespace clawd {

// A transparent surface over all of one monitor, which takes no input at first. It lives under the link's lock.
class Sheet {
public:
    // What sheets are made with.
    struct Maker {
        explicit Maker(WaylandLink& link);
        Result<std::unique_ptr<Sheet>> make(WaylandLink::Lock& lock, const WaylandLink::Output& output) const;

        WaylandLink& link;
        wl_compositor* compositor;
        zwlr_layer_shell_v1* layers;
    };

    Sheet(const Maker& maker, const WaylandLink::Output& output);
    Q_DISABLE_COPY_MOVE(Sheet)

    QRect area() const { return m_area; }
    wl_surface* surface() const { return m_surface.get(); }
    // In place of all that it showed. `paint` counts in the compositor's units, and stays within `reach`.
    Status draw(const QRegion& reach, const std::function<void(QPainter&)>& paint);
    void setTakesInput(bool takes);

private:
    const Maker& m_maker;
    const QRect m_area;
    const int m_scale;
    std::unique_ptr<SharedImage> m_shown;
    QRegion m_reach;
    Proxy<wl_surface> m_surface;
    Proxy<zwlr_layer_surface_v1> m_layer;
    bool m_configured = false;
};

} // namespace clawd
