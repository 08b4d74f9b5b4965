#pragma once

#include "app/inspect/Session.h"
#include "app/ui/kit/Notices.h"

class QProgressBar;

namespace clawd {

class TurnView;

// The conversation, and under it the line for a question or a task.
class AssistantPane : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(AssistantPane)

public:
    explicit AssistantPane(Session& session);

private:
    QWidget* makeTranscript();
    QLayout* makeControls();
    void send(bool asTask);
    void showTurns();
    void showControls();
    QString notice() const;

    Session& m_session;
    QMap<quint64, TurnView*> m_views;
    QVBoxLayout* m_turns = nullptr;
    bool m_followsEnd = true;
    ContentOrReason* m_content = nullptr;
    Message* m_message = new Message;
    QLineEdit* m_input;
    Label* m_notice = new Label({}, Tone::Quiet, Label::Fit::Wrap);
    QProgressBar* m_level = nullptr;
    QToolButton* m_talk = nullptr;
    QToolButton* m_clear = nullptr;
    QPushButton* m_task = nullptr;
    QPushButton* m_ask = nullptr;
    QPushButton* m_cancel = nullptr;
};

} // namespace clawd
