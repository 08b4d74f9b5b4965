#include "core/backends/dbus/BusValue.h"

#include <QtEndian>

namespace clawd {
namespace {

constexpr int deepestValue = 64;

bool opensStructure(char type) {
    return type == '(' || type == '{';
}

// Empty if the signature ends before the type does.
QByteArrayView firstTypeIn(QByteArrayView types) {
    int open = 0;
    for (qsizetype index = 0; index < types.size(); ++index) {
        open += int(opensStructure(types[index])) - int(types[index] == ')' || types[index] == '}');
        if (open <= 0 && types[index] != 'a')
            return types.first(index + 1);
    }
    return {};
}

} // namespace

qsizetype alignmentOf(char type) {
    switch (type) {
    case 'y':
    case 'g':
    case 'v':
        return 1;
    case 'n':
    case 'q':
        return 2;
    case 'x':
    case 't':
    case 'd':
    case '(':
    case '{':
        return 8;
    default:
        return 4;
    }
}

BusValue::BusValue(QByteArrayView message, qsizetype offset, QByteArrayView signature) : m_bytes(message) {
    *this = movedTo(offset, signature);
}

template <typename Number>
Number BusValue::read() const {
    const char* place = m_bytes.data() + m_at;
    return m_bytes.front() == 'B' ? qFromBigEndian<Number>(place) : qFromLittleEndian<Number>(place);
}

// Every valid value is made here, so `read` stays within the message.
BusValue BusValue::movedTo(qsizetype offset, QByteArrayView types) const {
    if (firstTypeIn(types).isEmpty() || m_depth > deepestValue)
        return {};
    BusValue value = *this;
    value.m_types = types;
    const qsizetype alignment = alignmentOf(types.front());
    value.m_at = alignedTo(alignment, offset);
    return value.m_at + (opensStructure(types.front()) ? 1 : alignment) <= m_bytes.size() ? value : BusValue();
}

BusValue BusValue::following(qsizetype offset) const {
    return movedTo(offset, m_inArray ? m_types : m_types.sliced(firstTypeIn(m_types).size()));
}

qsizetype BusValue::end() const {
    switch (type()) {
    case 's':
    case 'o':
        return m_at + 4 + read<quint32>() + 1;
    case 'g':
        return m_at + 1 + read<quint8>() + 1;
    case 'a':
        return alignedTo(alignmentOf(m_types[1]), m_at + 4) + read<quint32>();
    case '(':
    case '{':
    case 'v': {
        qsizetype last = m_bytes.size();
        for (BusValue member = first(); member.isValid(); member = member.following(last))
            last = member.end();
        return last;
    }
    default:
        return m_at + alignmentOf(type());
    }
}

BusValue BusValue::first() const {
    const QByteArrayView own = firstTypeIn(m_types);
    BusValue inner = *this;
    ++inner.m_depth;
    inner.m_inArray = type() == 'a';
    if (opensStructure(type()))
        return inner.movedTo(m_at, own.sliced(1).chopped(1));
    if (type() == 'v') {
        const BusValue signature = movedTo(m_at, "g");
        return inner.movedTo(signature.end(), signature.characters());
    }
    if (type() != 'a' || end() > m_bytes.size())
        return {};
    inner.m_bytes.truncate(end());
    return inner.movedTo(m_at + 4, own.sliced(1));
}

QList<BusValue> BusValue::items() const {
    QList<BusValue> members;
    for (BusValue member = first(); member.isValid(); member = member.next())
        members << member;
    return members;
}

QByteArrayView BusValue::characters() const {
    if ((type() != 's' && type() != 'o' && type() != 'g') || end() > m_bytes.size())
        return {};
    return m_bytes.first(end() - 1).sliced(m_at + alignmentOf(type()));
}

QByteArray BusValue::bytes() const {
    if (m_types.startsWith("ay") && end() <= m_bytes.size())
        return m_bytes.first(end()).sliced(m_at + 4).toByteArray();
    return characters().toByteArray();
}

double BusValue::number() const {
    switch (type()) {
    case 'y':
        return read<quint8>();
    case 'n':
        return read<qint16>();
    case 'i':
        return read<qint32>();
    case 'u':
    case 'b':
        return read<quint32>();
    case 'd':
        return read<double>();
    default:
        return 0;
    }
}

int BusValue::integer() const {
    return type() == 'd' ? 0 : int(qint64(number()));
}

ObjectRef BusValue::object() const {
    const BusValue service = first();
    return {service.bytes(), service.next().bytes()};
}

QRect BusValue::rect() const {
    const QList<BusValue> parts = items();
    // GTK marks what is not drawn with the smallest integer.
    const auto isSane = [](const BusValue& part) { return std::abs(part.number()) < 1e7; };
    if (parts.size() != 4 || !std::ranges::all_of(parts, isSane))
        return {};
    return {parts[0].integer(), parts[1].integer(), parts[2].integer(), parts[3].integer()};
}

} // namespace clawd
