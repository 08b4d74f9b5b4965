#pragma once

#include "app/inspect/Session.h"
#include "app/ui/kit/Controls.h"

class QPlainTextEdit;

namespace clawd {

// One question with its reply, or one task with its steps.
class TurnView : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(TurnView)

public:
    TurnView(Session& session, quint64 turn);

    void present(const Turn& turn);

private:
    void presentAdvice(const Turn& turn);
    void presentTask(const TaskState& task);
    static QString footerOf(const Turn& turn);
    static QString footerOf(const TaskState& task);
    void paintEvent(QPaintEvent* event) override;

    const Conversation& m_conversation;
    Label* m_asked;
    QVBoxLayout* m_steps = new QVBoxLayout;
    Label* m_reply;
    QLabel* m_closeUp = new QLabel;
    qint64 m_closeUpKey = 0;
    Label* m_place;
    QPlainTextEdit* m_offered;
    Label* m_problem;
    QPushButton* m_accept;
    QPushButton* m_decline;
    QPushButton* m_again;
    QPushButton* m_showMe;
    QPushButton* m_setUp;
    Label* m_footer;
};

} // namespace clawd
