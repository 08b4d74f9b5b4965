#pragma once

#include <QList>
#include <QRect>
#include <QString>

namespace clawd {

// An object on the bus.
struct ObjectRef {
    QByteArray service;
    QByteArray path;

    bool isNull() const { return service.isEmpty() || path.isEmpty() || path.endsWith("/null"); }
    QString handle() const { return QString::fromLatin1(service + ' ' + path); }
    bool operator==(const ObjectRef&) const = default;
};

// The alignment of a type code. It is also the size of a number, or of the length that starts a string or
// array.
qsizetype alignmentOf(char type);

constexpr qsizetype alignedTo(qsizetype boundary, qsizetype offset) {
    return (offset + boundary - 1) & -boundary;
}

// A view of one value in a D-Bus message, which must outlive it. Other programs wrote it, so a value of the
// wrong type, or one that runs past its container, reads as empty.
class BusValue {
public:
    BusValue() = default;
    // The first of the values that lie from `offset` on and have this signature.
    BusValue(QByteArrayView message, qsizetype offset, QByteArrayView signature);

    bool isValid() const { return !m_types.isEmpty(); }
    BusValue next() const { return following(end()); }
    // The first member of an array, a structure or a variant.
    BusValue first() const;
    QList<BusValue> items() const;
    BusValue unboxed() const { return type() == 'v' ? first().unboxed() : *this; }

    QString text() const { return QString::fromUtf8(characters()); }
    // The content of a string or of an array of bytes.
    QByteArray bytes() const;
    QByteArrayView characters() const;
    double number() const;
    int integer() const;
    ObjectRef object() const;
    QRect rect() const;

private:
    char type() const { return isValid() ? m_types.front() : '\0'; }
    template <typename Number>
    Number read() const;
    BusValue movedTo(qsizetype offset, QByteArrayView types) const;
    BusValue following(qsizetype offset) const;
    qsizetype end() const;

    QByteArrayView m_bytes; // From the message's start, by which values are aligned, to the container's end.
    QByteArrayView m_types; // The signature of this value, followed by those of the values after it.
    qsizetype m_at = 0;
    int m_depth = 0;
    bool m_inArray = false;
};

} // namespace clawd
