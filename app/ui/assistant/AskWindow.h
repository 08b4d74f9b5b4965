#pragma once

#include "app/inspect/Session.h"

#include <QWidget>

namespace clawd {

// The assistant in a small window of its own, which leaves the screen free, and the global keys that open it.
class AskWindow : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(AskWindow)

public:
    explicit AskWindow(Session& session);

    void open(bool takesFocus);
    // Watches the global keys that the preferences now name, or stops watching.
    void watchKeys(bool wanted);

    Notifier<QString> failed;

private:
    Session& m_session;
    QList<Subscription> m_keys; // Touched only by the worker below.
    Worker m_keyWorker;
};

} // namespace clawd
