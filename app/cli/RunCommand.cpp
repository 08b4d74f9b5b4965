#include "app/cli/FlowArguments.h"
#include "app/cli/RowExchange.h"
#include "app/cli/RunPreparation.h"
#include "app/cli/RunSupport.h"
#include "core/base/Text.h"
#include "core/ports/platform/Platform.h"
#include "runs/report/Report.h"
#include "runs/rows/Results.h"
#include "runs/rows/RowRun.h"

#include <QDir>

namespace clawd {
namespace {

Result<RowSource> rowSourceOf(const Invocation& invocation, const Recording& flow) {
    const QCommandLineParser& flags = invocation.flags;
    RowSource source{flags.value("rows"), flags.value("sheet"), flags.value("encoding"), flags.value("key")};
    QMap<QString, QString> spelling;
    for (const QString flag : {"dates", "decimal", "enter-dates", "enter-decimal"})
        spelling[flag] = flags.value(flag);
    TRY_SET(source.spellings, Spellings::fromFlags(spelling));
    TRY_SET(const QJsonObject fixed, parametersFor(flow, invocation));
    for (const QString& name : fixed.keys()) {
        const Parameter* parameter = flow.parameter(name);
        if (!parameter)
            return Error{ErrorCode::InvalidArgument,
                         QString("%1 has no parameter %2.").arg(quoted(flow.name), quoted(name))};
        source.fixed[name] = fixed[name].toString();
    }
    for (const QString& mapping : flags.values("map")) {
        const Parameter* parameter = parameterCalled(mapping.section('=', 0, 0), flow);
        if (!parameter || mapping.section('=', 1).isEmpty())
            return Error{ErrorCode::InvalidArgument,
                         QString("--map takes PARAMETER=COLUMN, with a parameter of %1; %2 is not that.")
                             .arg(quoted(flow.name), quoted(mapping))};
        source.columns[parameter->name] = mapping.section('=', 1);
    }
    return source;
}

Result<std::unique_ptr<Journal>> openJournalOf(const QString& results, const QString& rows) {
    const QFileInfo file(results);
    TRY(checkSheetSuffix(results));
    if (file.exists() && file.canonicalFilePath() == QFileInfo(rows).canonicalFilePath())
        return Error{ErrorCode::InvalidArgument,
                     "--out must be another file than --rows, which is never changed."};
    if (!file.dir().exists())
        return Error{ErrorCode::NotFound, QString("There is no folder %1.").arg(oneLine(file.path()))};
    if (file.exists() && !QFile::exists(Journal::pathFor(results)))
        return Error{ErrorCode::InvalidArgument,
                     QString("%1 exists, but its journal does not, so its rows may have been entered.")
                         .arg(oneLine(results)),
                     "To enter all rows, delete it or name another file."};
    return Journal::open(Journal::pathFor(results));
}

// With another key, or another way to read a cell, rows that were entered would seem to be new.
Result<QJsonObject> settingsFor(const Invocation& invocation, const Recording& flow, const RowPlan& plan,
                                const Journal& journal) {
    const QJsonObject earlier = journal.settings();
    QJsonObject settings{{"flow", flow.name},
                         {"digest", flow.wholeDigest()},
                         {"key", columnKey(plan.sheet.columns.value(plan.keyColumn))}};
    const auto states = journal.states();
    const bool hasBegun = std::ranges::any_of(states, &CaseState::mayHaveBeenEntered);
    for (const QString flag : {"dates", "decimal"})
        settings.insert(flag,
                        invocation.flags.isSet(flag) ? invocation.flags.value(flag).toLower() : earlier[flag]);
    for (const QString flag : {"key", "dates", "decimal"})
        if (const QString then = earlier[flag].toString();
            hasBegun && earlier.contains(flag) && then != settings.value(flag).toString())
            return Error{ErrorCode::InvalidArgument,
                         QString("This run began %1.")
                             .arg(then.isEmpty() ? "without --" + flag
                                                 : QString("with --%1 %2").arg(flag, oneLine(then))),
                         "Go on in the same way, or its rows would be entered again."};
    // A pending row may be on its way through another machine.
    if (invocation.flags.isSet("coordinate"))
        settings["isScheduledElsewhere"] = true;
    else if (earlier["isScheduledElsewhere"].toBool() && !invocation.flags.isSet("dry-run"))
        return Error{ErrorCode::InvalidArgument, "The rows of this run were handed to Temporal.",
                     "Go on with `clawdcursor-temporal submit`, or they may be entered twice."};
    if (hasBegun && earlier["digest"] != settings.value("digest") && !invocation.flags.isSet("flow-changed"))
        return Error{ErrorCode::InvalidArgument,
                     QString("The flow has changed since this run began with %1.")
                         .arg(quoted(earlier["flow"].toString())),
                     "To enter the other rows with it, add --flow-changed."};
    return settings;
}

Result<int> showDryRun(const Invocation& invocation, const RowPlan& plan, const RowRun& run,
                       const Journal& journal) {
    QJsonArray rows;
    QStringList lines;
    QMap<QString, int> counts;
    for (qsizetype row = 0; row < plan.rows.size(); ++row) {
        const PlannedRow& planned = plan.rows[row];
        const QString next =
            QStringList{nameOf(journal.stateOf(planned.id).status), "rejected", "enter", "look up", "uncertain"}
                .at(int(run.nextFor(row)));
        ++counts[next];
        if (invocation.wantsJson()) {
            rows << QJsonObject{{"line", planned.state.line},
                                {"next", next},
                                {"values", plan.inputsOf(row)},
                                {"message", planned.problem}};
            continue;
        }
        QString line = QString("Line %1: %2").arg(QString::number(planned.state.line), next);
        for (qsizetype index = 0; index < plan.parameters.size() && next == "enter"; ++index)
            line += ' ' + plan.parameters[index].name + '=' +
                    (plan.parameters[index].secret ? "(secret)" : quoted(planned.values[index]));
        lines << line + (planned.problem.isEmpty() ? QString() : ". " + planned.problem);
    }
    lines << QString("Of %1 rows, %2 would be entered and %3 rejected. Nothing was done.")
                 .arg(plan.rows.size())
                 .arg(counts["enter"])
                 .arg(counts["rejected"]);
    invocation.wantsJson() ? printJson(QJsonObject{{"total", plan.rows.size()}, {"rows", rows}})
                           : printLine(lines.join('\n'));
    return counts["rejected"] > 0 ? 1 : 0;
}

Status writeReport(const ReportFolder& report, const Recording& flow, const RowPlan& plan,
                   const Journal& journal) {
    return report.write(flow.name, false, plan.rows.size(), [&](qsizetype row) -> Result<JournalEntry> {
        TRY_SET(JournalEntry entry, journal.read(plan.rows[row].id));
        entry.state.line = plan.rows[row].state.line;
        entry.title = plan.titleOf(row);
        return entry;
    });
}

int summarize(const Invocation& invocation, const Progress& progress, const Recording& flow,
              const RowPlan& plan, const Journal& journal, const std::optional<ReportFolder>& report) {
    const QString results = invocation.flags.value("out");
    const Progress::Counts counts = progress.counts();
    const auto unverified = std::ranges::count_if(plan.rows, [&](const PlannedRow& row) {
        const CaseState state = journal.stateOf(row.id);
        return state.status == CaseStatus::Done && !state.isVerified;
    });
    QStringList lines{"Results: " + results};
    QJsonObject facts{{"results", QFileInfo(results).absoluteFilePath()}, {"unverified", unverified}};
    if (unverified > 0)
        lines.prepend(QString("Done, but not seen to work: %1. Their messages say why.").arg(unverified));
    const auto edited = std::ranges::count_if(plan.rows, [&](const PlannedRow& row) {
        const CaseState state = journal.stateOf(row.id);
        return state.status == CaseStatus::Done && state.content != row.state.content;
    });
    if (edited > 0)
        lines.prepend(
            QString("Changed in the sheet since they were entered, and not entered again: %1.").arg(edited));
    facts["changed"] = edited;
    if (report) {
        lines << "Report: " + report->indexPath();
        facts["report"] = report->indexPath();
    }
    if (counts.byStatus.value(CaseStatus::Uncertain) > 0 && progress.stopReason() &&
        !flow.alreadyDone.isEmpty())
        lines << "The same command again looks the uncertain rows up.";
    else if (counts.byStatus.value(CaseStatus::Uncertain) > 0)
        lines << QString(
                     "Look for the uncertain rows in the application, and then see `clawdcursor settle %1`.")
                     .arg(results);
    printSummary(invocation, progress, facts, lines);
    return counts.byStatus.value(CaseStatus::Done) + counts.byStatus.value(CaseStatus::Skipped) ==
                   plan.rows.size()
               ? 0
               : 1;
}

Result<std::optional<ReportFolder>> reportOf(const QCommandLineParser& flags) {
    if (!flags.isSet("report"))
        return std::optional<ReportFolder>();
    TRY_SET(const ReportFolder report, ReportFolder::open(flags.value("report")));
    return std::optional(report);
}

Status checkHasNoSecretColumn(const RowPlan& plan) {
    const auto secret = std::ranges::find_if(plan.parameters, &Parameter::secret);
    if (secret == plan.parameters.end())
        return {};
    return Error{ErrorCode::InvalidArgument,
                 QString("The sheet has a column for the secret %1, and secrets are never sent to workers.")
                     .arg(quoted(secret->name)),
                 "Remove the column, and give each worker the secret."};
}

} // namespace

Result<int> runRun(const Invocation& invocation) {
    const QCommandLineParser& flags = invocation.flags;
    const QString results = flags.value("out");
    const bool isDry = flags.isSet("dry-run");
    const bool hasRows = flags.isSet("work") || (flags.isSet("rows") && (isDry || !results.isEmpty()));
    if (invocation.words.size() != 1 || !hasRows)
        return Error{ErrorCode::InvalidArgument,
                     "Give a recording's name or a flow's file, --rows FILE and --out FILE."};
    TRY_SET(const int jobs, jobsOf(invocation));
    TRY_SET(const int limit, numberFlag(invocation, "limit", Sheet::mostRows, 1, Sheet::mostRows));
    constexpr int longestStoreTime = 24 * 60 * 60;
    TRY_SET(const int storeTime, numberFlag(invocation, "store-time", 60, 0, longestStoreTime));
    TRY_SET(const StoredRecording stored, loadFlow(invocation.words.first(), flags.value("app")));
    const Recording& flow = stored.recording;
    TRY_SET(const RowSource source, rowSourceOf(invocation, flow));
    if (flags.isSet("work"))
        return workOnRows(invocation, stored, source.fixed);
    TRY_SET(RowPlan plan, RowPlan::make(flow, source));
    const QTemporaryDir scratch;
    TRY_SET(const auto journal,
            openJournalOf(results.isEmpty() ? scratch.filePath("results.csv") : results, source.path));
    TRY_SET(const QJsonObject settings, settingsFor(invocation, flow, plan, *journal));
    Progress progress;
    RowRun run(flow, plan, *journal, progress, {limit, std::chrono::seconds(storeTime)});
    for (const QString& note : run.notes())
        printError(note);
    if (isDry && !flags.isSet("keep-approval"))
        return showDryRun(invocation, plan, run, *journal);

    const auto finish = [&](const std::optional<ReportFolder>& report) -> Result<int> {
        TRY(writeResults(results, flow, plan, *journal));
        TRY(report ? writeReport(*report, flow, plan, *journal) : Status());
        return summarize(invocation, progress, flow, plan, *journal, report);
    };
    if (flags.isSet("coordinate")) {
        TRY(checkHasNoSecretColumn(plan));
        TRY_SET(const auto report, reportOf(flags));
        TRY(journal->setSettings(settings));
        TRY(run.prepare());
        TRY(coordinateRows(flow, plan, run, *journal, std::chrono::seconds(storeTime),
                           report ? report->pictures() : PictureFolder()));
        TRY(run.prepare());
        for (const QString& line : progress.takeLines())
            printError(line);
        return finish(report);
    }

    // Without a display or a host, there is no desktop but a private one.
    const bool hasDesktop = !invocation.desktop().isEmpty() ||
                            !Platform::current().ownDesktop().name.isEmpty() ||
                            chooseHost({}).valueOr(HostRecord());
    TRY_SET(HostWorker::Options options,
            workerOptionsOf(invocation, "run", flags.isSet("jobs") || !hasDesktop));
    options.guide = stored.key;
    TRY(chooseProfile(flags, jobs, options));
    TRY(offerConsent());
    if (const qsizetype count = run.countToTry(); count > 0 || flags.isSet("keep-approval"))
        TRY(prepareWithPerson(invocation, flow, plan, count, options));
    if (isDry)
        return showDryRun(invocation, plan, run, *journal);

    TRY_SET(const auto report, reportOf(flags));
    TRY(journal->setSettings(settings));
    // If this run is killed, the earlier results would no longer be true.
    QFile::remove(results);
    options.tell = std::bind_front(&Progress::tell, &progress);
    followProgress(invocation, progress, [&] {
        run.run(
            jobs, [&] { return std::make_unique<HostWorker>(options); },
            report ? report->pictures() : PictureFolder());
    });
    return finish(report);
}

} // namespace clawd
