#include "core/agent/Agent.h"

#include "core/agent/TaskRun.h"
#include "core/runtime/ArgumentCheck.h"

#include <QJsonDocument>

#include <thread>

namespace clawd {

ToolSpec AgentServices::specOf(const QString& tool) const {
    return registry.find(tool).valueOr({tool});
}

ToolReply AgentServices::run(const QString& tool, const QJsonObject& arguments, const Context& context) const {
    const auto spec = registry.find(tool);
    return spec ? tools.dispatcher.run(*spec, arguments, context) : ToolReply::failed(spec.error());
}

Param Agent::taskParam() {
    return {.name = "task", .description = "In plain words.", .required = true, .longest = 2000};
}

bool Agent::isBusy() const {
    const auto now = state();
    return now && now->outcome == TaskState::Outcome::Running;
}

std::optional<TaskState> Agent::state() const {
    const std::scoped_lock lock(m_mutex);
    return m_state;
}

QJsonObject Agent::status(bool detailed) const {
    const auto now = state();
    if (!now || now->outcome != TaskState::Outcome::Running)
        return now && detailed ? QJsonObject{{"lastResult", now->result()}} : QJsonObject();
    QJsonObject json{
        {"status", "acting"}, {"stepsCompleted", now->steps.size()}, {"stepsTotal", now->steps.size() + 1}};
    if (detailed) {
        json["currentTask"] = now->task;
        json["currentStep"] = now->doing;
        json["stage"] = now->stage;
    }
    return json;
}

void Agent::listen(Listener listener) {
    const std::scoped_lock lock(m_mutex);
    m_listener = std::move(listener);
}

void Agent::publish(const TaskState& state) {
    const std::scoped_lock lock(m_mutex);
    m_state = state;
    if (m_listener)
        m_listener(state);
}

Status Agent::claim(const QString& task, bool returnPartial) {
    TRY(checkArguments({taskParam()}, {{"task", task.trimmed()}}));
    if (task.trimmed().isEmpty())
        return Error{ErrorCode::InvalidArgument, "The task is empty."};
    TRY(m_services.permission.mayAct());
    const std::scoped_lock lock(m_mutex);
    if (m_state && m_state->outcome == TaskState::Outcome::Running)
        return Error{ErrorCode::Busy, "The agent is at another task.", "Wait for it, or abort it."};
    m_state = {
        .task = task.trimmed(), .returnPartial = returnPartial, .began = QDateTime::currentDateTimeUtc()};
    return {};
}

TaskState Agent::run(const Context& context, std::optional<Millis> limit) {
    const Budget budget = m_services.settings.load().valueOr({}).budget;
    std::stop_source stop;
    const std::stop_callback onAbort(context.stop, [&] { stop.request_stop(); });
    // The time that a person takes to answer does not count, unless the caller set the limit.
    const std::jthread timer([&](const std::stop_token& ended) {
        constexpr Millis tick = 100ms;
        for (Millis left = limit.value_or(budget.time); left > 0ms && Context{.stop = ended}.pause(tick);)
            left -= limit || !m_services.approvals.pending() ? tick : 0ms;
        stop.request_stop();
    });
    Context own = context;
    own.caller = {"agent", "the agent for " + context.caller.name, true, true};
    own.stop = stop.get_token();
    TaskState state =
        TaskRun(m_services, budget, *this->state(), std::bind_front(&Agent::publish, this), own).run();
    if (state.outcome == TaskState::Outcome::Aborted && !context.stop.stop_requested() &&
        stop.stop_requested()) {
        state.outcome = TaskState::Outcome::Timeout;
        state.summary = QString("The task was not done within %1 s.")
                            .arg(double(limit.value_or(budget.time).count()) / 1000);
    }
    return state;
}

TaskState Agent::release(TaskState state) {
    state.ended = QDateTime::currentDateTimeUtc();
    state.hide({});
    if (const Status logged = m_log.add(state); !logged)
        qWarning("%s", qPrintable(logged.error().sentence()));
    publish(state);
    return state;
}

Result<std::stop_source> Agent::start(const QString& task, bool returnPartial, const Caller& caller) {
    TRY(claim(task, returnPartial));
    const auto ended = std::make_shared<TaskState>(*state());
    const auto work = [this, ended](const Arguments&, const Context& context) -> Result<ToolReply> {
        *ended = run(context, {});
        if (ended->succeeded())
            return ToolReply(ended->summary);
        const bool isAborted = ended->outcome == TaskState::Outcome::Aborted;
        return ToolReply::failed({isAborted ? ErrorCode::Stopped : ErrorCode::Unsupported, ended->summary});
    };
    // Only once the job has let go of the desktop is the task over.
    return m_services.tools.dispatcher.submit(
        {.caller = caller,
         .unlisted =
             ToolSpec{
                 .name = "task", .kind = ToolSpec::Kind::Acts, .run = work, .traits = ToolTrait::LongRunning}},
        [this, ended](const ToolReply& reply) {
            if (ended->outcome == TaskState::Outcome::Running) {
                ended->outcome = reply.failure == ErrorCode::Stopped ? TaskState::Outcome::Aborted
                                                                     : TaskState::Outcome::Failed;
                ended->summary = reply.text;
            }
            release(*ended);
        });
}

Result<ToolReply> Agent::delegate(const Arguments& arguments, const Context& context) {
    TRY(claim(arguments["task"].toString(), false));
    const TaskState ended = release(run(context, Millis(qint64(arguments["timeout"].toDouble() * 1000))));
    if (ended.outcome == TaskState::Outcome::Timeout || ended.outcome == TaskState::Outcome::Aborted)
        return Error{ended.outcome == TaskState::Outcome::Timeout ? ErrorCode::Timeout : ErrorCode::Stopped,
                     ended.summary};
    const QJsonObject json{
        {"success", ended.succeeded()},
        {"verified", ended.outcome == TaskState::Outcome::Verified},
        {"steps", ended.steps.size()},
        {"duration", QString::number(double(ended.began.msecsTo(ended.ended)) / 1000, 'f', 1) + 's'},
        {"lastAction", ended.steps.isEmpty() ? "(unknown)" : ended.steps.last().description},
        {"summary", ended.summary}};
    ToolReply reply(QString::fromUtf8(QJsonDocument(json).toJson()).trimmed());
    reply.textIsData = true;
    reply.data = ended.result();
    return reply;
}

void Agent::addTool(ToolRegistry& registry) {
    registry.add({"delegate_to_agent",
                  "orchestration",
                  ToolSpec::Kind::Acts,
                  "Has the built-in agent do a whole task, and waits for its result.",
                  {taskParam(),
                   {.name = "timeout",
                    .type = ParamType::Number,
                    .description = "Seconds.",
                    .minimum = 1,
                    .maximum = 3600,
                    .fallback = 300}},
                  std::bind_front(&Agent::delegate, this)},
                 ToolTrait::LongRunning | ToolTrait::NotForAgent);
}

} // namespace clawd
