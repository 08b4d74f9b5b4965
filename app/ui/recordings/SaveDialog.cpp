#include "app/ui/recordings/SaveDialog.h"

#include "core/base/Text.h"
#include "core/guides/Sentences.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>

namespace clawd {

SaveDialog::SaveDialog(Session& session, const Draft& draft, QWidget& parent)
    : FormDialog(parent, tr("Save the recording"), tr("Save")), m_session(session),
      m_name(addField("recordingName", tr("Name"), {})),
      m_app(addField("recordingApp", tr("Guide"), draft.app)) {
    setObjectName("saveRecording");
    m_name->setPlaceholderText(tr("What it does, such as “save a note”"));
    if (session.uiServices.recorderServices.recorder.state().isRecovered)
        addNote(tr("This recording had not been saved when clawdcursor last ended."), Tone::Plain);
    addNote(tr("Steps: %1. You can change them afterwards.").arg(draft.recording.steps.size()));
    for (const QString& note : draft.notes)
        addNote(note, Tone::Warning);
    constexpr qsizetype mostWeaknesses = 5;
    for (const QString& weakness : weaknessesOf(draft.recording).mid(0, mostWeaknesses))
        addNote(weakness, Tone::Warning);
    askAboutUnsure(draft);
    for (const QString& title : draft.incidentalDialogs()) {
        addNote(tr("The dialog “%1” came by itself.").arg(title.simplified()), Tone::Plain);
        auto* handles = m_handled[title] =
            new QCheckBox(tr("Answer it whenever it shows, and go on if it does not"));
        handles->setObjectName("asHandler");
        handles->setChecked(true);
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

void SaveDialog::askAboutUnsure(const Draft& draft) {
    if (!draft.unsure.isEmpty())
        addNote(
            tr("These texts were typed where a password cannot be told from other text. Those that you do not "
               "mark as plain are left out of the guide, and asked for at each replay."),
            Tone::Plain);
    for (const QString& name : draft.unsure) {
        const Parameter* parameter = draft.recording.parameter(name);
        if (!parameter)
            continue;
        auto* text = new QLineEdit(parameter->fallback);
        text->setCursorPosition(0);
        text->setReadOnly(true);
        text->setEchoMode(QLineEdit::Password);
        text->setAccessibleName(name);
        auto* plain = m_plain[name] = new QCheckBox(tr("Plain text"));
        plain->setObjectName("plain_" + name);
        connect(plain, &QCheckBox::toggled, text,
                [text](bool shows) { text->setEchoMode(shows ? QLineEdit::Normal : QLineEdit::Password); });
        form().addRow(new Label(name), makeRow({text, plain}, {}));
    }
}

void SaveDialog::save() {
    QStringList plain;
    for (const QString& name : m_plain.keys())
        if (m_plain[name]->isChecked())
            plain << name;
    QStringList keptDialogs;
    for (const QString& title : m_handled.keys())
        if (!m_handled[title]->isChecked())
            keptDialogs << title;
    const QString name = m_name->text().simplified();
    const QString app = m_app->text().trimmed();
    if (const Status named = GuideStore::checkRecordingName(name); !named)
        return conclude(named);
    if (app.isEmpty())
        return reportProblem(tr("Name the application whose guide is to hold it."));
    const bool wasWarned = std::exchange(m_warnedOf, app + '/' + name) == app + '/' + name;
    const auto write = [&services = m_session.uiServices.recorderServices, name, app, plain, keptDialogs,
                        wasWarned](const Context& context) -> Result<SavedRecording> {
        const auto file = services.tools.guides.find(app);
        if (const QString earlier = file ? file->guide->earlierNameFor(name) : QString();
            !wasWarned && !earlier.isEmpty())
            return Error{ErrorCode::Ambiguous,
                         tr("There is a recording %1 already. If you save again, it is kept as %2.")
                             .arg(quoted(name), quoted(earlier))};
        return services.recorder.save({name, app, plain, keptDialogs}, context);
    };
    m_worker.run(write, [this](const Result<SavedRecording>& saved) {
        if (saved)
            m_session.editor.open(saved->key, saved->recording.name);
        conclude(saved);
    });
}

} // namespace clawd
