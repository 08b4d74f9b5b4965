#pragma once

#include "app/inspect/runs/SheetRun.h"
#include "core/guides/GuideStore.h"

namespace clawd {

// What is read from the disk for a run: its job, its sheet and its journal. Reading takes time, so it is for
// workers.
struct LoadedRun {
    // A parameter that has neither a column nor a value yet gets the column that resembles it, or else its
    // default.
    static LoadedRun load(SheetRun run, const GuideStore& guides);
    // Those that the steps use.
    QList<Parameter> parameters() const;
    // Of each row, as the journal has them now.
    QList<CaseState> readStates() const;

    SheetRun run;
    Recording flow;
    QStringList columns;
    QMap<QString, QString> firstCells; // By column.
    QStringList sheetNames;
    QDateTime sheetTime;
    std::shared_ptr<const RowPlan> plan; // Null if the rows cannot be entered,
    std::optional<Error> problem;        // for this reason.
    std::shared_ptr<Journal> journal;    // Null for a run that has not begun.
    QStringList ids;                     // Of the plan's rows, or without a plan those of the journal.
};

// By parameter. Each column is given once at most.
QMap<QString, QString> likelyColumns(const QStringList& parameters, QStringList columns);

} // namespace clawd
