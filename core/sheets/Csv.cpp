#include "core/sheets/Formats.h"

#include <QScopeGuard>
#include <csv.h>

namespace clawd {
namespace {

struct CsvState {
    SheetBuilder builder;
    Status status;
    qsizetype column = 0;
    int line = 1;
    int breaksInRow = 0;
};

void addField(void* bytes, size_t size, void* data) {
    auto& state = *static_cast<CsvState*>(data);
    const QString text = QString::fromUtf8(static_cast<const char*>(bytes), qsizetype(size));
    state.breaksInRow += int(text.count('\n'));
    if (state.status)
        state.status = state.builder.setCell(state.column++, text);
}

void addRow(int /*terminator*/, void* data) {
    auto& state = *static_cast<CsvState*>(data);
    if (state.status)
        state.status = state.builder.endRow(state.line, 1, state.column);
    state.line += 1 + std::exchange(state.breaksInRow, 0);
    state.column = 0;
}

} // namespace

Result<Sheet> parseCsv(const QByteArray& utf8, char separator, bool isWhole) {
    CsvState state;
    state.builder.beginSheet({});
    csv_parser parser{};
    csv_init(&parser, CSV_REPALL_NL);
    const auto release = qScopeGuard([&] { csv_free(&parser); });
    csv_set_delim(&parser, separator);
    csv_set_blk_size(&parser, 1 << 16);
    csv_parse(&parser, utf8.constData(), utf8.size(), addField, addRow, &state);
    // A quote within a field is just a character, but one that never ends would swallow the other rows.
    csv_set_opts(&parser, isWhole ? CSV_STRICT | CSV_STRICT_FINI : 0);
    if (csv_fini(&parser, addField, addRow, &state) != 0)
        return Error{ErrorCode::InvalidArgument,
                     QString("A quote that begins in the row at line %1 never ends.").arg(state.line),
                     "A quote inside a quoted cell is written twice."};
    TRY(isWhole ? state.status : Status());
    return state.builder.sheets.first();
}

} // namespace clawd
