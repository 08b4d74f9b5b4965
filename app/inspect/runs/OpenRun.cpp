#include "app/inspect/runs/OpenRun.h"

#include "core/base/Mailbox.h"
#include "runs/rows/Results.h"

#include <QFileInfo>

namespace clawd {
namespace {

// A row takes about a second.
constexpr Millis journalPollInterval = 250ms;

} // namespace

OpenRun::OpenRun(const GuideStore& guides, GuideCatalog& catalog, RunHistory& history)
    : m_guides(guides), m_history(history) {
    m_timer.callOnTimeout(this, [this] {
        if (isLoading() || m_reader.isBusy())
            return;
        if (isRunning())
            readStates();
        else if (QFileInfo(m_run.sheetPath).lastModified() != m_loaded->sheetTime)
            load();
    });
    catalog.changed.add(this, [this] {
        if (m_timer.isActive() && !isRunning())
            load();
    });
    history.changed.add(this, [this] {
        const SheetRun* stored = m_history.withId(m_run.id);
        if (!m_run.id.isEmpty() && !stored)
            return open({.guide = m_run.guide, .job = m_run.job});
        if (stored) {
            m_run.job = stored->job;
            m_run.message = stored->message;
        }
        if (std::exchange(m_wasRunning, isRunning()) && !isRunning())
            load();
        changed();
    });
}

bool OpenRun::isSubmitting(qsizetype row) const {
    return m_statesAreLive && m_states[row].status == CaseStatus::Uncertain &&
           !m_uncertainAtStart.contains(m_loaded->ids[row]) && entryOf(row).steps.isEmpty();
}

JournalEntry OpenRun::entryOf(qsizetype row) const {
    return m_loaded->journal ? m_loaded->journal->read(m_loaded->ids[row]).valueOr({}) : JournalEntry();
}

void OpenRun::open(const SheetRun& run) {
    m_run = run;
    m_wasRunning = isRunning();
    m_reader.cancel();
    m_loaded = std::make_shared<LoadedRun>();
    setStates({});
    load();
    reloaded();
}

void OpenRun::choose(const QString& guide, const QString& job, const QString& sheetPath) {
    const QFileInfo sheet(sheetPath);
    SheetRun wanted{
        .guide = guide, .job = job, .sheetPath = sheet.exists() ? sheet.canonicalFilePath() : sheetPath};
    if (const SheetRun* last = m_history.latestOf(guide, job)) {
        wanted.columns = last->columns;
        wanted.isPrivate = last->isPrivate;
        wanted.allowsHealing = last->allowsHealing;
        for (const QString flag : {"enter-dates", "enter-decimal"})
            wanted.flags[flag] = last->flags[flag];
    }
    const SheetRun* earlier = m_history.withJobAndSheetOf(wanted);
    open(earlier ? *earlier : wanted);
}

void OpenRun::change(const std::function<void(SheetRun&)>& edit) {
    edit(m_run);
    load();
}

void OpenRun::setActive(bool active) {
    if (!active)
        return m_timer.stop();
    m_timer.start(journalPollInterval);
    load();
}

void OpenRun::load() {
    const auto read = [&guides = m_guides, run = m_run](const Context&) {
        const auto loaded = std::make_shared<const LoadedRun>(LoadedRun::load(run, guides));
        return std::pair(loaded, loaded->readStates());
    };
    m_loader.run(read, [this](const auto& fresh) {
        m_reader.cancel();
        m_loaded = fresh.first;
        m_run.columns = m_loaded->run.columns;
        m_run.fixed = m_loaded->run.fixed;
        m_run.flags = m_loaded->run.flags;
        setStates(fresh.second);
        reloaded();
        m_history.setCounts(m_run.id, m_counts, std::ranges::any_of(m_states, needsLook));
        changed();
    });
    changed();
}

void OpenRun::readStates() {
    m_reader.run([loaded = m_loaded](const Context&) { return loaded->readStates(); },
                 [this](const QList<CaseState>& states) {
                     setStates(states);
                     changed();
                 });
}

void OpenRun::setStates(const QList<CaseState>& states) {
    m_states = states;
    m_statesAreLive = isRunning();
    m_counts.clear();
    for (qsizetype row = 0; row < states.size(); ++row)
        ++m_counts[isSubmitting(row) ? CaseStatus::Pending : states[row].status];
}

Status OpenRun::start(const RunHistory::Start& how) {
    m_uncertainAtStart.clear();
    for (qsizetype row = 0; row < m_states.size(); ++row)
        if (m_states[row].status == CaseStatus::Uncertain)
            m_uncertainAtStart << m_loaded->ids[row];
    m_run.counts = m_counts;
    TRY(m_history.start(m_run, how));
    load();
    return {};
}

void OpenRun::inBackground(const std::function<Status()>& work, const QString& success) {
    m_reader.post([this, work, success, mailbox = Mailbox(this)] {
        mailbox.post([this, success, outcome = work()] {
            finished(outcome, success);
            load();
        });
    });
}

void OpenRun::settle(qsizetype row, CaseStatus status) {
    inBackground(
        [status, id = m_loaded->ids[row], results = m_run.resultsPath()]() -> Status {
            TRY_SET(const auto journal, Journal::open(Journal::pathFor(results)));
            // They are no longer true, and the next run writes them anew.
            QFile::remove(results);
            return journal->settle(id, status);
        },
        status != CaseStatus::Pending ? QString() : tr("The row will be entered when you run the rest."));
}

void OpenRun::saveResults(const QString& path) {
    inBackground(
        [loaded = m_loaded, path]() -> Status {
            if (QFileInfo(path).canonicalFilePath() == loaded->run.sheetPath)
                return Error{ErrorCode::InvalidArgument,
                             tr("That is the sheet itself, which is never changed. Choose another name.")};
            TRY(checkSheetSuffix(path));
            return writeResults(path, loaded->flow, *loaded->plan, *loaded->journal);
        },
        tr("The results are saved in %1.").arg(path));
}

} // namespace clawd
