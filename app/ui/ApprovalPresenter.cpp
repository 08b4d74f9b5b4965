#include "app/ui/ApprovalPresenter.h"

#include "app/ui/ApprovalDialog.h"
#include "core/base/Mailbox.h"

namespace clawd {

ApprovalPresenter::ApprovalPresenter(Approvals& approvals) : m_approvals(approvals) {
    approvals.onChange([this, mailbox = Mailbox(this)] { mailbox.post([this] { follow(); }); });
}

ApprovalPresenter::~ApprovalPresenter() {
    delete m_dialog;
}

void ApprovalPresenter::follow() {
    const auto pending = m_approvals.pending();
    if (pending && pending->id == m_shownId)
        return;
    // Each request gets a new dialog, so that a click meant for one cannot land on the next.
    delete m_dialog;
    changed(pending);
    if (!pending)
        return;
    m_shownId = pending->id;
    auto* dialog = new ApprovalDialog(*pending);
    connect(dialog, &QDialog::finished, this,
            [this, dialog, id = pending->id] { m_approvals.answer(id, dialog->answer(), "the dialog"); });
    m_dialog = dialog;
    dialog->show();
    dialog->activateWindow();
}

} // namespace clawd
