#include "overlay/Overlay.h"

#include <algorithm>

namespace clawd {
Overlay::Overlay(Result<std::unique_ptr<OverlayOutput>> output) : m_output(std::move(output)) {
    m_timer.setSingleShot(true);
    m_timer.setTimerType(Qt::PreciseTimer);
    m_timer.callOnTimeout(this, [this] { render(); });
}

Status Overlay::available() const {
    TRY(m_output);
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
    if (!m_animations.isEmpty())
        render();
}

void Overlay::keepClear(const ScreenRect& area) {
    m_keptClear = area.toQRect();

    if (!m_animations.isEmpty())
        m_timer.start(0ms);
}

void Overlay::take(Layer layer, const QList<Mark>& marks, bool replacing) {
    if (!m_output || (!marks.isEmpty() && !(*m_output)->available()))
        return;
    const auto isOfLayer = [layer](const MarkAnimation& animation) { return animation.layer() == layer; };
    std::optional<Pose> cursor;
    for (const MarkAnimation& animation : std::as_const(m_animations))
        if (isOfLayer(animation) && animation.shape() == Mark::Shape::Cursor)
            cursor = animation.pose();
    if (replacing)
        m_animations.removeIf(isOfLayer);
    for (const Mark& mark : marks) {
        if (mark.shape == Mark::Shape::Cursor || mark.shape == Mark::Shape::Caption)
            m_animations.removeIf(
                [&](const MarkAnimation& old) { return isOfLayer(old) && old.shape() == mark.shape; });
        if (std::ranges::count_if(m_animations, isOfLayer) >= Mark::mostAtOnce)
            m_animations.erase(std::ranges::find_if(m_animations, isOfLayer));
        m_animations.emplace_back(**m_output, layer, mark, cursor);
    }
    std::ranges::stable_sort(m_animations, {}, &MarkAnimation::layer);
    m_timer.start(0ms);
}

void Overlay::render() {
    const auto now = Clock::now();
    OverlayOutput& output = **m_output;
    if (!m_animations.isEmpty() && !output.available())
        m_animations.clear();
    Millis wait = OverlayOutput::surroundingsInterval;
    Figures figures;
    for (auto animation = m_animations.begin(); animation != m_animations.end();) {
        const std::optional<Millis> holds = animation->advance(now);
        if (!holds) {
            animation = m_animations.erase(animation);
            continue;
        }
        wait = std::min(wait, *holds);
        if (!m_approvalOpen || animation->layer() == Layer::Approval)
            figures += animation->figures();
        ++animation;
    }
    output.present(figures, m_keptClear);
    if (!m_animations.isEmpty() || output.needsMoreFrames())
        m_timer.start(std::max(wait - Millis(millisSince(now)), 0ms));
}

} // namespace clawd
