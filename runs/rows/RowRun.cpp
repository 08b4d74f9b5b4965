#include "runs/rows/RowRun.h"

#include "core/base/Text.h"

namespace clawd {
namespace {

// Another row would meet the same.
bool endsRun(const Attempt& attempt) {
    using enum ErrorCode;
    return attempt.failure && QList{Stopped, NoConsent, Denied, Blocked}.contains(*attempt.failure);
}

} // namespace

RowRun::RowRun(const Recording& flow, const RowPlan& plan, Journal& journal, Progress& progress,
               const Options& options)
    : m_flow(flow), m_plan(plan), m_journal(journal), m_progress(progress), m_limit(options.limit),
      m_storeTime(options.storeTime), m_marksCommits(marksCommits(flow)),
      m_setsUpEachRow(setsUpEachRow(flow, plan.parameters)) {
    QHash<QString, CaseState> others = journal.states();
    for (const PlannedRow& row : plan.rows) {
        others.remove(row.id);
        journal.reserve(row.id);
    }
    for (const auto& [id, state] : others.asKeyValueRange()) {
        if (state.line > 0 && state.canBeSettled())
            m_unlisted << id;
        if (plan.keyColumn < 0 && state.mayHaveBeenEntered()) {
            m_departed << state.likeness;
            ++m_departedCount;
        }
    }
}

RowRun::Next RowRun::nextFor(qsizetype row) const {
    const PlannedRow& planned = m_plan.rows[row];
    const CaseState state = m_journal.stateOf(planned.id);
    if (state.status == CaseStatus::Done || state.status == CaseStatus::Skipped ||
        (state.status == CaseStatus::Rejected && state.content == planned.state.content))
        return Next::Nothing;
    // It is looked up by the values that it was entered with, or not at all.
    if (state.status == CaseStatus::Uncertain)
        return m_flow.alreadyDone.isEmpty() || state.content != planned.state.content ? Next::Nothing
                                                                                      : Next::LookUp;
    if (!planned.problem.isEmpty())
        return Next::Reject;
    return state.line == 0 && m_departed.contains(planned.state.likeness) ? Next::Doubt : Next::Enter;
}

qsizetype RowRun::countToTry() const {
    qsizetype count = 0;
    for (qsizetype row = 0; row < m_plan.rows.size(); ++row)
        if (const Next next = nextFor(row); next == Next::Enter || next == Next::LookUp ||
                                            (next == Next::Doubt && !m_flow.alreadyDone.isEmpty()))
            ++count;
    return m_limit > 0 ? std::min(count, qsizetype(m_limit)) : count;
}

QStringList RowRun::notes() const {
    QStringList notes = m_plan.notes;
    if (!m_marksCommits)
        notes
            << "No step is marked as a commit, so a row that stops after any button or shortcut is uncertain.";
    if (m_departedCount > 0)
        notes << QString("Rows that were entered earlier, and are no longer in the sheet as they were: %1. "
                         "Without --key, a row whose values were edited is a new row.")
                     .arg(m_departedCount);
    return notes;
}

JournalEntry RowRun::entryFor(qsizetype row, CaseStatus status, const QString& message) const {
    JournalEntry entry{.id = m_plan.rows[row].id,
                       .state = m_plan.rows[row].state,
                       .title = m_plan.titleOf(row),
                       .message = message,
                       .inputs = m_plan.inputsOf(row)};
    entry.state.status = status;
    return entry;
}

Status RowRun::prepare() {
    constexpr qsizetype mostListed = 20;
    // Their lines are those of other rows now.
    for (const QString& id : std::as_const(m_unlisted)) {
        TRY_SET(JournalEntry entry, m_journal.read(id));
        entry.state.line = -1;
        TRY(m_journal.add(entry, true));
    }
    std::deque<qsizetype> failed;
    QMap<CaseStatus, qsizetype> counts;
    for (qsizetype row = 0; row < m_plan.rows.size(); ++row) {
        const PlannedRow& planned = m_plan.rows[row];
        if (nextFor(row) == Next::Reject) {
            TRY(m_journal.add(entryFor(row, CaseStatus::Rejected, planned.problem), true));
            if (counts[CaseStatus::Rejected] < mostListed)
                m_progress.tell(
                    QString("Line %1: rejected. %2").arg(QString::number(planned.state.line), planned.problem));
        } else if (nextFor(row) == Next::Doubt) {
            TRY(m_journal.add(entryFor(row, CaseStatus::Uncertain,
                                       "A row with the same values was entered earlier, and this may be that "
                                       "row with another cell changed."),
                              true));
        }
        const CaseState state = m_journal.stateOf(planned.id);
        // A person settles a row by its line.
        if (state.canBeSettled() && state.line != planned.state.line) {
            TRY_SET(JournalEntry moved, m_journal.read(planned.id));
            moved.state.line = planned.state.line;
            TRY(m_journal.add(moved, true));
        }
        ++counts[state.status];
        if (nextFor(row) == Next::LookUp)
            m_toLookUp.push_back(row);
        else if (nextFor(row) == Next::Enter)
            (state.status == CaseStatus::Failed && m_limit != 1 ? failed : m_toEnter).push_back(row);
    }
    // Rows that fail each time would otherwise halt each run before it has reached the others. A single row is
    // tried to see whether a mend has worked.
    m_toEnter.insert(m_toEnter.end(), failed.begin(), failed.end());
    if (m_limit > 0) {
        m_toEnter.resize(std::min(m_toEnter.size(), m_limit));
        m_toLookUp.resize(std::min(m_toLookUp.size(), m_limit - m_toEnter.size()));
    }
    m_progress.begin(counts, qsizetype(m_toEnter.size() + m_toLookUp.size()));
    return {};
}

// Uncertain rows come last, when a slow application has had time to store them.
std::optional<qsizetype> RowRun::takeNext() {
    const std::scoped_lock lock(m_mutex);
    std::deque<qsizetype>& queue = m_toEnter.empty() ? m_toLookUp : m_toEnter;
    if (queue.empty() || m_progress.stopReason())
        return std::nullopt;
    const qsizetype row = queue.front();
    queue.pop_front();
    return row;
}

void RowRun::run(int jobs, const MakeWorker& makeWorker, const PictureFolder& pictures) {
    m_pictures = pictures;
    if (const Status prepared = prepare(); !prepared)
        return m_progress.stop(prepared.error());
    onEachWorker(jobs, makeWorker, [this](RunWorker& worker) { work(worker, [this] { return takeNext(); }); });
}

void RowRun::work(RunWorker& worker, const std::function<std::optional<qsizetype>()>& next) {
    WorkerState state{worker};
    while (const auto row = next())
        if (const Status kept = nextFor(*row) == Next::LookUp ? lookUp(state, *row) : enter(state, *row); !kept)
            m_progress.stop(kept.error());
    cleanUp(state, true);
}

Attempt RowRun::perform(WorkerState& state, Order::Part part, qsizetype row,
                        const std::function<Status()>& beforeCommit) {
    const Attempt attempt = state.worker.perform(
        {&m_flow, part, m_plan.parametersOf(row), !state.setUpFor, m_setsUpEachRow}, beforeCommit);
    state.setUpFor = m_setsUpEachRow ? std::nullopt : std::optional(row);
    if (endsRun(attempt))
        m_progress.stop({*attempt.failure, attempt.message});
    return attempt;
}

// The next row then begins with the setup.
void RowRun::cleanUp(WorkerState& state, bool isLast) {
    const std::optional<qsizetype> row = std::exchange(state.setUpFor, std::nullopt);
    if (row && !m_flow.cleanup.isEmpty()) {
        const Attempt cleaned =
            state.worker.perform({&m_flow, Order::Part::Cleanup, m_plan.parametersOf(*row)}, {});
        // After a failure there is often nothing left to clean up.
        if (cleaned.hasCleanupFailed && isLast)
            m_progress.tell(cleaned.message);
    }
    state.worker.endDesktop();
}

CaseStatus RowRun::statusOf(const Attempt& attempt, int commits) const {
    using enum CaseStatus;
    // The flow's own word that the application refused holds for one commit, and not for an earlier one too.
    if (attempt.ending == action::Stop::Ending::Rejected)
        return commits > 1 && m_marksCommits ? Uncertain : Rejected;
    if (attempt.failure && commits == 0)
        return Failed;
    if (attempt.failure || attempt.isCommitInDoubt)
        return Uncertain;
    return attempt.ending == action::Stop::Ending::Skipped ? Skipped : Done;
}

Status RowRun::enter(WorkerState& state, qsizetype row) {
    const CaseStatus before = m_journal.stateOf(m_plan.rows[row].id).status;
    const auto began = Clock::now();
    QJsonArray earlier;
    QString complaintOfUnknownRow;
    for (;;) {
        int commits = 0;
        Status journalled;
        Attempt attempt = perform(state, Order::Part::Steps, row, [&] {
            if (commits == 0)
                journalled = m_journal.add(
                    entryFor(row, CaseStatus::Uncertain, "The run ended while this row was being submitted."));
            commits += journalled ? 1 : 0;
            return journalled;
        });
        TRY(journalled);
        // An application that ends in the middle of a step seems to refuse its value too, but not twice alike.
        const bool seemsRefused = attempt.refusesValue && commits == 0;
        const bool isRepeated =
            !earlier.isEmpty() && earlier.last().toObject().value("message") == attempt.message;
        // What comes again with the same row is about that row.
        const QString unexplained = std::exchange(complaintOfUnknownRow, {});
        if (!unexplained.isEmpty() && attempt.complaint != unexplained)
            TRY(doubtRowBefore(state, unexplained));
        const Blame blame = blameFor(attempt.complaint, state, row, commits > 0);
        if (blame == Blame::RowBefore)
            TRY(doubtRowBefore(state, attempt.complaint));
        else if (blame == Blame::Unknown)
            complaintOfUnknownRow = attempt.complaint;
        const bool wasRejected = attempt.ending == action::Stop::Ending::Rejected;
        if (blame != Blame::ThisRow) {
            attempt.ending = action::Stop::Ending::Done;
            attempt.message = QString("A message that may be about the row before has interrupted this one: %1")
                                  .arg(attempt.complaint);
        }
        const CaseStatus status =
            seemsRefused && isRepeated ? CaseStatus::Rejected : statusOf(attempt, commits);
        if (status == CaseStatus::Done)
            state.lastDone = {row, Clock::now() + m_storeTime};
        else if (state.lastDone)
            state.lastDone->mayBeAnsweredUntil = {};
        const bool isFine = status == CaseStatus::Done || status == CaseStatus::Skipped;
        const bool isTriedAgain =
            blame == Blame::Unknown || (status == CaseStatus::Failed &&
                                        earlier.size() < (seemsRefused ? 2 : 1) && !m_progress.stopReason());

        JournalEntry entry = entryFor(row, status, attempt.message);
        entry.state.isVerified = isFine && attempt.verified;
        entry.milliseconds = millisSince(began);
        entry.outputs = attempt.outputs;
        entry.earlier = earlier;
        entry.steps = m_pictures.keep(attempt.steps, m_plan.rows[row].keepsPictures || !entry.state.isVerified);
        if (isTriedAgain)
            earlier << QJsonObject{{"message", attempt.message}, {"steps", entry.steps}};
        else
            TRY(finish(row, before, entry));

        // The next row would meet the same dialog, or worse, the form as this one has left it.
        if (status == CaseStatus::Failed && !isTriedAgain && attempt.failure == ErrorCode::Covered &&
            m_flow.cleanup.isEmpty() && !state.worker.isPrivate())
            m_progress.stop({ErrorCode::Covered, "A window is in the way of the next rows too.",
                             "Close it, and go on with the run."});
        // Without a cleanup, a setup on the person's desktop would only open one more window.
        const bool mayStay =
            (wasRejected || seemsRefused) && m_flow.cleanup.isEmpty() && !state.worker.isPrivate();
        if ((!isFine && !mayStay) || attempt.hasCleanupFailed)
            cleanUp(state);
        if (!isTriedAgain)
            return {};
    }
}

Status RowRun::finish(qsizetype row, CaseStatus before, const JournalEntry& entry) {
    const CaseStatus status = entry.state.status;
    TRY(m_journal.add(entry));
    const bool isWorthTelling = !entry.message.isEmpty() && status != CaseStatus::Skipped &&
                                (status != CaseStatus::Done || before == CaseStatus::Uncertain);
    const std::scoped_lock lock(m_mutex);
    // Once in a run, so that a row which is uncertain each time does not keep it going.
    const bool isLookedUp =
        status == CaseStatus::Uncertain && !m_flow.alreadyDone.isEmpty() && !m_lookedUp.contains(row);
    if (isLookedUp) {
        m_lookedUp << row;
        m_toLookUp.push_back(row);
    }
    if (isLookedUp || status == CaseStatus::Pending)
        m_progress.expectOneMore();
    m_progress.advance(
        before, status,
        isWorthTelling
            ? QString("Line %1: %2. %3").arg(QString::number(entry.state.line), nameOf(status), entry.message)
            : QString());

    m_failuresInSequence =
        status == CaseStatus::Failed || status == CaseStatus::Uncertain ? m_failuresInSequence + 1 : 0;
    if (m_failuresInSequence >= mostFailuresInSequence)
        m_progress.stop({ErrorCode::Rejected,
                         QString("%1 rows in sequence failed or are uncertain, so the run has halted.")
                             .arg(mostFailuresInSequence),
                         "Mend the cause, and run the same command again."});
    return {};
}

} // namespace clawd
