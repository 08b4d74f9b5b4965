#pragma once

#include "app/inspect/recordings/GuideCatalog.h"
#include "app/inspect/runs/LoadedRun.h"
#include "app/inspect/runs/RunHistory.h"

namespace clawd {

// The run that the window shows, from the choice of its sheet to its last row. Lives on the GUI thread.
class OpenRun : public QObject {
    Q_DECLARE_TR_FUNCTIONS(OpenRun)

public:
    OpenRun(const GuideStore& guides, GuideCatalog& catalog, RunHistory& history);

    const SheetRun& run() const { return m_run; }
    // These two lag behind `run` while it is loading.
    const LoadedRun& loaded() const { return *m_loaded; }
    const QList<CaseState>& states() const { return m_states; }
    const QMap<CaseStatus, qsizetype>& counts() const { return m_counts; }
    bool isLoading() const { return m_loader.isBusy(); }
    bool isRunning() const { return !m_run.id.isEmpty() && m_run.id == m_history.runningId(); }
    // Its journal says so from just before the commit until the application has answered.
    bool isSubmitting(qsizetype row) const;
    // Empty for a row that has not been tried.
    JournalEntry entryOf(qsizetype row) const;

    void open(const SheetRun& run);
    // If that job has been run over that sheet before, that run is opened, so that no row is entered twice. A
    // new one begins with the choices of the job's last.
    void choose(const QString& guide, const QString& job, const QString& sheetPath);
    void change(const std::function<void(SheetRun&)>& edit);
    // Only while it is shown does it follow the journal and the sheet.
    void setActive(bool active);

    Status start(const RunHistory::Start& how);
    void settle(qsizetype row, CaseStatus status);
    void saveResults(const QString& path);

    Notifier<> reloaded;
    Notifier<> changed;                 // Also when it begins or ends.
    Notifier<Status, QString> finished; // With what to say on success.

private:
    void load();
    void readStates();
    void setStates(const QList<CaseState>& states);
    void inBackground(const std::function<Status()>& work, const QString& success);

    const GuideStore& m_guides;
    RunHistory& m_history;
    SheetRun m_run;
    std::shared_ptr<const LoadedRun> m_loaded = std::make_shared<LoadedRun>();
    QList<CaseState> m_states;
    QMap<CaseStatus, qsizetype> m_counts;
    QSet<QString> m_uncertainAtStart;
    bool m_wasRunning = false;
    bool m_statesAreLive = false; // They were read while it ran.
    QTimer m_timer;
    Worker m_loader;
    Worker m_reader;
};

} // namespace clawd
