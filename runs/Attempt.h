#pragma once

#include "core/guides/Recording.h"

#include <QJsonArray>

namespace clawd {

// What a runner asks of a desktop.
struct Order {
    enum class Part {
        Steps,
        LookUp,  // `look_up` and `already_done`. The attempt ends as skipped if the job has been done.
        Cleanup, // Nothing but that.
    };

    const Recording* flow = nullptr;
    Part part = Part::Steps;
    ParameterValues parameters;
    bool setsUp = false;   // First.
    bool cleansUp = false; // Afterwards.
};

// What came of an order.
struct Attempt {
    action::Stop::Ending ending = action::Stop::Ending::Done;
    std::optional<ErrorCode> failure;
    QString message;
    bool verified = false;
    bool healed = false;
    bool refusesValue = false;    // The failure is that a control did not take a value.
    bool isCommitInDoubt = false; // Nothing followed a commit, or something that speaks against it.
    bool isContradicted = false; // That holds for a marked commit, or any step has met the contrary of success.
    bool hasCleanupFailed = false;
    QJsonObject outputs;
    QJsonArray steps;
    QString complaint; // Holds the application's words, if it has refused something.

    static Attempt failed(const Error& error) { return {.failure = error.code, .message = error.sentence()}; }
    static Attempt fromJson(const QJsonObject& json);
    QJsonObject toJson() const;
};

// One desktop, for one thread.
class RunWorker {
public:
    virtual ~RunWorker() = default;

    // `beforeCommit` is called before each commit, which is made only if it succeeds. It may be empty.
    virtual Attempt perform(const Order& order, const std::function<Status()>& beforeCommit) = 0;
    // A private desktop ends, and the next order gets a new one.
    virtual void endDesktop() = 0;
    virtual bool isPrivate() const = 0;
};

using MakeWorker = std::function<std::unique_ptr<RunWorker>()>;

// Calls `work` on so many threads, each with a worker of its own, and waits for them.
void onEachWorker(int count, const MakeWorker& make, const std::function<void(RunWorker&)>& work);

// Whether the flow, or one that it calls, has a step that is marked as a commit.
bool marksCommits(const Recording& flow);

// Whether the setup or the cleanup uses one of these parameters, so that both must run for each row.
bool setsUpEachRow(const Recording& flow, const QList<Parameter>& ofRows);
// Fails if a commit stands where a run would repeat it, or make it only after its row is done.
Status checkPlacesOfCommits(const Recording& flow, const QList<Parameter>& ofRows);

} // namespace clawd
