#include "core/agent/ModelStage.h"

#include "core/agent/AgentPrompt.h"
#include "core/base/Files.h"
#include "core/base/Text.h"
#include "core/runtime/ArgumentCheck.h"

#include <QRegularExpression>

namespace clawd {

namespace {

QString openingOf(const TaskState& state, const QString& progressSoFar) {
    QStringList lines{"The task: " + state.task};
    QStringList before;
    for (const TaskStep& step : state.steps)
        before << step.description + ": " + step.result;
    if (!progressSoFar.isEmpty())
        lines << "An earlier attempt got this far. Go on from there, and repeat nothing that is done."
              << asData((before << progressSoFar).join('\n'));
    return lines.join("\n\n");
}

} // namespace

ModelStage::ModelStage(TaskRun& task, const QString& progressSoFar)
    : m_task(task), m_state(task.m_state), m_hasPictures(m_state.stage == 3),
      m_history(openingOf(m_state, progressSoFar)),
      m_tools(toolsForModel(task.m_services.registry, m_hasPictures)) {}

Error ModelStage::giveUp(const QString& reason) {
    m_hasGivenUp = true;
    return {ErrorCode::Unsupported, reason};
}

// Text that the model typed itself comes back on the screen, and does not count as read.
void ModelStage::noteRead(const QString& text) {
    QString news = text;
    for (const QString& typed : m_task.m_typed.split('\n', Qt::SkipEmptyParts))
        news.remove(typed);
    m_task.m_readText += news;
}

Result<Completion> ModelStage::ask() {
    const ToolServices& services = m_task.m_services.tools;
    const Context& context = m_task.m_context;
    ToolReply screen = m_task.m_services.run("read_screen", {}, context);
    if (screen.failure == ErrorCode::Unsupported)
        screen = m_task.m_services.run("smart_read", {}, context);
    if (screen.failure && m_task.m_services.isElsewhere)
        return Error{*screen.failure, screen.text};
    m_screen = screen.text;
    noteRead(m_screen);
    QList<QByteArray> pictures;
    if (m_hasPictures)
        pictures = {m_task.m_services.run("desktop_screenshot", {}, context).jpeg,
                    std::exchange(m_picture, {})};
    pictures.removeAll(QByteArray());
    TRY(context.check());

    const QString now =
        QString("Guides:\n%1\n\nThe screen now%2:\n%3")
            .arg(m_task.m_services.isElsewhere ? "None." : asData(guidesInUse(services, m_state.task, context)),
                 m_hasPictures ? ", which the first picture shows in image space" : "", asData(m_screen));
    m_task.announce("Asking the model");
    auto completion = m_task.m_services.model.complete(
        {agentInstructions(), m_history.messages(now, pictures), m_tools, m_hasPictures}, context);
    // A refused key is not the user's no.
    if (!completion)
        return completion.error().code == ErrorCode::Denied
                   ? Error{ErrorCode::Unsupported, completion.error().sentence()}
                   : completion.error();
    ++m_state.modelCalls;
    m_state.inputTokens += completion->inputTokens;
    m_state.outputTokens += completion->outputTokens;
    return completion;
}

ToolReply ModelStage::carryOut(const ModelCall& call) {
    if (std::ranges::count(m_tools, call.tool, &ModelTool::name) == 0)
        return ToolReply::failed({ErrorCode::NotFound, QString("There is no tool %1.").arg(quoted(call.tool))});
    if (!call.arguments)
        return ToolReply::failed({ErrorCode::InvalidArgument, "The arguments are no JSON object."});
    if (call.tool == "finish") {
        const auto arguments = checkArguments(finishParams(), *call.arguments);
        ToolReply reply = arguments ? ToolReply("Finished.") : ToolReply::failed(arguments.error());
        reply.data = arguments.valueOr({});
        return reply;
    }
    if (const QString text = oneLine(call.arguments->value("text").toString().trimmed());
        m_task.m_services.specOf(call.tool).takes(Param::Use::Typed) && !m_task.m_readText.contains(text))
        m_task.m_typed += text + '\n';
    ToolReply reply = m_task.call(call.tool, *call.arguments);
    if (!reply.confirmed)
        noteRead(reply.text);
    if (m_hasPictures && !reply.jpeg.isEmpty())
        m_picture = reply.jpeg;
    return reply;
}

std::optional<Result<QString>> ModelStage::carryOutCalls(const Completion& completion) {
    if (completion.end == Completion::End::Refused)
        return Error{ErrorCode::Unsupported, ("The model refused. " + completion.message.text).trimmed()};
    History::Round round{completion.message};
    // Clocks and counters must not hide that nothing else has changed.
    static const QRegularExpression time(R"([0-9]+(:[0-9]{2})+)");
    size_t attempt = qHash(QString(m_screen).remove(time));
    for (const ModelCall& call : completion.message.calls)
        attempt = qHashMulti(attempt, call.tool, compactJson(call.arguments.value_or(QJsonObject())));
    const int times = ++m_tried[attempt];
    if (times > 3)
        return giveUp(round.reply.calls.isEmpty() ? "The model calls no tool. " + quoted(round.reply.text, 300)
                                                  : "The model repeats itself, and nothing changes.");
    if (round.reply.calls.isEmpty() || times == 3)
        round.remark = round.reply.calls.isEmpty()
                           ? "Call a tool, or finish."
                           : "That was the third time, to no effect. Try another way, or finish.";

    // Some servers close the JSON of a reply that was cut off, so its calls may hold half a text.
    QString skipped =
        completion.end == Completion::End::CutOff ? "Not run: your reply was cut off. Send less at once." : "";
    for (const ModelCall& call : completion.message.calls) {
        if (m_state.steps.size() >= m_task.m_budget.steps && call.tool != "finish" && skipped.isEmpty())
            return Error{ErrorCode::Unsupported,
                         QString("The budget of %1 steps is spent.").arg(m_task.m_budget.steps)};
        const qsizetype before = m_state.steps.size();
        const ToolReply reply =
            skipped.isEmpty() ? carryOut(call) : ToolReply::failed({ErrorCode::InvalidArgument, skipped});
        if (reply.failure && TaskRun::endsTask(*reply.failure))
            return Error{*reply.failure, reply.text};
        if (call.tool == "finish" && !reply.failure) {
            const QString summary = reply.data->value("summary").toString();
            return reply.data->value("success").toBool() ? Result<QString>(summary) : giveUp(summary);
        }
        if (reply.failure && skipped.isEmpty())
            skipped = "Not run: an earlier call failed.";
        round.results << CallResult{
            call.id, reply.failure ? wireName(*reply.failure) + ": " + reply.text : reply.fullText(),
            reply.failure.has_value()};
        if (m_state.steps.size() > before)
            round.lines << m_state.steps.last().description + ": " + m_state.steps.last().result;
    }
    m_history.add(round);
    return std::nullopt;
}

Result<QString> ModelStage::run() {
    const Budget& budget = m_task.m_budget;
    const int rounds = m_hasPictures ? std::min(15, budget.steps) : budget.steps;
    for (int round = 0; round <= rounds; ++round) {
        if (m_state.inputTokens + m_state.outputTokens >= budget.tokens)
            return Error{ErrorCode::Unsupported,
                         QString("The budget of %1 tokens is spent.").arg(budget.tokens)};
        TRY_SET(const Completion completion, ask());
        if (const auto end = carryOutCalls(completion))
            return *end;
    }
    return giveUp(QString("The model did not finish in %1 turns.").arg(rounds));
}

} // namespace clawd
