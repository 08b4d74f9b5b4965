#pragma once

#include "app/inspect/Notifier.h"
#include "app/inspect/Worker.h"

#include <QDateTime>
#include <QJsonObject>

namespace clawd {

struct ReplayState;

// How each job has ended when it last ran as a whole, kept in last-results.json. Lives on the GUI thread.
class LastResults {
public:
    enum class Kind { Worked, NeedsLook, Failed };
    struct Entry {
        Kind kind = Kind::Worked;
        QDateTime time;
    };

    std::optional<Entry> of(const QString& guide, const QString& job) const;
    void note(const QString& guide, const QString& job, Kind kind);
    // A part of a job, a row of a run, and one that is still running do not count.
    void note(const ReplayState& replay);
    // Takes in what other hosts have noted.
    void reload();

    Notifier<> changed;

private:
    QJsonObject m_jobs;
    Worker m_worker;
};

} // namespace clawd
