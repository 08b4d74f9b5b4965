#include "app/ui/editor/HandlerDialog.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QRadioButton>

namespace clawd {

HandlerDialog::HandlerDialog(Session& session, RecordingController& controller, QWidget& parent)
    : FormDialog(parent, tr("When a message or a dialog comes"), tr("Continue")), m_session(session),
      m_controller(controller), m_context(FieldContext::of(session, controller, *this)),
      m_when(new ConditionField(tr("Whenever"), {}, m_context)),
      m_records(new QCheckBox(tr("Record how I close it, and get back to where the job can go on"))),
      m_rejects(new QRadioButton(
          tr("The application has refused the row. End the job, and go on with the next row"))),
      m_reason(new TemplateField(tr("Reason"), {}, m_context.names)) {
    setObjectName("newHandler");
    setFormWidth(640);
    addNote(tr("Have the message on the screen now. Press Pick and click its text, and leave only the words "
               "that it has each time."),
            Tone::Plain);
    form().addRow(tr("Whenever"), m_when);
    m_records->setObjectName("recordsAnswer");
    m_records->setChecked(true);
    form().addRow(tr("Then"), m_records);
    auto* goesOn = new QRadioButton(tr("It does no harm. Go on with the job"));
    goesOn->setObjectName("goesOn");
    m_rejects->setChecked(true);
    form().addRow(tr("It means"), m_rejects);
    form().addRow(QString(), goesOn);
    m_reason->setObjectName("reason");
    m_reason->setPlaceholderText(tr("For the results, such as: it exists already"));
    form().addRow(tr("Reason"), m_reason);
    connect(m_rejects, &QRadioButton::toggled, m_reason, &QWidget::setEnabled);
    submit = [this] { conclude(add()); };
    session.editor.opened.add(this, [this] { reject(); });
}

Status HandlerDialog::add() {
    TRY_SET(const Condition when, m_when->value());
    QList<Step> ending;
    if (m_rejects->isChecked())
        ending << Step{action::Stop{action::Stop::Ending::Rejected, m_reason->value()}};
    if (!m_records->isChecked() && ending.isEmpty())
        return Error{ErrorCode::InvalidArgument,
                     tr("The job can go on only once it knows how to close it. Let that be recorded.")};
    if (!m_records->isChecked())
        return m_session.editor.addHandler(when, {.steps = ending});
    if (!m_controller.mayPlay())
        return Error{ErrorCode::Busy,
                     tr("Nothing can be recorded while a job is running, or without your consent.")};
    // Once this dialog has gone.
    QTimer::singleShot(0, &m_controller,
                       [&controller = m_controller, &editor = m_session.editor, when, ending] {
                           controller.recordSteps([&editor, when, ending](Recording answer) {
                               // Closing a refusal stores nothing, and a second commit would leave the row
                               // uncertain.
                               if (!ending.isEmpty())
                                   answer.forEachStep([](Step& step) { step.isCommit = false; });
                               answer.steps += ending;
                               return editor.addHandler(when, answer);
                           });
                       });
    return {};
}

} // namespace clawd
