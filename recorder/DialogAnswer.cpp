#include "recorder/DialogAnswer.h"

#include "core/base/Text.h"
#include "recorder/capture/DialogHandlers.h"

namespace clawd {
namespace {

constexpr Millis dialogAnswerTimeout = 2min;

} // namespace

Result<std::optional<Recording>> recordDialogAnswer(const RecorderServices& services, const QString& flow,
                                                    const ShownContent::Dialog& dialog,
                                                    const Context& context) {
    TRY_SET(const WindowList windows, services.tools.windows());
    const Window* window = windows.find(dialog.id.toULongLong());
    // A page's own dialog has no window.
    if (!window || window->title != dialog.title)
        return Error{ErrorCode::Unsupported, "Only a dialog with a window of its own can be recorded.",
                     "Write a handler for this one in the flow's file."};
    const auto hasClosed = [&] { return !services.tools.windows().valueOr(windows).find(window->id); };
    FlowQuestions& questions = services.replayer.questions();
    context.progress(
        QString(
            "The flow does not know the dialog %1. Waiting for the person, who can show how it is answered.")
            .arg(quoted(dialog.title)));
    TRY_SET(const auto agreed, questions.ask({FlowQuestion::Kind::NewDialog, flow, dialog.title},
                                             dialogAnswerTimeout, context, hasClosed));
    if (!agreed)
        return std::nullopt;

    TRY_SET(auto finish, services.recorder.traceInput(window->pid));
    const auto watched = questions.ask({FlowQuestion::Kind::Watching, flow, dialog.title}, dialogAnswerTimeout,
                                       context, hasClosed);
    Recording answer = finish().withoutSecrets();
    TRY(watched);
    answer.steps.removeIf([&](const Step& step) { return !answer.windows.value(step.window - 1).dialog; });
    if (answer.steps.isEmpty() || std::ranges::any_of(answer.steps, &Step::is<action::Unknown>))
        return std::nullopt;
    const QList<Step> steps = std::exchange(answer.steps, {});
    const auto handler = handlerFor(answer, steps, dialog.text);
    if (!handler)
        return std::nullopt;
    answer.handlers = {*handler};
    answer.name = flow;
    answer.description =
        QString("the person answered the dialog %1, which can be kept as a handler").arg(quoted(dialog.title));
    answer.removeUnusedParameters();
    answer.numberSteps();
    return answer;
}

} // namespace clawd
