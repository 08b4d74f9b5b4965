#pragma once

#include "app/ui/recordings/RecordingController.h"

#include <QSplitter>

class QMenu;
class QTabWidget;

namespace clawd {

// The panes in their places, and the keys that lead to each.
class Workspace : public QSplitter {
    Q_DECLARE_TR_FUNCTIONS(Workspace)

public:
    // Fills `viewMenu`.
    Workspace(Session& session, RecordingController& recordingController, QMenu& viewMenu);

private:
    QTabWidget* addGroup(QSplitter& into, const QString& name,
                         const QList<std::pair<QWidget*, QString>>& panes);
    void addPane(QTabWidget* tabs, QWidget* pane, const QString& title);
    void shareRoom();
    void makeRoomBelow();

    QMenu& m_viewMenu;
    QSplitter* m_columns = new QSplitter;
};

} // namespace clawd
