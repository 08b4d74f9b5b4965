#include "core/runtime/ActivityLog.h"

#include "core/base/Files.h"
#include "core/base/Text.h"

#include <QDateTime>
#include <QFileInfo>

namespace clawd {

void ActivityLog::add(const QString& level, const QString& message, QJsonObject facts) {
    facts["timestamp"] = QDateTime::currentMSecsSinceEpoch();
    facts["level"] = level;
    facts["message"] = leftWhole(message, 500);

    const std::scoped_lock lock(m_mutex);
    constexpr qsizetype kept = 200;
    m_recent << facts;
    if (m_recent.size() > kept)
        m_recent.removeFirst();

    constexpr qint64 largestFile = 4 * 1024 * 1024;
    QFile file(m_path);
    if (file.size() >= largestFile) {
        QFile::remove(m_path + ".1");
        QFile::rename(m_path, m_path + ".1");
    }
    if (!file.exists())
        (void)writePrivateFile(m_path, {});
    const bool written =
        file.open(QIODevice::Append) && file.write(compactJson(facts) + '\n') > 0 && file.flush();
    if (!written && !std::exchange(m_warned, true))
        qWarning("Cannot write the activity log %s: %s", qPrintable(m_path), qPrintable(file.errorString()));
}

QList<QJsonObject> ActivityLog::recent() const {
    const std::scoped_lock lock(m_mutex);
    return m_recent;
}

} // namespace clawd
