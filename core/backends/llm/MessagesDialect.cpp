// Anthropic's Messages API.
#include "core/backends/llm/Dialects.h"

#include <QJsonArray>

namespace clawd {

namespace {

// Results must come first, and a text block must not be blank.
QJsonArray blocksOf(const ModelMessage& message) {
    QJsonArray blocks;
    // A turn with thinking must come back as it was, in its order.
    for (const QJsonValue given : message.reasoning.toArray()) {
        QJsonObject block = given.toObject();
        if (given["type"] == "tool_use")
            block["input"] = given["input"].toObject();
        if (given["type"] != "text" || !given["text"].toString().trimmed().isEmpty())
            blocks << block;
    }
    if (!blocks.isEmpty())
        return blocks;
    for (const CallResult& result : message.results)
        blocks << QJsonObject{{"type", "tool_result"},
                              {"tool_use_id", result.id},
                              {"content", result.text},
                              {"is_error", result.failed}};
    for (const QByteArray& jpeg : message.pictures)
        blocks << QJsonObject{{"type", "image"},
                              {"source", QJsonObject{{"type", "base64"},
                                                     {"media_type", "image/jpeg"},
                                                     {"data", QString::fromLatin1(jpeg.toBase64())}}}};
    if (!message.text.trimmed().isEmpty())
        blocks << QJsonObject{{"type", "text"}, {"text", message.text}};
    for (const ModelCall& call : message.calls)
        blocks << QJsonObject{{"type", "tool_use"},
                              {"id", call.id},
                              {"name", call.tool},
                              {"input", call.arguments.value_or(QJsonObject())}};
    return blocks;
}

QJsonObject writeMessages(const Prompt& prompt) {
    QJsonArray messages;
    const QJsonObject caching{{"type", "ephemeral"}};
    for (const ModelMessage& message : prompt.messages) {
        QJsonArray blocks = blocksOf(message);
        // A task's next request begins with all of this one.
        if (&message == &prompt.messages.last() && !prompt.tools.isEmpty()) {
            QJsonObject last = blocks.takeAt(blocks.size() - 1).toObject();
            last["cache_control"] = caching;
            blocks << last;
        }
        messages << QJsonObject{{"role", message.from == ModelMessage::From::User ? "user" : "assistant"},
                                {"content", blocks}};
    }
    // The tools and the system text are the same in each request, and so are paid for once.
    const QJsonObject system{{"type", "text"}, {"text", prompt.system}, {"cache_control", caching}};
    // Thinking counts towards the limit.
    QJsonObject json{{"max_tokens", 16'000}, {"system", QJsonArray{system}}, {"messages", messages}};
    QJsonArray tools;
    for (const ModelTool& tool : prompt.tools)
        tools << QJsonObject{
            {"name", tool.name}, {"description", tool.description}, {"input_schema", tool.schema}};
    if (!tools.isEmpty())
        json["tools"] = tools;
    return json;
}

bool readMessages(const QJsonValue& json, Completion& completion) {
    ModelMessage& message = completion.message;
    message.text += json["delta"]["text"].toString();
    for (const QJsonValue block : json["content"].toArray()) {
        if (block["type"].toString().endsWith("thinking"))
            message.reasoning = json["content"];
        else if (block["type"] == "text")
            message.text += block["text"].toString();
        else if (block["type"] == "tool_use")
            message.calls << ModelCall{block["id"].toString(), block["name"].toString(),
                                       block["input"].isObject() ? std::optional(block["input"].toObject())
                                                                 : std::nullopt};
    }
    const QJsonValue usage = json["usage"].isObject() ? json["usage"] : json["message"]["usage"];
    completion.inputTokens =
        std::max(completion.inputTokens, usage["input_tokens"].toInteger() +
                                             usage["cache_read_input_tokens"].toInteger() +
                                             usage["cache_creation_input_tokens"].toInteger());
    completion.outputTokens = std::max(completion.outputTokens, usage["output_tokens"].toInteger());

    const QString reason = json["stop_reason"].toString(json["delta"]["stop_reason"].toString());
    if (reason == "max_tokens" || reason == "model_context_window_exceeded")
        completion.end = Completion::End::CutOff;
    if (reason == "refusal")
        completion.end = Completion::End::Refused;
    return !reason.isEmpty();
}

} // namespace

Dialect messagesDialect() {
    return {"/messages", writeMessages, readMessages};
}

} // namespace clawd
