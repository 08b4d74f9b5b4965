#include "runs/rows/Results.h"

#include <QJsonDocument>

namespace clawd {
namespace {

QString cellText(const QJsonValue& output) {
    if (output.isString() || output.isUndefined())
        return output.toString();
    return QString::fromUtf8(QJsonDocument::fromVariant(output.toVariant()).toJson(QJsonDocument::Compact));
}

} // namespace

Status writeResults(const QString& path, const Recording& flow, const RowPlan& plan, const Journal& journal) {
    const QStringList outputs = flow.outputNames();
    Status readable;
    TRY(writeSheet(path, plan.rows.size() + 1, [&](qsizetype number) {
        if (number == 0)
            return plan.sheet.columns + QStringList{"status", "verified", "message"} + outputs;
        const PlannedRow& row = plan.rows[number - 1];
        const Result<JournalEntry> read = journal.read(row.id);
        if (!read)
            readable = read.error();
        const JournalEntry entry = read.valueOr({});
        const bool hasChanged = entry.state.mayHaveBeenEntered() && entry.state.content != row.state.content;
        QStringList cells = plan.cellsOf(number - 1);
        cells << nameOf(entry.state.status) << (entry.state.isVerified ? "true" : "false")
              << ((hasChanged ? "The row has changed since, and the change was not entered. " : "") +
                  entry.message)
                     .trimmed();
        for (const QString& name : outputs)
            cells << cellText(entry.outputs[name]);
        return cells;
    }));
    return readable;
}

} // namespace clawd
