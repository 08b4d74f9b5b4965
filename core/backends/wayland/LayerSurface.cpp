#include "core/backends/wayland/LayerSurface.h"

#include <QPainter>
#include <QtMath>

namespace clawd {

LayerSurface::Factory::Factory(WaylandConnection& link)
    : link(link), compositor(link.bind<wl_compositor>(wl_compositor_interface, 4)),
      layers(link.bind<zwlr_layer_shell_v1>(zwlr_layer_shell_v1_interface, 1)) {}

Result<std::unique_ptr<LayerSurface>>
LayerSurface::Factory::make(WaylandConnection::Lock& lock, const WaylandConnection::Output& output) const {
    if (!compositor || !layers)
        return Error{ErrorCode::Unsupported,
                     "The compositor has no layer shell, so nothing can lie over its windows."};
    auto layer = std::make_unique<LayerSurface>(*this, output);
    TRY(link.await(lock, [&] { return layer->m_configured; }));
    TRY(layer->draw({}, [](QPainter&) {}));
    return layer;
}

LayerSurface::LayerSurface(const Factory& factory, const WaylandConnection::Output& output)
    : m_factory(factory), m_area(output.area), m_scale(qCeil(output.density() - 0.01)),
      m_paintedArea(output.area),
      m_surface(wl_compositor_create_surface(factory.compositor), wl_surface_destroy),
      m_layer(zwlr_layer_shell_v1_get_layer_surface(factory.layers, surface(), output.output,
                                                    ZWLR_LAYER_SHELL_V1_LAYER_OVERLAY, "on-screen-display"),
              zwlr_layer_surface_v1_destroy) {
    static const zwlr_layer_surface_v1_listener listener{
        [](void* self, zwlr_layer_surface_v1* layer, uint32_t serial, uint32_t, uint32_t) {
            zwlr_layer_surface_v1_ack_configure(layer, serial);
            static_cast<LayerSurface*>(self)->m_configured = true;
        },
        ignoreEvent};
    zwlr_layer_surface_v1_add_listener(m_layer.get(), &listener, this);
    constexpr uint32_t everyEdge = 15;
    constexpr int overPanels = -1;
    zwlr_layer_surface_v1_set_anchor(m_layer.get(), everyEdge);
    zwlr_layer_surface_v1_set_exclusive_zone(m_layer.get(), overPanels);
    wl_surface_set_buffer_scale(surface(), m_scale);
    setTakesInput(false);
}

// A new buffer costs only the pages that are painted, and the compositor may still be reading the last.
Status LayerSurface::draw(const QRegion& paintedArea, const std::function<void(QPainter&)>& paint) {
    TRY_SET(auto next, SharedImage::make(m_factory.link, m_area.size() * m_scale));
    QPainter painter(&next->image());
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.scale(m_scale, m_scale);
    painter.translate(-m_area.topLeft());
    paint(painter);
    painter.end();
    wl_surface_attach(surface(), next->buffer(), 0, 0);
    for (const QRect& part :
         ((std::exchange(m_paintedArea, paintedArea) + paintedArea) & m_area).translated(-m_area.topLeft()))
        wl_surface_damage(surface(), part.x(), part.y(), part.width(), part.height());
    wl_surface_commit(surface());
    m_shown = std::move(next);
    return {};
}

void LayerSurface::setTakesInput(bool takes) {
    const Proxy<wl_region> nowhere(wl_compositor_create_region(m_factory.compositor), wl_region_destroy);
    wl_surface_set_input_region(surface(), takes ? nullptr : nowhere.get());
    wl_surface_commit(surface());
}

} // namespace clawd
