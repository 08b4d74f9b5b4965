#include "core/backends/http/Fetch.h"

#include <QEventLoop>
#include <QHostAddress>
#include <QNetworkProxy>
#include <QTimer>

namespace clawd {

namespace {

// How soon a stop, or the end of the call's time, ends a request.
constexpr Millis contextCheckInterval = 20ms;

} // namespace

bool isLoopback(const QUrl& url) {
    return url.host() == "localhost" || QHostAddress(url.host()).isLoopback();
}

Result<FetchedResponse> fetch(QNetworkRequest request, const QByteArray& body, int mostMebibytes,
                              const Context& context,
                              const std::function<Status(const FetchedResponse&)>& watch) {
    TRY(context.check());
    request.setAttribute(QNetworkRequest::RedirectPolicyAttribute, QNetworkRequest::ManualRedirectPolicy);
    QNetworkAccessManager network;
    if (isLoopback(request.url()))
        network.setProxy(QNetworkProxy::NoProxy);
    QNetworkReply* reply = body.isEmpty() ? network.get(request) : network.post(request, body);

    FetchedResponse fetched;
    Status wanted;
    // A job's thread has no event loop of its own.
    QEventLoop loop;
    QObject::connect(reply, &QNetworkReply::finished, &loop, &QEventLoop::quit);
    QObject::connect(reply, &QNetworkReply::metaDataChanged, &loop, [&] {
        fetched.status = reply->attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
        for (const auto& [name, value] : reply->rawHeaderPairs())
            fetched.headers[name.toLower()] = value;
    });
    QObject::connect(reply, &QIODevice::readyRead, &loop, [&] {
        fetched.body += reply->readAll();
        if (fetched.body.size() > qsizetype(mostMebibytes) << 20)
            wanted = Error{ErrorCode::InvalidArgument,
                           QString("The reply is larger than %1 MiB.").arg(mostMebibytes)};
        else if (watch && wanted)
            wanted = watch(fetched);
        if (!wanted)
            loop.quit();
    });
    QTimer contextCheck;
    contextCheck.callOnTimeout(&loop, [&] {
        if (!context.check())
            loop.quit();
    });
    contextCheck.start(contextCheckInterval);
    loop.exec();
    TRY(context.check());
    TRY(wanted);
    fetched.error = reply->error();
    fetched.errorText = reply->errorString();
    return fetched;
}

} // namespace clawd
