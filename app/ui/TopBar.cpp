#include "app/ui/TopBar.h"

#include "app/ui/kit/Controls.h"

#include <QPushButton>
#include <QTabBar>
#include <QToolButton>

namespace clawd {

TopBar::TopBar(Session& session, const Commands& commands) {
    auto* views = new QTabBar;
    views->setObjectName("views");
    views->setAccessibleName(tr("View"));
    views->setDrawBase(false);
    views->setUsesScrollButtons(false);
    QFont large = font();
    large.setPointSizeF(large.pointSizeF() * 1.15);
    large.setBold(true);
    views->setFont(large);
    for (const QAction* view : commands.views)
        views->setTabToolTip(views->addTab(view->text()), view->shortcut().toString(QKeySequence::NativeText));
    connect(views, &QTabBar::currentChanged, this,
            [&session](int index) { session.viewWanted(MainView(index)); });
    session.viewWanted.add(this, [views](MainView view) {
        const QSignalBlocker quiet(views);
        views->setCurrentIndex(int(view));
    });

    QPushButton* stop = makeStopButton(commands.stop->text());
    stop->setToolTip(commands.stop->toolTip());
    connect(stop, &QPushButton::clicked, commands.stop, &QAction::trigger);
    QHBoxLayout* row = makeRow({views, makePushButton(commands.record), nullptr, makeToolButton(commands.ask),
                                makeToolButton(commands.settings, Qt::ToolButtonIconOnly), stop},
                               {8, 2, 8, 4});
    row->insertSpacing(1, 24);
    setLayout(row);
}

} // namespace clawd
