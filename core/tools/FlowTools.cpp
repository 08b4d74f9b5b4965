#include "core/base/Files.h"
#include "core/base/Text.h"
#include "core/runtime/ArgumentCheck.h"
#include "core/safety/EnteredValues.h"
#include "core/tools/Common.h"
#include "core/tools/Conditions.h"
#include "core/tools/Outline.h"
#include "core/tools/WindowSearch.h"

namespace clawd {
namespace {

constexpr Millis waitForInterval = 25ms;

Result<ToolReply> waitSeconds(const ToolServices& /*services*/, const Arguments& arguments,
                              const Context& context) {
    const double seconds = arguments["seconds"].toDouble();
    TRY(context.pause(Millis(qRound(seconds * 1000))));
    return ToolReply(QString("Waited %1s").arg(seconds));
}

Condition conditionToWaitFor(const Arguments& arguments) {
    using enum Condition::Kind;
    const QString target = arguments["target"].toString();
    Condition present =
        target.trimmed().isEmpty()
            ? Condition{Window, {}, {Template::literal(arguments["window"].toString())}}
            : Condition{arguments["state"] == "enabled" ? Enabled : Visible, {Template::literal(target)}};
    return arguments["state"] == "gone" ? Condition{.kind = Not, .parts = {present}} : present;
}

ConditionScope scopeToWaitIn(const Arguments& arguments) {
    const auto counts = [arguments](const Window& window, const WindowList& windows) {
        const bool isReady =
            arguments["state"] == "gone" ||
            (!window.minimized && (arguments["state"] != "enabled" || !windows.blockerOf(window)));
        return isReady && window.pid == arguments["processId"].toInteger(window.pid);
    };
    return {.pid = arguments["processId"].toInteger(), .countsWindow = counts, .isThorough = true};
}

Status describeFound(const ToolServices& services, const ConditionFinding& found, ToolReply& reply,
                     const Context& context) {
    TRY_SET(const ScreenLayout layout, services.layout());
    QString line = found.seen;
    if (found.window) {
        line = windowLine(*found.window, layout);
        reply.data = windowJson(*found.window, layout);
    } else if (found.element && found.element->node()) {
        const OutlineLine outline =
            Outline(found.element->view, layout, services.ids, OutlineStyle::of(context))
                .line(*found.element->node());
        line = outline.text;
        reply.data = QJsonObject{{"elements", outline.elements}};
    } else if (found.element) {
        line = "by OCR: " + quoted(found.element->text.line);
    }
    reply.text += '\n' + line;
    return {};
}

Result<ToolReply> waitFor(const ToolServices& services, const Arguments& given, const Context& context) {
    const QString target = given["target"].toString().trimmed();
    const QString window = given["window"].toString().trimmed();
    if (target.isEmpty() == window.isEmpty())
        return Error{ErrorCode::InvalidArgument, "Give either \"target\" or \"window\"."};
    const QString state = given["state"].toString();
    Arguments arguments = given;
    // Stay with this application: an element has not gone just because another application came forward.
    if (state == "gone" && !target.isEmpty() && given["processId"].toInteger() == 0) {
        TRY_SET(const WindowList windows, services.windows());
        if (const Window* active = windows.active(); active && active->isApplication())
            arguments["processId"] = active->pid;
    }
    const auto started = Clock::now();
    const Condition condition = conditionToWaitFor(arguments);
    const ConditionScope scope = scopeToWaitIn(arguments);
    Result<ConditionFinding> last = ConditionFinding();
    const auto holdsOrFailed = [&] {
        const auto windows = services.windowsSeenBy(context);
        last = windows ? checkCondition(condition, {}, scope, services, context) : windows.error();
        // An application that does not answer is busy, and one that cannot be read may yet get its tree.
        return last ? last->holds
                    : !QList{ErrorCode::NotResponding, ErrorCode::Unsupported}.contains(last.error().code);
    };
    TRY_SET(const bool ended, context.waitUntil(holdsOrFailed, timeoutOf(arguments), waitForInterval));
    if (!ended && (last || last.error().code != ErrorCode::Unsupported))
        return Error{
            ErrorCode::Timeout,
            QString("%1 was not %2 after %3 ms.").arg(quoted(target + window), state).arg(millisSince(started)),
            "Last seen: " + (last ? last->seen : last.error().message)};
    TRY(last);
    ToolReply reply(
        QString("%1 is %2 after %3 ms").arg(quoted(target + window), state).arg(millisSince(started)));
    reply.data = QJsonObject();
    if (state != "gone")
        TRY(describeFound(services, *last, reply, context));
    return reply;
}

struct BatchStep {
    QString tool;
    QJsonObject arguments;
};

// All of it is checked first, so that a mistake in the last step does not leave a job half done.
Result<QList<BatchStep>> checkSteps(const ToolRegistry& registry, const QJsonArray& given) {
    const auto checkStep = [&](QJsonObject json) -> Result<BatchStep> {
        const QString name = json.take("tool").toString();
        const QJsonValue arguments = json.take("args");
        if (!json.isEmpty())
            return Error{
                ErrorCode::InvalidArgument,
                QString("Unknown key %1; a step has \"tool\" and \"args\".").arg(quoted(json.keys().first()))};
        if (name == "batch")
            return Error{ErrorCode::InvalidArgument, "Batches do not nest."};
        TRY_SET(const ToolSpec tool, registry.find(name));
        BatchStep step{name, arguments.toObject()};
        if (!arguments.isObject() && !arguments.isNull() && !arguments.isUndefined()) {
            TRY_SET(step.arguments, parseJsonObject(arguments.toString("[]").toUtf8(), "\"args\""));
        }
        TRY_SET(const Arguments checked, checkCall(tool, step.arguments));
        if (checked.contains("key") && tool.outputSchema.isEmpty())
            TRY(KeyChord::parse(checked["key"].toString()));
        return step;
    };
    QList<BatchStep> steps;
    for (const QJsonValue json : given) {
        const auto step = checkStep(json.toObject());
        if (!step)
            return Error{ErrorCode::InvalidArgument,
                         QString("Step %1: %2").arg(steps.size() + 1).arg(step.error().sentence()),
                         "No step was run."};
        steps << *step;
    }
    if (steps.isEmpty())
        return Error{ErrorCode::InvalidArgument, "The argument \"steps\" is empty."};
    return steps;
}

Result<ToolReply> runBatch(const ToolServices& services, const ToolRegistry& registry,
                           const Arguments& arguments, const Context& context) {
    TRY_SET(const QList<BatchStep> steps, checkSteps(registry, arguments["steps"].toArray()));
    // The batch is meant for the window that is active now, unless its own steps choose another.
    TRY_SET(const WindowList windows, services.windows());
    services.desktop.focus().expectUnlessKnown(context, windows);
    const auto pinned = services.desktop.focus().pin(context);

    Context stepContext = context;
    stepContext.entered = std::make_shared<EnteredValues>();

    ToolReply whole;
    QStringList lines;
    QJsonArray replies;
    bool confirmed = true;
    for (const BatchStep& step : steps) {
        const ToolReply reply = services.dispatcher.run(step.tool, step.arguments, stepContext);
        replies << reply.toJson(step.tool);
        lines << QString("%1. %2: %3")
                     .arg(replies.size())
                     .arg(step.tool, reply.fullText().replace('\n', "\n   "));
        confirmed &= reply.confirmed.value_or(true);
        whole.changes += reply.changes;
        if (!reply.jpeg.isEmpty())
            whole.jpeg = reply.jpeg;
        whole.failure = reply.failure;
        if (whole.failure)
            break;
    }
    lines.prepend(whole.failure
                      ? QString("Batch stopped at step %1 of %2").arg(replies.size()).arg(steps.size())
                      : QString("Ran %1 steps").arg(steps.size()));
    whole.text = lines.join('\n');
    whole.textIsData = true;
    if (!whole.failure)
        whole.confirmed = confirmed;
    whole.data = QJsonObject{{"steps", replies}};
    return whole;
}

} // namespace

void addFlowTools(ToolRegistry& registry, const ToolServices& services) {
    using enum ToolSpec::Kind;
    registry.add({"wait",
                  "orchestration",
                  Reads,
                  "Waits a fixed time. wait_for is quicker and surer.",
                  {{.name = "seconds",
                    .type = ParamType::Number,
                    .description = "How long.",
                    .required = true,
                    .minimum = 0.1,
                    .maximum = 30}},
                  bound(waitSeconds, services)},
                 ToolTrait::Redundant);
    registry.add({"wait_for",
                  "orchestration",
                  Reads,
                  "Returns as soon as an element, a text or a window is visible, gone or enabled.",
                  {{"target", ParamType::String, "An element's name, or words of a text. Give this or window."},
                   {"window", ParamType::String, "Part of a title or process name, or an alias."},
                   {.name = "state",
                    .description = "What to wait for.",
                    .choices = {"visible", "gone", "enabled"},
                    .fallback = "visible"},
                   processIdParam(),
                   timeoutParam()},
                  bound(waitFor, services)},
                 ToolTrait::UsualOnDesktop);
    const QJsonObject stepSchema{{"type", "object"},
                                 {"properties", QJsonObject{{"tool", QJsonObject{{"type", "string"}}},
                                                            {"args", QJsonObject{{"type", "object"}}}}},
                                 {"required", QJsonArray{"tool"}}};
    registry.add(
        {"batch",
         "orchestration",
         Acts,
         "Runs tools in order with nobody else in between, and stops at the first failure. Each step is judged "
         "as if it came alone.",
         {{.name = "steps",
           .type = ParamType::Objects,
           .description = "Each is {\"tool\": name, \"args\": {...}}.",
           .required = true,
           .longest = 100,
           .itemSchema = stepSchema}},
         std::bind_front(runBatch, std::cref(services), std::cref(registry))},
        ToolTrait::LongRunning | ToolTrait::UsualOnDesktop | ToolTrait::UsualInPage);
}

} // namespace clawd
