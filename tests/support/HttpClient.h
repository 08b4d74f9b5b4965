#pragma once

#include "tests/support/Checks.h"

#include <QPointF>
#include <QRectF>
#include <QTcpSocket>

namespace clawd::test {

struct Reply {
    int status = 0;
    QByteArray head;
    QByteArray body;
    QJsonObject json;

    QJsonValue operator[](const QString& key) const { return json[key]; }
    QString text() const { return json["text"].toString(); }
    QString code() const { return json["code"].toString(); }
    QJsonArray elements() const { return json["data"]["elements"].toArray(); }
    // The first element with this name, and this role if one is given.
    QJsonValue element(const QString& name, const QString& role = {}) const;

    testing::AssertionResult ok() const;
    testing::AssertionResult confirmed() const;
    testing::AssertionResult refused(const QString& expectedCode) const;
};

QRectF rectOf(const QJsonValue& bounds);
// As the arguments of a mouse tool.
QJsonObject centreOf(const QJsonValue& bounds);

// One request on a connection of its own, written byte for byte. Destroying it disconnects.
class Request {
public:
    Request(quint16 port, const QByteArray& bytes);

    void send(const QByteArray& bytes);
    // Waits for the next response; its status is 0 if the connection closed first.
    Reply reply();
    bool hasAnswer();

private:
    std::unique_ptr<QTcpSocket> m_socket = std::make_unique<QTcpSocket>();
    QByteArray m_received;
};

} // namespace clawd::test
