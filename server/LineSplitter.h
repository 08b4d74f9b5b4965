#pragma once

#include <QByteArray>
#include <QList>

#include <optional>

namespace clawd {

// Cuts a stream into lines, however its bytes arrive, and never holds more than the longest line.
class LineSplitter {
public:
    explicit LineSplitter(qsizetype longest) : m_longest(longest) {}

    // The lines that these bytes complete, without their ends. One that is too long comes without a value,
    // as soon as that is known.
    QList<std::optional<QByteArray>> feed(const QByteArray& bytes);

private:
    const qsizetype m_longest;
    QByteArray m_line;
    bool m_skipping = false;
};

} // namespace clawd
