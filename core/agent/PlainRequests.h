#pragma once

#include <QJsonObject>
#include <QList>

#include <functional>

namespace clawd {

struct PlannedCall {
    QString tool;
    QJsonObject arguments;
};

// The calls for a task that says exactly what to open, type, press or click. None if any part of it is unclear.
QList<PlannedCall> planPlainRequest(const QString& task,
                                    const std::function<bool(const QString&)>& isApplication);

} // namespace clawd
