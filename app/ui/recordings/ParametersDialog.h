#pragma once

#include "app/inspect/UiServices.h"
#include "app/ui/recordings/FormDialog.h"

#include <QCoreApplication>

class QCheckBox;

namespace clawd {

// Asks for the texts that a replay will type, and keeps secrets in the keyring if the person wishes.
class ParametersDialog : public FormDialog {
    Q_DECLARE_TR_FUNCTIONS(ParametersDialog)

public:
    // `missing` are the secrets that the keyring does not have.
    ParametersDialog(const Replayer& replayer, ReplayRequest request, QStringList missing, QWidget& parent);

    // Those that the request's steps type.
    static QList<Parameter> neededBy(const ReplayRequest& request);
    // Complete once the dialog is accepted.
    const ReplayRequest& request() const { return m_request; }

private:
    void ask(const Parameter& parameter);
    void check();

    const Replayer& m_replayer;
    ReplayRequest m_request;
    const QStringList m_missing;
    QMap<QString, std::function<QString()>> m_texts;
    QCheckBox* m_keep = nullptr;
    Worker m_worker;
};

} // namespace clawd
