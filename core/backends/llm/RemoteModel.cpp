#include "core/backends/llm/RemoteModel.h"

#include "core/backends/llm/Dialects.h"
#include "core/backends/llm/Exchange.h"
#include "core/backends/llm/OllamaModels.h"
#include "core/backends/llm/Providers.h"
#include "core/base/Files.h"
#include "core/base/Text.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

namespace clawd {

namespace {

// Listing models takes no thinking, and `doctor` waits for it.
constexpr Millis listingSilenceLimit = 15s;

// The data of each event, or the body itself if it is no stream. An event's data is on one line, which for
// Ollama has nothing else.
QList<QByteArray> piecesOf(const QByteArray& body, bool ended) {
    if (ended && QJsonDocument::fromJson(body).isObject())
        return {body};
    QList<QByteArray> pieces;
    for (const QByteArray& line : (ended ? body : body.left(body.lastIndexOf('\n') + 1)).split('\n'))
        if (const QByteArray data = line.mid(line.startsWith("data:") ? 5 : 0).trimmed(); data.startsWith('{'))
            pieces << data;
    return pieces;
}

// Mistral refuses a user's message straight after a tool's, and only a user's can carry pictures.
Prompt withPicturesApart(Prompt prompt) {
    for (ModelMessage message : std::exchange(prompt.messages, {})) {
        if (!message.results.isEmpty() && !message.pictures.isEmpty())
            prompt.messages << ModelMessage{.results = std::exchange(message.results, {})}
                            << ModelMessage{ModelMessage::From::Model, "I will look at the screen."};
        prompt.messages << message;
    }
    return prompt;
}

// Some servers leave a model's thinking at the start of its text.
QString withoutThinking(QString text) {
    static const QRegularExpression thinking(R"((?s)\A\s*<(think>.*?(</think>\s*|\z)|t?h?i?n?k?\z))");
    return text.remove(thinking);
}

// For a server that reports none, so that a budget still applies.
void estimateTokens(Completion& completion, const Prompt& prompt, qsizetype size) {
    for (const ModelMessage& message : prompt.messages)
        for (const QByteArray& jpeg : message.pictures)
            size += 6000 - jpeg.size() * 4 / 3;
    completion.inputTokens = size / 4;
    completion.outputTokens = completion.message.text.size() / 4;
}

Result<Completion> send(const Account& account, const Dialect& dialect, const Prompt& prompt,
                        const QJsonObject& options, const Context& context) {
    QJsonObject json = dialect.write(prompt);
    for (const QString& key : options.keys())
        json[key] = options[key];
    if (prompt.onText)
        json["stream"] = true;

    Completion completion;
    const auto take = [&](const QByteArray& body, bool ended) -> Status {
        completion = {};
        bool isWhole = false;
        for (const QByteArray& piece : piecesOf(body, ended)) {
            const QJsonValue event = parseJsonObject(piece, {}).valueOr({});
            if (const QJsonValue error = event["error"]; error.isObject() || error.isString())
                return Error{ErrorCode::NotResponding,
                             "It broke off: " + error.toString(error["message"].toString())};
            isWhole |= dialect.read(event, completion);
        }
        completion.message.text = withoutThinking(completion.message.text);
        if (prompt.onText)
            prompt.onText(completion.message.text);
        return ended && !isWhole
                   ? Error{ErrorCode::NotResponding, "Its reply is incomplete, or not of this API."}
                   : Status();
    };
    const QByteArray body = compactJson(json);
    TRY(exchange(account, {.path = dialect.path, .body = body, .take = take}, context));
    if (completion.inputTokens == 0)
        estimateTokens(completion, prompt, body.size());
    return completion;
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

Result<QString> RemoteModel::modelFor(const Account& account, const Prompt& prompt, const Context& context) {
    const bool needsVision = prompt.needsVision;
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
    // Ollama says what each model can do, which is surer than its name.
    for (const QString& name : account.provider == "ollama" ? models : QStringList()) {
        if (defaultModel(account.provider, {name}, false).isEmpty())
            continue;
        const auto model = describeOllamaModel(account, name, context);
        if (model && model->capabilities.contains("completion") && model->checkSuits(name, prompt))
            return name;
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

// Through Chat Completions, some of OpenAI's models take tools only with reasoning switched off, or not at all.
// Others refuse that option, so each model is asked in the usual way first.
Result<Completion> RemoteModel::completeAtOpenAi(const Account& account, const QString& model,
                                                 const Prompt& prompt, const Context& context) {
    QJsonObject options{{"model", model}};
    const QString key = account.baseUrl + ' ' + model;
    std::unique_lock lock(m_mutex);
    const bool needsResponses = m_needResponsesApi.contains(key);
    lock.unlock();
    if (needsResponses)
        return send(account, responsesDialect(), prompt, options, context);

    // Other providers send the usage without being asked, or refuse this option.
    if (prompt.onText && account.provider == "openai")
        options["stream_options"] = QJsonObject{{"include_usage", true}};
    auto completion =
        send(account, chatCompletionsDialect(),
             account.provider == "mistral" ? withPicturesApart(prompt) : prompt, options, context);
    if (completion || (completion.error().code != ErrorCode::InvalidArgument &&
                       completion.error().code != ErrorCode::NotFound))
        return completion;
    if (completion.error().message.contains("v1/responses")) {
        lock.lock();
        m_needResponsesApi << key;
        lock.unlock();
        return send(account, responsesDialect(), prompt, {{"model", model}}, context);
    }
    if (!completion.error().message.contains("reasoning_effort"))
        return completion;
    options["reasoning_effort"] = "none";
    return send(account, chatCompletionsDialect(), prompt, options, context);
}

Result<Completion> RemoteModel::complete(const Prompt& prompt, const Context& context) {
    TRY_SET(const Account account, m_choose(context));
    TRY_SET(const QString model, modelFor(account, prompt, context));
    if (account.provider == "anthropic")
        return send(account, messagesDialect(), prompt, {{"model", model}}, context);
    if (account.provider != "ollama")
        return completeAtOpenAi(account, model, prompt, context);

    const auto known = describeOllamaModel(account, model, context);
    // Another local server may stand in for it. Ollama itself then says that it lacks the model.
    if (!known && known.error().code == ErrorCode::NotFound)
        return completeAtOpenAi(account, model, prompt, context);
    TRY(known);
    TRY(known->checkSuits(model, prompt));
    TRY_SET(const qint64 size, known->contextFor(prompt));
    return send(atOllamasRoot(account), ollamaDialect(), prompt,
                {{"model", model}, {"options", QJsonObject{{"num_ctx", size}}}}, context);
}

} // namespace clawd
