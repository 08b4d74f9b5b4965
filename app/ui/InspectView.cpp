#include "app/ui/InspectView.h"

#include "app/ui/assistant/AssistantPane.h"
#include "app/ui/panes/ActivityPane.h"
#include "app/ui/panes/AgentViewPane.h"
#include "app/ui/panes/ConsolePane.h"
#include "app/ui/panes/ElementsPane.h"
#include "app/ui/panes/InspectBar.h"
#include "app/ui/panes/ScreenPane.h"
#include "app/ui/panes/SelectionPane.h"
#include "app/ui/panes/TextPane.h"
#include "app/ui/recordings/GuidesPane.h"

#include <QMenu>
#include <QSplitter>
#include <QTabBar>
#include <QTabWidget>

namespace clawd {

InspectView::InspectView(Session& session, RecordingController& recordingController, const Commands& commands,
                         QMenu& viewMenu)
    : m_session(session), m_viewMenu(viewMenu), m_rows(new QSplitter(Qt::Vertical)), m_columns(new QSplitter),
      m_elements(new ElementsPane(session.inspection)), m_text(new TextPane(session.inspection)) {
    auto* bar = new InspectBar(session, commands);
    setFocusProxy(bar);
    QVBoxLayout* column = makeColumn(this);
    column->addWidget(bar);
    column->addWidget(m_rows, 1);
    m_rows->setObjectName("rowSplit");
    m_columns->setObjectName("columnSplit");
    m_rows->addWidget(m_columns);

    QTabWidget* left = addGroup(*m_columns, "sensesTabs");
    addPane(left, m_elements, tr("Elements"), 1);
    addPane(left, m_text, tr("Text"), 2);
    QTabWidget* middle = addGroup(*m_columns, "pictureTabs");
    addPane(middle, new ScreenPane(session), tr("Screen"), 3);
    addPane(middle, new AgentViewPane(session), tr("What the agent sees"), 4);
    QTabWidget* side = addGroup(*m_columns, "selectionTabs");
    addPane(side, new SelectionPane(session), tr("Selection"), 5);
    QTabWidget* below = addGroup(*m_rows, "callsTabs");
    addPane(below, new ActivityPane(session), tr("Activity"), 6);
    addPane(below, new ConsolePane(session), tr("Console"), 7);
    viewMenu.addAction(tr("Steps"), QKeySequence("Ctrl+8"), this,
                       [&recordingController] { recordingController.stepsWanted(); });
    auto* guides = new GuidesPane(session, recordingController);
    addPane(below, guides, tr("Guides"), 9);
    addPane(side, new AssistantPane(session), tr("Assistant"), 0);
    side->setCurrentIndex(session.uiServices.isWatched ? 1 : 0);
    // Guides need more room than calls.
    connect(below, &QTabWidget::currentChanged, this, [this, below, guides] {
        if (isVisible() && below->currentWidget() == guides && m_rows->sizes().last() < m_rows->sizes().first())
            m_rows->setSizes({4200, 5800});
    });
    for (QSplitter* splitter : {m_rows, m_columns}) {
        splitter->setHandleWidth(1);
        splitter->setChildrenCollapsible(false);
    }
    resetLayout();
}

QLineEdit* InspectView::searchField() const {
    return m_text->isVisible() ? m_text->searchField() : m_elements->searchField();
}

QTabWidget* InspectView::addGroup(QSplitter& into, const QString& name) {
    auto* tabs = new QTabWidget;
    tabs->setObjectName(name);
    tabs->setDocumentMode(true);
    tabs->tabBar()->setExpanding(false);
    into.addWidget(tabs);
    return tabs;
}

void InspectView::addPane(QTabWidget* tabs, QWidget* pane, const QString& title, int key) {
    pane->setAccessibleName(title);
    tabs->addTab(pane, title);
    m_viewMenu.addAction(title, QKeySequence(QString("Ctrl+%1").arg(key)), pane, [this, tabs, pane] {
        m_session.viewWanted(MainView::Inspect);
        tabs->setCurrentWidget(pane);
        pane->setFocus(Qt::ShortcutFocusReason);
    });
}

// Sizes larger than the window count as proportions.
void InspectView::resetLayout() {
    m_columns->setSizes({3000, 4400, 2600});
    m_rows->setSizes({7100, 2900});
}

} // namespace clawd
