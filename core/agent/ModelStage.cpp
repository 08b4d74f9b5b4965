#include "core/agent/ModelStage.h"

#include "core/base/Files.h"
#include "core/base/Text.h"
#include "core/runtime/ArgumentCheck.h"
#include "core/tools/ReadChanges.h"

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
    : m_task(task), m_state(task.m_state), m_situation{.hasPictures = m_state.stage == 3},
      m_history(openingOf(m_state, progressSoFar)) {
    m_wasLastActInPage = m_situation.isInPage = isPageInFront();
}

bool ModelStage::isPageInFront() const {
    const ToolServices& services = m_task.m_services.tools;
    const WindowList windows = services.windows().valueOr({});
    const Window* active = windows.active();
    return !m_task.m_services.isElsewhere && active && services.isBrowser(*active) &&
           services.pages.processId(m_task.m_context).valueOr(0) == active->pid &&
           !windows.blockerOf(*active) && active->kind != WindowKind::Dialog;
}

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

Status ModelStage::showScreen() {
    const AgentServices& services = m_task.m_services;
    const Context& context = m_task.m_context;
    ToolReply screen = services.run(m_wasLastActInPage ? "cdp_snapshot" : "read_screen", {}, context);
    if (screen.failure && (screen.failure == ErrorCode::Unsupported || m_wasLastActInPage))
        screen = services.run("smart_read", {}, context);
    if (screen.failure && services.isElsewhere)
        return Error{*screen.failure, screen.text};
    noteRead(screen.text);
    QList<QByteArray> pictures;
    if (m_situation.hasPictures)
        pictures = {services.run("desktop_screenshot", {}, context).jpeg, std::exchange(m_picture, {})};
    pictures.removeAll(QByteArray());

    QStringList parts;
    if (m_history.isAtStart())
        m_shownGuides.clear();
    const auto guides =
        services.isElsewhere ? QMap<QString, QString>() : guidesInUse(services.tools, m_state.task, context);
    for (const auto& [key, text] : guides.asKeyValueRange()) {
        if (!m_shownGuides.contains(key))
            parts << asData(text);
        m_shownGuides << key;
    }
    const QStringList changes =
        changedLines(std::exchange(m_screen, screen.text).split('\n'), screen.text.split('\n'));
    const bool isWhole = m_history.isAtStart() || changes.join('\n').size() * 2 > m_screen.size();
    if (isWhole)
        parts << "The screen now:\n" + asData(m_screen);
    else
        parts << (changes.isEmpty() ? "The screen is as before."
                                    : "The screen has changed:\n" + asData(changes.join('\n')));
    if (m_situation.hasPictures)
        parts << "The first picture shows it, in the pixels that the mouse tools take.";
    m_history.show(parts.join("\n\n"), pictures);
    return context.check();
}

Result<Completion> ModelStage::ask() {
    const AgentServices& services = m_task.m_services;
    const auto complete = [&]() -> Result<Completion> {
        TRY(showScreen());
        return m_task.ask({agentInstructions(services.registry, m_situation), m_history.messages(),
                           toolsForModel(services.registry, m_situation), m_situation.hasPictures});
    };
    // Other tools make it another conversation. The desktop's stay within reach, so this happens once.
    const bool entersPage = m_wasLastActInPage && !std::exchange(m_situation.isInPage, true);
    if (entersPage || m_history.isTooLong())
        m_history.restart();
    auto completion = complete();
    if (!completion && completion.error().code == ErrorCode::Rejected && !m_history.isAtStart()) {
        m_history.restart();
        completion = complete();
    }
    return completion;
}

ToolReply ModelStage::carryOut(const ModelCall& call) {
    const auto tool = m_task.m_services.registry.find(call.tool);
    if (call.tool != "finish" && (!tool || !isForModel(*tool, m_situation)))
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
    const QJsonArray batch = reply.data.value_or(QJsonObject())["steps"].toArray();
    const ToolSpec last = call.tool == "batch" && !batch.isEmpty()
                              ? m_task.m_services.specOf(batch.last()["tool"].toString())
                              : *tool;
    // A page may open a dialog of the desktop, such as one for files.
    if (last.kind != ToolSpec::Kind::Reads && !reply.failure)
        m_wasLastActInPage = (last.category == "browser" || last.name == "navigate_browser" ||
                              (m_wasLastActInPage && isPageInFront())) &&
                             !reply.fullText().contains("file chooser opened");
    if (m_situation.hasPictures && !reply.jpeg.isEmpty())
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
    const int rounds = m_situation.hasPictures ? std::min(15, budget.steps) : budget.steps;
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
