#include "app/inspect/recordings/StepTexts.h"

namespace clawd {

Status renameValue(Step& step, Recording& recording, const QString& name) {
    if (step.usesParameter())
        return recording.renameParameter(QString(step.parameter), name);
    // The names of values that are read must be valid and unique, just as those of parameters.
    Recording values;
    for (const Step& other : std::as_const(recording.steps))
        if (other.action == Action::Read)
            values.parameters << Parameter{other.parameter};
    TRY(values.renameParameter(step.parameter, name));
    step.parameter = name;
    return {};
}

std::optional<QString> stepText(const Step& step, const Recording& recording) {
    if (step.action == Action::Assert || (step.action == Action::Select && !step.usesParameter()) ||
        step.action == Action::Navigate)
        return step.text;
    const Parameter* parameter = step.usesParameter() ? recording.parameter(step.parameter) : nullptr;
    return parameter && !parameter->secret ? std::optional(parameter->fallback) : std::nullopt;
}

Status setStepText(Step& step, Recording& recording, const QString& text) {
    if (step.usesParameter())
        std::ranges::find(recording.parameters, step.parameter, &Parameter::name)->fallback = text;
    else if (text.trimmed().isEmpty())
        return Error{ErrorCode::InvalidArgument, "This step needs a text."};
    else
        step.text = text;
    return {};
}

} // namespace clawd
