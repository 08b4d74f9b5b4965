#pragma once

#include "core/base/Context.h"

#include <QDateTime>
#include <QJsonArray>
#include <QJsonObject>

namespace clawd {

struct TaskStep {
    int stage = 1;
    QString tool;
    QString description; // It never holds text that was typed.
    QString result;      // "confirmed", "unverified", "ok" for a read, or an error's code.
    QDateTime began;
    qint64 milliseconds = 0;

    bool hasFailed() const { return result != "confirmed" && result != "unverified" && result != "ok"; }
};

struct TaskState {
    enum class Outcome { Running, Verified, Unverified, Failed, Aborted, NeedsHuman, Timeout };

    QString task;
    bool returnPartial = false;
    Outcome outcome = Outcome::Running;
    int stage = 1; // 1 without a model, 2 with text, 3 with pictures.
    QList<int> stagesUsed;
    QString doing;
    QList<TaskStep> steps;
    int modelCalls = 0;
    qint64 inputTokens = 0;
    qint64 outputTokens = 0;
    QString summary; // What came of it, or what stood in the way.
    bool isPartial = false;
    QString savedAs; // The recording that it became.
    QString notSavedBecause;
    QDateTime began;
    QDateTime ended;

    bool succeeded() const { return outcome == Outcome::Verified || outcome == Outcome::Unverified; }
    // Takes those out of every text, and whatever looks like a key.
    void hide(const QStringList& secrets);

    // "lastResult" in GET /status.
    QJsonObject result() const;
    // A line for each step, and the summary if the task has ended.
    QJsonArray logLines() const;
};

} // namespace clawd
