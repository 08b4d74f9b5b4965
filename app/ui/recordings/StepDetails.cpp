#include "app/ui/recordings/StepDetails.h"

#include "app/inspect/recordings/StepModel.h"
#include "app/inspect/recordings/StepTexts.h"
#include "app/ui/panes/Viewport.h"
#include "core/base/Text.h"
#include "core/guides/Sentences.h"

#include <QAction>
#include <QCheckBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QToolButton>

namespace clawd {

StepDetails::StepDetails(RecordingEditor& editor)
    : m_editor(editor), m_form(new QFormLayout), m_before(new Viewport), m_after(new Viewport),
      m_pictures(makePictures()) {
    m_form->setContentsMargins(12, 8, 10, 8);
    m_form->setHorizontalSpacing(12);
    m_form->setVerticalSpacing(5);
    m_heading->makeHeading();
    m_form->addRow(m_heading);
    m_form->addRow(new Label(tr("Target"), Tone::Quiet), m_where);
    m_name = addField("stepParameter", tr("Parameter"), renameValue);
    m_text = addField("stepText", tr("Text"), setStepText);

    m_mayDiffer = addOption("stepMayDiffer", tr("The application may change the value"),
                            [](Step& step, Recording&, bool isOn) { step.mayDiffer = isOn; });
    m_mayRepeat =
        addOption("stepMayRepeat", tr("The same text as before will do"),
                  [](Step& step, Recording&, bool isOn) { step.as<action::Read>()->mayRepeat = isOn; });
    m_commit = addOption("stepCommit", tr("It submits"),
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
    m_form->addRow(new Label(tr("Then"), Tone::Quiet), expected);
    m_result->setObjectName("stepResult");
    m_result->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_form->addRow(m_result);

    m_repair->addButton(tr("Accept"), [this] { m_editor.acceptRepair(); })->setObjectName("acceptRepair");
    m_repair->addButton(tr("Reject"), [this] { m_editor.rejectRepair(); })->setObjectName("rejectRepair");
    QVBoxLayout* column = makeColumn(this);
    column->addLayout(m_form);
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
    m_form->addRow(new Label(caption, Tone::Quiet), field);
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

QWidget* StepDetails::makePictures() {
    auto* pictures = new QWidget;
    auto* grid = new QGridLayout(pictures);
    grid->setContentsMargins(12, 4, 10, 8);
    grid->setVerticalSpacing(2);
    grid->setRowStretch(1, 1);
    for (Viewport* view : {m_before, m_after}) {
        const int column = view == m_before ? 0 : 1;
        view->setObjectName(view == m_before ? "stepBefore" : "stepAfter");
        view->setAccessibleName(view == m_before ? tr("Before") : tr("After"));
        view->setMinimumSize(80, 90);
        grid->addWidget(new Label(view->accessibleName(), Tone::Quiet), 0, column);
        grid->addWidget(view, 1, column);
        grid->setColumnStretch(column, 1);
    }
    return pictures;
}

void StepDetails::showStep() {
    const Recording& recording = m_editor.recording();
    const Step step = m_editor.step() ? *m_editor.step() : Step();
    const RecordedWindow window = recording.windows.value(step.window - 1);
    const QString application = window.isPage() ? window.site : window.process;
    const QString place = window.dialog ? quoted(window.title, 80) : application;
    m_heading->setText(StepModel::sentenceFor(step, recording));
    m_where->setText(step.target ? tr("%1 in %2").arg(step.target->label(), place) : place);
    m_form->setRowVisible(m_where, step.window != 0);

    const auto text = stepText(step, recording);
    // A field that is being edited keeps its text when the same step is shown again, as during a replay.
    const bool isSameStep = std::exchange(m_row, m_editor.row()) == m_editor.row();
    for (const auto& [field, content] : {std::pair(m_name, valueNameOf(step)), {m_text, text.value_or("")}})
        if (!isSameStep || !field->isModified())
            field->setText(content);
    m_form->setRowVisible(m_name, !valueNameOf(step).isEmpty());
    m_form->setRowVisible(m_text, text.has_value());
    m_mayDiffer->setChecked(step.mayDiffer);
    m_mayDiffer->setText(step.goesByPlace() ? tr("The place may look different")
                                            : tr("The application may change the value"));
    m_form->setRowVisible(m_mayDiffer, step.is<action::Fill>() || step.is<action::Type>() ||
                                           step.is<action::Select>() || step.is<action::Check>() ||
                                           step.goesByPlace());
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
    m_expected->setText(sentenceOf(step.expect));
    m_form->setRowVisible(m_expected->parentWidget(),
                          step.expect.kind != Consequence::Kind::None || !sentenceOf(step.expect).isEmpty());
    showResult(step, m_editor.resultAt(m_editor.row()));
}

void StepDetails::showResult(const Step& step, const StepResult* result) {
    m_form->setRowVisible(m_result, result != nullptr);
    m_pictures->setVisible(result && !(result->before.isEmpty() && result->after.isEmpty()));
    m_before->setImage(QImage::fromData(result ? result->before : QByteArray(), "JPEG"));
    m_after->setImage(QImage::fromData(result ? result->after : QByteArray(), "JPEG"));
    if (!result)
        return m_repair->say({});

    QStringList lines;
    if (result->error)
        lines << result->error->sentence();
    else if (!result->healing.isEmpty())
        lines << tr("Healed: %1.").arg(result->healing);
    if (result->value)
        lines << tr("It read %1.").arg(quoted(*result->value, 500));
    if (!step.namesUsed().isEmpty() || !result->flow.isEmpty())
        lines << result->sentence;
    if (result->isUnverified())
        lines << tr("Done, but not verified: %1.").arg(result->evidence);
    else if (!result->error && !result->evidence.isEmpty())
        lines << tr("Seen: %1.").arg(result->evidence);
    else if (lines.isEmpty())
        lines << tr("Done, and its effect was seen.");
    m_result->setText(lines.join('\n'));
    m_result->setTone(StepModel::toneOf(*result));
    const auto& repair = result->repair ? result->repair : result->dropRepair;
    if (result->newHandler)
        m_repair->say(tr("Answer that dialog so from now on?"));
    else if (repair && step.target)
        m_repair->say(tr("Use %1 from now on?").arg(repair->fingerprint.label()));
    else
        m_repair->say(result->titleRepair ? tr("Use %1 from now on?").arg(quoted(*result->titleRepair))
                                          : QString());
}

} // namespace clawd
