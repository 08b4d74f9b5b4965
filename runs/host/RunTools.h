#pragma once

#include "core/safety/Approvals.h"
#include "recorder/RecorderTools.h"
#include "runs/Attempt.h"

namespace clawd {

// The host's side of `run` and `test`. Only the command line reaches these tools, since they carry approvals.
class RunTools {
public:
    RunTools(const RecorderServices& services, const SettingsFile& settings, Approvals& approvals)
        : m_services(services), m_settings(settings), m_approvals(approvals) {}

    void addTo(ToolRegistry& registry);

    // Before a commit, `perform_order` reports this and a ticket as its progress, and waits for `allow_commit`.
    // A runner that has died thus makes no commit that its journal lacks.
    static inline const QString commitRequest = "commit ";

private:
    Result<ToolReply> planRun(const Arguments& arguments, const Context& context) const;
    Result<ToolReply> askApproval(const Arguments& arguments, const Context& context) const;
    Result<ToolReply> performOrder(const Arguments& arguments, const Context& context);
    Result<ToolReply> allowCommit(const Arguments& arguments, const Context& context);

    Result<Replayer::Prepared> prepare(const Arguments& arguments, const Context& context) const;
    static RunRules rulesOf(const Arguments& arguments);
    Status awaitJournal(const Context& context);

    const RecorderServices& m_services;
    const SettingsFile& m_settings;
    Approvals& m_approvals;

    // These four are used under the lease.
    QString m_run;
    FlowPosition m_afterSetup;
    FlowPosition m_latest;
    QStringList m_leftovers;

    std::mutex m_mutex;
    QString m_ticket;
    std::optional<bool> m_isAllowed;
};

} // namespace clawd
