#include "app/inspect/runs/LoadedRun.h"

#include "core/base/Text.h"
#include "core/guides/FlowLoader.h"

#include <QFileInfo>

namespace clawd {
namespace {

Status readColumns(LoadedRun& loaded) {
    const SheetRun& run = loaded.run;
    SheetChoice choice{{}, run.flags["sheet"], run.flags["encoding"]};
    for (const Parameter& parameter : loaded.parameters())
        choice.wantedColumns << run.columns.value(parameter.name, parameter.name);
    Result<Sheet> sheet = readSheet(run.sheetPath, choice);
    // Its columns may have quite other names, which the person will match.
    if (choice.wantedColumns.clear(); !sheet)
        sheet = readSheet(run.sheetPath, choice);
    TRY(sheet);
    loaded.columns = sheet->columns;
    for (qsizetype column = 0; column < sheet->columns.size(); ++column)
        loaded.firstCells[sheet->columns[column]] = sheet->rows.value(0).cells.value(column);
    loaded.columns.removeAll(QString());
    loaded.sheetNames = sheet->allNames;
    if (loaded.sheetNames.size() > 1)
        loaded.run.flags["sheet"] = sheet->name;
    return {};
}

void matchParameters(LoadedRun& loaded) {
    SheetRun& run = loaded.run;
    QMap<QString, QString> columns;
    QMap<QString, QString> fixed;
    QStringList open;
    QStringList free = loaded.columns;
    for (const Parameter& parameter : loaded.parameters()) {
        // Once a run has begun, a column that has gone is an error, and not a reason to choose another.
        if (const QString column = run.columns.value(parameter.name);
            !column.isEmpty() && (!run.id.isEmpty() || loaded.columns.contains(column))) {
            columns[parameter.name] = column;
            free.removeAll(column);
        } else if (run.fixed.contains(parameter.name)) {
            fixed[parameter.name] = run.fixed[parameter.name];
        } else {
            open << parameter.name;
        }
    }
    columns.insert(likelyColumns(open, free));
    for (const QString& name : std::as_const(open))
        if (const Parameter* parameter = loaded.flow.parameter(name);
            !columns.contains(name) && !parameter->secret)
            fixed[name] = parameter->fallback;
    run.columns = columns;
    run.fixed = fixed;
}

Status makePlan(LoadedRun& loaded, const GuideStore& guides) {
    TRY_SET(const StoredRecording stored, guides.recording(loaded.run.job, loaded.run.guide));
    TRY_SET(loaded.flow, FlowLoader(guides).load(stored.recording, stored.key));
    if (loaded.run.sheetPath.isEmpty())
        return {};
    TRY(readColumns(loaded));
    matchParameters(loaded);
    if (loaded.run.columns.isEmpty())
        return {};
    TRY_SET(const RowSource source, loaded.run.source());
    TRY_SET(RowPlan plan, RowPlan::make(loaded.flow, source));
    loaded.plan = std::make_shared<RowPlan>(std::move(plan));
    return {};
}

} // namespace

LoadedRun LoadedRun::load(SheetRun run, const GuideStore& guides) {
    LoadedRun loaded{.run = std::move(run)};
    loaded.sheetTime = QFileInfo(loaded.run.sheetPath).lastModified();
    if (const Status planned = loaded.run.job.isEmpty() ? Status() : makePlan(loaded, guides); !planned)
        loaded.problem = planned.error();
    if (!loaded.run.id.isEmpty()) {
        if (auto journal = Journal::follow(Journal::pathFor(loaded.run.resultsPath())))
            loaded.journal = std::move(*journal);
        else
            loaded.problem = journal.error();
    }
    if (loaded.plan) {
        for (const PlannedRow& row : loaded.plan->rows)
            loaded.ids << row.id;
    } else if (loaded.journal) {
        const QHash<QString, CaseState> states = loaded.journal->states();
        loaded.ids = states.keys();
        std::ranges::sort(loaded.ids, {}, [&](const QString& id) { return states[id].line; });
    }
    return loaded;
}

QList<Parameter> LoadedRun::parameters() const {
    Recording used = flow;
    used.removeUnusedParameters();
    return used.parameters;
}

QList<CaseState> LoadedRun::readStates() const {
    if (journal)
        (void)journal->refresh();
    QList<CaseState> states;
    states.reserve(ids.size());
    for (qsizetype row = 0; row < ids.size(); ++row) {
        CaseState state = journal ? journal->stateOf(ids[row]) : CaseState();
        if (plan) {
            const PlannedRow& planned = plan->rows[row];
            // The next run tries a rejected row again once it has changed.
            if (state.status == CaseStatus::Rejected && state.content != planned.state.content)
                state.status = CaseStatus::Pending;
            if (state.status == CaseStatus::Pending && !planned.problem.isEmpty())
                state.status = CaseStatus::Rejected;
            state.line = planned.state.line;
        }
        states << state;
    }
    return states;
}

QMap<QString, QString> likelyColumns(const QStringList& parameters, QStringList columns) {
    using Resembles = bool (*)(const QString&, const QString&);
    const std::array<Resembles, 2> bestFirst{
        [](const QString& name, const QString& column) { return columnKey(name) == columnKey(column); },
        [](const QString& name, const QString& column) {
            return hasWords(column, name) || hasWords(name, column) ||
                   editDistance(columnKey(name), columnKey(column)) <= std::min<qsizetype>(name.size() / 5, 2);
        }};
    QMap<QString, QString> found;
    for (const Resembles resembles : bestFirst) {
        for (const QString& name : parameters) {
            QStringList fitting = columns;
            fitting.removeIf([&](const QString& column) { return !resembles(name, column); });
            if (found.contains(name) || fitting.size() != 1)
                continue;
            found[name] = fitting.first();
            columns.removeAll(fitting.first());
        }
    }
    return found;
}

} // namespace clawd
