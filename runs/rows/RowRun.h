#pragma once

#include "runs/Attempt.h"
#include "runs/Progress.h"
#include "runs/report/PictureFolder.h"
#include "runs/rows/RowPlan.h"

#include <QSet>
#include <deque>

namespace clawd {

// Enters the rows of a plan, each at most once, and goes on where its journal has stopped.
class RowRun {
public:
    struct Options {
        int limit = 0;          // It tries no more rows than this, unless it is 0.
        Millis storeTime = 0ms; // How long the application may take to store a row that was submitted.
    };
    RowRun(const Recording& flow, const RowPlan& plan, Journal& journal, Progress& progress,
           const Options& options);

    // What this run would do with a row, by what the journal says.
    enum class Next { Nothing, Reject, Enter, LookUp, Doubt };
    Next nextFor(qsizetype row) const;
    qsizetype countToTry() const;
    // What the person should know before it begins.
    QStringList notes() const;

    // Returns once no row is left, or the progress has been stopped.
    void run(int jobs, const MakeWorker& makeWorker, const PictureFolder& pictures);

    // The rest is for another scheduler, which does these in place of `run`.

    // Notes the rows that cannot be entered, and counts them all.
    Status prepare();
    // Enters or looks up each row that `next` gives, which may be one that it has just added to the plan.
    void work(RunWorker& worker, const std::function<std::optional<qsizetype>()>& next);
    void setPictureFolder(const PictureFolder& pictures) { m_pictures = pictures; }
    JournalEntry entryFor(qsizetype row, CaseStatus status, const QString& message) const;

    static constexpr int mostFailuresInSequence = 3;

private:
    // A worker, and whether its application is in the starting state.
    struct WorkerState {
        RunWorker& worker;
        std::optional<qsizetype> setUpFor;
        struct DoneRow {
            qsizetype row = 0;
            Clock::time_point mayBeAnsweredUntil; // By an error that names no row.
        };
        std::optional<DoneRow> lastDone;
    };

    std::optional<qsizetype> takeNext();
    Status enter(WorkerState& state, qsizetype row);
    Attempt perform(WorkerState& state, Order::Part part, qsizetype row,
                    const std::function<Status()>& beforeCommit);
    void cleanUp(WorkerState& state, bool isLast = false);
    CaseStatus statusOf(const Attempt& attempt, int commits) const;
    Status finish(qsizetype row, CaseStatus before, const JournalEntry& entry);

    // UncertainRows.cpp
    enum class Blame { ThisRow, RowBefore, Unknown };
    Blame blameFor(const QString& complaint, const WorkerState& state, qsizetype row, bool hasCommitted) const;
    Status doubtRowBefore(WorkerState& state, const QString& complaint);
    Status lookUp(WorkerState& state, qsizetype row);
    Attempt search(WorkerState& state, qsizetype row);

    const Recording& m_flow;
    const RowPlan& m_plan;
    Journal& m_journal;
    Progress& m_progress;
    const size_t m_limit;
    const Millis m_storeTime;
    const bool m_marksCommits;
    const bool m_setsUpEachRow;
    QSet<quint64> m_departed; // The likeness of each entered row that is no longer in the sheet.
    qsizetype m_departedCount = 0;
    QStringList m_unlisted; // Those that could still be settled by their lines.
    PictureFolder m_pictures;

    std::mutex m_mutex;
    std::deque<qsizetype> m_toEnter;
    std::deque<qsizetype> m_toLookUp;
    QSet<qsizetype> m_lookedUp;
    int m_failuresInSequence = 0;
};

} // namespace clawd
