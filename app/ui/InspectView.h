#pragma once

#include "app/ui/Commands.h"
#include "app/ui/recordings/RecordingController.h"

class QMenu;
class QSplitter;
class QTabWidget;

namespace clawd {

class ElementsPane;
class TextPane;

// The inspector's panes in their places, and the keys that lead to each.
class InspectView : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(InspectView)

public:
    // Adds its panes to `viewMenu`.
    InspectView(Session& session, RecordingController& recordingController, const Commands& commands,
                QMenu& viewMenu);

    QLineEdit* searchField() const;
    void resetLayout();

private:
    static QTabWidget* addGroup(QSplitter& into, const QString& name);
    void addPane(QTabWidget* tabs, QWidget* pane, const QString& title, int key);

    Session& m_session;
    QMenu& m_viewMenu;
    QSplitter* m_rows;
    QSplitter* m_columns;
    ElementsPane* m_elements;
    TextPane* m_text;
};

} // namespace clawd
