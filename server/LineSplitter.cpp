#include "server/LineSplitter.h"

#include <utility>

namespace clawd {

QList<std::optional<QByteArray>> LineSplitter::feed(const QByteArray& bytes) {
    QList<std::optional<QByteArray>> lines;
    const QList<QByteArray> parts = bytes.split('\n');
    for (const QByteArray& part : parts) {
        if (!m_skipping && m_line.size() + part.size() > m_longest) {
            m_skipping = true;
            m_line.clear();
            lines << std::nullopt;
        }
        if (!m_skipping)
            m_line += part;
        if (&part != &parts.last() && !std::exchange(m_skipping, false))
            lines << std::exchange(m_line, {});
    }
    return lines;
}

} // namespace clawd
