#pragma once

#include "app/inspect/Tone.h"
#include "app/inspect/runs/OpenRun.h"

#include <QAbstractTableModel>

namespace clawd {

// The rows of the open run: each with its line, its status, its values, what was read, and its message.
class RowModel : public QAbstractTableModel {
    Q_DECLARE_TR_FUNCTIONS(RowModel)

public:
    enum Column { LineColumn, StatusColumn, FirstValueColumn };
    explicit RowModel(OpenRun& run);

    // Only those that are rejected, failed, uncertain, or done without having been seen to work.
    void showOnlyProblems(bool only);
    // Between the run's rows and the lines of the list; -1 for none.
    qsizetype rowAt(int line) const { return m_shown.value(line, -1); }
    int lineOf(qsizetype row) const { return int(m_shown.indexOf(row)); }

    QString statusOf(qsizetype row) const;
    Tone toneOf(qsizetype row) const;
    QString messageOf(qsizetype row) const;
    // "3 done, 1 failed"
    static QString summaryOf(const QMap<CaseStatus, qsizetype>& counts);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    static QString wordFor(CaseStatus status);
    void follow();
    QString valueAt(qsizetype row, qsizetype number) const;
    const JournalEntry& entryOf(qsizetype row) const;

    const OpenRun& m_run;
    bool m_showsOnlyProblems = false;
    QList<qsizetype> m_shown;
    QStringList m_headers;
    mutable QHash<qsizetype, JournalEntry> m_entries; // Of the rows that were painted last.
};

} // namespace clawd
