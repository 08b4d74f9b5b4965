#include "app/ui/editor/StepDetails.h"

#include "app/inspect/Displayed.h"
#include "app/inspect/recordings/StepModel.h"
#include "app/inspect/recordings/StepTexts.h"
#include "app/ui/recordings/StepPictures.h"
#include "core/base/Text.h"
#include "core/guides/Sentences.h"

#include <QAction>
#include <QCheckBox>
#include <QLineEdit>
#include <QPushButton>
#include <QRegularExpression>
#include <QToolButton>

namespace clawd {

StepDetails::StepDetails(RecordingEditor& editor, const StepCommands& commands)
    : m_editor(editor), m_form(new FormGrid), m_pictures(new StepPictures("step")) {
    m_form->setContentsMargins(12, 8, 10, 8);
    m_form->setHorizontalSpacing(12);
    m_form->setVerticalSpacing(5);
    m_heading->makeHeading();
    m_form->addRow(m_heading);
    auto* target = new QWidget;
    target->setLayout(makeRow({m_where, makeToolButton(commands.pickTarget)}, {}));
    m_form->addRow(target, tr("Target"));
    m_name = addField("stepParameter", tr("Parameter"), renameValue);
    m_text = addField("stepText", tr("Text"), setStepText);

    m_mayDiffer = addOption("stepMayDiffer", tr("The application may change the value"),
                            [](Step& step, Recording&, bool isOn) { step.mayDiffer = isOn; });
    m_mayRepeat =
        addOption("stepMayRepeat", tr("The same text as before will do"),
                  [](Step& step, Recording&, bool isOn) { step.as<action::Read>()->mayRepeat = isOn; });
    m_commit = addOption("stepCommit", tr("It submits, so a run does it only once for a row"),
                         [](Step& step, Recording&, bool isOn) { step.isCommit = isOn; });
    m_optional = addOption("stepOptional", tr("Skip it if its target is not there"),
                           [](Step& step, Recording&, bool isOn) { step.isOptional = isOn; });
    m_pinned = addOption(
        "stepPinned", tr("Only in a window with the recorded title"),
        [](Step& step, Recording& recording, bool isOn) { recording.windows[step.window - 1].pinned = isOn; });

    auto* forget = new QAction(iconOf(Glyph::Trash), tr("Do not wait for this"), this);
    forget->setObjectName("forgetConsequence");
    connect(forget, &QAction::triggered, this, [this] {
        (void)m_editor.edit([](Step& step, Recording&) {
            step.expect = {};
            return Status();
        });
    });
    auto* expected = new QWidget;
    expected->setLayout(makeRow({m_expected, makeToolButton(forget, Qt::ToolButtonIconOnly)}, {}));
    m_form->addRow(expected, tr("Then"));
    m_result->setObjectName("stepResult");
    m_result->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_form->addRow(m_result);
    m_teach = new QPushButton(iconOf(Glyph::Add), tr("Teach the job what to do about this…"));
    connect(m_teach, &QPushButton::clicked, commands.addHandler, &QAction::trigger);
    m_form->addRow(m_teach);

    m_repair->addButton(tr("Accept"), [this] { m_editor.acceptRepair(); })->setObjectName("acceptRepair");
    m_repair->addButton(tr("Reject"), [this] { m_editor.rejectRepair(); })->setObjectName("rejectRepair");
    QVBoxLayout* column = makeColumn(this);
    column->addLayout(m_form);
    m_weakness->setObjectName("weakness");
    m_addCheck = m_weakness->addButton(tr("Add check"), [action = commands.addCheck] { action->trigger(); });
    column->addWidget(m_weakness);
    column->addWidget(m_repair);
    column->addWidget(m_pictures, 1);
    column->addStretch();

    for (Notifier<>* change : {&editor.changed, &editor.selectionChanged})
        change->add(this, [this] { showStep(); });
    showStep();
}

QLineEdit* StepDetails::addField(const char* name, const QString& caption,
                                 Status (*change)(Step&, Recording&, const QString&)) {
    auto* field = new QLineEdit;
    field->setObjectName(name);
    field->setAccessibleName(caption);
    field->setMaxLength(std::numeric_limits<int>::max());
    m_form->addRow(field, caption);
    connect(field, &QLineEdit::editingFinished, this, [this, field, change] {
        if (!field->isModified())
            return;
        field->setModified(false);
        const Status edited = m_editor.edit(
            [&](Step& step, Recording& recording) { return change(step, recording, field->text()); });
        m_editor.failed(edited ? QString() : edited.error().sentence());
    });
    return field;
}

QCheckBox* StepDetails::addOption(const char* name, const QString& caption,
                                  void (*change)(Step&, Recording&, bool)) {
    auto* option = new QCheckBox(caption);
    option->setObjectName(name);
    m_form->addRow(option);
    connect(option, &QCheckBox::clicked, this, [this, change](bool isOn) {
        (void)m_editor.edit([&](Step& step, Recording& recording) {
            change(step, recording, isOn);
            return Status();
        });
    });
    return option;
}

void StepDetails::showStep() {
    const Recording& recording = m_editor.recording();
    const Step step = m_editor.step() ? *m_editor.step() : Step();
    const RecordedWindow window = recording.windows.value(step.window - 1);
    const QString application = window.isPage() ? window.site : window.process;
    const QString place = window.dialog ? quoted(window.title, 80) : application;
    m_heading->setText(StepModel::sentenceFor(step, recording));
    if (step.target)
        m_where->setText(tr("%1 in %2").arg(displayed(step.target->label()), place));
    else
        m_where->setText(step.query ? displayed(labelOf(*step.query)) : place);
    m_form->setRowVisible(m_where->parentWidget(),
                          step.window != 0 || step.query || step.is<action::Unknown>());
    const QString weakness = m_editor.step() ? weaknessOf(m_editor.rows().at(m_editor.row())) : QString();
    m_weakness->say(weakness.isEmpty() ? weakness : tr("This step is weak: %1.").arg(displayed(weakness)));
    m_addCheck->setVisible(step.lacksEvidence(true));

    const auto text = stepText(step, recording);
    // A field that is being edited keeps its text when the same step is shown again, as during a replay.
    const bool isSameStep = std::exchange(m_row, m_editor.row()) == m_editor.row();
    for (const auto& [field, content] : {std::pair(m_name, valueNameOf(step)), {m_text, text.value_or("")}})
        if (!isSameStep || !field->isModified())
            field->setText(content);
    m_form->setRowVisible(m_name, !valueNameOf(step).isEmpty());
    m_form->setRowVisible(m_text, text.has_value());
    m_form->setCaption(m_name, step.variable() ? tr("Variable") : tr("Parameter"));
    m_form->setCaption(m_text, recording.parameter(valueNameOf(step)) ? tr("Usual value") : tr("Text"));
    m_mayDiffer->setChecked(step.mayDiffer);
    m_mayDiffer->setText(step.goesByPlace() ? tr("The place may look different")
                                            : tr("The application may change the value"));
    m_form->setRowVisible(m_mayDiffer, step.is<action::Fill>() || step.is<action::Type>() ||
                                           step.is<action::Select>() || step.is<action::Check>() ||
                                           step.goesByPlace() ||
                                           (step.pressedKey().isPaste() && !step.isWritten()));
    m_commit->setChecked(step.isCommit);
    m_form->setRowVisible(m_commit, step.presses() || step.isCommit);
    m_optional->setChecked(step.isOptional);
    m_form->setRowVisible(m_optional, step.target || step.query);
    m_mayRepeat->setChecked(step.is<action::Read>() && step.as<action::Read>()->mayRepeat);
    m_form->setRowVisible(m_mayRepeat, step.is<action::Read>());
    // The title is checked at a window's first step.
    const auto firstInWindow = std::ranges::find(m_editor.rows(), step.window,
                                                 [](const ListedStep& listed) { return listed.step->window; });
    m_pinned->setChecked(window.pinned);
    m_form->setRowVisible(m_pinned, !window.process.isEmpty() && !window.dialog &&
                                        firstInWindow - m_editor.rows().begin() == m_editor.row());
    m_expected->setText(displayed(sentenceOf(step.expect)));
    m_form->setRowVisible(m_expected->parentWidget(),
                          step.expect.kind != Consequence::Kind::None || !sentenceOf(step.expect).isEmpty());
    showResult(step, m_editor.resultAt(m_editor.row()));
}

void StepDetails::showResult(const Step& step, const StepResult* result) {
    m_form->setRowVisible(m_result, result != nullptr);
    // These are the codes of a message or a dialog that the job did not expect.
    m_form->setRowVisible(
        m_teach, result && result->error && !step.is<action::Stop>() &&
                     (result->error->code == ErrorCode::Rejected || result->error->code == ErrorCode::Covered));
    const StepResult shown = result ? *result : StepResult();
    m_pictures->setPictures(shown.before, shown.after, shown.mark);
    if (!result)
        return m_repair->say({});

    const QString evidence = displayed(result->evidence).remove(QRegularExpression(R"(\.\z)"));
    QStringList lines;
    if (result->error)
        lines << displayed(result->error->sentence());
    else if (!result->healing.isEmpty())
        lines << tr("Healed: %1.").arg(displayed(result->healing));
    if (result->value)
        lines << tr("It read %1.").arg(quoted(*result->value, 500));
    if (!step.namesUsed().isEmpty() || !result->flow.isEmpty())
        lines << displayed(result->sentence);
    if (result->isUnverified())
        lines << tr("Done, but not verified: %1.").arg(evidence);
    else if (!result->error && !result->evidence.isEmpty())
        lines << tr("Seen: %1.").arg(evidence);
    else if (lines.isEmpty())
        lines << tr("Done, and its effect was seen.");
    m_result->setText(lines.join('\n'));
    m_result->setToolTip(tr("It took %1 ms.").arg(result->milliseconds));
    m_result->setTone(StepModel::toneOf(*result));
    const auto& repair = result->repair ? result->repair : result->dropRepair;
    if (result->newHandler)
        m_repair->say(tr("Answer that dialog so from now on?"));
    else if (repair && step.target)
        m_repair->say(tr("Use %1 from now on?").arg(displayed(repair->fingerprint.label())));
    else
        m_repair->say(result->titleRepair ? tr("Use %1 from now on?").arg(quoted(*result->titleRepair))
                                          : QString());
}

} // namespace clawd
