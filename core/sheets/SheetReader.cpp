#include "core/base/Files.h"
#include "core/base/Native.h"
#include "core/base/Text.h"
#include "core/sheets/Formats.h"

#include <QFileInfo>
#include <QSet>
#include <QStringDecoder>
#include <array>

namespace clawd {
namespace {

// Titles and notes may stand above the header.
constexpr qsizetype mostRowsAboveHeader = 50;

struct Header {
    qsizetype matches = 0;
    qsizetype row = 0;
};

// The first row that is at least as wide as the usual row, which a title is not.
qsizetype likelyHeaderRow(const Sheet& sheet) {
    QList<qsizetype> widths;
    for (const SheetRow& row : sheet.rows.mid(0, mostRowsAboveHeader))
        widths << row.cells.size() - row.cells.count(QString());
    QList<qsizetype> sorted = widths;
    std::ranges::sort(sorted);
    const qsizetype usual = sorted.value(sorted.size() / 2);
    return std::ranges::find_if(widths, [&](qsizetype width) { return width >= usual; }) - widths.begin();
}

Header headerOf(const Sheet& sheet, const QStringList& wantedColumns) {
    if (wantedColumns.isEmpty())
        return {0, likelyHeaderRow(sheet)};
    Header best;
    for (qsizetype row = 0; row < std::min(sheet.rows.size(), mostRowsAboveHeader); ++row) {
        QSet<QString> keys;
        for (const QString& cell : sheet.rows[row].cells)
            keys << columnKey(cell);
        const qsizetype matches = std::ranges::count_if(
            wantedColumns, [&](const QString& name) { return keys.contains(columnKey(name)); });
        // A title may be the very word that names a column, and is narrower than the header.
        const bool isWider =
            matches == best.matches && matches > 0 && sheet.rows[best.row].cells.size() == 1 && keys.size() > 1;
        if (matches > best.matches || isWider)
            best = {matches, row};
    }
    return best;
}

Result<QByteArray> readAsUtf8(const QString& path, const QString& encoding) {
    TRY_SET(const QByteArray bytes, readFile(path));
    QStringDecoder decoder =
        encoding.isEmpty()
            ? QStringDecoder(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8))
            : QStringDecoder(encoding.toLatin1().constData());
    const auto decoded =
        decoder.isValid() ? std::optional<QString>(decoder(bytes)) : native::decodeCodePage(bytes, encoding);
    if (!decoded)
        return Error{ErrorCode::InvalidArgument, QString("There is no encoding %1.").arg(quoted(encoding)),
                     "Use a name such as utf-8 or windows-1252."};
    QString text = *decoded;
    if (decoder.hasError() || text.contains(QChar::Null))
        return Error{ErrorCode::InvalidArgument,
                     QString("It is not text in %1.").arg(decoder.isValid() ? decoder.name() : encoding),
                     "Name its encoding, as in --encoding windows-1252, or save it as UTF-8."};
    return text.replace("\r\n", "\n").replace('\r', '\n').toUtf8();
}

// Its separator is the one with which the header has most of the wanted columns, and then most columns.
Result<QList<Sheet>> readText(const QString& path, const SheetChoice& choice) {
    constexpr qsizetype sampleSize = 1 << 16;
    TRY_SET(const QByteArray text, readAsUtf8(path, choice.encoding));
    const auto fit = [&](char separator) {
        const Sheet sample = parseCsv(text.left(sampleSize), separator, false).valueOr({});
        const Header header = headerOf(sample, choice.wantedColumns);
        return std::pair(header.matches, sample.rows.value(header.row).cells.size());
    };
    constexpr std::array separators{'\t', ',', ';', '|'};
    TRY_SET(const Sheet sheet, parseCsv(text, *std::ranges::max_element(separators, {}, fit), true));
    return QList{sheet};
}

Result<QList<Sheet>> readAll(const QString& path, const SheetChoice& choice) {
    const QFileInfo file(path);
    const QString suffix = file.suffix().toLower();
    if (!file.isFile())
        return Error{ErrorCode::NotFound, "There is no such file."};
    if (file.size() > Sheet::largestFile)
        return Error{ErrorCode::InvalidArgument,
                     QString("It is larger than %1 MiB.").arg(Sheet::largestFile >> 20), "Split it."};
    if (suffix == "xlsx" || suffix == "xlsm")
        return readXlsx(path);
    if (suffix == "ods")
        return readOds(path);
    if (!QStringList{"csv", "tsv", "tab", "txt"}.contains(suffix))
        return Error{ErrorCode::InvalidArgument, "Its name does not end in .csv, .tsv, .xlsx or .ods.",
                     "Save it as one of those."};
    return readText(path, choice);
}

Result<Sheet> chooseSheet(QList<Sheet> sheets, const SheetChoice& choice) {
    const auto names = [&] {
        QStringList all;
        for (const Sheet& sheet : std::as_const(sheets))
            all << quoted(sheet.name);
        return all.join(", ");
    };
    if (const QString all = names(); !choice.sheet.isEmpty() && all != "\"\"") {
        sheets.removeIf([&](const Sheet& sheet) {
            return sheet.name.compare(choice.sheet.trimmed(), Qt::CaseInsensitive) != 0;
        });
        if (sheets.isEmpty())
            return Error{ErrorCode::NotFound,
                         QString("It has no sheet %1, only %2.").arg(quoted(choice.sheet), all),
                         "Choose one with --sheet."};
    }
    sheets.removeIf([](const Sheet& sheet) { return sheet.rows.isEmpty(); });
    if (sheets.isEmpty())
        return Error{ErrorCode::InvalidArgument, "It is empty."};
    if (choice.wantedColumns.isEmpty())
        return sheets.first();
    const auto matchesOf = [&](const Sheet& sheet) { return headerOf(sheet, choice.wantedColumns).matches; };
    const qsizetype most = matchesOf(*std::ranges::max_element(sheets, {}, matchesOf));
    if (most == 0)
        return Error{ErrorCode::InvalidArgument,
                     QString("No row near its top names any of: %1. Its first row is %2.")
                         .arg(oneLine(choice.wantedColumns.join(", ")),
                              quoted(sheets.first().rows.first().cells.join(", "))),
                     "Give it such a header, or use --map PARAMETER=COLUMN."};
    sheets.removeIf([&](const Sheet& sheet) { return matchesOf(sheet) < most; });
    if (sheets.size() > 1)
        return Error{ErrorCode::Ambiguous, QString("Several sheets have the columns: %1.").arg(names()),
                     "Choose one with --sheet."};
    return sheets.first();
}

Result<Sheet> readBelowHeader(const QString& path, const SheetChoice& choice) {
    TRY_SET(QList<Sheet> sheets, readAll(path, choice));
    QStringList names;
    for (const Sheet& one : std::as_const(sheets))
        if (!one.rows.isEmpty())
            names << one.name;
    TRY_SET(Sheet sheet, chooseSheet(std::move(sheets), choice));
    sheet.allNames = names;
    const qsizetype header = headerOf(sheet, choice.wantedColumns).row;
    sheet.columns = sheet.rows[header].cells;
    sheet.fields = sheet.rows[header].fields;
    sheet.rows.remove(0, header + 1);
    // Files that were joined, and printed reports, repeat their header.
    sheet.rows.removeIf([&](const SheetRow& row) { return row.cells == sheet.columns; });
    for (QString& column : sheet.columns)
        column = column.simplified();
    return sheet;
}

} // namespace

QString columnKey(const QString& name) {
    const QString words = wordsOf(name.normalized(QString::NormalizationForm_C)).join("");
    return words.isEmpty() ? name.trimmed() : words;
}

Result<Sheet> readSheet(const QString& path, const SheetChoice& choice) {
    Result<Sheet> sheet = readBelowHeader(path, choice);
    if (!sheet)
        return Error{sheet.error().code, oneLine(path) + ": " + sheet.error().message, sheet.error().hint};
    return sheet;
}

} // namespace clawd
