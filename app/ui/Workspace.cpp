#include "app/ui/Workspace.h"

#include "app/ui/assistant/AssistantPane.h"
#include "app/ui/panes/ActivityPane.h"
#include "app/ui/panes/AgentViewPane.h"
#include "app/ui/panes/ConsolePane.h"
#include "app/ui/panes/ElementsPane.h"
#include "app/ui/panes/ScreenPane.h"
#include "app/ui/panes/SelectionPane.h"
#include "app/ui/panes/TextPane.h"
#include "app/ui/recordings/GuidesPane.h"
#include "app/ui/recordings/StepsPane.h"

#include <QLineEdit>
#include <QMenu>
#include <QTabBar>
#include <QTabWidget>

namespace clawd {

Workspace::Workspace(Session& session, RecordingController& recordingController, QMenu& viewMenu)
    : QSplitter(Qt::Vertical), m_viewMenu(viewMenu) {
    setObjectName("rowSplit");
    m_columns->setObjectName("columnSplit");
    addWidget(m_columns);
    auto* elements = new ElementsPane(session.inspection);
    auto* text = new TextPane(session.inspection);
    const QTabWidget* readPorts =
        addGroup(*m_columns, "sensesTabs", {{elements, tr("Elements")}, {text, tr("Text")}});
    addGroup(
        *m_columns, "pictureTabs",
        {{new ScreenPane(session), tr("Screen")}, {new AgentViewPane(session), tr("What the agent sees")}});
    QTabWidget* side = addGroup(*m_columns, "selectionTabs", {{new SelectionPane(session), tr("Selection")}});
    auto* steps = new StepsPane(session, recordingController);
    QTabWidget* below = addGroup(*this, "callsTabs",
                                 {{new ActivityPane(session), tr("Activity")},
                                  {new ConsolePane(session), tr("Console")},
                                  {steps, tr("Steps")},
                                  {new GuidesPane(session, recordingController), tr("Guides")}});
    addPane(side, new AssistantPane(session), tr("Assistant"));
    side->setCurrentIndex(session.uiServices.isWatched ? 1 : 0);
    connect(below, &QTabWidget::currentChanged, this, [this, below, steps](int index) {
        if (isVisible() && index >= below->indexOf(steps))
            makeRoomBelow();
    });
    recordingController.stepsWanted.add(this, [below, steps] {
        below->setCurrentWidget(steps);
        steps->setFocus();
    });
    for (QSplitter* splitter : {static_cast<QSplitter*>(this), m_columns}) {
        splitter->setHandleWidth(1);
        splitter->setChildrenCollapsible(false);
    }
    shareRoom();

    viewMenu.addSeparator();
    viewMenu.addAction(tr("Find"), QKeySequence::Find, this, [readPorts, elements, text] {
        QLineEdit* field = readPorts->currentWidget() == text ? text->searchField() : elements->searchField();
        field->setFocus(Qt::ShortcutFocusReason);
        field->selectAll();
    });
    viewMenu.addAction(tr("Clear activity"), this, [&session] {
        session.activity.clear();
        session.activityChanged();
    });
    viewMenu.addAction(tr("Reset layout"), this, [this] { shareRoom(); });
}

QTabWidget* Workspace::addGroup(QSplitter& into, const QString& name,
                                const QList<std::pair<QWidget*, QString>>& panes) {
    auto* tabs = new QTabWidget;
    tabs->setObjectName(name);
    tabs->setDocumentMode(true);
    tabs->tabBar()->setExpanding(false);
    for (const auto& [pane, title] : panes)
        addPane(tabs, pane, title);
    into.addWidget(tabs);
    return tabs;
}

void Workspace::addPane(QTabWidget* tabs, QWidget* pane, const QString& title) {
    pane->setAccessibleName(title);
    tabs->addTab(pane, title);
    const QKeySequence keys(QString("Ctrl+%1").arg((m_viewMenu.actions().size() + 1) % 10));
    m_viewMenu.addAction(title, keys, pane, [tabs, pane] {
        tabs->setCurrentWidget(pane);
        pane->setFocus(Qt::ShortcutFocusReason);
    });
}

// Editing steps and guides needs more room than watching calls.
void Workspace::makeRoomBelow() {
    if (sizes().last() < sizes().first())
        setSizes({4200, 5800});
}

// Sizes larger than the window count as proportions.
void Workspace::shareRoom() {
    m_columns->setSizes({3000, 4400, 2600});
    setSizes({7100, 2900});
}

} // namespace clawd
