#include "app/ui/runs/RunList.h"

#include "app/inspect/runs/RowModel.h"

#include <QFileInfo>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QStandardItemModel>
#include <QTreeView>

namespace clawd {

RunList::RunList(Session& session) : m_session(session), m_model(new QStandardItemModel(0, 1, this)) {
    auto* add = new QPushButton(iconOf(Glyph::Add), tr("New run"));
    add->setObjectName("newRun");
    connect(add, &QPushButton::clicked, this,
            [&run = session.openRun] { run.choose(run.run().guide, run.run().job, {}); });
    m_list->setObjectName("runs");
    m_list->setModel(m_model);
    m_list->setHeaderHidden(true);
    auto* limit =
        new Label(tr("The last %1 runs are kept, and any that has an uncertain row.").arg(RunHistory::mostKept),
                  Tone::Quiet, Label::Fit::Wrap);
    limit->setContentsMargins(10, 6, 8, 6);
    QVBoxLayout* column = makeColumn(this);
    column->addLayout(makeRow({add}, {8, 8, 8, 6}));
    column->addWidget(m_list, 1);
    column->addWidget(limit);

    connect(m_list->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex& current) {
                if (!m_isListing && current.isValid())
                    m_session.openRun.open(m_session.history.runs().at(current.row()));
            });
    for (Notifier<>* change : {&session.history.changed, &session.openRun.reloaded})
        change->add(this, [this] { listRuns(); });
    listRuns();
}

void RunList::listRuns() {
    const QScopedValueRollback listing(m_isListing, true);
    const QList<SheetRun>& runs = m_session.history.runs();
    m_model->setRowCount(int(runs.size()));
    QModelIndex open;
    for (int row = 0; row < runs.size(); ++row) {
        const SheetRun& run = runs[row];
        const QModelIndex index = m_model->index(row, 0);
        QIcon icon = run.counts.contains(CaseStatus::Pending) ? iconOf(Glyph::Pause, Tone::Quiet)
                                                              : iconOf(Glyph::Good, Tone::Good);
        if (run.id == m_session.history.runningId())
            icon = iconOf(Glyph::Run, Tone::Accent);
        else if (run.needsLook)
            icon = iconOf(Glyph::Warning, Tone::Warning);
        m_model->setData(index, icon, Qt::DecorationRole);
        m_model->setData(index, QStringList{run.job, QFileInfo(run.sheetPath).fileName(),
                                            locale().toString(run.time.toLocalTime(), QLocale::ShortFormat),
                                            RowModel::summaryOf(run.counts)}
                                    .join('\n'));
        if (run.id == m_session.openRun.run().id)
            open = index;
    }
    m_list->setCurrentIndex(open);
}

} // namespace clawd
