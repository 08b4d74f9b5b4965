#include "runs/rows/RowRun.h"

#include "core/base/Text.h"

#include <QJsonDocument>

namespace clawd {
namespace {

bool mayHaveBeenEntered(CaseStatus status) {
    return status == CaseStatus::Done || status == CaseStatus::Uncertain;
}

// Another row would meet the same.
bool endsRun(const Attempt& attempt) {
    using enum ErrorCode;
    return attempt.failure && QList{Stopped, NoConsent, Denied, Blocked}.contains(*attempt.failure);
}

QString cellText(const QJsonValue& output) {
    if (output.isString() || output.isUndefined())
        return output.toString();
    return QString::fromUtf8(QJsonDocument::fromVariant(output.toVariant()).toJson(QJsonDocument::Compact));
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
        if (plan.keyColumn < 0 && mayHaveBeenEntered(state.status)) {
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
    onEachWorker(jobs, makeWorker, [this](RunWorker& worker) {
        WorkerState state{worker};
        while (const auto row = takeNext())
            if (const Status kept = nextFor(*row) == Next::LookUp ? lookUp(state, *row) : enter(state, *row);
                !kept)
                m_progress.stop(kept.error());
        cleanUp(state, true);
    });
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
        TRY_SET(const bool isForRowBefore, doubtRowBefore(state, row, attempt.complaint));
        if (isForRowBefore) {
            attempt.ending = action::Stop::Ending::Done;
            attempt.message = "A late answer to the row before has interrupted this one.";
        }
        const CaseStatus status =
            seemsRefused && isRepeated ? CaseStatus::Rejected : statusOf(attempt, commits);
        if (status == CaseStatus::Done)
            state.lastDone = row;
        const bool isFine = status == CaseStatus::Done || status == CaseStatus::Skipped;
        const bool isTriedAgain =
            status == CaseStatus::Failed && earlier.size() < (seemsRefused ? 2 : 1) && !m_progress.stopReason();

        JournalEntry entry = entryFor(row, status, attempt.message);
        entry.state.isVerified = isFine && attempt.verified;
        entry.milliseconds = millisSince(began);
        entry.outputs = attempt.outputs;
        entry.earlier = earlier;
        entry.steps = m_pictures.keep(attempt.steps, row < mostRowsWithPictures || !entry.state.isVerified);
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
        const bool mayStay = (status == CaseStatus::Rejected || seemsRefused) && m_flow.cleanup.isEmpty() &&
                             !state.worker.isPrivate();
        if ((!isFine && !mayStay) || attempt.hasCleanupFailed)
            cleanUp(state);
        if (!isTriedAgain)
            return {};
    }
}

// An application may take its word back once the next row has begun. Gives whether it has.
Result<bool> RowRun::doubtRowBefore(WorkerState& state, qsizetype row, const QString& complaint) {
    if (!state.lastDone || !m_plan.isNamedIn(complaint, *state.lastDone, row) ||
        m_plan.isNamedIn(complaint, row, *state.lastDone))
        return false;
    const qsizetype doubted = *std::exchange(state.lastDone, std::nullopt);
    TRY_SET(JournalEntry entry, m_journal.read(m_plan.rows[doubted].id));
    entry.state.status = CaseStatus::Uncertain;
    entry.state.isVerified = false;
    entry.message = QString("It seemed done, but a later message names it: %1").arg(complaint);
    m_progress.expectOneMore();
    TRY(finish(doubted, CaseStatus::Done, entry));
    return true;
}

Attempt RowRun::search(WorkerState& state, qsizetype row) {
    Attempt found = perform(state, Order::Part::LookUp, row, {});
    if (found.failure && !m_progress.stopReason()) {
        cleanUp(state);
        found = perform(state, Order::Part::LookUp, row, {});
    }
    if (found.failure || !m_flow.lookUp.isEmpty())
        cleanUp(state);
    return found;
}

Status RowRun::lookUp(WorkerState& state, qsizetype row) {
    TRY_SET(JournalEntry entry, m_journal.read(m_plan.rows[row].id));
    const auto storedBy =
        Clock::now() + m_storeTime - std::max(Millis(entry.time.msecsTo(QDateTime::currentDateTimeUtc())), 0ms);
    const bool isEarly = Clock::now() < storedBy;
    Attempt found = search(state, row);
    // It may still be on its way, and would then be there twice.
    if (isEarly && !found.failure && found.ending != action::Stop::Ending::Skipped) {
        const auto left = std::max(std::chrono::ceil<Millis>(storedBy - Clock::now()), 0ms);
        m_progress.tell(QString("Line %1 is not in the application yet. Looking again in %2 s.")
                            .arg(entry.state.line)
                            .arg(std::chrono::ceil<std::chrono::seconds>(left).count()));
        if (!m_progress.pause(left))
            return {};
        found = search(state, row);
    }
    if (found.failure) {
        m_progress.advance(
            CaseStatus::Uncertain, CaseStatus::Uncertain,
            QString("Line %1 stays uncertain. %2").arg(QString::number(entry.state.line), found.message));
        return {};
    }
    entry.earlier << QJsonObject{{"message", entry.message}, {"steps", entry.steps}};
    entry.steps = m_pictures.keep(found.steps, true);
    entry.state.isVerified = found.ending == action::Stop::Ending::Skipped;
    entry.state.status = entry.state.isVerified ? CaseStatus::Done : CaseStatus::Pending;
    entry.message = entry.state.isVerified
                        ? "The row was uncertain, and already_done found it in the application."
                        : "The row was uncertain, and already_done did not find it in the application.";
    TRY(finish(row, CaseStatus::Uncertain, entry));
    return entry.state.isVerified || m_progress.stopReason() ? Status() : enter(state, row);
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

Status writeResults(const QString& path, const Recording& flow, const RowPlan& plan, const Journal& journal) {
    const QStringList outputs = flow.outputNames();
    Status readable;
    TRY(writeSheet(path, plan.rows.size() + 1, [&](qsizetype number) {
        if (number == 0)
            return plan.sheet.columns + QStringList{"status", "verified", "message"} + outputs;
        const PlannedRow& row = plan.rows[number - 1];
        const Result<JournalEntry> read = journal.read(row.id);
        if (!read)
            readable = read.error();
        const JournalEntry entry = read.valueOr({});
        const bool hasChanged =
            mayHaveBeenEntered(entry.state.status) && entry.state.content != row.state.content;
        QStringList cells = plan.cellsOf(number - 1);
        cells << nameOf(entry.state.status) << (entry.state.isVerified ? "true" : "false")
              << ((hasChanged ? "The row has changed since, and the change was not entered. " : "") +
                  entry.message)
                     .trimmed();
        for (const QString& name : outputs)
            cells << cellText(entry.outputs[name]);
        return cells;
    }));
    return readable;
}

} // namespace clawd
