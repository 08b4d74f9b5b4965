#include "core/agent/TaskRun.h"

#include "core/agent/FlowChoice.h"
#include "core/agent/ModelStage.h"
#include "core/agent/PlainRequests.h"
#include "core/base/Text.h"
#include "core/guides/Sites.h"

#include <QUrl>

namespace clawd {

namespace {

QString describeCall(const ToolSpec& tool, const QJsonObject& arguments) {
    QStringList parts{oneLine(leftWhole(tool.name, 60))};
    const bool types = tool.takes(Param::Use::Typed) || arguments.contains("value");
    for (const char* key :
         {"target", "name", "label", "automationId", "processName", "intent", types ? "selector" : "text"})
        if (arguments[key].isString() && !tool.takes(Param::Use::Copied))
            parts << quoted(arguments[key].toString(), 60);
    if (const auto chord = KeyChord::parse(arguments["key"].toString());
        chord && !(chord->isPlain() && chord->isCharacter()))
        parts << chord->text();
    if (arguments["url"].isString())
        parts << QUrl(arguments["url"].toString()).host();
    if (types && arguments["text"].isString())
        parts << QString("(%1 characters)").arg(arguments["text"].toString().size());
    return parts.join(' ').trimmed();
}

} // namespace

bool TaskRun::endsTask(ErrorCode code) {
    return code == ErrorCode::Stopped || code == ErrorCode::Denied || code == ErrorCode::NoConsent;
}

void TaskRun::announce(const QString& doing) {
    m_state.doing = doing;
    m_changed(m_state);
    m_context.progress(doing);
}

void TaskRun::enter(int stage) {
    m_state.stage = stage;
    m_state.stagesUsed << stage;
}

Result<Completion> TaskRun::ask(const Prompt& prompt) {
    announce("Asking the model");
    auto completion = m_services.model.complete(prompt, m_context);
    // A refused key is not the user's no.
    if (!completion)
        return completion.error().code == ErrorCode::Denied
                   ? Error{ErrorCode::Unsupported, completion.error().sentence()}
                   : completion.error();
    ++m_state.modelCalls;
    m_state.inputTokens += completion->inputTokens;
    m_state.outputTokens += completion->outputTokens;
    return completion;
}

ToolReply TaskRun::call(const QString& tool, const QJsonObject& arguments) {
    TaskStep step{m_state.stage,
                  tool,
                  describeCall(m_services.specOf(tool), arguments),
                  {},
                  QDateTime::currentDateTimeUtc()};
    announce(step.description);
    ToolReply reply = m_services.run(tool, arguments, m_context);
    step.result = reply.resultWord();
    step.milliseconds = step.began.msecsTo(QDateTime::currentDateTimeUtc());
    m_state.steps << step;

    const QJsonArray inner =
        tool == "batch" ? reply.data.value_or(QJsonObject())["steps"].toArray() : QJsonArray();
    if (inner.isEmpty())
        noteResult(tool, arguments, step.result);
    for (qsizetype index = 0; index < inner.size(); ++index)
        noteResult(inner[index]["tool"].toString(), arguments["steps"][int(index)]["args"].toObject(),
                   inner[index]["code"].toString(inner[index]["outcome"].toString("ok")));
    return reply;
}

void TaskRun::noteResult(const QString& tool, const QJsonObject& arguments, const QString& result) {
    const bool isFirst = ++m_resultCount == 1;
    // Moving the focus or scrolling proves nothing about the action before it.
    if (const auto spec = m_services.registry.find(tool);
        spec && result != "ok" && (spec->kind == ToolSpec::Kind::Acts || isFirst))
        m_isLastActionConfirmed = result == "confirmed";
    const ToolSpec declared = m_services.specOf(tool);
    m_hasUnverifiedInput |=
        result == "unverified" && (declared.has(ToolTrait::Clicks) || declared.takes(Param::Use::Typed));
    if (tool == "replay" && m_state.stage > 1) {
        const auto used =
            m_services.tools.guides.recording(arguments["name"].toString(), arguments["app"].toString());
        if (used && std::ranges::any_of(used->recording.parameters, &Parameter::secret))
            m_notLearnedBecause = "it replayed a recording with secrets";
    }
}

bool TaskRun::isFocusOnSecret() const {
    const WindowList windows = m_services.tools.windows().valueOr({});
    if (!windows.active())
        return false;
    const View view =
        m_services.tools.observer.view(windows, *windows.active(), TreeScope::Showing, m_context).valueOr({});
    return view.tree.focused() && view.tree.focused()->is(State::Password);
}

Result<QString> TaskRun::replay(const TaskMatch& match) {
    QJsonObject parameters;
    for (const QString& name : match.parameters.keys()) {
        parameters[name] = match.parameters[name];
        if (match.recording.parameter(name)->secret)
            m_secrets << match.parameters[name];
    }
    const ToolReply reply =
        call("replay", {{"name", match.recording.name}, {"app", match.guide}, {"parameters", parameters}});
    if (!reply.failure)
        return reply.text + '.';
    QStringList done;
    for (const QJsonValue step : reply.data.value_or(QJsonObject())["steps"].toArray())
        // A handler's steps are numbered after the others.
        if (step["status"] != "failed" && step["number"].toInt() <= match.recording.steps.size())
            done << step["description"].toString();
    m_replayed = match;
    m_replayedSteps = int(done.size());
    if (reply.failure == ErrorCode::Timeout)
        m_notLearnedBecause = "a replayed step had another effect than it used to";
    if (!done.isEmpty())
        done.prepend("These steps are done, with the task's own texts:");
    return Error{*reply.failure, (QStringList{reply.text} + done).join('\n')};
}

Result<QString> TaskRun::withoutModel() {
    const auto isApplication = [this](const QString& name) {
        const auto application = m_services.tools.observer.readPorts().apps.resolve(name, {});
        return application && application->listed && application->extraArguments.isEmpty();
    };
    const auto match = matchTask(m_state.task, m_services.tools.guides.all());
    const QList<PlannedCall> plan =
        match ? QList<PlannedCall>() : planPlainRequest(m_state.task, isApplication);
    if (!match && plan.isEmpty())
        return Error{ErrorCode::NotFound};
    enter(1);
    if (match)
        return replay(*match);
    QStringList done;
    for (const PlannedCall& planned : plan) {
        if (planned.tool == "type_text" && isFocusOnSecret())
            m_secrets << planned.arguments["text"].toString();
        const ToolReply reply = call(planned.tool, planned.arguments);
        if (reply.failure)
            return Error{*reply.failure,
                         (done << QString("%1 failed: %2").arg(m_state.steps.last().description, reply.text))
                             .join('\n')};
        done << "Done: " + m_state.steps.last().description + '.';
        m_notLearnedBecause = "its first steps were made without the model";
    }
    return done.join(' ');
}

Result<QString> TaskRun::byChosenFlow() {
    const FlowChoice choice(m_state.task, m_services.tools.guides.all());
    const auto answer = choice.hasCandidates() ? ask(choice.prompt()) : Completion();
    TRY(m_context.check());
    // It has been tried as often as the provider allows. The next stage explains any other failure.
    if (!answer && answer.error().code == ErrorCode::NotResponding)
        return answer.error();
    const auto match = choice.matchIn(answer.valueOr({}));
    if (!match)
        return Error{ErrorCode::NotFound};
    enter(1);
    Result<QString> replayed = replay(*match);
    if (replayed && m_isLastActionConfirmed)
        (void)rememberWording(m_state.task, *match, m_services.tools.guides);
    else
        m_notLearnedBecause = "the flow that was chosen for it did not work";
    return replayed;
}

Result<QString> TaskRun::runStages() {
    if (m_services.isElsewhere) {
        enter(3);
        return ModelStage(*this, {}).run();
    }
    auto outcome = withoutModel();
    if (!outcome && m_state.steps.isEmpty()) {
        outcome = byChosenFlow();
        if (!outcome && m_state.steps.isEmpty() && outcome.error().code == ErrorCode::NotResponding)
            return Error{ErrorCode::Unsupported, outcome.error().sentence()};
    }
    const auto progressSoFar = [&] { return outcome.error().sentence(); };
    for (const int stage : {2, 3}) {
        if (outcome || endsTask(outcome.error().code))
            break;
        if (stage == 3 && m_state.returnPartial)
            break;
        enter(stage);
        if (!m_endTrace)
            m_endTrace = m_services.trace();
        ModelStage model(*this, progressSoFar());
        const auto next = model.run();
        if (next || model.hasGivenUp() || endsTask(next.error().code)) {
            outcome = next;
            continue;
        }
        // The model could not be asked, or a budget is spent.
        return Error{ErrorCode::Unsupported, (progressSoFar() + '\n' + next.error().sentence()).trimmed()};
    }
    return outcome;
}

void TaskRun::learn(const TaskTrace& trace) {
    if (m_replayed && m_replayed->recording.task.isEmpty())
        m_notLearnedBecause = "the recording that failed is the user's own";
    // Its steps were not run one after another, so their number does not say where it stopped.
    if (m_replayed && std::ranges::any_of(m_replayed->recording.allSteps(), [](const ListedStep& listed) {
            return listed.step->isControl() ||
                   (listed.block != ListedStep::Block::Steps && listed.block != ListedStep::Block::Handler);
        }))
        m_notLearnedBecause = "the recording that failed decides or repeats";
    const GuideStore& guides = m_services.tools.guides;
    const auto save = [&]() -> Result<QString> {
        if (!m_notLearnedBecause.isEmpty())
            return Error{ErrorCode::Unsupported, m_notLearnedBecause};
        if (m_replayed) {
            TRY_SET(const StoredRecording stored,
                    guides.recording(m_replayed->recording.name, m_replayed->guide));
            m_replayed->recording = stored.recording;
        }
        const TaskTrace whole = m_replayed ? afterReplayed(*m_replayed, m_replayedSteps, trace) : trace;
        TRY_SET(Recording learned, recordingLearnedFrom(m_state.task, whole, m_readText));
        const QString name = learned.name;
        for (int number = 2; !m_replayed; ++number) {
            const auto other = guides.recording(learned.name, {});
            if (!other && other.error().code == ErrorCode::NotFound)
                break;
            if (other && other->recording.task == learned.task && other->recording.digest() == learned.digest())
                return learned.name;
            learned.name = QString("%1 %2").arg(name).arg(number);
        }
        if (m_replayed)
            learned.name = m_replayed->recording.name;
        TRY(saveUnderAppOrSite(guides, whole.app, learned));
        return learned.name;
    };
    const auto saved = save();
    (saved ? m_state.savedAs : m_state.notSavedBecause) = saved ? *saved : saved.error().message;
}

TaskState TaskRun::run() {
    using enum TaskState::Outcome;
    const auto outcome = runStages();
    const bool isVerified = outcome && m_isLastActionConfirmed && !m_hasUnverifiedInput;
    if (m_endTrace && !m_state.steps.isEmpty()) {
        const TaskTrace trace = m_endTrace();
        m_secrets += trace.passwords;
        if (isVerified)
            learn(trace);
    }
    m_state.summary = outcome ? *outcome : outcome.error().sentence();
    if (outcome)
        m_state.outcome = isVerified ? Verified : Unverified;
    else if (outcome.error().code == ErrorCode::Stopped)
        m_state.outcome = Aborted;
    else
        m_state.outcome = endsTask(outcome.error().code) ? NeedsHuman : Failed;
    m_state.isPartial = m_state.returnPartial && m_state.outcome == Failed;
    m_state.hide(m_secrets);
    return m_state;
}

} // namespace clawd
