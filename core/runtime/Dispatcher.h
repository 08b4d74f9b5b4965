#pragma once

#include "core/runtime/ActivityLog.h"
#include "core/runtime/ToolRegistry.h"
#include "core/safety/Gate.h"

#include <QCache>
#include <QThreadPool>

namespace clawd {

class ActivityFeed;

struct Call {
    Caller caller;
    QString tool;
    QJsonObject arguments;
    std::function<void(const QString&)> progress = [](const QString&) {};
    // Work that only the person may ask for, and that is therefore in no list of tools.
    std::optional<ToolSpec> unlisted;
};

// Every call's way in: consent, arguments, a job, its deadline, the lease, the log.
class Dispatcher {
public:
    Dispatcher(const ToolRegistry& registry, const Permission& permission, Gate& gate, ActivityLog& log);
    ~Dispatcher();

    // Returns at once; `done` is called exactly once, on any thread. Request a stop to cancel.
    std::stop_source submit(Call call, std::function<void(const ToolReply&)> done);

    // Runs a tool as part of the job that the context belongs to.
    ToolReply run(const QString& tool, const QJsonObject& arguments, const Context& context);
    ToolReply run(const ToolSpec& tool, const QJsonObject& arguments, const Context& context);

    // False if the caller wants compact replies, and has had this advice.
    bool isNewAdvice(const QString& advice, const Context& context);

    // Set it before any job runs.
    void reportTo(ActivityFeed& feed);

    void stopAll();
    // Stopped by the next `stopAll`: for work that makes several calls, and waits between them.
    std::stop_token untilStopped() const;
    // Stops every job, and any that comes later, and waits for their end.
    void drain();
    // Since the last job ended; zero while one runs.
    Millis idleTime() const;

    static constexpr int mostJobs = 32;

private:
    Result<ToolReply> runChecked(const ToolSpec& tool, const Arguments& arguments, const Context& context);

    const ToolRegistry& m_registry;
    const Permission& m_permission;
    Gate& m_gate;
    ActivityLog& m_log;
    ActivityFeed* m_feed = nullptr;
    mutable std::mutex m_mutex;
    std::atomic<bool> m_closing = false;
    quint64 m_lastJob = 0;
    std::map<quint64, std::stop_source> m_jobs;
    std::stop_source m_nextStop;
    QCache<std::pair<QString, QString>, bool> m_givenAdvice{1000}; // By caller.
    Clock::time_point m_lastEnded = Clock::now();
    QThreadPool m_workers;
};

} // namespace clawd
