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
    if (message.reasoning.isString())
        turn["reasoning_content"] = message.reasoning;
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
    QJsonArray tools;
    for (const ModelTool& tool : prompt.tools)
        tools << QJsonObject{
            {"type", "function"},
            {"function",
             QJsonObject{{"name", tool.name}, {"description", tool.description}, {"parameters", tool.schema}}}};
    if (!tools.isEmpty())
        json["tools"] = tools;
    return json;
}

ModelCall callOf(const QJsonValue& json) {
    const QJsonValue given = json["function"]["arguments"];
    const auto arguments = given.toString().trimmed().isEmpty()
                               ? given.toObject()
                               : parseJsonObject(given.toString().toUtf8(), {});
    // Local servers may give no id.
    return {json["id"].toString().isEmpty() ? QUuid::createUuid().toString(QUuid::Id128).left(9)
                                            : json["id"].toString(),
            json["function"]["name"].toString(), arguments ? std::optional(*arguments) : std::nullopt,
            json["extra_content"]};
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
    completion.message.reasoning = whole["reasoning_content"];
    for (const QJsonValue call : whole["tool_calls"].toArray())
        completion.message.calls << callOf(call);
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

Dialect chatCompletionsDialect() {
    return {"/chat/completions", writeChat, readChat};
}

} // namespace clawd
