#include "app/ui/Highlighter.h"

#include <algorithm>

namespace clawd {
namespace {

// Long enough to look from our window to the application.
constexpr Millis highlightDuration = 1200ms;

} // namespace

Highlighter::Highlighter(Session& session) : m_session(session) {
    session.inspection.selectionChanged.add(this, [this] { outlineSelection(); });
    session.actionBegan.add(this, [this] { m_session.uiServices.board.erase(Layer::Selection); });
}

void Highlighter::hold(bool held) {
    if (std::exchange(m_held, held) && !held)
        outlineSelection();
}

void Highlighter::outlineSelection() {
    const Scene& scene = m_session.inspection.scene();
    const ScreenRect bounds = m_session.inspection.selectedBounds();
    const bool covered = std::ranges::any_of(
        scene.covers, [&](const ScreenRect& cover) { return cover.contains(bounds.centre()); });
    if (bounds.isEmpty() || covered || scene.view.window.minimized ||
        m_session.inspector.mode() != Inspector::Mode::Present)
        return m_session.uiServices.board.erase(Layer::Selection);
    m_session.uiServices.board.replace(
        Layer::Selection,
        {Mark::around(bounds, QColor(0xd926a9), m_held ? std::nullopt : std::optional(highlightDuration))});
}

} // namespace clawd
