#pragma once

#include "app/inspect/UiServices.h"
#include "app/inspect/runs/SheetRun.h"
#include "runs/RunProcesses.h"

namespace clawd {

// The window's runs, each in a folder of ~/.clawdcursor/runs, and the one that is under way. Lives on the GUI
// thread.
class RunHistory {
    Q_DECLARE_TR_FUNCTIONS(RunHistory)

public:
    explicit RunHistory(const UiServices& uiServices);

    // The newest first.
    const QList<SheetRun>& runs() const { return m_runs; }
    // Null if there is none.
    const SheetRun* withId(const QString& id) const;
    const SheetRun* latestOf(const QString& guide, const QString& job) const;
    const SheetRun* withJobAndSheetOf(const SheetRun& other) const;

    // These three are about the run under way.
    const QString& runningId() const { return m_runningId; }
    bool isStopping() const { return m_state["state"] == "stopping"; }
    std::optional<qint64> secondsLeft() const;

    struct Start {
        QJsonObject secrets;
        int limit = 0; // Of rows; 0 for all.
        bool takesPictures = true;
    };
    // Gives the run an id if it has none, and starts `clawdcursor run` for it.
    Status start(SheetRun& run, const Start& how);
    // The row under way is finished first.
    void stop();
    void setCounts(const QString& id, const QMap<CaseStatus, qsizetype>& counts, bool needsLook);
    void renameJob(const QString& guide, const QString& from, const QString& to);
    Status remove(const QString& id);

    Notifier<> changed;

    // An older one is kept too while it has an uncertain row.
    static constexpr qsizetype mostKept = 50;

private:
    Status store(const SheetRun& run);
    void follow(const QJsonObject& state);
    void removeOldest();

    const UiServices& m_uiServices;
    QList<SheetRun> m_runs;
    QString m_runningId;
    QJsonObject m_state; // As `RunProcesses` has it.
    RunProcesses m_processes;
};

} // namespace clawd
