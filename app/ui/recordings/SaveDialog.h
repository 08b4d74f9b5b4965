#pragma once

#include "app/inspect/Session.h"
#include "app/ui/recordings/FormDialog.h"

class QCheckBox;

namespace clawd {

// Names a new recording, and asks which of the possible secrets are plain text.
class SaveDialog : public FormDialog {
    Q_DECLARE_TR_FUNCTIONS(SaveDialog)

public:
    SaveDialog(Session& session, const Draft& draft, QWidget& parent);

private:
    void askAboutUnsure(const Draft& draft);
    void save();

    Session& m_session;
    QLineEdit* m_name;
    QLineEdit* m_app;
    QMap<QString, QCheckBox*> m_plain;
    QMap<QString, QCheckBox*> m_handled; // By the titles of incidental dialogs.
    QString m_warnedOf;                  // The guide and name that the person has been told are taken.
    Worker m_worker;
};

} // namespace clawd
