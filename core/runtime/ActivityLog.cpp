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

    constexpr qsizetype mostUnwritten = 1 << 20;
    if (m_unwritten.size() < mostUnwritten)
        m_unwritten += compactJson(facts) + '\n';
    const Status written = append(m_unwritten);
    if (written)
        m_unwritten.clear();
    else if (!m_failing)
        qWarning("%s Its entries wait in memory.", qPrintable(written.error().message));
    m_failing = !written;
}

Status ActivityLog::append(const QByteArray& lines) const {
    QFile file(m_path);
    if (file.size() + lines.size() > largestFile) {
        QFile::remove(m_path + ".1");
        QFile::rename(m_path, m_path + ".1");
    }
    if (!file.exists())
        TRY(writePrivateFile(m_path, {}));
    const qint64 before = file.size();
    if (file.open(QIODevice::Append | QIODevice::Unbuffered) && file.write(lines) == lines.size())
        return {};
    // Half a line would spoil the next one too.
    file.resize(before);
    return Error{ErrorCode::Unsupported,
                 QString("Cannot write the activity log %1; the disk may be full.").arg(m_path)};
}

QList<QJsonObject> ActivityLog::recent() const {
    const std::scoped_lock lock(m_mutex);
    return m_recent;
}

} // namespace clawd
