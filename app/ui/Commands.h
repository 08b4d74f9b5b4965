#pragma once

#include "app/inspect/Session.h"

#include <QAction>

namespace clawd {

// What menus, the tool bar and the tray offer. The main window connects each to its handler.
class Commands : public QObject {
    Q_DECLARE_TR_FUNCTIONS(Commands)

public:
    explicit Commands(Session& session);

    QAction* const pick;
    QAction* const freeze;
    QAction* const refresh;
    QAction* const record;
    QAction* const replay;
    QAction* const teach;
    QAction* const runOverSheet;
    QAction* const ask;
    QAction* const gettingStarted;
    QAction* const trySample;
    QAction* const connectClient;
    QAction* const stop;
    QAction* const resume;
    QAction* const setup;
    QAction* const settings;
    QAction* const quit;
    const QList<QAction*> views; // In the order of MainView.

private:
    QAction* make(const char* name, const QString& text, const QIcon& icon, const QKeySequence& keys);
};

} // namespace clawd
