#pragma once

#include "core/guides/Recording.h"
#include "runs/Journal.h"
#include "runs/rows/ColumnSpelling.h"

namespace clawd {

struct RowSource {
    QString path;
    QString sheet;
    QString encoding;
    QString keyColumn;
    QMap<QString, QString> columns; // By parameter, where that is not the column of its own name.
    Spellings spellings;
    ParameterValues fixed; // The same for each row.
};

struct PlannedRow {
    QString id;
    CaseState state;            // Pending.
    QStringList values;         // As they are entered, in the order of the plan's parameters.
    QString problem;            // Why it cannot be entered.
    bool keepsPictures = false; // Otherwise only if it needs a look.
};

// A sheet's rows as the inputs of a flow, all checked.
struct RowPlan {
    static Result<RowPlan> make(const Recording& flow, const RowSource& source);

    ParameterValues parametersOf(qsizetype row) const;
    // These three hold no secret.
    QJsonObject inputsOf(qsizetype row) const;
    // Whether a text has a value of one row that tells it from the other.
    bool isNamedIn(const QString& text, qsizetype row, qsizetype other) const;
    QString titleOf(qsizetype row) const;
    QStringList cellsOf(qsizetype row) const;

    Sheet sheet;
    QList<Parameter> parameters; // Those that have a column,
    QList<qsizetype> columns;    // and which.
    qsizetype keyColumn = -1;
    ParameterValues fixed;
    QList<PlannedRow> rows;
    QStringList notes; // What the person should know before the run.
};

} // namespace clawd
