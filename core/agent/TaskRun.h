#pragma once

#include "core/agent/Agent.h"

namespace clawd {

// One task, from the stage that needs no model to the one that sees pictures.
class TaskRun {
public:
    TaskRun(const AgentServices& services, Budget budget, TaskState state, Agent::Listener changed,
            Context context)
        : m_services(services), m_budget(budget), m_state(std::move(state)), m_changed(std::move(changed)),
          m_context(std::move(context)) {}

    TaskState run();

private:
    friend class ModelStage;

    // The person has said no, which no later stage may work around.
    static bool endsTask(ErrorCode code);

    // Each gives the summary of a success.
    Result<QString> runStages();
    Result<QString> withoutModel();
    Result<QString> byChosenFlow();
    Result<QString> replay(const TaskMatch& match);

    // Adds its cost to the task's.
    Result<Completion> ask(const Prompt& prompt);
    void enter(int stage);
    void announce(const QString& doing);
    // Runs a tool as a step of the task.
    ToolReply call(const QString& tool, const QJsonObject& arguments);
    // What a call's result says about the task's.
    void noteResult(const QString& tool, const QJsonObject& arguments, const QString& result);
    bool isFocusOnSecret() const;
    void learn(const TaskTrace& trace);

    const AgentServices& m_services;
    const Budget m_budget;
    TaskState m_state;
    const Agent::Listener m_changed;
    const Context m_context;

    int m_resultCount = 0;
    bool m_isLastActionConfirmed = false; // The last action was confirmed.
    bool m_hasUnverifiedInput = false;    // Some click or typing was unverified.
    QString m_readText;                   // What the model read before it typed that itself.
    QString m_typed;
    QStringList m_secrets;
    std::function<TaskTrace()> m_endTrace;
    std::optional<TaskMatch> m_replayed;
    int m_replayedSteps = 0;
    QString m_notLearnedBecause; // Why the trail will not be the whole task.
};

} // namespace clawd
