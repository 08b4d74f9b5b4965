#pragma once

#include "app/inspect/Session.h"

#include <QWidget>

#include <array>

namespace clawd {

// Outlines a new selection on the real desktop for a moment. The outline is four strips, each too thin to
// count as a window that covers the target, and input passes through them.
class Highlighter : public QObject {
public:
    explicit Highlighter(Session& session);

    // While held, the outline stays.
    void hold(bool held);

private:
    void outlineSelection();
    void hide();

    Session& m_session;
    std::array<QWidget, 4> m_strips;
    QTimer m_fade;
    bool m_held = false;
};

} // namespace clawd
