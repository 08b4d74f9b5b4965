#pragma once

#include "core/agent/AgentPrompt.h"
#include "core/agent/History.h"
#include "core/agent/TaskRun.h"

namespace clawd {

// Look, ask the model, act, until it finishes. Stage 3 is the same loop with screenshots.
class ModelStage {
public:
    // `progressSoFar` is what an earlier stage did, and why that ended.
    ModelStage(TaskRun& task, const QString& progressSoFar);

    // The summary of a success.
    Result<QString> run();
    // The model said so, or got nowhere; another stage may yet succeed.
    bool hasGivenUp() const { return m_hasGivenUp; }

private:
    bool isPageInFront() const;
    Status showScreen();
    Result<Completion> ask();
    // Gives the stage's end, if this is it.
    std::optional<Result<QString>> carryOutCalls(const Completion& completion);
    ToolReply carryOut(const ModelCall& call);

    void noteRead(const QString& text);
    Error giveUp(const QString& reason);

    TaskRun& m_task;
    TaskState& m_state;
    Situation m_situation;
    bool m_wasLastActInPage = false;
    History m_history;
    QString m_screen;
    QSet<QString> m_shownGuides; // Since the history began.
    QByteArray m_picture;        // That a tool returned.
    QHash<size_t, int> m_tried;  // How often the same calls were made at the same screen.
    bool m_hasGivenUp = false;
};

} // namespace clawd
