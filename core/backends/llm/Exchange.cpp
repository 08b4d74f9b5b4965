#include "core/backends/llm/Exchange.h"

#include "core/base/Text.h"

#include <QEventLoop>
#include <QHostAddress>
#include <QJsonDocument>
#include <QNetworkProxy>
#include <QNetworkReply>

namespace clawd {

namespace {

constexpr qsizetype largestReply = 16 << 20;
constexpr Millis longestWait = 60s;

bool isLoopback(const QUrl& url) {
    return url.host() == "localhost" || QHostAddress(url.host()).isLoopback();
}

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
    // A redirect would take the key and the screen's content to another host.
    made.setAttribute(QNetworkRequest::RedirectPolicyAttribute, QNetworkRequest::ManualRedirectPolicy);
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

std::optional<Millis> waitAskedBy(const QNetworkReply& reply) {
    const QString asked = QString::fromLatin1(reply.rawHeader("Retry-After"));
    bool isNumber = false;
    const double seconds = asked.toDouble(&isNumber);
    if (isNumber)
        return Millis(qint64(std::clamp(seconds, 0.0, 1e6) * 1000));
    const QDateTime date = QDateTime::fromString(QString(asked).replace("GMT", "+0000"), Qt::RFC2822Date);
    return date.isValid() ? std::optional(Millis(QDateTime::currentDateTimeUtc().msecsTo(date) + 1))
                          : std::nullopt;
}

Error failureOf(const QNetworkReply& reply, int status, const QByteArray& body) {
    if (status < 300) {
        const bool isAbsent = reply.error() == QNetworkReply::ConnectionRefusedError ||
                              reply.error() == QNetworkReply::HostNotFoundError ||
                              reply.error() == QNetworkReply::SslHandshakeFailedError;
        return {isAbsent ? ErrorCode::Unsupported : ErrorCode::NotResponding,
                reply.error() == QNetworkReply::OperationCanceledError ? "It did not answer in time."
                                                                       : reply.errorString() + '.',
                isAbsent ? "`clawdcursor doctor` helps to set up a model." : ""};
    }
    // Gemini wraps its error in a list.
    const QJsonDocument json = QJsonDocument::fromJson(body);
    const QJsonValue error = json.isArray() ? json[0]["error"] : json["error"];
    const QString said = error["message"].toString(error.toString(QString::fromUtf8(body)));
    const bool passes =
        status == 408 || status >= 500 || (status == 429 && error["code"] != "insufficient_quota");
    return {passes                           ? ErrorCode::NotResponding
            : status == 401 || status == 403 ? ErrorCode::Denied
                                             : ErrorCode::InvalidArgument,
            QString("It answered %1: %2").arg(QString::number(status), said.simplified())};
}

Status exchangeOnce(const QNetworkRequest& made, const ProviderRequest& request, std::optional<Millis>& wait,
                    const Context& context) {
    QNetworkAccessManager network;
    if (isLoopback(made.url()))
        network.setProxy(QNetworkProxy::NoProxy);
    QNetworkReply* reply = request.body.isEmpty() ? network.get(made) : network.post(made, request.body);
    const auto status = [&] { return reply->attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt(); };
    // A job's thread has no event loop of its own.
    QEventLoop loop;
    QByteArray body;
    Status taken;
    QObject::connect(reply, &QNetworkReply::finished, &loop, &QEventLoop::quit);
    QObject::connect(reply, &QIODevice::readyRead, &loop, [&] {
        body += reply->readAll();
        if (body.size() > largestReply)
            taken = Error{ErrorCode::InvalidArgument, "Its reply is larger than 16 MiB."};
        else if (status() < 300 && taken)
            taken = request.take(body, false);
        if (!taken)
            loop.quit();
    });
    const std::stop_callback onStop(
        context.stop, [&] { QMetaObject::invokeMethod(&loop, &QEventLoop::quit, Qt::QueuedConnection); });
    loop.exec();
    TRY(context.check());
    TRY(taken);
    wait = waitAskedBy(*reply);
    if (reply->error() != QNetworkReply::NoError || status() >= 300)
        return failureOf(*reply, status(), body);
    return request.take(body, true);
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
        // Some quote the key that they refuse.
        if (!account.key.isEmpty())
            error.message.replace(account.key, "[key]");
        error.message = QString("The provider %1 at %2 failed. %3")
                            .arg(account.provider, account.baseUrl, leftWhole(error.message, 400));
        const Millis wait = asked.value_or(250ms * (1 << attempt));
        if (wait > longestWait)
            error.hint = QString("It asks to wait %1 s.").arg(wait.count() / 1000);
        if (error.code != ErrorCode::NotResponding || attempt >= request.tries || wait > longestWait)
            return error;
        context.progress(error.message + " Trying again.");
        TRY(context.pause(wait));
    }
}

} // namespace clawd
