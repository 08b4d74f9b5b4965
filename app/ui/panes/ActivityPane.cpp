#include "app/ui/panes/ActivityPane.h"

#include <QHeaderView>
#include <QScrollBar>
#include <QSplitter>
#include <QTreeView>

namespace clawd {

ActivityPane::ActivityPane(Session& session) : m_session(session), m_content(new ContentOrReason(m_list)) {
    m_list->setObjectName("activity");
    m_list->setModel(&session.activity);
    setFocusProxy(m_list);
    const QList<int> digitsWide{10, 19, 40, 11, 13, 10, 4};
    for (int column = 0; column < digitsWide.size(); ++column)
        m_list->header()->resizeSection(column, digitsWide[column] * fontMetrics().horizontalAdvance('0'));

    makeColumn(this)->addWidget(makeHalves(m_content, m_reply, 72));

    // The list follows new calls only while it is scrolled to its end.
    const QScrollBar* bar = m_list->verticalScrollBar();
    connect(bar, &QScrollBar::valueChanged, this,
            [this, bar](int value) { m_atEnd = value == bar->maximum(); });
    connect(bar, &QScrollBar::rangeChanged, this, [this](int, int end) {
        if (m_atEnd && !current())
            m_list->verticalScrollBar()->setValue(end);
    });
    connect(m_list->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] { showCall(true); });
    connect(&session.activity, &QAbstractItemModel::dataChanged, this, [this](const QModelIndex& changed) {
        if (m_list->selectionModel()->isSelected(changed))
            showCall(false);
    });
    // The oldest row is about to go, and the view would select the next one in its place.
    connect(&session.activity, &QAbstractItemModel::rowsInserted, this, [this] {
        if (m_session.activity.rowCount() > ActivityModel::mostRows && m_list->currentIndex().row() == 0)
            m_list->selectionModel()->clear();
        showRows();
    });
    connect(&session.activity, &QAbstractItemModel::modelReset, this, [this] {
        showRows();
        showCall(true);
    });
    session.inspector.modeChanged.add(this, [this] {
        if (m_session.inspector.mode() != Inspector::Mode::Past && current() && current()->observation)
            m_list->clearSelection();
    });
    showRows();
    showCall(false);
}

const CallRecord* ActivityPane::current() const {
    const QModelIndexList rows = m_list->selectionModel()->selectedRows();
    return rows.isEmpty() ? nullptr : &m_session.activity.recordAt(rows.first().row());
}

void ActivityPane::showRows() {
    if (m_session.activity.rowCount() > 0)
        return m_content->explain({});
    m_content->explain(EmptyReason{Glyph::Clock, tr("No calls yet"),
                                   tr("Calls over REST, MCP, the command line and this window appear here.")});
}

void ActivityPane::showCall(bool newlySelected) {
    const CallRecord* record = current();
    m_reply->setVisible(record != nullptr);
    if (record && record->reply) {
        const QString answerer = record->facts["answeredBy"].toString();
        m_reply->showReply(*record->reply,
                           answerer.isEmpty() ? QString() : tr("Answered by: %1").arg(answerer));
    } else if (record && record->facts.contains("result")) {
        m_reply->explain({Glyph::Clock, tr("The reply is not in memory"),
                          tr("It came before this window opened, or made room for newer ones.")});
    } else {
        m_reply->explain({Glyph::Clock, tr("Running…")});
    }
    if (!newlySelected)
        return;
    if (record && record->observation)
        m_session.inspector.showPast(record->observation, false);
    else if (m_session.inspector.mode() == Inspector::Mode::Past)
        m_session.inspector.returnToPresent();
}

} // namespace clawd
