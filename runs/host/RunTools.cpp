#include "runs/host/RunTools.h"

#include "core/base/Text.h"
#include "core/guides/FlowLoader.h"
#include "core/tools/Common.h"
#include "recorder/RecorderReplies.h"
#include "runs/host/RiskySteps.h"

#include <QUuid>

namespace clawd {
namespace {

// A disk that takes longer than this to write one line has failed.
constexpr Millis journalTimeout = 30s;

// Without marks, anything that may hand values to the application counts.
bool countsAsCommit(const Step& step, bool marksCommits) {
    const bool typesEnter = step.is<action::Type>() && step.input()->text().contains('\n');
    return step.isCommit ||
           (!marksCommits && (step.isCommand() || step.is<action::Script, action::Drag>() || typesEnter));
}

// It waits as long as for any target, since a row that it misses is entered again.
QList<Step> lookUpSteps(const Recording& flow, Millis timeout) {
    const Step found{.action = action::Stop{action::Stop::Ending::Skipped}};
    return flow.lookUp + QList{Step{.action = action::If{flow.alreadyDone, {found}}, .timeout = timeout}};
}

// Unlike a fill, such a step adds to what its field holds.
QStringList textsTypedAtCaret(const Recording& flow, const Variables& values) {
    QStringList texts;
    for (const ListedStep& listed : flow.allSteps())
        if (const auto* typing = listed.step->as<action::Type>();
            typing && !typing->text.isLiteral() && !wordsOf(values.show(typing->text)).isEmpty())
            texts << values.show(typing->text);
    return texts;
}

void addTrace(Attempt& attempt, const ReplayState& state, const QString& part) {
    for (const StepResult& step : state.steps) {
        QJsonObject json = stepJson(step, state.request.pictures);
        json["part"] = part;
        json["text"] = lineOf(step);
        attempt.steps << json;
        attempt.healed |= step.status == StepResult::Status::Healed;
    }
}

QString failureSentence(const StepResult& failed) {
    const QString number = QString::number(failed.number);
    const QString cause = failed.error->sentence();
    if (failed.number == 0)
        return cause;
    return failed.flow.isEmpty()
               ? QString("Step %1, %2: %3").arg(number, failed.sentence, cause)
               : QString("Step %1 of %2, %3: %4").arg(number, quoted(failed.flow), failed.sentence, cause);
}

void addOutcome(Attempt& attempt, const ReplayState& state) {
    attempt.ending = state.ending.status;
    // What was said of the setup stands, unless there is more to say.
    if (!attempt.isContradicted && !state.ending.reason.isEmpty())
        attempt.message = state.ending.reason;
    attempt.verified = attempt.verified && state.isConfirmed();
    for (const auto& [name, value] : state.outputs.asKeyValueRange())
        attempt.outputs[name] = value.toJson();
    if (const StepResult* failed = state.failure()) {
        attempt.failure = failed->error->code;
        attempt.refusesValue = failed->refusesValue;
        if (failed->error->code == ErrorCode::Rejected && !failed->refusesValue)
            attempt.complaint = state.ending.trigger.isEmpty() ? failed->error->message : state.ending.trigger;
        attempt.message = attempt.ending == action::Stop::Ending::Rejected ? failed->error->sentence()
                                                                           : failureSentence(*failed);
    }
}

void addDoubts(Attempt& attempt, const ReplayState& state, bool marksCommits) {
    using enum StepResult::Doubt;
    const StepResult* weakest = nullptr;
    for (const StepResult& step : state.steps) {
        if (!step.isUnverified())
            continue;
        // Without marks, a button in the middle may well have nothing to change.
        const bool mayBeCommit = !marksCommits && (step.doubt != NoAnswer || &step == &state.steps.last());
        const bool isCommitInDoubt = step.doubt != None && (step.isCommit || mayBeCommit);
        if (!weakest || isCommitInDoubt || step.doubt == Contrary)
            weakest = &step;
        attempt.isCommitInDoubt |= isCommitInDoubt;
        attempt.isContradicted |= step.doubt == Contrary || (step.isCommit && step.doubt != None);
    }
    if (weakest && !attempt.failure && (attempt.message.isEmpty() || attempt.isCommitInDoubt))
        attempt.message = QString("Step %1, %2, is unverified: %3.")
                              .arg(QString::number(weakest->number), weakest->sentence, weakest->evidence);
}

} // namespace

Result<Replayer::Prepared> RunTools::prepare(const Arguments& arguments, const Context& context) const {
    TRY_SET(ReplayRequest request, replayRequestOf(m_services, arguments));
    request.rules.checked = arguments["checked"].toVariant().toStringList();
    TRY_SET(const Recording flow, FlowLoader(m_services.tools.guides).load(request.recording, request.guide));
    if (flow.wholeDigest() != arguments["digest"].toString())
        return Error{ErrorCode::Blocked, QString("%1 has changed since the run began.").arg(quoted(flow.name)),
                     "Run the same command again to go on with the changed flow."};
    return m_services.replayer.prepare(request, context);
}

Result<ToolReply> RunTools::planRun(const Arguments& arguments, const Context& context) const {
    TRY_SET(const Replayer::Prepared prepared, prepare(arguments, context));
    TRY_SET(const Settings settings, m_settings.load());
    QJsonArray keys;
    QJsonArray sentences;
    for (const RiskyStep& step : riskyStepsOf(prepared.flow, prepared.values, settings, m_services.tools)) {
        keys << step.key;
        sentences << step.sentence;
    }
    const bool isKept = std::ranges::any_of(
        settings.rules, [&](const Rule& rule) { return rule.matches(ruleForRuns(prepared.flow)); });
    return jsonReply({{"riskyKeys", keys},
                      {"riskySteps", sentences},
                      {"isApprovalKept", isKept},
                      {"missing", QJsonArray::fromStringList(prepared.missing)}});
}

Result<ToolReply> RunTools::askApproval(const Arguments& arguments, const Context& context) const {
    constexpr Millis timeout = 5min;
    TRY_SET(const Replayer::Prepared prepared, prepare(arguments, context));
    TRY_SET(const Settings settings, m_settings.load());
    ApprovalRequest request{
        .caller = context.caller.name,
        .action = arguments["rows"] == 1
                      ? QString("Run %1 for one row").arg(quoted(prepared.flow.name))
                      : QString("Run %1 for %2 rows")
                            .arg(quoted(prepared.flow.name), QString::number(arguments["rows"].toInt())),
        .reason = "These steps may be hard to undo. If you approve, the run does them without asking again.",
        .recording = prepared.flow.name,
        .deadline = Clock::now() + timeout,
        .isForRun = true};
    for (const RiskyStep& step : riskyStepsOf(prepared.flow, prepared.values, settings, m_services.tools))
        request.appliesTo << step.sentence;
    TRY_SET(const Answer answer, m_approvals.ask(request, context));
    TRY(answer == Answer::ForRecording ? m_settings.addRule(ruleForRuns(prepared.flow)) : Status());
    return ToolReply("Approved.");
}

RunRules RunTools::rulesOf(const Arguments& arguments) {
    const QStringList approved = arguments["approved"].toVariant().toStringList();
    const RunApproval others =
        RunApproval(QStringList{"ask", "approve", "refuse"}.indexOf(arguments["otherRisks"].toString()));
    return {.approvalOf =
                [=](const Recording& flow, const Step& step) {
                    return approved.contains(keyOf(flow, step)) ? RunApproval::Given : others;
                },
            .updatesSnapshots = arguments["updateSnapshots"].toBool(),
            .longWatch =
                arguments["watchesLong"].toBool() ? RunRules::LongWatch::Always : RunRules::LongWatch::Never,
            .checked = arguments["checked"].toVariant().toStringList()};
}

Result<ToolReply> RunTools::performOrder(const Arguments& arguments, const Context& context) {
    TRY(m_services.recorder.checkNotRecording());
    TRY_SET(const Replayer::Prepared prepared, prepare(arguments, context));
    TRY_SET(ReplayRequest request, replayRequestOf(m_services, arguments));
    const Recording& flow = prepared.flow;
    const auto part = Order::Part(arguments["part"].toInt());
    request.rules = rulesOf(arguments);
    Attempt attempt{.verified = true};
    const auto replay = [&](const QList<Step>& steps, const char* name) -> Result<ReplayState> {
        request.only = steps;
        request.position = &m_latest;
        TRY_SET(const ReplayState state, m_services.replayer.run(request, context));
        addTrace(attempt, state, name);
        return state;
    };

    // A setup and a cleanup that run for each row are part of it.
    const bool isMarked = marksCommits(flow);
    const bool hasOwnSetup = arguments["cleansUp"].toBool();
    const bool journals = arguments["journalsCommits"].toBool();
    const auto journalCommit = [&](const Step& step) {
        return journals && countsAsCommit(step, isMarked) ? awaitJournal(context) : Status();
    };
    if (hasOwnSetup)
        request.rules.beforeInput = journalCommit;

    // A host that has been started again knows of no setup.
    const bool isOtherRun = std::exchange(m_run, arguments["run"].toString()) != arguments["run"].toString();
    if (isOtherRun || arguments["setsUp"].toBool())
        m_latest = {.showsSecret = m_latest.showsSecret && !isOtherRun};
    if (part != Order::Part::Cleanup && (isOtherRun || arguments["setsUp"].toBool())) {
        TRY_SET(const ReplayState state, replay(flow.setup, "setup"));
        addOutcome(attempt, state);
        addDoubts(attempt, state, true);
        attempt.refusesValue = false;
        m_afterSetup = flow.setup.isEmpty() ? FlowPosition() : m_latest;
    }
    // Only `already_done` may say that a job has been done.
    if (part == Order::Part::LookUp && attempt.ending != action::Stop::Ending::Done)
        attempt.failure = attempt.failure.value_or(ErrorCode::Rejected);

    if (part != Order::Part::Cleanup && !attempt.failure && attempt.ending == action::Stop::Ending::Done) {
        // No row sees the variables of the one before.
        m_latest.area = m_afterSetup.area;
        m_latest.variables = m_afterSetup.variables;
        request.rules.beforeInput = journalCommit;
        const bool looksUp = part == Order::Part::LookUp;
        request.rules.leftovers = looksUp ? QStringList() : m_leftovers;
        TRY_SET(const ReplayState state, replay(looksUp ? lookUpSteps(flow, request.timeout) : flow.steps,
                                                looksUp ? "look-up" : "steps"));
        addOutcome(attempt, state);
        addDoubts(attempt, state, isMarked);
        if (!looksUp)
            m_leftovers = attempt.failure || attempt.isCommitInDoubt
                              ? m_leftovers + textsTypedAtCaret(flow, prepared.values)
                              : QStringList();
        m_leftovers.removeDuplicates();
    }

    if ((part == Order::Part::Cleanup || arguments["cleansUp"].toBool()) && !flow.cleanup.isEmpty() &&
        attempt.failure != ErrorCode::Stopped) {
        const Result<ReplayState> state = replay(flow.cleanup, "cleanup");
        attempt.hasCleanupFailed = !state || state->failure();
        // Without marks, what it left undone may be what stores the row.
        const Recording cleanup{.steps = flow.cleanup};
        attempt.isCommitInDoubt |= journals && attempt.hasCleanupFailed &&
                                   std::ranges::any_of(cleanup.allSteps(), [&](const ListedStep& listed) {
                                       return countsAsCommit(*listed.step, isMarked);
                                   });
        attempt.verified = attempt.verified && !attempt.hasCleanupFailed;
        if (attempt.hasCleanupFailed && !attempt.failure)
            attempt.message = "The cleanup failed. " +
                              (state ? failureSentence(*state->failure()) : state.error().sentence());
    }
    if (attempt.healed && attempt.message.isEmpty())
        attempt.message = "A target had changed, and its step was healed.";
    ToolReply reply("The order has been carried out.");
    reply.data = attempt.toJson();
    reply.confirmed = attempt.verified;
    return reply;
}

Status RunTools::awaitJournal(const Context& context) {
    const QString ticket = QUuid::createUuid().toString(QUuid::Id128);
    std::unique_lock lock(m_mutex);
    m_ticket = ticket;
    m_isAllowed.reset();
    lock.unlock();
    context.progress(commitRequest + ticket);
    std::optional<bool> isAllowed;
    TRY(context.waitUntil(
        [&] {
            const std::scoped_lock again(m_mutex);
            return (isAllowed = m_isAllowed).has_value();
        },
        journalTimeout, 1ms));
    return isAllowed == true
               ? Status()
               : Error{ErrorCode::Blocked, "The journal was not written, so the step was not done.",
                       "Check that the disk has room, and run the same command again."};
}

Result<ToolReply> RunTools::allowCommit(const Arguments& arguments, const Context& /*context*/) {
    const std::scoped_lock lock(m_mutex);
    if (arguments["ticket"].toString() != m_ticket)
        return Error{ErrorCode::NotFound, "That commit is no longer waiting."};
    m_isAllowed = arguments["allowed"].toBool();
    return ToolReply("Noted.");
}

void RunTools::addTo(ToolRegistry& registry) {
    using enum ParamType;
    const QList<Param> ofFlow = replayParams() + QList<Param>{{"file"}, {"digest"}, {"checked", Strings}};
    registry.add({.name = "plan_run", .params = ofFlow, .run = std::bind_front(&RunTools::planRun, this)});
    registry.add({.name = "ask_about_run",
                  .kind = ToolSpec::Kind::Acts,
                  .params = ofFlow + QList<Param>{{"rows", Integer}},
                  .run = std::bind_front(&RunTools::askApproval, this)},
                 ToolTrait::LongRunning);
    registry.add({.name = "perform_order",
                  .kind = ToolSpec::Kind::Acts,
                  .params = ofFlow + QList<Param>{{"run"},
                                                  {"part", Integer},
                                                  {"setsUp", Boolean},
                                                  {"cleansUp", Boolean},
                                                  {"journalsCommits", Boolean},
                                                  {"updateSnapshots", Boolean},
                                                  {"watchesLong", Boolean},
                                                  {"approved", Strings},
                                                  {.name = "otherRisks",
                                                   .choices = {"ask", "approve", "refuse"},
                                                   .fallback = "ask"}},
                  .run = std::bind_front(&RunTools::performOrder, this)},
                 ToolTrait::LongRunning);
    registry.add({.name = "allow_commit",
                  .params = {{"ticket"}, {"allowed", Boolean}},
                  .run = std::bind_front(&RunTools::allowCommit, this)});
}

} // namespace clawd
