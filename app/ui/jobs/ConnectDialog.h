#pragma once

#include "app/inspect/Session.h"

#include <QDialog>

namespace clawd {

// Shows the settings with which an MCP client starts clawdcursor. It changes no client's files.
class ConnectDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(ConnectDialog)

public:
    ConnectDialog(Session& session, QWidget* parent);
};

} // namespace clawd
