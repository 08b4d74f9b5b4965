#include "core/runtime/Tool.h"

namespace clawd {

namespace {

// Above the slowest action that works: starting a large application, or scrolling far in one.
constexpr Millis plainActionLimit = 3min;
constexpr Millis limitPerCharacter = 50ms;
// A space, Tab or Enter may press something, so the text after it is resolved and verified as a new action.
constexpr Millis limitPerSeparator = 10s;
// Above a recording of the most steps, each taking as long as the default timeout allows.
constexpr Millis longRunningLimit = 48h;

} // namespace

Millis actionTimeLimit(const QString& typedText) {
    const auto separators = typedText.count(' ') + typedText.count('\t') + typedText.count('\n');
    return plainActionLimit + limitPerCharacter * typedText.size() + limitPerSeparator * separators;
}

Millis ToolSpec::timeLimit(const Arguments& arguments) const {
    if (has(ToolTrait::LongRunning))
        return longRunningLimit;
    QString typed;
    Millis waiting = 0ms;
    for (const Param& param : params) {
        if (param.use == Param::Use::Typed)
            typed += arguments[param.name].toString();
        if (param.use == Param::Use::Timeout)
            waiting += Millis(qRound64(arguments[param.name].toDouble()));
    }
    return actionTimeLimit(typed) + waiting;
}

ToolReply ToolReply::failed(const Error& error) {
    ToolReply reply(error.sentence());
    reply.failure = error.code;
    reply.hint = error.hint;
    return reply;
}

QString ToolReply::resultWord() const {
    if (failure)
        return wireName(*failure);
    if (!confirmed)
        return "ok";
    return *confirmed ? "confirmed" : "unverified";
}

QString ToolReply::fullText() const {
    if (!confirmed || textIsData)
        return text;
    const QString outcome = *confirmed || isCompact
                                ? "outcome: " + resultWord()
                                : "outcome: unverified (its effect was not seen; check before repeating it)";
    return (QStringList{text} + changes + QStringList{outcome}).join('\n');
}

QJsonObject ToolReply::toJson(const QString& tool) const {
    QJsonObject json{{"tool", tool}, {"text", fullText()}};
    if (!jpeg.isEmpty())
        json["image"] = QJsonObject{{"data", QString::fromLatin1(jpeg.toBase64())}, {"mimeType", "image/jpeg"}};
    if (confirmed) {
        json["outcome"] = *confirmed ? "confirmed" : "unverified";
        if (!isCompact)
            json["changes"] = QJsonArray::fromStringList(changes);
    }
    QJsonObject facts = data.value_or(QJsonObject());
    // The text says the same.
    if (isCompact)
        for (const char* key : {"elements", "windows", "steps", "text"})
            facts.remove(QLatin1String(key));
    if (isCompact ? !facts.isEmpty() : data.has_value())
        json["data"] = facts;
    if (failure) {
        json["isError"] = true;
        json["code"] = wireName(*failure);
    }
    if (!hint.isEmpty() && !isCompact)
        json["hint"] = hint;
    return json;
}

} // namespace clawd
