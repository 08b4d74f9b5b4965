#include "tests/support/HttpClient.h"

#include <QJsonDocument>
#include <QRegularExpression>

namespace clawd::test {

QJsonValue Reply::element(const QString& name, const QString& role) const {
    for (QJsonValue candidate : elements())
        if (candidate["name"] == name && (role.isEmpty() || candidate["role"] == role))
            return candidate;
    throw std::runtime_error(QString("No element %1 in:\n%2").arg(name, text()).toStdString());
}

testing::AssertionResult Reply::ok() const {
    return testing::AssertionResult(status == 200) << status << ' ' << QString::fromUtf8(body.left(1500));
}

testing::AssertionResult Reply::confirmed() const {
    return testing::AssertionResult(status == 200 && json["outcome"] == "confirmed") << text();
}

testing::AssertionResult Reply::refused(const QString& expectedCode) const {
    return testing::AssertionResult(status == 400 && code() == expectedCode)
           << status << ' ' << QString::fromUtf8(body.left(1500));
}

QRectF rectOf(const QJsonValue& bounds) {
    return {bounds["x"].toDouble(), bounds["y"].toDouble(), bounds["width"].toDouble(),
            bounds["height"].toDouble()};
}

QJsonObject centreOf(const QJsonValue& bounds) {
    return {{"x", rectOf(bounds).center().x()}, {"y", rectOf(bounds).center().y()}};
}

Request::Request(quint16 port, const QByteArray& bytes) {
    m_socket->connectToHost(QHostAddress::LocalHost, port);
    require(m_socket->waitForConnected(), "Cannot connect to the host");
    send(bytes);
}

void Request::send(const QByteArray& bytes) {
    m_socket->write(bytes);
    while (m_socket->bytesToWrite() > 0 && m_socket->waitForBytesWritten()) {
    }
}

bool Request::hasAnswer() {
    return m_socket->bytesAvailable() > 0 || m_socket->waitForReadyRead(1);
}

Reply Request::reply() {
    static const QRegularExpression length(R"(Content-Length: ([0-9]+))");
    do {
        m_received += m_socket->readAll();
        const qsizetype headEnd = m_received.indexOf("\r\n\r\n");
        const QByteArray head = m_received.left(headEnd);
        const qsizetype size = length.match(QString::fromLatin1(head)).captured(1).toLongLong();
        if (headEnd >= 0 && m_received.size() >= headEnd + 4 + size) {
            const QByteArray body = m_received.mid(headEnd + 4, size);
            m_received.remove(0, headEnd + 4 + size);
            return {head.split(' ').value(1).toInt(), head, body, QJsonDocument::fromJson(body).object()};
        }
    } while (m_socket->waitForReadyRead(120'000));
    return {};
}

} // namespace clawd::test
