#include "core/base/Files.h"
#include "core/base/Text.h"
#include "core/sheets/Sheet.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <csv.h>
#include <xlsxwriter.h>

namespace clawd {
namespace {

using RowAt = std::function<QStringList(qsizetype)>;

// A spreadsheet takes what follows an apostrophe as text.
QByteArray csvField(const QString& text) {
    static const QRegularExpression formula(R"(\A\s*(?:[=@]|[-+](?![\d.,]*\z)))");
    static const QRegularExpression special(R"([",;\t\r\n]|\A\s|\s\z)");
    QByteArray bytes = (text.contains(formula) ? '\'' + text : text).toUtf8();
    if (!text.contains(special))
        return bytes;
    QByteArray field(qsizetype(csv_write(nullptr, 0, bytes.constData(), bytes.size())), Qt::Uninitialized);
    csv_write(field.data(), field.size(), bytes.constData(), bytes.size());
    return field;
}

Status writeCsv(const QString& path, qsizetype rowCount, const RowAt& rowAt) {
    QByteArray content;
    for (qsizetype row = 0; row < rowCount; ++row) {
        QByteArrayList fields;
        for (const QString& cell : rowAt(row))
            fields << csvField(cell);
        content += fields.join(',') + '\n';
    }
    return writeFile(path, content);
}

Status writeXlsx(const QString& path, qsizetype rowCount, const RowAt& rowAt) {
    constexpr qsizetype longestCell = 32'767;
    constexpr double columnWidth = 18;
    const QTemporaryDir folder;
    const QString draft = folder.filePath("results.xlsx");
    lxw_workbook_options options{};
    options.constant_memory = LXW_TRUE;
    lxw_workbook* workbook = folder.isValid() ? workbook_new_opt(QFile::encodeName(draft), &options) : nullptr;
    lxw_worksheet* sheet = workbook ? workbook_add_worksheet(workbook, "Results") : nullptr;
    lxw_error problem = sheet ? LXW_NO_ERROR : LXW_ERROR_CREATING_TMPFILE;
    if (sheet) {
        worksheet_freeze_panes(sheet, 1, 0);
        worksheet_set_column(sheet, 0, lxw_col_t(rowAt(0).size() - 1), columnWidth, nullptr);
    }
    for (qsizetype row = 0; row < rowCount && !problem; ++row) {
        const QStringList cells = rowAt(row);
        for (qsizetype column = 0; column < cells.size() && !problem; ++column)
            problem = worksheet_write_string(sheet, row, column, leftWhole(cells[column], longestCell).toUtf8(),
                                             nullptr);
    }
    const lxw_error closed = workbook ? workbook_close(workbook) : LXW_NO_ERROR;
    if (problem || closed)
        return Error{ErrorCode::Unsupported,
                     QString("Cannot write %1: %2").arg(path, lxw_strerror(problem ? problem : closed))};
    TRY_SET(const QByteArray content, readFile(draft));
    return writeFile(path, content);
}

} // namespace

Status checkSheetSuffix(const QString& path) {
    if (!QStringList{"csv", "xlsx"}.contains(QFileInfo(path).suffix().toLower()))
        return Error{
            ErrorCode::InvalidArgument,
            QString("The results are CSV or XLSX, so %1 must end in .csv or .xlsx.").arg(oneLine(path))};
    return {};
}

Status writeSheet(const QString& path, qsizetype rowCount, const RowAt& rowAt) {
    TRY(checkSheetSuffix(path));
    return path.endsWith(".csv", Qt::CaseInsensitive) ? writeCsv(path, rowCount, rowAt)
                                                      : writeXlsx(path, rowCount, rowAt);
}

} // namespace clawd
