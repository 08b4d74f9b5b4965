#pragma once

#include "recorder/flow/RunningFlow.h"
#include "recorder/replay/StepResult.h"

#include <deque>

namespace clawd {

// What came of each step, in the order in which they began. A step in a loop has a result for each round.
class Trace {
public:
    // The result stays where it is until the trace goes.
    StepResult& begin(const RunningFlow& flow, const Step& step);
    // Sets the result's status and time, and tells the caller of it.
    void end(StepResult& result, const Status& outcome, Clock::time_point began, const Context& context);
    // Takes back the last results, as far as they are of these steps.
    void dropLast(const QStringList& ids);

    qsizetype size() const { return qsizetype(m_results.size()); }
    // The last one that is not a handler's.
    StepResult* current() const { return m_current; }

    // An application may echo a secret in what a result quotes.
    void hideSecret(const QString& name, const QString& secret);
    QString withoutSecrets(QString text) const;
    // Without secrets.
    QList<StepResult> results() const;

    // Called for each step that is no control step.
    std::function<void(const RunningFlow&, const Step&)> onBegin = [](const RunningFlow&, const Step&) {};
    int depth = 0;
    bool isInHandler = false;
    bool endedInHandler = false; // A step of a handler has failed or stopped the flow.

    static constexpr qsizetype mostResults = 100'000;

private:
    StepResult withoutSecrets(StepResult result) const;

    std::deque<StepResult> m_results;
    StepResult* m_current = nullptr;
    QList<std::pair<QString, QString>> m_secrets; // Each way in which one may be spelt, with its placeholder.
};

} // namespace clawd
