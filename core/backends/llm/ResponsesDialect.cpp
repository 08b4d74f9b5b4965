// OpenAI's Responses API, with nothing stored at the provider.
#include "core/backends/llm/Dialects.h"
#include "core/base/Files.h"

namespace clawd {
namespace {

void addInput(QJsonArray& input, const ModelMessage& message) {
    if (message.from == ModelMessage::From::Model) {
        // Reasoning is refused without the items that followed it, so the whole output goes back.
        for (const QJsonValue item : message.reasoning.toArray())
            input << item;
        if (message.reasoning.toArray().isEmpty())
            input << QJsonObject{{"role", "assistant"}, {"content", message.text}};
        return;
    }
    for (const CallResult& result : message.results)
        input << QJsonObject{{"type", "function_call_output"}, {"call_id", result.id}, {"output", result.text}};
    QJsonArray parts;
    if (!message.text.isEmpty())
        parts << QJsonObject{{"type", "input_text"}, {"text", message.text}};
    for (const QByteArray& jpeg : message.pictures)
        parts << QJsonObject{{"type", "input_image"},
                             {"image_url", "data:image/jpeg;base64," + QString::fromLatin1(jpeg.toBase64())}};
    if (!parts.isEmpty())
        input << QJsonObject{{"role", "user"}, {"content", parts}};
}

QJsonObject writeResponses(const Prompt& prompt) {
    QJsonArray input;
    for (const ModelMessage& message : prompt.messages)
        addInput(input, message);
    QJsonArray tools;
    // A strict schema would have to require every argument.
    for (const ModelTool& tool : prompt.tools)
        tools << QJsonObject{{"type", "function"},
                             {"name", tool.name},
                             {"description", tool.description},
                             {"parameters", tool.schema},
                             {"strict", false}};
    return {{"instructions", prompt.system},
            {"input", input},
            {"tools", tools},
            {"store", false},
            {"include", QJsonArray{"reasoning.encrypted_content"}}};
}

bool readResponses(const QJsonValue& json, Completion& completion) {
    if (json["type"] == "response.output_text.delta")
        completion.message.text += json["delta"].toString();
    // A stream's last event has the whole response.
    const QJsonValue response = json["response"].isObject() ? json["response"] : json;
    if (response["status"] != "completed" && response["status"] != "incomplete")
        return false;
    completion = {.inputTokens = response["usage"]["input_tokens"].toInteger(),
                  .outputTokens = response["usage"]["output_tokens"].toInteger()};
    completion.message.reasoning = response["output"];
    for (const QJsonValue item : response["output"].toArray()) {
        if (item["type"] == "function_call")
            completion.message.calls << modelCallOf(item["call_id"].toString(), item);
        for (const QJsonValue part : item["type"] == "message" ? item["content"].toArray() : QJsonArray()) {
            completion.message.text += part["text"].toString() + part["refusal"].toString();
            if (part["type"] == "refusal")
                completion.end = Completion::End::Refused;
        }
    }
    if (response["status"] == "incomplete")
        completion.end = response["incomplete_details"]["reason"] == "content_filter" ? Completion::End::Refused
                                                                                      : Completion::End::CutOff;
    return true;
}

} // namespace

Dialect responsesDialect() {
    return {"/responses", writeResponses, readResponses};
}

} // namespace clawd
