#pragma once

#include "app/inspect/Session.h"

namespace clawd {

// Outlines a new selection on the real desktop for a moment.
class Highlighter : public QObject {
public:
    explicit Highlighter(Session& session);

    // While held, the outline stays.
    void hold(bool held);

private:
    void outlineSelection();

    Session& m_session;
    bool m_held = false;
};

} // namespace clawd
