#pragma once

#include "app/inspect/Inspection.h"

#include <QAbstractTableModel>
#include <QCoreApplication>

namespace clawd {

// The lines that OCR read, narrowed by a search.
class TextModel : public QAbstractTableModel {
    Q_DECLARE_TR_FUNCTIONS(TextModel)

public:
    enum Column { TextColumn, ConfidenceColumn, TreeColumn, ColumnCount };

    void show(const QList<OcrLine>& lines, const QString& search, bool onlyMissing);
    // Between rows and the indices of all lines; -1 for none.
    int lineOf(int row) const { return m_rows.value(row, -1); }
    int rowOf(int line) const { return int(m_rows.indexOf(line)); }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    QList<OcrLine> m_lines;
    QList<int> m_rows;
};

} // namespace clawd
