#include "core/base/Files.h"
#include "core/base/Text.h"
#include "core/runtime/ArgumentCheck.h"
#include "core/safety/EnteredValues.h"
#include "core/tools/Common.h"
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

// One check for what is waited for: whether it is there, and in words what was seen.
struct Presence {
    bool present = false;
    QString seen;
    QJsonObject data;
};

Result<Presence> checkForWindow(const ToolServices& services, const Arguments& arguments,
                                const Context& context) {
    TRY_SET(const WindowList windows, services.windowsSeenBy(context));
    TRY_SET(const ScreenLayout layout, services.layout());
    const QString name = arguments["window"].toString();
    QStringList others;
    for (const Window& window : listedWindows(windows)) {
        const bool matches = window.pid == arguments["processId"].toInteger(window.pid) &&
                             (window.title.contains(name, Qt::CaseInsensitive) ||
                              isOfApp(window, name, services.observer.readPorts().apps));
        const bool isReady =
            arguments["state"] == "gone" ||
            (!window.minimized && (arguments["state"] != "enabled" || !windows.blockerOf(window)));
        if (matches && isReady)
            return Presence{true, windowLine(window, layout), windowJson(window, layout)};
        others << windowLine(window, layout);
    }
    return Presence{false, others.isEmpty() ? "No window is open."
                                            : QString("Open windows: %1.").arg(others.mid(0, 10).join("; "))};
}

Result<Presence> checkForElement(const ToolServices& services, const Arguments& arguments,
                                 const Context& context) {
    TRY(services.windowsSeenBy(context));
    const Query query{.name = arguments["target"].toString(),
                      .pid = arguments["processId"].toInteger(),
                      .purpose = Purpose::Read,
                      .mustBeEnabled = arguments["state"] == "enabled",
                      .mayUseOcr = true,
                      .mayBeOffscreen = false};
    const auto found = services.locator.look(query, true, context);
    if (!found) {
        const ErrorCode code = found.error().code;
        if (code == ErrorCode::NotFound || code == ErrorCode::Disabled)
            return Presence{false, found.error().sentence()};
        // Several of it are there, though which of them is enabled cannot be told.
        if (code == ErrorCode::Ambiguous && !query.mustBeEnabled)
            return Presence{true, found.error().message};
        return found.error();
    }
    if (!found->node())
        return Presence{true, "by OCR: " + quoted(found->text.line)};
    TRY_SET(const ScreenLayout layout, services.layout());
    const OutlineLine line = Outline(found->view, layout, services.ids).line(*found->node());
    return Presence{true, line.text, {{"elements", line.elements}}};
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
    Result<Presence> last = Presence();
    const auto holdsOrFailed = [&] {
        last = (target.isEmpty() ? checkForWindow : checkForElement)(services, arguments, context);
        // An application that does not answer is busy, so the wait goes on.
        return last ? last->present != (state == "gone") : last.error().code != ErrorCode::NotResponding;
    };
    TRY_SET(const bool ended, context.waitUntil(holdsOrFailed, timeoutOf(arguments), waitForInterval));
    if (!ended)
        return Error{
            ErrorCode::Timeout,
            QString("%1 was not %2 after %3 ms.").arg(quoted(target + window), state).arg(millisSince(started)),
            "Last seen: " + (last ? last->seen : last.error().message)};
    TRY(last);
    ToolReply reply(
        QString("%1 is %2 after %3 ms").arg(quoted(target + window), state).arg(millisSince(started)));
    if (last->present)
        reply.text += '\n' + last->seen;
    reply.data = last->data;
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
        TRY_SET(const ToolSpec* tool, registry.find(name));
        BatchStep step{name, arguments.toObject()};
        if (!arguments.isObject() && !arguments.isNull() && !arguments.isUndefined()) {
            TRY_SET(step.arguments, parseJsonObject(arguments.toString("[]").toUtf8(), "\"args\""));
        }
        TRY_SET(const Arguments checked, checkArguments(tool->params, step.arguments));
        if (checked.contains("key"))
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
                  bound(waitSeconds, services)});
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
                  bound(waitFor, services)});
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
        ToolTrait::LongRunning);
}

} // namespace clawd
