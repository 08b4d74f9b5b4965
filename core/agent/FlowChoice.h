#pragma once

#include "core/agent/TaskMatching.h"
#include "core/ports/reading/LanguageModel.h"

namespace clawd {

// One small request to a model: which of the user's flows does a task in new words ask for, and with what
// values?
class FlowChoice {
public:
    FlowChoice(const QString& task, const QList<GuideFile>& guides);

    bool hasCandidates() const { return !m_candidates.isEmpty(); }
    Prompt prompt() const;
    // Nothing unless the model has chosen a flow, and the task's own words bear that out.
    std::optional<TaskMatch> matchIn(const Completion& completion) const;

    static constexpr qsizetype mostCandidates = 8;

private:
    QString m_task;
    QList<TaskMatch> m_candidates;
};

// From now on, the task asks for that flow without a model, with any values of the same kinds.
Status rememberWording(const QString& task, const TaskMatch& match, const GuideStore& guides);

} // namespace clawd
