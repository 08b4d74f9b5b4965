#pragma once

#include "app/inspect/Tone.h"
#include "core/runtime/ActivityFeed.h"

#include <QAbstractTableModel>
#include <QCoreApplication>

namespace clawd {

// Every call, oldest first. Past its memory budget the oldest calls keep their row but lose their pictures,
// trees and replies.
class ActivityModel : public QAbstractTableModel {
    Q_DECLARE_TR_FUNCTIONS(ActivityModel)

public:
    enum Column {
        TimeColumn,
        CallerColumn,
        CallColumn,
        TierColumn,
        VerdictColumn,
        DurationColumn,
        ChangesColumn,
        ColumnCount
    };
    static constexpr int mostRows = 1000;
    static constexpr qint64 budget = 128 * 1024 * 1024;

    // Adds the call, or completes it.
    void take(const CallRecord& record);
    void clear();
    // Drops every reply and picture, and keeps the rows.
    void forgetContent() { shrinkTo(0); }
    const CallRecord& recordAt(int row) const { return m_records[row]; }
    qint64 bytesHeld() const { return m_bytes; }
    // The latest few, oldest first, counted from the window's top left so that they move with it.
    QList<QPoint> recentClicks(WindowId window) const;

    static QString callText(const CallRecord& record);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    static std::pair<QString, Tone> tierOf(const CallRecord& record);
    static std::pair<QString, Tone> verdictOf(const CallRecord& record);
    static std::pair<QString, Tone> cell(const CallRecord& record, int column);
    void shrinkTo(qint64 bytes);

    QList<CallRecord> m_records;
    qint64 m_bytes = 0;
};

} // namespace clawd
