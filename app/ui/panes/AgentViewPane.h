#pragma once

#include "app/inspect/Session.h"
#include "app/inspect/ToolRunner.h"
#include "app/ui/panes/ReplyView.h"

class QCheckBox;
class QComboBox;

namespace clawd {

// Calls a reading tool on the inspected window, and shows the reply untouched.
class AgentViewPane : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(AgentViewPane)

public:
    explicit AgentViewPane(Session& session);

private:
    void showEvent(QShowEvent* event) override;
    void read(bool raiseFirst = false);
    ToolCall call() const;

    Session& m_session;
    QComboBox* m_tool;
    QCheckBox* m_onlyWindow;
    ReplyView* m_reply = new ReplyView("agentView");
    Banner* m_covered = new Banner(Glyph::Window, Tone::Warning);
    WindowId m_window = 0;
    ToolRunner m_runner;
};

} // namespace clawd
