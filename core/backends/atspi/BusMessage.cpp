#include "core/backends/atspi/BusMessage.h"

#include "core/base/Result.h"

#include <QtEndian>

namespace clawd {
namespace {

// Where the parts of a header lie.
constexpr qsizetype bodySizeAt = 4;
constexpr qsizetype fieldsSizeAt = 12;
constexpr qsizetype fieldsAt = 16;

class MessageWriter {
public:
    void align(qsizetype boundary) { grow(alignedTo(boundary, m_size) - m_size); }

    template <typename Number>
    void number(Number value) {
        align(sizeof value);
        qToLittleEndian(value, grow(sizeof value));
    }

    void text(char type, QByteArrayView characters) {
        type == 'g' ? number(quint8(characters.size())) : number(quint32(characters.size()));
        std::ranges::copy(characters, grow(characters.size() + 1));
    }

    void field(quint8 code, char type, QByteArrayView characters) {
        align(8);
        number(code);
        text('g', {&type, 1});
        text(type, characters);
    }

    // Fills in a size that comes before what it measures.
    void measure(qsizetype place, qsizetype from) {
        qToLittleEndian(quint32(m_size - from), m_bytes.data() + place);
    }

    qsizetype size() const { return m_size; }
    QByteArray bytes() const { return m_bytes.first(m_size); }

private:
    // The new bytes are zero.
    char* grow(qsizetype count) {
        m_size += count;
        if (m_size > m_bytes.size())
            m_bytes.append(m_size + 256, 0);
        return m_bytes.data() + m_size - count;
    }

    QByteArray m_bytes;
    qsizetype m_size = 0;
};

qsizetype sizeAt(QByteArrayView message, qsizetype place) {
    return qsizetype(BusValue(message, place, "u").number());
}

qsizetype bodyStart(QByteArrayView message) {
    return alignedTo(8, fieldsAt + sizeAt(message, fieldsSizeAt));
}

} // namespace

QByteArray methodCall(quint32 serial, const ObjectRef& object, const char* interface, const char* method,
                      std::initializer_list<BusArgument> arguments) {
    if (object.isNull() || object.service.contains('\0') || object.path.contains('\0') ||
        !dbus_validate_bus_name(object.service.constData(), nullptr) ||
        !dbus_validate_path(object.path.constData(), nullptr))
        return {};
    MessageWriter out;
    for (const int byte :
         {int(DBUS_LITTLE_ENDIAN), DBUS_MESSAGE_TYPE_METHOD_CALL, 0, DBUS_MAJOR_PROTOCOL_VERSION})
        out.number(quint8(byte));
    for (const quint32 word : {0U, serial, 0U})
        out.number(word);
    out.field(DBUS_HEADER_FIELD_PATH, 'o', object.path);
    out.field(DBUS_HEADER_FIELD_DESTINATION, 's', object.service);
    out.field(DBUS_HEADER_FIELD_INTERFACE, 's', interface);
    out.field(DBUS_HEADER_FIELD_MEMBER, 's', method);
    QByteArray signature;
    for (const BusArgument& argument : arguments)
        signature += "iusvv"[argument.index()];
    if (!signature.isEmpty())
        out.field(DBUS_HEADER_FIELD_SIGNATURE, 'g', signature);
    out.measure(fieldsSizeAt, fieldsAt);
    out.align(8);

    const qsizetype body = out.size();
    const auto box = [&](const char* type, auto value) {
        out.text('g', type);
        out.number(value);
    };
    const Overloaded append{[&](auto value) { out.number(value); },
                            [&](const char* value) { out.text('s', value); },
                            [&](Boxed<double> boxed) { box("d", boxed.value); },
                            [&](Boxed<bool> boxed) { box("b", quint32(boxed.value)); }};
    for (const BusArgument& argument : arguments)
        std::visit(append, argument);
    out.measure(bodySizeAt, body);
    return out.bytes();
}

std::optional<qsizetype> BusMessage::sizeOfFirst(QByteArrayView stream) {
    if (stream.size() < fieldsAt)
        return fieldsAt;
    const qsizetype size = bodyStart(stream) + sizeAt(stream, bodySizeAt);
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

BusValue BusMessage::value() const {
    if (m_bytes[1] == DBUS_MESSAGE_TYPE_ERROR)
        return {};
    return BusValue(m_bytes, bodyStart(m_bytes), m_fields[DBUS_HEADER_FIELD_SIGNATURE].characters()).unboxed();
}

} // namespace clawd
