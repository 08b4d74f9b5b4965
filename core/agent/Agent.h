#pragma once

#include "core/agent/TaskLearning.h"
#include "core/agent/TaskLog.h"
#include "core/ports/reading/LanguageModel.h"
#include "core/runtime/Dispatcher.h"
#include "core/tools/Tools.h"

namespace clawd {

// What the agent works with. It outlives the agent.
struct AgentServices {
    const ToolServices& tools;
    const ToolRegistry& registry;
    LanguageModel& model;
    const SettingsFile& settings;
    const Approvals& approvals;
    const Permission& permission;
    // Begins to note what the tools do. The function that it returns ends that.
    std::function<std::function<TaskTrace()>()> trace;
    // The tools work on another desktop, of which there are only pictures: no recordings, guides or text stage.
    bool isElsewhere = false;

    // An empty one if there is no such tool.
    ToolSpec specOf(const QString& tool) const;
    ToolReply run(const QString& tool, const QJsonObject& arguments, const Context& context) const;
};

// Carries out one task at a time. Safe to use from any thread.
class Agent {
public:
    Agent(AgentServices services, const QString& logFolder)
        : m_services(std::move(services)), m_log(logFolder) {}

    // Returns at once, with the means to abort it. `busy` while a task runs.
    Result<std::stop_source> start(const QString& task, bool returnPartial, const Caller& caller);
    // Adds delegate_to_agent, which runs a task on the caller's own job.
    void addTool(ToolRegistry& registry);

    bool isBusy() const;
    // The one that runs, else the last.
    std::optional<TaskState> state() const;
    // What GET /status adds; without `detailed`, the counts only.
    QJsonObject status(bool detailed) const;
    const TaskLog& log() const { return m_log; }

    // Called on any thread at each change, and must not wait. An empty one ends the listening.
    using Listener = std::function<void(const TaskState&)>;
    void listen(Listener listener);

    static Param taskParam();

private:
    Status claim(const QString& task, bool returnPartial);
    TaskState run(const Context& context, std::optional<Millis> limit);
    void publish(const TaskState& state);
    TaskState release(TaskState state);
    Result<ToolReply> delegate(const Arguments& arguments, const Context& context);

    const AgentServices m_services;
    const TaskLog m_log;
    mutable std::mutex m_mutex;
    std::optional<TaskState> m_state;
    Listener m_listener;
};

} // namespace clawd
