#include "app/inspect/recordings/StepTexts.h"

#include "core/guides/FlowCheck.h"

namespace clawd {
namespace {

// The one that the details of a step show. Null if it has none.
Template* mainTextOf(Step& step) {
    if (auto* check = step.as<action::Assert>())
        return check->condition.isOnlyVisibleText() ? &check->condition.target.name : nullptr;
    if (auto* going = step.as<action::Navigate>())
        return &going->address;
    if (auto* check = step.as<action::Check>(); check && !check->state.isLiteral())
        return &check->state;
    if (step.input() || !step.query || step.query->name.isEmpty())
        return step.input();
    return &step.query->name;
}

} // namespace

QString valueNameOf(const Step& step) {
    Step copy = step;
    if (step.variable())
        return *step.variable();
    return mainTextOf(copy) ? mainTextOf(copy)->soleName() : QString();
}

Status renameValue(Step& step, Recording& recording, const QString& name) {
    // In format 1, a reading may have the name of a parameter, which keeps it.
    if (step.variable() && !step.isWritten() && recording.parameter(*step.variable())) {
        Recording names = recording;
        TRY(names.rename(*step.variable(), name));
        *step.variable() = name;
        return {};
    }
    return recording.rename(valueNameOf(step), name);
}

std::optional<QString> stepText(const Step& step, const Recording& recording) {
    Step copy = step;
    const Template* text = mainTextOf(copy);
    const Parameter* parameter = text ? recording.parameter(text->soleName()) : nullptr;
    if (!text || (parameter && parameter->secret))
        return std::nullopt;
    return parameter ? parameter->fallback : text->source();
}

Status setStepText(Step& step, Recording& recording, const QString& text) {
    Template& own = *mainTextOf(step);
    const auto parameter = std::ranges::find(recording.parameters, own.soleName(), &Parameter::name);
    if (parameter != recording.parameters.end()) {
        if (const auto value = checkedValue(text, parameter->type, parameter->choices); !value)
            return Error{ErrorCode::InvalidArgument, value.error().message + '.'};
        parameter->fallback = text;
        parameter->isRequired = false;
        return {};
    }
    if (text.trimmed().isEmpty())
        return Error{ErrorCode::InvalidArgument, "This step needs a text."};
    own = Template::parse(text);
    // Only the called flows know what they give back.
    const auto calls = [](const ListedStep& listed) { return listed.step->is<action::Call>(); };
    return std::ranges::any_of(recording.allSteps(), calls) ? Status() : checkFlow(recording);
}

} // namespace clawd
