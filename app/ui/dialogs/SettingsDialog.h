#pragma once

#include "app/inspect/Preferences.h"
#include "app/inspect/Session.h"
#include "app/ui/kit/Notices.h"

#include <QDialog>

class QFormLayout;
class QTabWidget;

namespace clawd {

// Edits settings.json. Only what the person changed is written, so edits made elsewhere meanwhile survive.
class SettingsDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(SettingsDialog)

public:
    SettingsDialog(const Desk& desk, QWidget* parent);

    Notifier<Preferences> saved;

private:
    struct Loaded {
        Settings settings;
        Preferences preferences;
        QStringList installedLanguages;
    };
    void addGeneralPage(const Loaded& loaded);
    void addApiPage(const Loaded& loaded);
    void addApprovalsPage(const Loaded& loaded);
    void addKeysPage(const Loaded& loaded);
    QFormLayout* addPage(const QString& title);
    QWidget* makeChoice(const QString& key, const QList<std::pair<QString, QString>>& choices,
                        const QString& chosen);
    QWidget* makeNumber(const QString& key, int least, int most, int value);
    void useToken(bool rotate, Label* outcome);
    void save();

    const Desk& m_desk;
    QTabWidget* m_pages;
    Banner* m_problem = new Banner(Glyph::Warning, Tone::Bad);
    QJsonObject m_changes; // Null removes a key.
    QList<Rule> m_forgotten;
    QStringList m_keys; // Stop and Freeze.
    Worker m_tokenWorker;
    Worker m_worker;
};

} // namespace clawd
