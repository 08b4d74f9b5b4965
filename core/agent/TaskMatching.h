#pragma once

#include "core/guides/GuideStore.h"

namespace clawd {

struct TaskMatch {
    QString guide;
    Recording recording; // Without its images.
    QMap<QString, QString> parameters;
};

// The one recording that a task asks for: in the words that it was learned from, or by its name. Only
// courtesies, articles, case, punctuation and the parameters may differ, since a task that resembles it is
// another task.
std::optional<TaskMatch> matchTask(const QString& task, const QList<GuideFile>& guides);

// The task, with {name} where it gives a parameter's text.
QString patternOf(const QString& task, const QMap<QString, QString>& texts);

} // namespace clawd
