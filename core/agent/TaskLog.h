#pragma once

#include "core/agent/TaskState.h"

namespace clawd {

// A file of JSON lines for each task, kept for 30 days, and of those the last 1,000.
class TaskLog {
public:
    explicit TaskLog(QString folder) : m_folder(std::move(folder)) {}

    Status add(const TaskState& task) const;
    // Up to 50, newest first.
    QJsonArray summaries() const;
    QJsonArray latest() const;

    static constexpr qsizetype mostKept = 1000;

private:
    QStringList newestFirst() const;

    QString m_folder;
};

} // namespace clawd
