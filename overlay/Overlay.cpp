#include "overlay/Overlay.h"

#include <algorithm>

namespace clawd {
Overlay::Overlay(Result<std::unique_ptr<Stage>> stage) : m_stage(std::move(stage)) {
    m_timer.setSingleShot(true);
    m_timer.setTimerType(Qt::PreciseTimer);
    m_timer.callOnTimeout(this, [this] { render(); });
}

Status Overlay::available() const {
    TRY(m_stage);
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

    if (!m_drawings.isEmpty())
        m_timer.start(0ms);
}

void Overlay::take(Layer layer, const QList<Mark>& marks, bool replacing) {
    if (!m_stage || (!marks.isEmpty() && !(*m_stage)->available()))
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
        m_drawings.emplace_back(**m_stage, layer, mark, cursor);
    }
    std::ranges::stable_sort(m_drawings, {}, &Drawing::layer);
    m_timer.start(0ms);
}

void Overlay::render() {
    const auto now = Clock::now();
    Stage& stage = **m_stage;
    if (!m_drawings.isEmpty() && !stage.available())
        m_drawings.clear();
    Millis wait = Stage::lookInterval;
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
    stage.present(figures, m_keptClear);
    if (!m_drawings.isEmpty() || stage.lingers())
        m_timer.start(std::max(wait - Millis(millisSince(now)), 0ms));
}

} // namespace clawd
