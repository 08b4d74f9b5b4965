// Which row a late error puts in doubt, and how a flow settles such a row.
#include "runs/rows/RowRun.h"

namespace clawd {

// An application may take its word back once the next row has begun.
RowRun::Blame RowRun::blameFor(const QString& complaint, const WorkerState& state, qsizetype row,
                               bool hasCommitted) const {
    if (complaint.isEmpty() || !state.lastDone || m_plan.isNamedIn(complaint, row, state.lastDone->row))
        return Blame::ThisRow;
    if (m_plan.isNamedIn(complaint, state.lastDone->row, row))
        return Blame::RowBefore;
    if (Clock::now() >= state.lastDone->mayBeAnsweredUntil)
        return Blame::ThisRow;
    // It names neither. Trying again is harmless before a commit; after one, only a look-up can tell.
    if (!hasCommitted)
        return m_progress.stopReason() ? Blame::RowBefore : Blame::Unknown;
    return m_flow.alreadyDone.isEmpty() ? Blame::ThisRow : Blame::RowBefore;
}

Status RowRun::doubtRowBefore(WorkerState& state, const QString& complaint) {
    const qsizetype doubted = std::exchange(state.lastDone, std::nullopt)->row;
    TRY_SET(JournalEntry entry, m_journal.read(m_plan.rows[doubted].id));
    entry.state.status = CaseStatus::Uncertain;
    entry.state.isVerified = false;
    entry.message = QString("It seemed done, but a later message may be about it: %1").arg(complaint);
    m_progress.expectOneMore();
    return finish(doubted, CaseStatus::Done, entry);
}

Attempt RowRun::search(WorkerState& state, qsizetype row) {
    state.lastDone.reset();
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

} // namespace clawd
