#pragma once

#include "app/inspect/Preferences.h"
#include "app/inspect/Session.h"
#include "app/ui/kit/Notices.h"

#include <QDialog>

class QFormLayout;
class QTabWidget;

namespace clawd {

class ModelPage;

// Edits settings.json. Only what the person changed is written, so edits made elsewhere meanwhile survive.
class SettingsDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(SettingsDialog)

public:
    SettingsDialog(const UiServices& uiServices, QWidget* parent);

    // By its object name. It may be called before the pages are there.
    void showPage(const QString& name);

    Notifier<Preferences> saved;

private:
    struct Loaded {
        Settings settings;
        Preferences preferences;
        QStringList installedLanguages;
        Result<QString> runtime;
    };
    void addGeneralPage(const Loaded& loaded);
    void addModelPage(const Loaded& loaded);
    void addAssistantPage(const Loaded& loaded);
    void addComputerUsePage(const Loaded& loaded);
    void addApiPage(const Loaded& loaded);
    void addApprovalsPage(const Loaded& loaded);
    void addKeysPage(const Loaded& loaded);
    QFormLayout* addPage(const QString& title);
    QWidget* makeChoice(const QString& key, const QList<std::pair<QString, QString>>& choices,
                        const QString& chosen);
    QWidget* makeNumber(const QString& key, int least, int most, int value);
    void useToken(bool rotate, Label* outcome);
    // The part of saving that needs the keyring, for a worker.
    std::function<Status(const Context&)> modelSaving() const;
    void save();

    const UiServices& m_uiServices;
    QTabWidget* m_pages;
    Banner* m_problem = new Banner(Glyph::Warning, Tone::Bad);
    QJsonObject m_changes; // Null removes a key.
    QList<Rule> m_forgotten;
    QStringList m_keys; // The global ones.
    ModelPage* m_model = nullptr;
    QLineEdit* m_transcriptionUrl = nullptr;
    QLineEdit* m_transcriptionKey = nullptr;
    QString m_wantedPage;
    Worker m_tokenWorker;
    Worker m_worker;
};

} // namespace clawd
