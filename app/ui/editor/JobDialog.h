#pragma once

#include "app/ui/editor/ConditionField.h"

namespace clawd {

// All of the open job but its steps: its description, parameters, outputs and the conditions of its handlers.
class JobDialog : public FormDialog {
    Q_DECLARE_TR_FUNCTIONS(JobDialog)

public:
    JobDialog(Session& session, RecordingController& controller, QWidget& parent);

private:
    void addHeading(const QString& text, const QString& note);
    void addParameter(const Parameter& parameter);
    void addOutputs(const Recording& job);
    void addHandler(qsizetype index, const Handler& handler);

    const FieldContext m_context;
    QList<std::function<Status(Recording&)>> m_changes;
    QList<std::function<Status(Recording&)>> m_renames; // After those, which use the former names.
};

} // namespace clawd
