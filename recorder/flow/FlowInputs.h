#pragma once

#include "core/guides/Recording.h"
#include "core/ports/reading/SecretStore.h"

namespace clawd {

// What each parameter of a flow will be: as given, else kept or recorded.
struct FlowInputs {
    Variables values;
    QStringList missing; // The secrets that are needed, and neither given nor kept.
    QStringList kept;
};

// `part` is the flow with only the steps that will run. Fails if a value does not fit its type or its step.
// Those in `checked` are known to fit their types.
Result<FlowInputs> inputsOf(const Recording& flow, const Recording& part, const ParameterValues& given,
                            SecretStore& secrets, const Context& context, const QStringList& checked = {});
// Refuses what a step would refuse to type, and gives the values the form in which they are typed.
Status checkTypedValues(const Recording& part, Variables& values);

// Fails if a flow that is called needs a secret that is neither passed to it nor kept for it.
Status checkSecretsOfCalls(const Recording& flow, SecretStore& secrets, const Context& context);

// The flow with only what runs from step `from` to step `to`, or to the end if that is 0.
Result<Recording> partOf(const Recording& flow, int from, int to);

} // namespace clawd
