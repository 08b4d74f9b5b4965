// Ollama's own API, which alone lets a request set the size of the context.
#include "core/backends/llm/Dialects.h"

namespace clawd {
namespace {

QJsonObject writeOllama(const Prompt& prompt) {
    QJsonArray messages{QJsonObject{{"role", "system"}, {"content", prompt.system}}};
    QHash<QString, QString> toolsByCall;
    for (const ModelMessage& message : prompt.messages) {
        for (const CallResult& result : message.results)
            messages << QJsonObject{
                {"role", "tool"}, {"tool_name", toolsByCall[result.id]}, {"content", result.text}};
        QJsonObject turn{{"role", message.from == ModelMessage::From::Model ? "assistant" : "user"},
                         {"content", message.text}};
        QJsonArray calls;
        for (const ModelCall& call : message.calls) {
            toolsByCall[call.id] = call.tool;
            calls << QJsonObject{
                {"function",
                 QJsonObject{{"name", call.tool}, {"arguments", call.arguments.value_or(QJsonObject())}}}};
        }
        QJsonArray images;
        for (const QByteArray& jpeg : message.pictures)
            images << QString::fromLatin1(jpeg.toBase64());
        if (!calls.isEmpty())
            turn["tool_calls"] = calls;
        if (!images.isEmpty())
            turn["images"] = images;
        if (!message.reasoning.toString().isEmpty())
            turn["thinking"] = message.reasoning;
        if (!message.text.isEmpty() || !calls.isEmpty() || !images.isEmpty())
            messages << turn;
    }
    // Otherwise it drops the oldest messages to make room, and the task with them.
    return {{"messages", messages},
            {"tools", functionToolsOf(prompt)},
            {"stream", false},
            {"truncate", false},
            {"shift", false}};
}

bool readOllama(const QJsonValue& json, Completion& completion) {
    ModelMessage& message = completion.message;
    message.text += json["message"]["content"].toString();
    message.reasoning = message.reasoning.toString() + json["message"]["thinking"].toString();
    for (const QJsonValue call : json["message"]["tool_calls"].toArray())
        message.calls << modelCallOf({}, call["function"]);
    completion.inputTokens = json["prompt_eval_count"].toInteger();
    completion.outputTokens = json["eval_count"].toInteger();
    if (json["done_reason"] == "length")
        completion.end = Completion::End::CutOff;
    return json["done"].toBool();
}

} // namespace

Dialect ollamaDialect() {
    return {"/api/chat", writeOllama, readOllama};
}

} // namespace clawd
