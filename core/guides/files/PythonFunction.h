#pragma once

#include "core/base/Result.h"
#include "core/guides/Recording.h"
#include "core/guides/files/PythonText.h"

namespace clawd {

// What the functions of one script share.
struct PythonModule {
    PythonNames names;
    QMap<const Recording*, QString> functionNames;
    QStringList functions;     // Each after those that it calls.
    QStringList recordedSteps; // The entries of RECORDED.
};

// Adds the flow to the module, with the flows that it calls, and gives its function's name.
Result<QString> addPythonFunction(const Recording& flow, PythonModule& module);
// The identifiers of a flow's parameters, in their order.
QStringList pythonParametersOf(const Recording& flow, const PythonModule& module);

} // namespace clawd
