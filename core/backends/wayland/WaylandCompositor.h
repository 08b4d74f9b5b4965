#pragma once

#include "core/backends/wayland/DataControl.h"
#include "core/backends/wayland/SpriteSheets.h"
#include "core/backends/wayland/WaylandSeat.h"

namespace clawd {

// What wlroots and KWin do by the same protocols.
class WaylandCompositor : public Compositor {
public:
    explicit WaylandCompositor(std::unique_ptr<WaylandLink> link)
        : m_link(std::move(link)), m_sheets([this] {
              const auto lock = m_link->lock();
              return Sheet::Maker(*m_link);
          }()) {}

    Result<Space> space() override { return Arrangement{monitorsOf(*m_link)}.space(); }

    Result<QString> text(const Context& context) override { return m_clipboard.text(context); }
    quint64 generation() override { return m_clipboard.generation(); }
    Status setText(const QString& text) override { return m_clipboard.setText(text); }

    void show(const QList<Picture>& sprites) override { m_sprites.show(sprites); }
    Result<QList<Picture>> capture(const QRect& area) override {
        const auto hidden = m_sprites.hideIn(area);
        return grab(area);
    }

    WaylandSeat& seat() override = 0;
    Result<Subscription> watchPointer(WaylandSeat::Heard heard, bool swallows) override {
        TRY(admission());
        return seat().watchPointer(std::move(heard), swallows);
    }

protected:
    virtual Result<QList<Picture>> grab(const QRect& area) = 0;

    WaylandLink& link() { return *m_link; }
    const Sheet::Maker& sheets() const { return m_sheets; }
    DataControl& clipboard() { return m_clipboard; }

private:
    const std::unique_ptr<WaylandLink> m_link;
    const Sheet::Maker m_sheets;
    DataControl m_clipboard{*m_link};
    SpriteSheets m_sprites{m_sheets};
};

} // namespace clawd
