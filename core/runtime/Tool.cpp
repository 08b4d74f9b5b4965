#include "core/runtime/Tool.h"

namespace clawd {

ToolReply ToolReply::failed(const Error& error) {
    ToolReply reply(error.sentence());
    reply.failure = error.code;
    return reply;
}

QString ToolReply::resultWord() const {
    return failure ? wireName(*failure) : !confirmed ? "ok" : *confirmed ? "confirmed" : "unverified";
}

QString ToolReply::fullText() const {
    if (!confirmed || textIsData)
        return text;
    const QString outcome = *confirmed
                                ? "outcome: confirmed"
                                : "outcome: unverified (its effect was not seen; check before repeating it)";
    return (QStringList{text} + changes + QStringList{outcome}).join('\n');
}

QJsonObject ToolReply::toJson(const QString& tool) const {
    QJsonObject json{{"tool", tool}, {"text", fullText()}};
    if (!jpeg.isEmpty())
        json["image"] = QJsonObject{{"data", QString::fromLatin1(jpeg.toBase64())}, {"mimeType", "image/jpeg"}};
    if (confirmed) {
        json["outcome"] = *confirmed ? "confirmed" : "unverified";
        json["changes"] = QJsonArray::fromStringList(changes);
    }
    if (data)
        json["data"] = *data;
    if (failure) {
        json["isError"] = true;
        json["code"] = wireName(*failure);
    }
    return json;
}

} // namespace clawd
