#pragma once

#include "core/base/Result.h"

#include <QBitArray>
#include <QMap>
#include <QStringList>
#include <functional>

namespace clawd {

// A cell that holds a number or a date as such is spelt as 1234.5 or 2027-03-04, whatever the file shows.
struct SheetRow {
    int line = 0; // In its file, or its row's number in a workbook.
    QStringList cells;
    qsizetype fields = 0;              // In a text file: how many it has, the empty ones too.
    QBitArray isTyped;                 // For each cell, whether it is such a number or date. It may be shorter.
    QMap<qsizetype, QString> problems; // By column: what stands in place of a value, such as a formula's error.

    bool isTypedAt(qsizetype column) const { return column < isTyped.size() && isTyped.testBit(column); }
};

// The rows under a header, without the empty ones.
struct Sheet {
    QString name;
    QStringList columns;
    QList<SheetRow> rows;
    qsizetype fields = 0; // Those of the header.
    QStringList allNames; // Of its workbook's sheets that are not empty.

    static constexpr qint64 largestFile = 100 << 20;
    static constexpr qint64 largestUnpacked = 500 << 20;
    static constexpr qsizetype mostRows = 1'000'000;
    static constexpr qsizetype mostColumns = 1000;
    static constexpr qsizetype mostCells = 20'000'000;
};

struct SheetChoice {
    // The header is the row near the top that has most of these, in any letter case and spacing. Without
    // any, it is the first row that is as wide as most, in the first sheet.
    QStringList wantedColumns;
    QString sheet;    // Of a workbook. By default the one with that header.
    QString encoding; // Of a text file. By default UTF-8, or what its byte order mark says.
};

// CSV, TSV, XLSX or ODS.
Result<Sheet> readSheet(const QString& path, const SheetChoice& choice);

// Equal for "Order No." and "order_no".
QString columnKey(const QString& name);

// `path` must end in .csv or .xlsx.
Status checkSheetSuffix(const QString& path);
// Replaces the file in one step. The first row is the header, and no cell becomes a formula.
Status writeSheet(const QString& path, qsizetype rowCount, const std::function<QStringList(qsizetype)>& rowAt);

} // namespace clawd
