#pragma once

#include "app/inspect/Session.h"
#include "app/inspect/ToolRunner.h"
#include "app/ui/panes/ReplyView.h"

class QCheckBox;
class QComboBox;
class QScrollArea;

namespace clawd {

class ArgumentForm;

// Runs any tool from a form made of its declaration.
class ConsolePane : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(ConsolePane)

public:
    explicit ConsolePane(Session& session);

private:
    void showForm();
    void runOrCancel();
    void showRunButton();
    ToolCall call() const;

    Session& m_session;
    QComboBox* m_tool;
    QCheckBox* m_focusFirst;
    QPushButton* m_run;
    QScrollArea* m_scroller;
    ArgumentForm* m_form = nullptr;
    ReplyView* m_reply = new ReplyView("consoleReply");
    ToolRunner m_runner;
};

} // namespace clawd
