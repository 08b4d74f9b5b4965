#include "core/backends/cdp/CdpSocket.h"

#include "core/base/Files.h"

#include <QLocalSocket>
#include <QNetworkAccessManager>
#include <QNetworkProxy>
#include <QNetworkReply>
#include <QWebSocket>

#include <future>

namespace clawd {
namespace {

Error silentPort(const QUrl& url) {
    return {ErrorCode::NotResponding, QString("The program on port %1 does not answer.").arg(url.port()),
            "If a browser asks whether to allow remote debugging, allow it and call again."};
}

Error refusingPort(const QUrl& url) {
    return {
        ErrorCode::NotFound, QString("No browser answers on debugging port %1.").arg(url.port()),
        QString("Call navigate_browser, or start one with --remote-debugging-port=%1 and a --user-data-dir of "
                "its own.")
            .arg(url.port())};
}

} // namespace

CdpSocket::CdpSocket(Listener listener) : m_listener(std::move(listener)), m_socket(new QWebSocket) {
    m_socket->setProxy(QNetworkProxy::NoProxy);
    QObject::connect(m_socket, &QWebSocket::textMessageReceived,
                     [this](const QString& text) { receive(text.toUtf8()); });
    QObject::connect(m_socket, &QWebSocket::stateChanged, [this](QAbstractSocket::SocketState state) {
        if (state == QAbstractSocket::ConnectedState)
            m_state = Phase::Open;
        else if (state == QAbstractSocket::UnconnectedState)
            m_state = Phase::Closed;
    });
#if QT_VERSION < QT_VERSION_CHECK(6, 5, 0)
    const auto failed = qOverload<QAbstractSocket::SocketError>(&QWebSocket::error);
#else
    const auto failed = &QWebSocket::errorOccurred;
#endif
    // A refused handshake leaves the connection up.
    QObject::connect(m_socket, failed, [this] { m_state = Phase::Closed; });
    m_socket->moveToThread(&m_thread);
    QObject::connect(&m_thread, &QThread::finished, m_socket, &QObject::deleteLater);
    m_thread.start();
}

CdpSocket::~CdpSocket() {
    m_thread.quit();
    m_thread.wait();
}

Result<QJsonDocument> CdpSocket::fetch(const QUrl& url, const Context& context) {
    const auto promise = std::make_shared<std::promise<QByteArray>>();
    std::future<QByteArray> body = promise->get_future();
    QMetaObject::invokeMethod(m_socket, [this, url, promise] {
        auto* network = new QNetworkAccessManager(m_socket);
        network->setProxy(QNetworkProxy::NoProxy);
        network->setRedirectPolicy(QNetworkRequest::ManualRedirectPolicy);
        QNetworkReply* reply = network->get(QNetworkRequest(url));
        constexpr qint64 longestBody = 16 << 20;
        reply->setReadBufferSize(longestBody);
        QObject::connect(reply, &QNetworkReply::finished, [network, reply, promise] {
            promise->set_value(reply->error() == QNetworkReply::NoError ? reply->readAll() : QByteArray());
            network->deleteLater();
        });
    });
    TRY_SET(
        const bool answered,
        context.waitUntil([&] { return body.wait_for(0s) == std::future_status::ready; }, longestPageSilence));
    if (!answered)
        return silentPort(url);
    QJsonDocument json = QJsonDocument::fromJson(body.get());
    if (json.isNull())
        return refusingPort(url);
    return json;
}

// Each message ends with a zero byte.
void CdpSocket::openPipe(qintptr descriptor) {
    m_pipe = new QLocalSocket(m_socket);
    QObject::connect(m_pipe, &QIODevice::readyRead, [this, unfinished = QByteArray()]() mutable {
        QByteArrayList parts = m_pipe->readAll().split('\0');
        const QByteArray rest = parts.takeLast();
        for (const QByteArray& part : std::as_const(parts))
            receive(std::exchange(unfinished, {}) + part);
        unfinished += rest;
    });
    QObject::connect(m_pipe, &QLocalSocket::disconnected, [this] { m_state = Phase::Closed; });
    m_state = m_pipe->setSocketDescriptor(descriptor) ? Phase::Open : Phase::Closed;
}

Status CdpSocket::open(const CdpAddress& address, const Context& context) {
    const QUrl& url = address.url;
    QMetaObject::invokeMethod(
        m_socket, [this, address] { address.isPipe() ? openPipe(address.pipe) : m_socket->open(address.url); });
    TRY_SET(const bool answered,
            context.waitUntil([this] { return m_state != Phase::Connecting; }, longestPageSilence));
    if (!answered)
        return silentPort(url);
    return isOpen() ? Status() : refusingPort(url);
}

CdpSocket::PendingReply CdpSocket::send(const QString& session, const QString& method,
                                        const QJsonObject& parameters) {
    auto ticket = std::make_shared<Reply>();
    const std::scoped_lock lock(m_mutex);
    std::erase_if(m_awaited, [](const auto& entry) { return entry.second.expired(); });
    m_awaited.emplace(++m_lastId, ticket);
    QJsonObject message{{"id", m_lastId}, {"method", method}, {"params", parameters}};
    if (!session.isEmpty())
        message["sessionId"] = session;
    QMetaObject::invokeMethod(
        m_socket,
        [this, json = compactJson(message)] {
            m_pipe ? m_pipe->write(json + '\0') : m_socket->sendTextMessage(QString::fromUtf8(json));
        },
        Qt::QueuedConnection);
    return ticket;
}

void CdpSocket::receive(const QByteArray& json) {
    const QJsonObject message = QJsonDocument::fromJson(json).object();
    if (!message.contains("id"))
        return m_listener(message["sessionId"].toString(), message["method"].toString(),
                          message["params"].toObject());
    const std::scoped_lock lock(m_mutex);
    const auto awaited = m_awaited.extract(message["id"].toInt());
    if (const PendingReply ticket = awaited ? awaited.mapped().lock() : nullptr) {
        ticket->message = message;
        ticket->arrived = true;
        ticket->arriving.set_value();
    }
}

} // namespace clawd
