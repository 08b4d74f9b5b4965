#include "core/backends/dbus/BusMessage.h"

#include <QtEndian>

namespace clawd {
namespace {

// Offsets within a message's header.
constexpr qsizetype bodySizeAt = 4;
constexpr qsizetype serialAt = 8;
constexpr qsizetype fieldsSizeAt = 12;
constexpr qsizetype fieldsAt = 16;

const char* signatureOf(const BusArgument& argument) {
    // In the order of the variant's alternatives.
    constexpr std::array simpleTypes{"i", "u", "b", "d", "s", "s", "o", "ay", "h"};
    const auto* container = std::get_if<BusContainer>(&argument);
    return container ? container->signature : simpleTypes.at(argument.index());
}

// Writes one message: add the header's fields, then `finish`.
class MessageWriter {
public:
    MessageWriter(int type, quint32 serial) {
        for (const int byte : {int(DBUS_LITTLE_ENDIAN), type, 0, DBUS_MAJOR_PROTOCOL_VERSION})
            writeNumber(quint8(byte));
        for (const quint32 word : {0U, serial, 0U})
            writeNumber(word);
    }

    void addField(quint8 code, char type, QByteArrayView characters) {
        beginField(code, type);
        writeText(type, characters);
    }

    void addField(quint8 code, quint32 number) {
        beginField(code, 'u');
        writeNumber(number);
    }

    EncodedMessage finish(BusArguments arguments) {
        QByteArray signature;
        for (const BusArgument& argument : arguments)
            signature += signatureOf(argument);
        if (!signature.isEmpty())
            addField(DBUS_HEADER_FIELD_SIGNATURE, 'g', signature);
        if (signature.contains('h'))
            addField(DBUS_HEADER_FIELD_UNIX_FDS, 1);
        fillInSize(fieldsSizeAt, fieldsAt);
        align(8);

        const qsizetype bodyAt = m_size;
        for (const BusArgument& argument : arguments)
            writeArgument(argument);
        fillInSize(bodySizeAt, bodyAt);
        return {m_bytes.first(m_size), m_file};
    }

private:
    void beginField(quint8 code, char type) {
        align(8);
        writeNumber(code);
        writeText('g', {&type, 1});
    }

    void writeArgument(const BusArgument& argument) {
        std::visit([this](const auto& value) { write(value); },
                   static_cast<const BusArgument::variant&>(argument));
    }
    void write(qint32 value) { writeNumber(value); }
    void write(quint32 value) { writeNumber(value); }
    void write(bool value) { writeNumber(quint32(value)); }
    void write(double value) { writeNumber(value); }
    void write(const char* text) { writeText('s', text); }
    void write(const QByteArray& text) { write(text.constData()); }
    void write(BusObjectPath object) { writeText('o', object.path); }

    void write(const BusBytes& array) {
        writeNumber(quint32(array.bytes.size()));
        std::ranges::copy(array.bytes, grow(array.bytes.size()));
    }

    void write(BusFile file) {
        m_file = file.descriptor;
        writeNumber(0U); // Its index among the message's descriptors.
    }

    void write(const BusContainer& container) {
        const char type = container.signature[0];
        qsizetype arraySizeAt = 0;
        if (type == 'v') {
            writeText('g', signatureOf(container.members.front()));
        } else if (type == 'a') {
            writeNumber(0U);
            arraySizeAt = m_size - 4;
            align(alignmentOf(container.signature[1]));
        } else {
            align(8);
        }
        const qsizetype membersAt = m_size;
        for (const BusArgument& member : container.members)
            writeArgument(member);
        if (type == 'a')
            fillInSize(arraySizeAt, membersAt);
    }

    template <typename Number>
    void writeNumber(Number value) {
        align(sizeof value);
        qToLittleEndian(value, grow(sizeof value));
    }

    void writeText(char type, QByteArrayView characters) {
        if (type == 'g')
            writeNumber(quint8(characters.size()));
        else
            writeNumber(quint32(characters.size()));
        std::ranges::copy(characters, grow(characters.size() + 1));
    }

    // Stores at `place` how many bytes have been written since `from`.
    void fillInSize(qsizetype place, qsizetype from) {
        qToLittleEndian(quint32(m_size - from), m_bytes.data() + place);
    }

    void align(qsizetype boundary) { grow(alignedTo(boundary, m_size) - m_size); }

    // The new bytes are zero.
    char* grow(qsizetype count) {
        m_size += count;
        if (m_size > m_bytes.size())
            m_bytes.append(m_size + 256, 0);
        return m_bytes.data() + m_size - count;
    }

    QByteArray m_bytes;
    qsizetype m_size = 0;
    int m_file = -1;
};

qsizetype numberAt(QByteArrayView message, qsizetype place) {
    return qsizetype(BusValue(message, place, "u").number());
}

qsizetype bodyStart(QByteArrayView message) {
    return alignedTo(8, fieldsAt + numberAt(message, fieldsSizeAt));
}

} // namespace

EncodedMessage encodeCall(quint32 serial, const ObjectRef& object, const char* interface, const char* method,
                          BusArguments arguments) {
    if (object.isNull() || object.service.contains('\0') || object.path.contains('\0') ||
        !dbus_validate_bus_name(object.service.constData(), nullptr) ||
        !dbus_validate_path(object.path.constData(), nullptr))
        return {};
    MessageWriter writer(DBUS_MESSAGE_TYPE_METHOD_CALL, serial);
    writer.addField(DBUS_HEADER_FIELD_PATH, 'o', object.path);
    writer.addField(DBUS_HEADER_FIELD_DESTINATION, 's', object.service);
    writer.addField(DBUS_HEADER_FIELD_INTERFACE, 's', interface);
    writer.addField(DBUS_HEADER_FIELD_MEMBER, 's', method);
    return writer.finish(arguments);
}

EncodedMessage encodeReply(quint32 serial, const BusMessage& call, BusArguments arguments) {
    MessageWriter writer(DBUS_MESSAGE_TYPE_METHOD_RETURN, serial);
    writer.addField(DBUS_HEADER_FIELD_DESTINATION, 's', call.source().service);
    writer.addField(DBUS_HEADER_FIELD_REPLY_SERIAL, call.serial());
    return writer.finish(arguments);
}

EncodedMessage encodeSignal(quint32 serial, const char* interface, const char* name, BusArguments arguments) {
    MessageWriter writer(DBUS_MESSAGE_TYPE_SIGNAL, serial);
    writer.addField(DBUS_HEADER_FIELD_PATH, 'o', "/");
    writer.addField(DBUS_HEADER_FIELD_INTERFACE, 's', interface);
    writer.addField(DBUS_HEADER_FIELD_MEMBER, 's', name);
    return writer.finish(arguments);
}

std::optional<qsizetype> BusMessage::sizeOfFirst(QByteArrayView stream) {
    if (stream.size() < fieldsAt)
        return fieldsAt;
    const qsizetype size = bodyStart(stream) + numberAt(stream, bodySizeAt);
    const bool hasOrder = stream.front() == DBUS_LITTLE_ENDIAN || stream.front() == DBUS_BIG_ENDIAN;
    return hasOrder && size <= DBUS_MAXIMUM_MESSAGE_LENGTH ? std::optional(size) : std::nullopt;
}

BusMessage::BusMessage(QByteArrayView bytes) : m_bytes(bytes.toByteArray()) {
    for (BusValue field = BusValue(m_bytes, fieldsSizeAt, "a(yv)").first(); field.isValid();
         field = field.next())
        if (const BusValue code = field.first(); size_t(code.integer()) < m_fields.size())
            m_fields[code.integer()] = code.next().first();
}

ObjectRef BusMessage::source() const {
    return {m_fields[DBUS_HEADER_FIELD_SENDER].bytes(), m_fields[DBUS_HEADER_FIELD_PATH].bytes()};
}

quint32 BusMessage::serial() const {
    return quint32(numberAt(m_bytes, serialAt));
}

BusValue BusMessage::body() const {
    return {m_bytes, bodyStart(m_bytes), m_fields[DBUS_HEADER_FIELD_SIGNATURE].characters()};
}

Status BusMessage::status() const {
    if (!isError())
        return {};
    const QString name = m_fields[DBUS_HEADER_FIELD_ERROR_NAME].text();
    return Error{name == DBUS_ERROR_NO_REPLY ? ErrorCode::NotResponding : ErrorCode::Unsupported,
                 QString("%1: %2").arg(name, body().text())};
}

BusValue BusMessage::argument(int index) const {
    if (isError())
        return {};
    BusValue value = body();
    for (; index > 0; --index)
        value = value.next();
    return value.unboxed();
}

} // namespace clawd
