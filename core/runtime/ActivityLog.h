#pragma once

#include "core/base/Result.h"

#include <QJsonObject>
#include <QList>

#include <mutex>

namespace clawd {

// Who did what, one JSON object per line. It never holds text that was typed or read. At 4 MiB the file
// replaces the previous one, so the two together stay under 8 MiB.
class ActivityLog {
public:
    explicit ActivityLog(QString path) : m_path(std::move(path)) {}

    // `level` is info, success, warn or error.
    void add(const QString& level, const QString& message, QJsonObject facts = {});
    // The last 200 entries of this run, oldest first.
    QList<QJsonObject> recent() const;

    static constexpr qint64 largestFile = 4 << 20;

private:
    Status append(const QByteArray& lines) const;

    const QString m_path;
    mutable std::mutex m_mutex;
    QList<QJsonObject> m_recent;
    QByteArray m_unwritten; // While the disk is full.
    bool m_failing = false;
};

} // namespace clawd
