#pragma once

#include "app/inspect/Session.h"
#include "app/ui/kit/Controls.h"

#include <QDialog>

class QPushButton;
class QScrollArea;

namespace clawd {

// Asks for consent, and shows what works on this desktop with the fix for what does not.
class SetupDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(SetupDialog)

public:
    SetupDialog(Session& session, QWidget* parent);

private:
    void showConsent();
    void showChecks();
    static QString titleOf(const Finding& check);

    HostState& m_host;
    IconView* m_consentIcon = new IconView({}, 18);
    Label* m_consentText = new Label({}, Tone::Plain, Label::Fit::Wrap);
    QPushButton* m_consent;
    QPushButton* m_close = nullptr;
    QScrollArea* m_checks;
};

} // namespace clawd
