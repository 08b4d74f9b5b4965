#pragma once

#include "core/base/Clock.h"
#include "runs/Journal.h"

#include <QMap>

namespace clawd {

// How far a run or a set of tests has come, and whether it must end. Safe to use from any thread.
class Progress {
public:
    struct Counts {
        QMap<CaseStatus, qsizetype> byStatus;
        qsizetype total = 0;
        qsizetype left = 0; // To be tried in this run.
        std::optional<qint64> secondsLeft;

        // "3 done, 1 failed"
        QString text() const;
        QJsonObject toJson() const;
    };

    void begin(const QMap<CaseStatus, qsizetype>& byStatus, qsizetype toTry);
    // One more has been tried. `line` is for the person, and may be empty.
    void advance(CaseStatus from, CaseStatus to, const QString& line);
    // A row has to be tried once more.
    void expectOneMore();
    void tell(const QString& line);
    Counts counts() const;
    QStringList takeLines();

    // What is under way is finished, and nothing more is begun. The first reason counts.
    void stop(const Error& reason);
    std::optional<Error> stopReason() const;
    // Returns early, and false, if it is stopped.
    bool pause(Millis length) const;

private:
    mutable std::mutex m_mutex;
    Counts m_counts;
    qsizetype m_tried = 0;
    Clock::time_point m_began = Clock::now();
    QStringList m_lines;
    std::optional<Error> m_stopReason;
    std::stop_source m_stop;
};

} // namespace clawd
