#include "app/ui/recordings/SaveDialog.h"

#include "app/inspect/recordings/StepModel.h"
#include "core/base/Text.h"
#include "core/base/Translation.h"
#include "core/guides/Sentences.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QStandardItemModel>
#include <QTreeView>

namespace clawd {

SaveDialog::SaveDialog(Session& session, const Draft& draft, QWidget& parent)
    : FormDialog(parent, tr("Save the job"), tr("Save")), m_session(session), m_draft(draft),
      m_name(addField("recordingName", tr("Name"), {})),
      m_app(addField("recordingApp", tr("Application"), draft.app)) {
    setObjectName("saveRecording");
    m_name->setPlaceholderText(tr("What it does, such as “save a note”"));
    if (session.uiServices.recorderServices.recorder.state().isRecovered)
        addNote(tr("This recording had not been saved when clawdcursor last ended."), Tone::Plain);
    addSteps();
    for (const QString& note : draft.notes)
        addNote(translated(note), Tone::Warning);
    askAboutParameters();
    for (const QString& title : draft.incidentalDialogs()) {
        addNote(tr("The dialog “%1” came by itself.").arg(title.simplified()), Tone::Plain);
        auto* handles = m_handled[title] =
            new QCheckBox(tr("Answer it whenever it shows, and go on if it does not"));
        handles->setObjectName("asHandler");
        handles->setChecked(true);
        connect(handles, &QCheckBox::toggled, this, [this] { showSteps(); });
        form().addRow(handles);
    }

    buttons().button(QDialogButtonBox::Cancel)->setText(tr("Later"));
    QPushButton* discard = buttons().addButton(tr("Discard"), QDialogButtonBox::ResetRole);
    discard->setObjectName("discard");
    discard->setAutoDefault(false);
    connect(discard, &QPushButton::clicked, this,
            [&session] { session.uiServices.recorderServices.recorder.discard(); });
    submit = [this] { save(); };
    // Its caller may save it too, or begin another.
    session.uiServices.runs.changed.add(this, [this] {
        if (m_session.uiServices.runs.recorder().phase != Recorder::Phase::Unsaved && !m_worker.isBusy())
            reject();
    });
}

void SaveDialog::addSteps() {
    m_steps = new QStandardItemModel(0, 1, this);
    QTreeView* list = makeList(tr("Steps"));
    list->setObjectName("draftSteps");
    list->setModel(m_steps);
    list->setHeaderHidden(true);
    list->setFrameShape(QFrame::StyledPanel);
    form().addRow(list);
    m_weaknesses = addNote({}, Tone::Warning);
    m_weaknesses->setObjectName("weaknesses");
    showSteps();
    constexpr int mostLines = 8;
    list->setFixedHeight(std::min(m_steps->rowCount(), mostLines) * list->sizeHintForRow(0) + 6);
}

void SaveDialog::showSteps() {
    constexpr qsizetype mostWeaknesses = 3;
    const SaveChoices chosen = choices();
    const Recording flow = m_draft.toFlow(chosen.plain, chosen.keptDialogs, true);
    const QList<ListedStep> rows = flow.allSteps();
    m_steps->setRowCount(0);
    for (int row = 0; row < rows.size(); ++row) {
        if (StepMoves::outerBlockOf(rows, row) == ListedStep::Block::Setup)
            continue;
        auto* item = new QStandardItem(
            QString("%1. %2").arg(QString::number(row + 1), StepModel::lineFor(rows[row], flow)));
        item->setData(int(weaknessOf(rows[row]).isEmpty() ? Tone::Plain : Tone::Warning), toneRole);
        m_steps->appendRow(item);
    }
    QStringList lines;
    const QStringList weaknesses = weaknessesOf(flow);
    for (const QString& weakness : weaknesses.mid(0, mostWeaknesses))
        lines << translated(weakness);
    if (weaknesses.size() > mostWeaknesses)
        lines << tr("More weak steps: %1. The editor marks them all.").arg(weaknesses.size() - mostWeaknesses);
    m_weaknesses->setText(lines.join('\n'));
    m_weaknesses->setVisible(!lines.isEmpty());
}

void SaveDialog::askAboutParameters() {
    const QList<Parameter> parameters = m_draft.toFlow({}, {}, true).parameters;
    if (!parameters.isEmpty())
        addNote(tr("These values can differ each time, and can come from the columns of a sheet. Give each a "
                   "name that you will know."),
                Tone::Plain);
    if (!m_draft.unsure.isEmpty())
        addNote(tr("Some texts were typed where a password cannot be told from other text. Those that you do "
                   "not mark as plain are not stored, and are asked for each time."));
    for (const Parameter& parameter : parameters) {
        QLineEdit* name = m_names[parameter.name] = makeField("name_" + parameter.name, parameter.name, {});
        name->setAccessibleName(tr("Name of the parameter %1").arg(parameter.name));
        name->setFixedWidth(24 * fontMetrics().averageCharWidth());
        if (m_draft.unsure.contains(parameter.name))
            form().addRow(name, makeUnsureValue(parameter.name));
        else
            form().addRow(name, new Label(parameter.secret ? tr("A secret, which is not stored")
                                                           : tr("was “%1”").arg(parameter.fallback),
                                          Tone::Quiet, Label::Fit::Elide));
    }
}

QLayout* SaveDialog::makeUnsureValue(const QString& name) {
    auto* text = new QLineEdit(m_draft.recording.parameter(name)->fallback);
    text->setCursorPosition(0);
    text->setReadOnly(true);
    text->setEchoMode(QLineEdit::Password);
    text->setAccessibleName(name);
    auto* plain = m_plain[name] = new QCheckBox(tr("Plain text"));
    plain->setObjectName("plain_" + name);
    connect(plain, &QCheckBox::toggled, text, [this, text](bool shows) {
        text->setEchoMode(shows ? QLineEdit::Normal : QLineEdit::Password);
        showSteps();
    });
    return makeRow({text, plain}, {});
}

SaveChoices SaveDialog::choices() const {
    SaveChoices chosen{m_name->text().simplified(), m_app->text().trimmed()};
    for (const auto& [name, box] : m_plain.asKeyValueRange())
        if (box->isChecked())
            chosen.plain << name;
    for (const auto& [title, box] : m_handled.asKeyValueRange())
        if (!box->isChecked())
            chosen.keptDialogs << title;
    for (const auto& [name, field] : m_names.asKeyValueRange())
        chosen.parameterNames[name] =
            field->text().trimmed().isEmpty() ? name : parameterNameFor(field->text());
    return chosen;
}

void SaveDialog::save() {
    const QString name = m_name->text().simplified();
    const QString app = m_app->text().trimmed();
    if (name.isEmpty())
        return reportProblem(tr("Give the job a name."));
    if (const QStringList names = choices().parameterNames.values();
        QSet(names.begin(), names.end()).size() < names.size())
        return reportProblem(tr("Two parameters have the same name. Change one."));
    if (const Status named = GuideStore::checkRecordingName(name); !named)
        return conclude(named);
    if (app.isEmpty())
        return reportProblem(tr("Name the application that the job is listed under."));
    const bool wasWarned = std::exchange(m_warnedOf, app + '/' + name) == app + '/' + name;
    const auto write = [&services = m_session.uiServices.recorderServices, name, app, chosen = choices(),
                        wasWarned](const Context& context) -> Result<SavedRecording> {
        const auto file = services.tools.guides.find(app);
        if (const QString earlier = file ? file->guide->earlierNameFor(name) : QString();
            !wasWarned && !earlier.isEmpty())
            return Error{ErrorCode::Ambiguous,
                         tr("There is a job %1 already. If you save again, it is kept as %2.")
                             .arg(quoted(name), quoted(earlier))};
        return services.recorder.save(chosen, context);
    };
    m_worker.run(write, [this](const Result<SavedRecording>& saved) {
        if (saved)
            m_session.editor.open(saved->key, saved->recording.name);
        conclude(saved);
    });
}

} // namespace clawd
