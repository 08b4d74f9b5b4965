#pragma once

#include "core/backends/wayland/DataControl.h"
#include "core/backends/wayland/SpriteLayers.h"
#include "core/backends/wayland/WaylandSeat.h"

namespace clawd {

// What wlroots and KWin do by the same protocols.
class WaylandCompositor : public Compositor {
public:
    explicit WaylandCompositor(std::unique_ptr<WaylandConnection> link)
        : m_link(std::move(link)), m_sheets([this] {
              const auto lock = m_link->lock();
              return LayerSurface::Factory(*m_link);
          }()) {}

    Result<CoordinateMap> coordinates() override { return CompositorScene{monitorsOf(*m_link)}.coordinates(); }

    Result<QString> text(const Context& context) override { return m_clipboard.text(context); }
    quint64 generation() override { return m_clipboard.generation(); }
    Status setText(const QString& text) override { return m_clipboard.setText(text); }

    void show(const QList<Picture>& sprites) override { m_sprites.show(sprites); }
    Result<QList<Picture>> capture(const QRect& area) override {
        const auto hidden = m_sprites.hideIn(area);
        return grab(area);
    }

    WaylandSeat& seat() override = 0;
    Result<Subscription> watchInput(WaylandSeat::PointerHandler onEvent, bool swallows) override {
        TRY(admission());
        return seat().watchPointer(std::move(onEvent), swallows);
    }

protected:
    virtual Result<QList<Picture>> grab(const QRect& area) = 0;

    WaylandConnection& link() { return *m_link; }
    const LayerSurface::Factory& layerFactory() const { return m_sheets; }
    DataControl& clipboard() { return m_clipboard; }

private:
    const std::unique_ptr<WaylandConnection> m_link;
    const LayerSurface::Factory m_sheets;
    DataControl m_clipboard{*m_link};
    SpriteLayers m_sprites{m_sheets};
};

} // namespace clawd
