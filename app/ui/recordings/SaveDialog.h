#pragma once

#include "app/inspect/Session.h"
#include "app/ui/recordings/FormDialog.h"

class QCheckBox;
class QStandardItemModel;

namespace clawd {

// Shows a new recording's steps, names it and its parameters, and asks which of the possible secrets are plain
// text.
class SaveDialog : public FormDialog {
    Q_DECLARE_TR_FUNCTIONS(SaveDialog)

public:
    SaveDialog(Session& session, const Draft& draft, QWidget& parent);

private:
    void addSteps();
    void showSteps();
    void askAboutParameters();
    QLayout* makeUnsureValue(const QString& name);
    SaveChoices choices() const;
    void save();

    Session& m_session;
    const Draft m_draft;
    QLineEdit* m_name;
    QLineEdit* m_app;
    QStandardItemModel* m_steps = nullptr;
    Label* m_weaknesses = nullptr;
    QMap<QString, QLineEdit*> m_names; // These two go by the names that the recorder gave.
    QMap<QString, QCheckBox*> m_plain;
    QMap<QString, QCheckBox*> m_handled; // By the titles of incidental dialogs.
    QString m_warnedOf;                  // The guide and name that the person has been told are taken.
    Worker m_worker;
};

} // namespace clawd
