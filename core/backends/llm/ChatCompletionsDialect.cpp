// OpenAI's Chat Completions API, as far as the other providers follow it.
#include "core/backends/llm/Dialects.h"
#include "core/base/Files.h"

#include <QJsonArray>
#include <QUuid>

namespace clawd {

namespace {

QJsonObject modelTurn(const ModelMessage& message) {
    QJsonObject turn{{"role", "assistant"}, {"content", message.text}};
    QJsonArray calls;
    for (const ModelCall& call : message.calls) {
        // Broken arguments are sent back as {}, since some providers refuse a history that contains them.
        const QString arguments = QString::fromUtf8(compactJson(call.arguments.value_or(QJsonObject())));
        QJsonObject json{{"id", call.id},
                         {"type", "function"},
                         {"function", QJsonObject{{"name", call.tool}, {"arguments", arguments}}}};
        if (call.seal.isObject())
            json["extra_content"] = call.seal;
        calls << json;
    }
    if (!calls.isEmpty())
        turn["tool_calls"] = calls;
    if (!calls.isEmpty() && message.text.isEmpty())
        turn["content"] = QJsonValue();
    for (const QString& key : message.reasoning.toObject().keys())
        turn[key] = message.reasoning[key];
    return turn;
}

QJsonValue userContent(const ModelMessage& message) {
    QJsonArray parts{QJsonObject{{"type", "text"}, {"text", message.text}}};
    for (const QByteArray& jpeg : message.pictures)
        parts << QJsonObject{{"type", "image_url"},
                             {"image_url", QJsonObject{{"url", "data:image/jpeg;base64," +
                                                                   QString::fromLatin1(jpeg.toBase64())}}}};
    return message.pictures.isEmpty() ? QJsonValue(message.text) : parts;
}

QJsonObject writeChat(const Prompt& prompt) {
    QJsonArray messages{QJsonObject{{"role", "system"}, {"content", prompt.system}}};
    for (const ModelMessage& message : prompt.messages) {
        // Mistral refuses a user's message after a tool's, so text goes with the last result. A picture cannot.
        const bool staysApart = message.results.isEmpty() || !message.pictures.isEmpty();
        for (const CallResult& result : message.results)
            messages << QJsonObject{{"role", "tool"},
                                    {"tool_call_id", result.id},
                                    {"content", staysApart || &result != &message.results.last()
                                                    ? result.text
                                                    : (result.text + "\n\n" + message.text).trimmed()}};
        if (message.from == ModelMessage::From::Model)
            messages << modelTurn(message);
        else if (staysApart)
            messages << QJsonObject{{"role", "user"}, {"content", userContent(message)}};
    }
    QJsonObject json{{"messages", messages}};
    if (!prompt.tools.isEmpty())
        json["tools"] = functionToolsOf(prompt);
    return json;
}

bool readChat(const QJsonValue& json, Completion& completion) {
    const QJsonValue choice = json["choices"][0];
    const QJsonValue whole = choice["message"];
    const QJsonValue said = whole.isObject() ? whole : choice["delta"];
    const QString refusal = said["refusal"].toString();
    completion.message.text += said["content"].toString() + refusal;
    // Mistral's reasoning models send a list, with their thinking in it.
    for (const QJsonValue part : said["content"].toArray())
        if (part["type"] == "text")
            completion.message.text += part["text"].toString();
    // Each server has its own name for it.
    QJsonObject reasoning;
    for (const char* key : {"reasoning_content", "reasoning", "reasoning_details"})
        if (whole[key].isString() || whole[key].isArray())
            reasoning[key] = whole[key];
    completion.message.reasoning = reasoning;
    for (const QJsonValue call : whole["tool_calls"].toArray()) {
        completion.message.calls << modelCallOf(call["id"].toString(), call["function"]);
        completion.message.calls.last().seal = call["extra_content"];
    }
    completion.inputTokens = json["usage"]["prompt_tokens"].toInteger(completion.inputTokens);
    completion.outputTokens = json["usage"]["completion_tokens"].toInteger(completion.outputTokens);

    const QString reason = choice["finish_reason"].toString();
    if (reason == "length")
        completion.end = Completion::End::CutOff;
    if (reason == "content_filter" || !refusal.isEmpty())
        completion.end = Completion::End::Refused;
    return !reason.isEmpty() || whole.isObject();
}

} // namespace

QJsonArray functionToolsOf(const Prompt& prompt) {
    QJsonArray tools;
    for (const ModelTool& tool : prompt.tools)
        tools << QJsonObject{
            {"type", "function"},
            {"function",
             QJsonObject{{"name", tool.name}, {"description", tool.description}, {"parameters", tool.schema}}}};
    return tools;
}

ModelCall modelCallOf(const QString& id, const QJsonValue& function) {
    const QJsonValue given = function["arguments"];
    const auto arguments = given.toString().trimmed().isEmpty()
                               ? given.toObject()
                               : parseJsonObject(given.toString().toUtf8(), {});
    // Local servers may give no id.
    return {id.isEmpty() ? QUuid::createUuid().toString(QUuid::Id128).left(9) : id, function["name"].toString(),
            arguments ? std::optional(*arguments) : std::nullopt};
}

Dialect chatCompletionsDialect() {
    return {"/chat/completions", writeChat, readChat};
}

} // namespace clawd
