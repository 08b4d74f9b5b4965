#pragma once

#include <QList>
#include <QRect>
#include <QString>

#include <dbus/dbus.h>

#include <memory>
#include <variant>

namespace clawd {

// An object on the bus.
struct ObjectRef {
    QByteArray service;
    QByteArray path;

    bool isNull() const { return service.isEmpty() || path.isEmpty() || path.endsWith("/null"); }
    QString handle() const { return QString::fromLatin1(service + ' ' + path); }
    bool operator==(const ObjectRef&) const = default;
};

// A value that goes out inside a D-Bus variant.
template <typename T>
struct Boxed {
    T value;
};
using BusArgument = std::variant<qint32, quint32, const char*, Boxed<double>, Boxed<bool>>;

// Reads a message's arguments. Other programs wrote them, so a value of the wrong type reads as empty.
class BusValue {
public:
    BusValue() = default;
    explicit BusValue(DBusMessage* message);

    bool isValid() const { return type() != DBUS_TYPE_INVALID; }
    BusValue next() const;
    // The members of an array or structure.
    QList<BusValue> items() const;

    QString text() const { return QString::fromUtf8(bytes()); }
    QByteArray bytes() const;
    double number() const;
    int integer() const;
    ObjectRef object() const;
    QRect rect() const;

private:
    int type() const;
    void unbox();

    mutable DBusMessageIter m_iterator{};
    bool m_set = false;
};

struct UnrefMessage {
    void operator()(DBusMessage* message) const { dbus_message_unref(message); }
};
using BusMessage = std::unique_ptr<DBusMessage, UnrefMessage>;

// Null if the object's name is malformed, which libdbus would answer by aborting.
BusMessage methodCall(const ObjectRef& object, const char* interface, const char* method,
                      std::initializer_list<BusArgument> arguments);

} // namespace clawd
