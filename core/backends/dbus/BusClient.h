#pragma once

#include "core/base/Context.h"

#include <QVariant>

#include <dbus/dbus.h>

namespace clawd {

// One D-Bus message of any kind.
class DBusCall {
public:
    struct Recipient {
        QByteArray service;
        QByteArray path;
        QByteArray interface;
    };
    struct Bytes {
        QByteArray bytes;
    };
    struct Descriptor {
        int descriptor;
    };
    // A dictionary of options with this one switched on.
    struct Switch {
        const char* name;
    };
    using Argument = std::variant<qint32, quint32, bool, QByteArray, Bytes, Descriptor, Switch>;

    DBusCall() = default;
    explicit DBusCall(DBusMessage* message);
    static DBusCall call(const Recipient& recipient, const char* method, const QList<Argument>& arguments = {});
    static DBusCall signal(const char* interface, const char* name, const QList<Argument>& arguments);
    DBusCall reply(const QList<Argument>& arguments = {}) const;

    explicit operator bool() const { return bool(m_message); }
    DBusMessage* raw() const { return m_message.get(); }
    bool is(const char* member) const { return m_message && dbus_message_has_member(raw(), member); }
    QByteArray sender() const { return dbus_message_get_sender(raw()); }
    // Text and bytes as QByteArray, and every container as a list.
    QVariantList arguments() const;

private:
    DBusCall& append(const QList<Argument>& arguments);

    std::shared_ptr<DBusMessage> m_message;
};

// A connection for one thread at a time, which needs no event loop, so it works before and beside Qt's. Unlike
// a BusLink it makes one call at a time, and also takes calls and passes descriptors.
class BusClient {
public:
    static Result<std::unique_ptr<BusClient>> open(const QByteArray& address);
    ~BusClient();
    Q_DISABLE_COPY_MOVE(BusClient)

    // An error's message begins with its D-Bus name. Whatever else comes meanwhile is kept for `next`.
    Result<QVariantList> ask(const DBusCall& call, Millis timeout = 10s);
    void send(const DBusCall& letter);
    // Empty if nothing came in time. A negative time is for ever.
    DBusCall next(Millis timeout);

    QByteArray ownName() const { return dbus_bus_get_unique_name(m_connection); }
    Result<QByteArray> ownerOf(const QByteArray& service);
    Status subscribe(const QByteArray& rule);

    bool isConnected() const { return dbus_connection_get_is_connected(m_connection); }
    // From any thread: ends the connection, and with it a wait.
    void hangUp() const;

private:
    explicit BusClient(DBusConnection* connection);

    DBusConnection* const m_connection;
    int m_socket = -1; // Our own descriptor, since libdbus closes its one at any time.
};

} // namespace clawd
