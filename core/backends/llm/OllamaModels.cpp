#include "core/backends/llm/OllamaModels.h"

#include "core/backends/llm/Dialects.h"
#include "core/backends/llm/Exchange.h"
#include "core/base/Files.h"
#include "core/base/Text.h"

namespace clawd {

Account atOllamasRoot(Account account) {
    if (account.baseUrl.endsWith("/v1"))
        account.baseUrl.chop(3);
    return account;
}

Status OllamaModel::checkSuits(const QString& name, const Prompt& prompt) const {
    if (capabilities.isEmpty())
        return {};
    if (!prompt.tools.isEmpty() && !capabilities.contains("tools"))
        return Error{ErrorCode::Unsupported, QString("The model %1 cannot call tools.").arg(quoted(name)),
                     "Choose another with `clawdcursor doctor --model NAME`."};
    if (prompt.needsVision && !capabilities.contains("vision"))
        return Error{ErrorCode::Unsupported, QString("The model %1 cannot see pictures.").arg(quoted(name)),
                     "Choose another with `clawdcursor doctor --vision-model NAME`."};
    return {};
}

Result<qint64> OllamaModel::contextFor(const Prompt& prompt) const {
    // Older servers cut a prompt whatever they are told, so these err on the large side.
    constexpr qint64 bytesPerToken = 3;
    constexpr qint64 tokensPerPicture = 2000;
    constexpr qint64 roomForReply = 1024;
    // Each other size loads the model again, so there are few.
    constexpr qint64 smallestContext = 16'384;
    Prompt words = prompt;
    qint64 tokens = roomForReply;
    for (ModelMessage& message : words.messages)
        tokens += tokensPerPicture * std::exchange(message.pictures, {}).size();
    tokens += compactJson(ollamaDialect().write(words)).size() / bytesPerToken;
    if (longestContext > 0 && tokens > longestContext)
        return Error{ErrorCode::Rejected,
                     QString("The request needs about %1 tokens, and the model takes %2.")
                         .arg(tokens)
                         .arg(longestContext),
                     "Choose a model with a longer context."};
    qint64 size = smallestContext;
    while (size < tokens)
        size *= 2;
    return longestContext > 0 ? std::min(size, longestContext) : size;
}

Result<OllamaModel> describeOllamaModel(const Account& account, const QString& name, const Context& context) {
    OllamaModel model;
    const auto take = [&](const QByteArray& body, bool ended) -> Status {
        const QJsonValue json = ended ? parseJsonObject(body, {}).valueOr({}) : QJsonObject();
        const QJsonValue facts = json["model_info"];
        model = {json["capabilities"].toVariant().toStringList(),
                 facts[facts["general.architecture"].toString() + ".context_length"].toInteger()};
        return {};
    };
    TRY(exchange(atOllamasRoot(account),
                 {.path = "/api/show", .body = compactJson({{"model", name}}), .tries = 2, .take = take},
                 context));
    return model;
}

} // namespace clawd
