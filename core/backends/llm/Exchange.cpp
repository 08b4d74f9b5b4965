#include "core/backends/llm/Exchange.h"

#include "core/backends/http/Fetch.h"
#include "core/base/Text.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

namespace clawd {

namespace {

// If a provider asks us to wait longer than this, the caller is better served by an error.
constexpr Millis longestWait = 60s;
// Doubled for each attempt, where the provider does not say how long to wait.
constexpr Millis backoffUnit = 250ms;

Result<QNetworkRequest> networkRequest(const Account& account, const ProviderRequest& request) {
    const QUrl url(account.baseUrl + request.path);
    if ((url.scheme() != "http" && url.scheme() != "https") || url.host().isEmpty() ||
        !url.userInfo().isEmpty())
        return Error{ErrorCode::InvalidArgument,
                     "The base URL must be http:// or https:// and a host, without a password."};
    if (!account.key.isEmpty() && url.scheme() == "http" && !isLoopback(url))
        return Error{ErrorCode::Blocked, QString("A key is not sent to %1 without https.").arg(url.host())};
    if (std::ranges::any_of(account.key, [](QChar character) { return character <= ' ' || character > '~'; }))
        return Error{
            ErrorCode::InvalidArgument,
            QString("The key from %1 has a space or another character that no key has.").arg(account.origin)};
    QNetworkRequest made(url);
    made.setTransferTimeout(int(request.silence.count()));
    made.setRawHeader("Content-Type", request.contentType);
    const bool isAnthropic = account.provider == "anthropic";
    if (isAnthropic)
        made.setRawHeader("anthropic-version", "2023-06-01");
    if (!account.key.isEmpty())
        made.setRawHeader(isAnthropic ? "x-api-key" : "Authorization",
                          (isAnthropic ? "" : "Bearer ") + account.key.toLatin1());
    return made;
}

// Gemini wraps it in a list.
QJsonValue errorIn(const FetchedResponse& reply) {
    const QJsonDocument json = QJsonDocument::fromJson(reply.body);
    return json.isArray() ? json[0]["error"] : json["error"];
}

std::optional<Millis> waitAskedBy(const FetchedResponse& reply) {
    QString asked = QString::fromLatin1(reply.headers.value("retry-after"));
    for (const QJsonValue detail : reply.status >= 300 ? errorIn(reply)["details"].toArray() : QJsonArray())
        if (const QString delay = detail["retryDelay"].toString(); delay.endsWith('s'))
            asked = delay.chopped(1);
    bool isNumber = false;
    const double seconds = asked.toDouble(&isNumber);
    if (isNumber)
        return Millis(qint64(std::clamp(seconds, 0.0, 1e6) * 1000));
    const QDateTime date = QDateTime::fromString(QString(asked).replace("GMT", "+0000"), Qt::RFC2822Date);
    return date.isValid() ? std::optional(Millis(QDateTime::currentDateTimeUtc().msecsTo(date) + 1))
                          : std::nullopt;
}

Error failureOf(const FetchedResponse& reply) {
    const int status = reply.status;
    if (status < 300) {
        const bool isAbsent = reply.error == QNetworkReply::ConnectionRefusedError ||
                              reply.error == QNetworkReply::HostNotFoundError ||
                              reply.error == QNetworkReply::SslHandshakeFailedError;
        return {isAbsent ? ErrorCode::Unsupported : ErrorCode::NotResponding,
                reply.error == QNetworkReply::OperationCanceledError ? "It did not answer in time."
                                                                     : reply.errorText + '.',
                isAbsent ? "Start its server, or choose another with `clawdcursor doctor --provider NAME`."
                         : ""};
    }
    static const QRegularExpression ofKey("api[ _-]?key", QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression ofLength("context[ _](length|window|size)|prompt is too long|token count",
                                             QRegularExpression::CaseInsensitiveOption);
    const QJsonValue error = errorIn(reply);
    const QString said = error["message"].toString(error.toString(QString::fromUtf8(reply.body)));
    // Groq answers so to one call that the model has malformed.
    const bool mayPass = status == 408 || status == 409 || status >= 500 ||
                         error["code"] == "tool_use_failed" ||
                         (status == 429 && error["code"] != "insufficient_quota");
    const QByteArray shouldRetry = reply.headers.value("x-should-retry");
    ErrorCode code = status == 404 ? ErrorCode::NotFound : ErrorCode::InvalidArgument;
    if (status == 413 || (status != 429 && said.contains(ofLength)))
        code = ErrorCode::Rejected;
    else if (shouldRetry == "true" || (mayPass && shouldRetry != "false"))
        code = ErrorCode::NotResponding;
    // Gemini and xAI refuse a key with 400.
    else if (status == 401 || status == 403 || (status == 400 && said.contains(ofKey)))
        code = ErrorCode::Denied;
    return {code, QString("It answered %1: %2").arg(QString::number(status), said.simplified())};
}

Status exchangeOnce(const QNetworkRequest& made, const ProviderRequest& request, std::optional<Millis>& wait,
                    const Context& context) {
    const auto watch = [&](const FetchedResponse& sofar) {
        return sofar.status < 300 ? request.take(sofar.body, false) : Status();
    };
    TRY_SET(const FetchedResponse reply, fetch(made, request.body, 16, context, watch));
    wait = waitAskedBy(reply);
    if (reply.error != QNetworkReply::NoError || reply.status >= 300)
        return failureOf(reply);
    return request.take(reply.body, true);
}

} // namespace

Status exchange(const Account& account, const ProviderRequest& request, const Context& context) {
    TRY_SET(const QNetworkRequest made, networkRequest(account, request));
    for (int attempt = 1;; ++attempt) {
        std::optional<Millis> asked;
        const Status done = exchangeOnce(made, request, asked, context);
        TRY(context.check());
        if (done)
            return {};
        Error error = done.error();
        // Some providers quote the key that they refuse.
        if (!account.key.isEmpty())
            error.message.replace(account.key, "[key]");
        error.message = QString("The provider %1 at %2 failed. %3")
                            .arg(account.provider, account.baseUrl, leftWhole(error.message, 400));
        const Millis wait = asked.value_or(backoffUnit * (1 << attempt));
        if (wait > longestWait)
            error.hint = QString("It asks to wait %1 s.").arg(wait.count() / 1000);
        if (error.code != ErrorCode::NotResponding || attempt >= request.tries || wait > longestWait)
            return error;
        context.progress(error.message + " Trying again.");
        TRY(context.pause(wait));
    }
}

} // namespace clawd
