#pragma once

#include "core/sheets/Sheet.h"

#include <QDateTime>
#include <QXmlStreamReader>

namespace clawd {

// The readers of each format. They give all rows that are not empty, and no header.

// Collects rows, and holds a whole file to the limits.
class SheetBuilder {
public:
    void beginSheet(const QString& name);
    Status setCell(qsizetype column, const QString& text, bool isTyped = false);
    Status setProblem(qsizetype column, const QString& problem);
    Status endRow(int line, qsizetype copies = 1, qsizetype fields = 0);

    QList<Sheet> sheets;

private:
    SheetRow m_row;
    qsizetype m_cellCount = 0;
};

// Unless the text `isWhole`, it gives what it has read before any error.
Result<Sheet> parseCsv(const QByteArray& utf8, char separator, bool isWhole);
Result<QList<Sheet>> readXlsx(const QString& path);
Result<QList<Sheet>> readOds(const QString& path);

// Calls `visit` at the start and the end of each element in one XML file of a workbook. `visit` may read on.
// A file that is absent is `not_found`.
Status visitWorkbookPart(const QString& path, const QString& part,
                         const std::function<Status(QXmlStreamReader&)>& visit);
// Whatever its namespace.
QString attributeOf(const QXmlStreamReader& xml, QStringView name);
// With the 15 digits that spreadsheets keep, and no exponent.
QString plainDecimal(double number);
QString plainDateTime(const QDateTime& moment);

} // namespace clawd
