#pragma once

#include "app/inspect/Notifier.h"
#include "core/safety/Approvals.h"

#include <QObject>
#include <QPointer>

class QDialog;

namespace clawd {

// Keeps a dialog open for whichever approval is waiting. Lives on the GUI thread.
class ApprovalPresenter : public QObject {
public:
    explicit ApprovalPresenter(Approvals& approvals);
    ~ApprovalPresenter() override;

    // With the request whose dialog is about to open, or with none once it has closed.
    Notifier<const std::optional<ApprovalRequest>&> changed;

private:
    void follow();

    Approvals& m_approvals;
    QPointer<QDialog> m_dialog;
    QString m_shownId;
};

} // namespace clawd
