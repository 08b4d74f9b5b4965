#include "app/ui/dialogs/SettingsDialog.h"

#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QGuiApplication>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QSpinBox>
#include <QTabBar>
#include <QTabWidget>

namespace clawd {
namespace {

// The pages are made after the dialog's buttons, and Tab would follow that order.
void chainFields(const QTabWidget& pages) {
    QWidget* previous = pages.tabBar();
    for (int page = 0; page < pages.count(); ++page)
        for (QWidget* field : pages.widget(page)->findChildren<QWidget*>(Qt::FindDirectChildrenOnly))
            if (field->focusPolicy() & Qt::TabFocus)
                QWidget::setTabOrder(std::exchange(previous, field), field);
}

} // namespace

SettingsDialog::SettingsDialog(const UiServices& uiServices, QWidget* parent)
    : QDialog(parent), m_uiServices(uiServices), m_pages(new QTabWidget) {
    setObjectName("settings");
    setWindowTitle(tr("Settings"));
    m_pages->setDocumentMode(true);
    m_pages->tabBar()->setExpanding(false);
    m_pages->tabBar()->setAccessibleName(tr("Settings"));
    m_problem->setObjectName("problem");
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Cancel);
    QPushButton* saveButton = buttons->button(QDialogButtonBox::Save);
    saveButton->setObjectName("save");
    saveButton->setEnabled(false);
    QVBoxLayout* column = makeColumn(this);
    column->addWidget(m_pages, 1);
    column->addWidget(m_problem);
    column->addLayout(makeRow({buttons}, {16, 10, 16, 14}));
    resize(720, 430);
    connect(buttons, &QDialogButtonBox::accepted, this, [this] { save(); });
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    const auto load = [&uiServices](const Context&) -> Result<Loaded> {
        TRY_SET(const Settings settings, uiServices.settings.load());
        TRY_SET(const Preferences preferences, Preferences::load());
        return Loaded{settings, preferences, uiServices.observer.readPorts().ocr.installedLanguages(),
                      uiServices.assistant.findRuntime()};
    };
    m_worker.run(load, [this, saveButton](const Result<Loaded>& loaded) {
        if (!loaded)
            return m_problem->say(loaded.error().sentence());
        addGeneralPage(*loaded);
        addModelPage(*loaded);
        addAssistantPage(*loaded);
        addComputerUsePage(*loaded);
        addApiPage(*loaded);
        addApprovalsPage(*loaded);
        addKeysPage(*loaded);
        saveButton->setEnabled(true);
        chainFields(*m_pages);
        showPage(m_wantedPage);
        m_pages->setFocus();
    });
}

QFormLayout* SettingsDialog::addPage(const QString& title) {
    auto* page = new QWidget;
    auto* form = new QFormLayout(page);
    form->setContentsMargins(20, 18, 20, 4);
    form->setHorizontalSpacing(14);
    form->setVerticalSpacing(6);
    m_pages->addTab(page, title);
    return form;
}

QWidget* SettingsDialog::makeChoice(const QString& key, const QList<std::pair<QString, QString>>& choices,
                                    const QString& chosen) {
    auto* box = new QComboBox;
    box->setObjectName(key);
    for (const auto& [value, text] : choices)
        box->addItem(text, value);
    box->setCurrentIndex(std::max(box->findData(chosen), 0));
    connect(box, &QComboBox::currentIndexChanged, this, [this, box, key] {
        const QString value = box->currentData().toString();
        m_changes[key] = value.isEmpty() ? QJsonValue() : value;
    });
    return box;
}

QWidget* SettingsDialog::makeNumber(const QString& key, int least, int most, int value) {
    auto* box = new QSpinBox;
    box->setObjectName(key);
    box->setRange(least, most);
    box->setValue(value);
    box->setFixedWidth(110);
    connect(box, &QSpinBox::valueChanged, this, [this, key](int number) { m_changes[key] = number; });
    return box;
}

void SettingsDialog::addGeneralPage(const Loaded& loaded) {
    QFormLayout* form = addPage(tr("General"));
    form->addRow(tr("Theme:"),
                 makeChoice("theme",
                            {{"system", tr("As the system")}, {"light", tr("Light")}, {"dark", tr("Dark")}},
                            loaded.preferences.theme));
    // Each language goes by its own name, for whoever cannot read the current one.
    form->addRow(
        tr("Language:"),
        makeChoice("language",
                   {{"", tr("As the system")}, {"en", "English"}, {"de", "Deutsch"}, {"zh_CN", "简体中文"}},
                   loaded.preferences.language));
    addNote(form, tr("Takes effect when clawdcursor restarts."));

    auto* languages = new QListWidget;
    languages->setObjectName("ocrLanguages");
    languages->setAccessibleName(tr("OCR languages:"));
    QStringList codes = loaded.settings.ocrLanguages + loaded.installedLanguages;
    codes.removeDuplicates();
    for (const QString& code : codes)
        (new QListWidgetItem(code, languages))
            ->setCheckState(loaded.settings.ocrLanguages.contains(code) ? Qt::Checked : Qt::Unchecked);
    connect(languages, &QListWidget::itemChanged, this, [this, languages] {
        QJsonArray checked;
        for (int row = 0; row < languages->count(); ++row)
            if (languages->item(row)->checkState() == Qt::Checked)
                checked << languages->item(row)->text();
        m_changes["ocrLanguages"] = checked;
    });
    form->addRow(tr("OCR languages:"), languages);
    addNote(form, tr("More come as packages, such as tesseract-ocr-deu."));

    auto* pictures = new QCheckBox(tr("Keep pictures of actions, in memory only"));
    pictures->setChecked(loaded.preferences.actionPictures);
    connect(pictures, &QCheckBox::toggled, this, [this](bool on) { m_changes["actionPictures"] = on; });
    form->addRow(tr("Activity:"), pictures);
}

void SettingsDialog::addApiPage(const Loaded& loaded) {
    QFormLayout* form = addPage(tr("API"));
    form->addRow(tr("REST port:"),
                 makeNumber("port", 0, 65535, loaded.preferences.port.value_or(m_uiServices.port)));
    addNote(form, tr("Takes effect when clawdcursor restarts. 0 takes a free port; now it is %1.")
                      .arg(m_uiServices.port));

    auto* copy = new QPushButton(tr("Copy token"));
    auto* replace = new QPushButton(tr("Replace token"));
    replace->setObjectName("replaceToken");
    auto* outcome = new Label({}, Tone::Good, Label::Fit::Wrap);
    for (QPushButton* button : {copy, replace}) {
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, this,
                [this, outcome, rotate = button == replace] { useToken(rotate, outcome); });
    }
    form->addRow(tr("Token:"), makeRow({copy, replace, nullptr}, {}));
    addNote(form,
            tr("Whoever has the token can control this desktop. Replacing it locks out the old one at once."));
    form->addRow(QString(), outcome);
}

void SettingsDialog::useToken(bool rotate, Label* outcome) {
    m_tokenWorker.run([&uiServices = m_uiServices, rotate](const Context&) { return uiServices.token(rotate); },
                      [this, rotate, outcome](const Result<QByteArray>& token) {
                          if (!token)
                              return m_problem->say(token.error().sentence());
                          if (!rotate)
                              QGuiApplication::clipboard()->setText(QString::fromUtf8(*token));
                          outcome->setText(rotate ? tr("The token was replaced.")
                                                  : tr("The token is on the clipboard."));
                      });
}

void SettingsDialog::addApprovalsPage(const Loaded& loaded) {
    QFormLayout* form = addPage(tr("Approvals"));
    form->addRow(tr("Who may approve:"),
                 makeChoice("approvals",
                            {{"dialog", tr("Only a person")},
                             {"api", tr("A person, or any REST client with the token")}},
                            loaded.preferences.approvals));
    addNote(form, tr("Takes effect when clawdcursor restarts."));
    form->addRow(tr("Seconds to answer:"),
                 makeNumber("approvalTimeoutSeconds", 1, 3600, int(loaded.settings.approvalTimeout / 1s)));

    auto* rules = new QListWidget;
    rules->setObjectName("rules");
    rules->setAccessibleName(tr("Always allowed:"));
    for (const Rule& rule : loaded.settings.rules)
        (new QListWidgetItem(tr("“%1” in %2").arg(rule.control.simplified(), rule.app), rules))
            ->setData(Qt::UserRole, QStringList{rule.app, rule.control});
    auto* forget = new QPushButton(tr("Forget"));
    forget->setObjectName("forget");
    forget->setAutoDefault(false);
    forget->setEnabled(false);
    connect(rules, &QListWidget::currentRowChanged, forget,
            [forget](int row) { forget->setEnabled(row >= 0); });
    connect(forget, &QPushButton::clicked, this, [this, rules] {
        const std::unique_ptr<QListWidgetItem> item(rules->takeItem(rules->currentRow()));
        const QStringList parts = item->data(Qt::UserRole).toStringList();
        m_forgotten << Rule{parts[0], parts[1]};
    });
    form->addRow(tr("Always allowed:"), rules);
    QHBoxLayout* footer = makeRow(
        {new Label(tr("Choose “Always” in an approval to add a rule."), Tone::Quiet, Label::Fit::Wrap), forget},
        {});
    footer->setStretch(0, 1);
    form->addRow(QString(), footer);
}

// Typed by name, since pressing the Stop key to record it would stop everything.
void SettingsDialog::addKeysPage(const Loaded& loaded) {
    QFormLayout* form = addPage(tr("Keys"));
    const auto addKey = [&](const QString& label, const QString& key, const KeyChord& chord,
                            const QString& remark) {
        QLineEdit* field = makeField(key, chord.text(), {});
        connect(field, &QLineEdit::textChanged, this, [this, key, index = m_keys.size()](const QString& text) {
            m_changes[key] = m_keys[index] = text;
        });
        m_keys << chord.text();
        form->addRow(label, field);
        addNote(form, remark);
    };
    addKey(tr("Stop key:"), "stopKey", loaded.settings.stopKey,
           tr("Stops what runs and pauses all actions. Takes effect when clawdcursor restarts."));
    addKey(tr("Freeze key:"), "freezeKey", loaded.preferences.freezeKey,
           tr("Freezes the view on what is under the pointer, open menus included."));
    addKey(tr("Ask key:"), "askKey", loaded.preferences.askKey, tr("Opens the assistant in a small window."));
    addKey(tr("Talk key:"), "talkKey", loaded.preferences.talkKey, tr("Records a question while you hold it."));
}

void SettingsDialog::save() {
    // A global key is taken from every application, so it must not be one that types.
    QSet<QString> usable;
    for (const QString& key : std::as_const(m_keys))
        if (const KeyChord chord = KeyChord::parse(key).valueOr({});
            !chord.key.isEmpty() && (!chord.isPlain() || chord.key == "Pause" || chord.key == "ScrollLock" ||
                                     (chord.key.startsWith('F') && !chord.isCharacter())))
            usable << chord.text();
    const bool keysChanged =
        std::ranges::any_of(m_changes.keys(), [](const QString& key) { return key.endsWith("Key"); });
    if (keysChanged && usable.size() < m_keys.size())
        return m_problem->say(tr("The keys must be different chords, such as ctrl+shift+F9."));
    if (m_changes.value("ocrLanguages") == QJsonArray())
        return m_problem->say(tr("Choose at least one OCR language."));

    const auto write = [&file = m_uiServices.settings, changes = m_changes, forgotten = m_forgotten,
                        saveModels = modelSaving()](const Context& context) -> Result<Preferences> {
        TRY(saveModels(context));
        TRY(file.update([&](QJsonObject& json) -> Status {
            for (auto change = changes.begin(); change != changes.end(); ++change)
                json.insert(change.key(),
                            change->isNull() ? QJsonValue(QJsonValue::Undefined) : QJsonValue(*change));
            TRY(Preferences::fromJson(json));
            return {};
        }));
        for (const Rule& rule : forgotten)
            if (const Status removed = file.removeRule(rule);
                !removed && removed.error().code != ErrorCode::NotFound)
                return removed.error();
        return Preferences::load();
    };
    m_worker.run(write, [this](const Result<Preferences>& written) {
        if (!written)
            return m_problem->say(written.error().sentence());
        saved(*written);
        accept();
    });
}

} // namespace clawd
