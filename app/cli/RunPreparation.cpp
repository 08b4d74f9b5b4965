#include "app/cli/RunPreparation.h"

#include "core/base/Files.h"
#include "core/base/Text.h"
#include "core/ports/platform/Platform.h"
#include "runs/host/RiskySteps.h"

namespace clawd {
namespace {

// The dialog goes to a desktop that someone may be looking at.
Status askPerson(const Invocation& invocation, HostWorker& worker, const Recording& flow, QJsonObject arguments,
                 const QJsonArray& steps, qsizetype rows) {
    if (isInteractive()) {
        printError(QString("These steps of %1 need your approval:").arg(quoted(flow.name)));
        for (const QJsonValue step : steps)
            printError("  " + step.toString());
        if (!askYesOrNo(rows == 1 ? QString("Do them for one row?")
                                  : QString("Do them for %1 rows, without asking again?").arg(rows)))
            return Error{ErrorCode::Denied, "The run was not approved, so nothing was done."};
        return invocation.flags.isSet("keep-approval")
                   ? SettingsFile(dataPath("settings.json")).addRule(ruleForRuns(flow))
                   : Status();
    }
    TRY_SET(const auto running, chooseHost(invocation.desktop()));
    if (!running && Platform::current().ownDesktop().name.isEmpty())
        return Error{
            ErrorCode::Denied,
            "The flow has risky steps, and nobody is here to approve them: " + steps.first().toString() + '.',
            "Run it once at a terminal, with --keep-approval."};
    // A flag alone must not widen what the person answers.
    if (invocation.flags.isSet("keep-approval"))
        printError("To keep the approval, choose \"Always for this job\" in the dialog.");
    HostWorker shared({.command = "run", .guide = worker.guide(), .desktop = invocation.desktop()});
    arguments["rows"] = rows;
    TRY((running ? shared : worker).call("ask_about_run", flow, arguments, printError));
    return {};
}

} // namespace

// Some applications store their records in their profile, so by default that outlasts the desktop.
Status chooseProfile(const QCommandLineParser& flags, int jobs, HostWorker::Options& options) {
    options.profile = flags.isSet("profile") ? flags.value("profile").toLower()
                      : jobs == 1            ? "own"
                                             : "separate";
    const QMap<QString, QString> notes{
        {"own", "Applications use your own settings and data. Close them on your own desktop first."},
        {"separate",
         QString("Applications do not use your settings and data. What they store in a profile goes to %1.")
             .arg(dataPath("profiles"))},
        {"empty",
         "Applications start with an empty profile, and what they store there is deleted at the end."}};
    if (!notes.contains(options.profile))
        return Error{ErrorCode::InvalidArgument, "--profile must be own, separate or empty."};
    if (options.profile == "own" && jobs > 1)
        return Error{ErrorCode::InvalidArgument,
                     "Several desktops would overwrite each other's data in one profile.",
                     "Give --jobs 1, or --profile separate."};
    if (!options.privateSize.isEmpty())
        printError(notes[options.profile]);
    else if (options.profile != "own")
        return Error{ErrorCode::InvalidArgument, "--profile is for private desktops.", "Add --jobs 1."};
    return {};
}

Status prepareWithPerson(const Invocation& invocation, const Recording& flow, RowPlan& plan, qsizetype rows,
                         HostWorker::Options& options) {
    const auto fitting = std::ranges::find(plan.rows, QString(), &PlannedRow::problem);
    if (fitting == plan.rows.end())
        return {};
    QJsonObject sample;
    const ParameterValues values = plan.parametersOf(fitting - plan.rows.begin());
    for (const auto& [name, value] : values.asKeyValueRange())
        sample[name] = value;
    // As it is entered, a date may have a year of two digits, which would not pass for one.
    QJsonArray dates;
    for (const Parameter& parameter : std::as_const(plan.parameters))
        if (parameter.type == ValueType::Date)
            dates << parameter.name;
    options.arguments["checked"] = dates;
    const QJsonObject arguments{{"parameters", sample}, {"checked", dates}};
    HostWorker worker(options);
    TRY_SET(const QJsonObject needs, worker.call("plan_run", flow, arguments, printError));
    for (const QJsonValue name : needs["missing"].toArray()) {
        if (!isInteractive())
            return Error{ErrorCode::InvalidArgument,
                         QString("%1 needs the secret %2.").arg(quoted(flow.name), quoted(name.toString())),
                         "Give it with --secret-file, or in CLAWD_SECRET_NAME."};
        plan.fixed[name.toString()] = askSecret(oneLine(name.toString()) + ':');
    }
    if (!needs["riskySteps"].toArray().isEmpty() && !needs["isApprovalKept"].toBool())
        TRY(askPerson(invocation, worker, flow, arguments, needs["riskySteps"].toArray(), rows));
    options.arguments["approved"] = needs["riskyKeys"];
    // Nobody would see the dialog.
    if (!options.privateSize.isEmpty() && Platform::current().ownDesktop().name.isEmpty())
        options.arguments["otherRisks"] = "refuse";
    return {};
}

} // namespace clawd
