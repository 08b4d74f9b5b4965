#pragma once

#include "recorder/flow/WorkingArea.h"
#include "recorder/replay/WindowBinder.h"

namespace clawd {

// One flow from its start to its end: the one that was asked for, or one that it calls.
struct RunningFlow {
    // `flow` has been loaded by FlowLoader, and outlives this.
    explicit RunningFlow(const Recording& flow, Variables inputs = {});

    // Moves to where the step acts. It has this run's values.
    void enterPlaceOf(const Step& step);
    // Gives the step's variable a value.
    void assign(const Step& step, const Value& value);
    QMap<QString, Value> outputs() const;

    const Recording& recording;
    const int stepCount;
    Variables variables;
    QStringList keptSecrets; // Those whose values the caller does not know.
    bool isCalled = false;
    WindowBinder binder;
    WorkingArea area;
    QHash<const Handler*, int> handlerRuns;

private:
    QMap<QString, Value> m_assigned;
};

} // namespace clawd
