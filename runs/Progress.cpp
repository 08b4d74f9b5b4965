#include "runs/Progress.h"

#include <numeric>

namespace clawd {

QString Progress::Counts::text() const {
    QStringList parts;
    for (const auto& [status, count] : byStatus.asKeyValueRange())
        if (count > 0 && status != CaseStatus::Pending)
            parts << QString("%1 %2").arg(count).arg(nameOf(status));
    if (const qsizetype pending = byStatus.value(CaseStatus::Pending); pending > 0)
        parts << QString("%1 pending").arg(pending);
    return parts.join(", ");
}

QJsonObject Progress::Counts::toJson() const {
    QJsonObject counts;
    for (const auto& [status, count] : byStatus.asKeyValueRange())
        if (count > 0)
            counts[nameOf(status)] = count;
    QJsonObject json{{"total", total}, {"left", left}, {"counts", counts}};
    if (secondsLeft)
        json["secondsLeft"] = *secondsLeft;
    return json;
}

void Progress::begin(const QMap<CaseStatus, qsizetype>& byStatus, qsizetype toTry) {
    const std::scoped_lock lock(m_mutex);
    m_counts = {byStatus, std::accumulate(byStatus.begin(), byStatus.end(), qsizetype(0)), toTry};
    m_began = Clock::now();
}

void Progress::advance(CaseStatus from, CaseStatus to, const QString& line) {
    const std::scoped_lock lock(m_mutex);
    --m_counts.byStatus[from];
    ++m_counts.byStatus[to];
    m_counts.left = std::max<qsizetype>(m_counts.left - 1, 0);
    m_counts.secondsLeft = millisSince(m_began) * m_counts.left / ++m_tried / 1000;
    if (!line.isEmpty())
        m_lines << line;
}

void Progress::expectOneMore() {
    const std::scoped_lock lock(m_mutex);
    ++m_counts.left;
}

void Progress::tell(const QString& line) {
    const std::scoped_lock lock(m_mutex);
    m_lines << line;
}

Progress::Counts Progress::counts() const {
    const std::scoped_lock lock(m_mutex);
    return m_counts;
}

QStringList Progress::takeLines() {
    const std::scoped_lock lock(m_mutex);
    return std::exchange(m_lines, {});
}

void Progress::stop(const Error& reason) {
    const std::scoped_lock lock(m_mutex);
    m_stopReason = m_stopReason.value_or(reason);
    m_stop.request_stop();
}

bool Progress::pause(Millis length) const {
    Clock::sleep(length, m_stop.get_token());
    return !m_stop.stop_requested();
}

std::optional<Error> Progress::stopReason() const {
    const std::scoped_lock lock(m_mutex);
    return m_stopReason;
}

} // namespace clawd
