#include "app/ui/editor/StepDialog.h"

#include <QFormLayout>

namespace clawd {

StepDialog::StepDialog(Session& session, RecordingController& controller, const Step& step,
                       const QString& title, QWidget& parent)
    : FormDialog(parent, title, step.id.isEmpty() ? tr("Add") : tr("Apply")), m_editor(session.editor),
      m_controller(controller), m_id(step.id),
      m_fields(step, session, FieldContext::of(session, controller, *this), form()) {
    setObjectName("stepDialog");
    setFormWidth(620);
    if (QWidget* first = findChild<QWidget*>("field1"))
        first->setFocus();
    submit = [this] { conclude(store()); };
    m_editor.opened.add(this, [this] { reject(); });
}

Result<Step> StepDialog::readInto(Recording& recording) {
    TRY_SET(Step step, m_fields.read(recording));
    Recording alone{.parameters = recording.parameters, .steps = {step}};
    m_newParameters = addMissingParameters(alone, m_fields.names());
    recording.parameters = alone.parameters;
    if (step.is<action::Read>() && recording.outputs && !m_fields.names().contains(*step.variable()))
        *recording.outputs << *step.variable();
    return step;
}

Status StepDialog::store() {
    const auto replace = [this](Recording& recording) -> Status {
        TRY_SET(Step changed, readInto(recording));
        const auto [siblings, position] = recording.placeOf(m_id);
        if (!siblings)
            return Error{ErrorCode::NotFound, tr("The step has been deleted meanwhile.")};
        // The steps inside it may have been edited while this dialog was open.
        Step& stored = (*siblings)[position];
        for (qsizetype block = 0; block < changed.blocks().size(); ++block)
            *changed.blocks()[block] = *stored.blocks()[block];
        const QString former = stored.variable() ? *stored.variable() : QString();
        stored = changed;
        if (recording.outputs && !recording.variableNames().contains(former))
            recording.outputs->removeAll(former);
        return {};
    };
    TRY(m_id.isEmpty() ? m_editor.insertBelow(std::bind_front(&StepDialog::readInto, this))
                       : m_editor.editWhole(replace));
    if (!m_newParameters.isEmpty())
        m_controller.said(Tone::Good, tr("New parameter: %1. You are asked for its value when the job runs.")
                                          .arg(m_newParameters.join(", ")));
    return {};
}

} // namespace clawd
