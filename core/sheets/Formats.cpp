#include "core/sheets/Formats.h"

#include "core/base/Text.h"

#include <QBuffer>
#include <QFile>
#include <QLocale>
#include <zip.h>

namespace clawd {
namespace {

Error overLimit(qsizetype limit, const char* what) {
    return {ErrorCode::InvalidArgument, QString("It has more than %1 %2.").arg(limit).arg(what), "Split it."};
}

} // namespace

void SheetBuilder::beginSheet(const QString& name) {
    sheets << Sheet{name};
}

Status SheetBuilder::setCell(qsizetype column, const QString& text, bool isTyped) {
    if (QStringView(text).trimmed().isEmpty())
        return {};
    if (column < 0 || column >= Sheet::mostColumns)
        return overLimit(Sheet::mostColumns, "columns");
    m_row.cells.resize(std::max(m_row.cells.size(), column + 1));
    m_row.cells[column] = text;
    if (isTyped) {
        m_row.isTyped.resize(m_row.cells.size());
        m_row.isTyped.setBit(column);
    }
    return {};
}

Status SheetBuilder::setProblem(qsizetype column, const QString& problem) {
    m_row.problems.insert(column, problem);
    return setCell(column, problem);
}

Status SheetBuilder::endRow(int line, qsizetype copies, qsizetype fields) {
    SheetRow row = std::exchange(m_row, {});
    row.fields = fields;
    if (row.cells.isEmpty() || sheets.isEmpty())
        return {};
    QList<SheetRow>& rows = sheets.last().rows;
    if (rows.size() + copies > Sheet::mostRows)
        return overLimit(Sheet::mostRows, "rows");
    m_cellCount += row.cells.size() * copies;
    if (m_cellCount > Sheet::mostCells)
        return overLimit(Sheet::mostCells, "cells");
    for (row.line = line; row.line < line + copies; ++row.line)
        rows << row;
    return {};
}

Status visitWorkbookPart(const QString& path, const QString& part,
                         const std::function<Status(QXmlStreamReader&)>& visit) {
    const Error damaged{ErrorCode::InvalidArgument,
                        "It is damaged, has a password, or is not of the kind that its name says.",
                        "Save it again as XLSX, ODS or CSV."};
    const std::unique_ptr<zip_t, decltype(&zip_discard)> archive(
        zip_open(QFile::encodeName(path), ZIP_RDONLY, nullptr), zip_discard);
    if (!archive)
        return damaged;
    zip_stat_t facts;
    if (zip_stat(archive.get(), part.toUtf8(), ZIP_FL_NOCASE, &facts) != 0)
        return Error{ErrorCode::NotFound, damaged.message, damaged.hint};
    if (facts.size > Sheet::largestUnpacked)
        return overLimit(Sheet::largestUnpacked >> 20, "MiB when unpacked");
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(
        zip_fopen_index(archive.get(), facts.index, 0), zip_fclose);
    QByteArray content(qsizetype(facts.size), Qt::Uninitialized);
    if (!file || zip_fread(file.get(), content.data(), facts.size) != content.size())
        return damaged;

    QBuffer buffer(&content);
    buffer.open(QIODevice::ReadOnly);
    QXmlStreamReader xml(&buffer);
    while (!xml.atEnd())
        if (const auto token = xml.readNext();
            token == QXmlStreamReader::StartElement || token == QXmlStreamReader::EndElement)
            TRY(visit(xml));
    return xml.hasError() ? damaged : Status();
}

QString attributeOf(const QXmlStreamReader& xml, QStringView name) {
    for (const QXmlStreamAttribute& attribute : xml.attributes())
        if (attribute.name() == name)
            return attribute.value().toString();
    return {};
}

QString plainDecimal(double number) {
    return QString::number(QString::number(number, 'g', 15).toDouble(), 'f', QLocale::FloatingPointShortest);
}

QString plainDateTime(const QDateTime& moment) {
    const QString date = moment.date().toString(Qt::ISODate);
    return moment.time() == QTime(0, 0) ? date : date + ' ' + moment.time().toString(Qt::ISODate);
}

} // namespace clawd
