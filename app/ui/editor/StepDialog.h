#pragma once

#include "app/ui/editor/StepForm.h"

namespace clawd {

// Makes a new step below the selected one, or changes a step of the open job.
class StepDialog : public FormDialog {
    Q_DECLARE_TR_FUNCTIONS(StepDialog)

public:
    // A step without an id is new.
    StepDialog(Session& session, RecordingController& controller, const Step& step, const QString& title,
               QWidget& parent);

private:
    Status store();
    Result<Step> readInto(Recording& recording);

    RecordingEditor& m_editor;
    RecordingController& m_controller;
    const QString m_id;
    StepForm m_fields;
    QStringList m_newParameters;
};

} // namespace clawd
