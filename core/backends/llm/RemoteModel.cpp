#include "core/backends/llm/RemoteModel.h"

#include "core/backends/llm/Dialects.h"
#include "core/backends/llm/Exchange.h"
#include "core/backends/llm/Providers.h"
#include "core/base/Files.h"
#include "core/base/Text.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace clawd {

namespace {

// Listing models takes no thinking, and `doctor` waits for it.
constexpr Millis listingSilenceLimit = 15s;

// The data of each event, or the body itself if it is no stream. Both APIs put an event's data on one line.
QList<QByteArray> piecesOf(const QByteArray& body, bool ended) {
    if (body.trimmed().startsWith('{'))
        return ended ? QList{body} : QList<QByteArray>();
    QList<QByteArray> pieces;
    for (const QByteArray& line : (ended ? body : body.left(body.lastIndexOf('\n') + 1)).split('\n'))
        if (line.startsWith("data:") && !line.mid(5).trimmed().startsWith("[DONE]"))
            pieces << line.mid(5);
    return pieces;
}

// Mistral refuses a user's message straight after a tool's, and only a user's can carry pictures.
Prompt withPicturesApart(Prompt prompt) {
    if (ModelMessage& last = prompt.messages.last(); !last.results.isEmpty() && !last.pictures.isEmpty()) {
        const ModelMessage screen{.text = std::exchange(last.text, {}),
                                  .pictures = std::exchange(last.pictures, {})};
        prompt.messages << ModelMessage{ModelMessage::From::Model, "I will look at the screen."} << screen;
    }
    return prompt;
}

} // namespace

Result<QStringList> listModels(const Account& account, const Context& context) {
    QStringList models;
    const auto take = [&](const QByteArray& body, bool ended) -> Status {
        if (!ended)
            return {};
        // Together sends the bare list.
        const QJsonDocument json = QJsonDocument::fromJson(body);
        for (const QJsonValue model : json.isArray() ? json.array() : json["data"].toArray())
            models << model["id"].toString();
        return json.isNull() ? Error{ErrorCode::InvalidArgument, "Its list of models is no JSON."} : Status();
    };
    TRY(exchange(account,
                 {.path = account.provider == "anthropic" ? "/models?limit=1000" : "/models",
                  .silence = listingSilenceLimit,
                  .tries = 2,
                  .take = take},
                 context));
    return models;
}

Result<QString> RemoteModel::modelFor(const Account& account, bool needsVision, const Context& context) {
    if (QString chosen = needsVision ? account.visionModel : account.textModel; !chosen.isEmpty())
        return chosen;
    std::unique_lock lock(m_mutex);
    QStringList models = m_listed.value(account.baseUrl);
    lock.unlock();
    if (defaultModel(account.provider, models, needsVision).isEmpty()) {
        TRY_SET(models, listModels(account, context));
        lock.lock();
        m_listed[account.baseUrl] = models;
    }
    if (QString model = defaultModel(account.provider, models, needsVision); !model.isEmpty())
        return model;
    const QString kind = needsVision ? "vision" : "text";
    return Error{
        ErrorCode::Unsupported,
        QString("No %1 model is chosen for %2, which has: %3.")
            .arg(kind, account.provider, models.isEmpty() ? "none" : oneLine(models.mid(0, 12).join(", "))),
        QString("Choose one with `clawdcursor doctor --%1-model NAME`.").arg(kind)};
}

Result<Completion> RemoteModel::complete(const Prompt& prompt, const Context& context) {
    TRY_SET(const Account account, m_choose(context));
    const Dialect dialect = account.provider == "anthropic" ? messagesDialect() : chatCompletionsDialect();
    QJsonObject json = dialect.write(account.provider == "mistral" ? withPicturesApart(prompt) : prompt);
    TRY_SET(json["model"], modelFor(account, prompt.needsVision, context));
    if (prompt.onText)
        json["stream"] = true;
    // Other providers send the usage without being asked, or refuse this option.
    if (prompt.onText && (account.provider == "openai" || account.provider == "ollama"))
        json["stream_options"] = QJsonObject{{"include_usage", true}};

    Completion completion;
    const auto take = [&](const QByteArray& body, bool ended) -> Status {
        completion = {};
        bool isWhole = false;
        for (const QByteArray& piece : piecesOf(body, ended)) {
            const QJsonValue event = parseJsonObject(piece, {}).valueOr({});
            if (event["error"].isObject())
                return Error{ErrorCode::NotResponding, "It broke off: " + event["error"]["message"].toString()};
            isWhole |= dialect.read(event, completion);
        }
        if (prompt.onText)
            prompt.onText(completion.message.text);
        return ended && !isWhole
                   ? Error{ErrorCode::NotResponding, "Its reply is incomplete, or not of this API."}
                   : Status();
    };
    const QByteArray body = compactJson(json);
    Status sent = exchange(account, {.path = dialect.path, .body = body, .take = take}, context);
    // Through this API, OpenAI's newer models accept tools only with reasoning switched off. Its older models
    // refuse that option, so it is sent only after a model has asked for it.
    if (!sent && sent.error().code == ErrorCode::InvalidArgument &&
        sent.error().message.contains("reasoning_effort")) {
        json["reasoning_effort"] = "none";
        sent = exchange(account, {.path = dialect.path, .body = compactJson(json), .take = take}, context);
    }
    TRY(sent);
    // Estimate the tokens if the server reports none, so that a budget still applies.
    if (completion.inputTokens == 0) {
        qsizetype size = body.size();
        for (const ModelMessage& message : prompt.messages)
            for (const QByteArray& jpeg : message.pictures)
                size += 6000 - jpeg.size() * 4 / 3;
        completion.inputTokens = size / 4;
        completion.outputTokens = completion.message.text.size() / 4;
    }
    return completion;
}

} // namespace clawd
