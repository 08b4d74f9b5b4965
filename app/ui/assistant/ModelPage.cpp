#include "app/ui/assistant/ModelPage.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>

namespace clawd {

ModelPage::ModelPage(const AssistantServices& services, const ModelChoice& stored, QFormLayout* form)
    : QObject(form), m_services(services), m_provider(new QComboBox),
      m_url(makeField("baseUrl", stored.baseUrl, tr("The provider's own"))),
      m_key(makeKeyField("apiKey", tr("Goes to the keyring. Leave empty to keep it."))), m_text(new QComboBox),
      m_vision(new QComboBox) {
    m_provider->setObjectName("provider");
    m_provider->addItem(tr("The first that has a key, else Ollama"), "");
    for (const QString& name : services.providers)
        m_provider->addItem(name, name);
    m_provider->addItem(tr("Another server with OpenAI's API"), "generic");
    m_provider->addItem(tr("None"), "none");
    if (m_provider->findData(stored.provider) < 0)
        m_provider->addItem(stored.provider, stored.provider);
    m_provider->setCurrentIndex(m_provider->findData(stored.provider));
    for (const auto& [box, name, chosen] : {std::tuple(m_text, "textModel", stored.textModel),
                                            std::tuple(m_vision, "visionModel", stored.visionModel)}) {
        box->setObjectName(name);
        box->setEditable(true);
        box->setEditText(chosen);
        box->lineEdit()->setPlaceholderText(tr("The newest that fits"));
    }
    auto* checkButton = new QPushButton(tr("Check"));
    checkButton->setObjectName("checkModel");
    checkButton->setAutoDefault(false);
    m_outcome->setObjectName("modelOutcome");
    m_initial = choice();

    form->addRow(tr("Provider:"), m_provider);
    form->addRow(tr("Address:"), m_url);
    form->addRow(tr("Key:"), m_key);
    form->addRow(tr("For text:"), m_text);
    form->addRow(tr("For pictures:"), m_vision);
    addNote(form,
            services.flagsChooseModel
                ? tr("clawdcursor was started with options that choose the model. They win over this page.")
                : tr("The provider gets your questions and tasks, with what is on the screen."));
    form->addRow(QString(), makeRow({checkButton, nullptr}, {}));
    form->addRow(QString(), m_outcome);

    connect(checkButton, &QPushButton::clicked, this, [this] { check(); });
    // One provider's address, key and models are of no use to another.
    connect(m_provider, &QComboBox::currentIndexChanged, this, [this] {
        m_checker.cancel();
        m_url->clear();
        m_key->clear();
        m_outcome->clear();
        for (QComboBox* box : {m_text, m_vision}) {
            box->clear();
            box->clearEditText();
        }
    });
}

ModelChoice ModelPage::choice() const {
    return {m_provider->currentData().toString(), m_url->text().trimmed(), m_text->currentText().trimmed(),
            m_vision->currentText().trimmed(), m_key->text().trimmed()};
}

std::optional<ModelChoice> ModelPage::edited() const {
    return choice() == m_initial ? std::nullopt : std::optional(choice());
}

void ModelPage::check() {
    m_outcome->setTone(Tone::Quiet);
    m_outcome->setText(tr("Asking for its models…"));
    m_checker.run(std::bind_front(m_services.listModels, choice()), [this](const Result<QStringList>& models) {
        m_outcome->setTone(models ? Tone::Good : Tone::Bad);
        m_outcome->setText(models ? tr("It answers. Models in the lists above: %1").arg(models->size())
                                  : models.error().message);
        for (QComboBox* box : {m_text, m_vision}) {
            const QString chosen = box->currentText();
            box->clear();
            box->addItems(models.valueOr({}));
            box->setEditText(chosen);
        }
    });
}

} // namespace clawd
