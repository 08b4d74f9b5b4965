#pragma once

#include "core/safety/Approvals.h"

#include <QCoreApplication>
#include <QDialog>
#include <QTimer>

class QButtonGroup;
class QLabel;
class QPushButton;

namespace clawd {

// Asks the person. It appears while they may be typing or clicking elsewhere, so no button has the focus
// or is the default, and Approve works only after a moment without keys.
class ApprovalDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(ApprovalDialog)

public:
    explicit ApprovalDialog(const ApprovalRequest& request);

    Answer answer() const;

private:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void showEvent(QShowEvent* event) override;
    QLayout* makeFacts(const ApprovalRequest& request);
    QLayout* makeScopes(const ApprovalRequest& request);
    QLayout* makeButtons();
    void showTimeLeft();

    const Clock::time_point m_deadline;
    QButtonGroup* m_scopes = nullptr;
    QPushButton* m_approve = nullptr;
    QLabel* m_timeLeft = nullptr;
    QTimer m_arming;
    QTimer m_countdown;
};

} // namespace clawd
