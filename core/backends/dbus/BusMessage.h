#pragma once

#include "core/backends/dbus/BusValue.h"
#include "core/base/Result.h"

#include <dbus/dbus.h>

#include <array>
#include <optional>
#include <span>
#include <variant>
#include <vector>

// The D-Bus wire format. We write and read it ourselves, because libdbus takes as long over a message as an
// application takes to answer it.
namespace clawd {

struct BusArgument;

struct BusObjectPath {
    const char* path;
};
struct BusBytes {
    QByteArray bytes;
};
// At most one for each message. It must stay open until the reply has come.
struct BusFile {
    int descriptor;
};
// An array, structure, dictionary entry or variant. Its signature says which, such as "a{sv}", "(bb)" or "v".
struct BusContainer {
    const char* signature;
    std::vector<BusArgument> members;
};

// A value to send. Both `const char*` and QByteArray are strings.
struct BusArgument : std::variant<qint32, quint32, bool, double, const char*, QByteArray, BusObjectPath,
                                  BusBytes, BusFile, BusContainer> {
    using variant::variant;
};
using BusArguments = std::span<const BusArgument>;

// A message that has been received.
class BusMessage {
public:
    // The size of the first message in a stream. While its header is incomplete, some size beyond the stream's
    // end. None if the stream does not start with a message.
    static std::optional<qsizetype> sizeOfFirst(QByteArrayView stream);
    // Takes as many bytes as `sizeOfFirst` gave.
    explicit BusMessage(QByteArrayView bytes);

    // Whether it is a signal or a call with this name.
    bool is(QByteArrayView member) const { return m_fields[DBUS_HEADER_FIELD_MEMBER].characters() == member; }
    quint32 serial() const;
    // The serial of the call that it answers, or 0 if it is not a reply.
    quint32 repliesTo() const { return quint32(m_fields[DBUS_HEADER_FIELD_REPLY_SERIAL].number()); }
    ObjectRef source() const;
    // Fails if it is an error reply.
    Status status() const;
    // Taken out of its variant, if it is in one. Invalid if there is no such argument, or this is an error
    // reply.
    BusValue argument(int index) const;
    // The first argument, which is all that most replies have.
    operator BusValue() const { return argument(0); }

private:
    bool isError() const { return m_bytes[1] == DBUS_MESSAGE_TYPE_ERROR; }
    BusValue body() const;

    QByteArray m_bytes;
    std::array<BusValue, DBUS_HEADER_FIELD_SIGNATURE + 1> m_fields;
};

struct EncodedMessage {
    QByteArray bytes;
    int file = -1; // A descriptor that goes with it.
};

// Gives no bytes if the object's name is malformed, since the bus would answer that by disconnecting.
EncodedMessage encodeCall(quint32 serial, const ObjectRef& object, const char* interface, const char* method,
                          BusArguments arguments);
EncodedMessage encodeReply(quint32 serial, const BusMessage& call, BusArguments arguments);
EncodedMessage encodeSignal(quint32 serial, const char* interface, const char* name, BusArguments arguments);

} // namespace clawd
