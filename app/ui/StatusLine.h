#pragma once

#include "app/inspect/Session.h"
#include "app/ui/kit/Controls.h"

#include <QStatusBar>

namespace clawd {

// The address, the clients, a waiting approval, and whether the tree and OCR work.
class StatusLine : public QStatusBar {
    Q_DECLARE_TR_FUNCTIONS(StatusLine)

public:
    explicit StatusLine(Session& session);

private:
    void paintEvent(QPaintEvent* event) override;
    void showHost();
    void showCapabilities();

    Session& m_session;
    Label* m_clients = new Label({}, Tone::Quiet);
    Label* m_state = new Label;
    Label* m_tree = new Label;
    Label* m_text = new Label;
};

} // namespace clawd
