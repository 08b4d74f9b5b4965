#pragma once

#include "app/ui/editor/ConditionField.h"

class QRadioButton;

namespace clawd {

// Teaches the open job what to do when a message or a dialog comes: how to close it, and what that means for
// the row.
class HandlerDialog : public FormDialog {
    Q_DECLARE_TR_FUNCTIONS(HandlerDialog)

public:
    HandlerDialog(Session& session, RecordingController& controller, QWidget& parent);

private:
    Status add();

    Session& m_session;
    RecordingController& m_controller;
    const FieldContext m_context;
    ConditionField* m_when;
    QCheckBox* m_records;
    QRadioButton* m_rejects;
    TemplateField* m_reason;
};

} // namespace clawd
