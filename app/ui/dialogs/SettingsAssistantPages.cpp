#include "app/ui/assistant/ModelPage.h"
#include "app/ui/dialogs/SettingsDialog.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QRadioButton>
#include <QTabWidget>

namespace clawd {

void SettingsDialog::addModelPage(const Loaded& loaded) {
    QFormLayout* form = addPage(tr("Model"));
    form->parentWidget()->setObjectName("modelPage");
    m_model = new ModelPage(m_uiServices.assistant, loaded.settings.model, form);
}

void SettingsDialog::addAssistantPage(const Loaded& loaded) {
    const Preferences& preferences = loaded.preferences;
    QFormLayout* form = addPage(tr("Assistant"));
    form->addRow(tr("With a question:"), makeChoice("assistantPictures",
                                                    {{"window", tr("A picture of the front window")},
                                                     {"screens", tr("A picture of every screen")},
                                                     {"text", tr("The front window's text, and no picture")},
                                                     {"none", tr("Only the front window's name")}},
                                                    preferences.assistantPictures));
    addNote(form, tr("With a picture go the front window's text and its guide. Pictures stay in memory."));

    auto* speak = new QCheckBox(tr("Read replies aloud"));
    speak->setObjectName("speakReplies");
    speak->setChecked(preferences.speakReplies);
    connect(speak, &QCheckBox::toggled, this, [this](bool on) { m_changes["speakReplies"] = on; });
    form->addRow(tr("Speech:"), speak);

    const auto addText = [&](const QString& label, const QString& key, const QString& text,
                             const QString& example) {
        QLineEdit* field = makeField(key, text, example);
        connect(field, &QLineEdit::textChanged, this, [this, key](const QString& edited) {
            m_changes[key] = edited.trimmed().isEmpty() ? QJsonValue() : edited.trimmed();
        });
        form->addRow(label, field);
        return field;
    };
    m_transcriptionUrl = addText(tr("Transcription server:"), "transcriptionUrl", preferences.transcriptionUrl,
                                 tr("Such as %1").arg("https://api.openai.com/v1"));
    addNote(form, tr("For talking: any server with OpenAI's API, on this computer or hosted."));
    addText(tr("Its model:"), "transcriptionModel", preferences.transcriptionModel,
            Preferences().transcriptionModel);
    m_transcriptionKey = makeKeyField("transcriptionKey", tr("Goes to the keyring. Leave empty to keep it."));
    form->addRow(tr("Its key:"), m_transcriptionKey);
}

void SettingsDialog::addComputerUsePage(const Loaded& loaded) {
    QFormLayout* form = addPage(tr("Computer Use"));
    auto* places = new QVBoxLayout;
    places->setSpacing(2);
    const auto addRemark = [places](const QString& text, Tone tone) {
        auto* remark = new Label(text, tone, Label::Fit::Wrap);
        remark->setContentsMargins(22, 0, 0, 12);
        places->addWidget(remark);
    };
    const auto addPlace = [&](const QString& place, const QString& text, const QString& remark) {
        auto* choice = new QRadioButton(text);
        choice->setObjectName(place + "Place");
        choice->setChecked(place == loaded.preferences.computerUse);
        connect(choice, &QRadioButton::clicked, this, [this, place] { m_changes["computerUse"] = place; });
        places->addWidget(choice);
        addRemark(remark, Tone::Quiet);
    };
    addPlace("desktop", tr("This desktop"), tr("Tasks use your pointer and keyboard."));
    addPlace("private", tr("A private desktop"),
             tr("The window shows it live while you go on working. Its applications close when you choose "
                "another place or quit."));
    addPlace("runtime", tr("A Background Computer Use runtime"),
             tr("Every action there waits for your approval."));
    addRemark(loaded.runtime ? tr("One is ready at %1.").arg(*loaded.runtime) : loaded.runtime.error().message,
              loaded.runtime ? Tone::Good : Tone::Quiet);
    places->addStretch();
    form->addRow(tr("The assistant works on:"), places);
}

std::function<Status(const Context&)> SettingsDialog::modelSaving() const {
    return [&services = m_uiServices.assistant, choice = m_model->edited(),
            url = m_transcriptionUrl->text().trimmed(), key = m_transcriptionKey->text().trimmed(),
            noUrl = tr("A key needs the address of its server.")](const Context& context) -> Status {
        if (!key.isEmpty())
            TRY(url.isEmpty() ? Error{ErrorCode::InvalidArgument, noUrl} : services.saveKey(url, key, context));
        return choice ? services.saveModel(*choice, context) : Status();
    };
}

void SettingsDialog::showPage(const QString& name) {
    m_wantedPage = name;
    if (auto* page = name.isEmpty() ? nullptr : m_pages->findChild<QWidget*>(name))
        m_pages->setCurrentWidget(page);
}

} // namespace clawd
