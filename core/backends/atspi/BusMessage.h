#pragma once

#include "core/backends/atspi/BusValue.h"

#include <dbus/dbus.h>

#include <array>
#include <optional>
#include <variant>

// D-Bus messages as bytes. libdbus takes as long to make and read them as an application takes to answer.
namespace clawd {

// A value that goes out inside a D-Bus variant.
template <typename T>
struct Boxed {
    T value;
};
using BusArgument = std::variant<qint32, quint32, const char*, Boxed<double>, Boxed<bool>>;

// Empty if the object's name is malformed, which the bus would answer by hanging up.
QByteArray methodCall(quint32 serial, const ObjectRef& object, const char* interface, const char* method,
                      std::initializer_list<BusArgument> arguments);

// One that has come in.
class BusMessage {
public:
    // Of the message that a stream starts with; while its header is not all there, more than the stream's.
    // None if it is no message.
    static std::optional<qsizetype> sizeOfFirst(QByteArrayView stream);
    // Takes as many bytes as `sizeOfFirst` gave.
    explicit BusMessage(QByteArrayView bytes);

    bool isSignal() const { return m_bytes[1] == DBUS_MESSAGE_TYPE_SIGNAL; }
    quint32 repliesTo() const { return quint32(m_fields[DBUS_HEADER_FIELD_REPLY_SERIAL].number()); }
    ObjectRef source() const;
    // The first argument. That of an error is invalid.
    BusValue value() const;

private:
    QByteArray m_bytes;
    std::array<BusValue, DBUS_HEADER_FIELD_SIGNATURE + 1> m_fields;
};

} // namespace clawd
