#pragma once

#include "core/base/Context.h"

#include <QJsonObject>
#include <QList>

namespace clawd {

// What someone asked for in flags, settings or variables. Any of it may be empty.
struct ModelChoice {
    QString provider;
    QString baseUrl;
    QString textModel;
    QString visionModel;
    QString key; // Never in the settings.

    bool operator==(const ModelChoice&) const = default;
};

struct ModelTool {
    QString name;
    QString description;
    QJsonObject schema;
};

struct ModelCall {
    QString id;
    QString tool;
    std::optional<QJsonObject> arguments; // None if they were no JSON object.
    QJsonValue seal;                      // The provider wants it back as it came.
};

struct CallResult {
    QString id;
    QString text;
    bool failed = false;
};

struct ModelMessage {
    enum class From { User, Model };
    From from = From::User;
    QString text;
    QList<QByteArray> pictures; // JPEG.
    QList<ModelCall> calls;
    QList<CallResult> results; // One for each call of the message before.
    QJsonValue reasoning;      // The provider wants it back as it came.
};

struct Prompt {
    QString system;
    QList<ModelMessage> messages; // They alternate, and begin and end with the user's.
    QList<ModelTool> tools;
    bool needsVision = false;
    // If set, the reply is streamed, and has no calls. It gets all the text so far, which a retry takes back.
    std::function<void(const QString&)> onText;
};

struct Completion {
    enum class End { Whole, CutOff, Refused };
    ModelMessage message{ModelMessage::From::Model};
    End end = End::Whole;
    qint64 inputTokens = 0;
    qint64 outputTokens = 0;
};

// Safe to call from any thread but the main one.
class LanguageModel {
public:
    virtual ~LanguageModel() = default;

    // Tries again while the provider is busy. Without a model, `unsupported` says what is missing. A prompt
    // that is too long for the model is `rejected`, and never cut.
    virtual Result<Completion> complete(const Prompt& prompt, const Context& context) = 0;
};

} // namespace clawd
