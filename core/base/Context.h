#pragma once

#include "core/base/Clock.h"
#include "core/base/Result.h"

#include <functional>
#include <memory>
#include <optional>
#include <stop_token>

namespace clawd {

// Keeps a listener or a reservation in force until its last copy is destroyed.
using Subscription = std::shared_ptr<void>;

struct Caller {
    QString id;   // Tells callers apart from one call to the next.
    QString name; // Shown to people, such as "MCP client zed".
    bool isAgent = false;
    bool wantsCompact = false; // Replies in the compact format.
};

// What a run or a test has settled beforehand about a step that needs approval.
enum class RunApproval { Ask, Given, Withheld };

// The recording that an action is a step of.
struct ReplayIdentity {
    QString name;
    QString digest;            // Of its content, so that a changed recording needs a new approval.
    bool isAsRecorded = true;  // The step was not healed, and the replay began at the first step.
    bool hasOtherText = false; // A parameter differs from what was recorded.

    QString keptSecret;       // The parameter that this step types, if its value came from the keyring.
    bool typesSecret = false; // This step types a secret, kept or given.
    RunApproval approval = RunApproval::Ask;
    // If it is set, it is called just before the step's input, which is sent only if it succeeds.
    std::function<Status()> beforeInput;
};

class Deadline;
class EnteredValues;

// What every part of one call shares: who asked, whether they still want it, and how long it may take.
struct Context {
    Caller caller;
    quint64 job = 0;
    std::stop_token stop;
    // Tells the caller why the call is taking long. Called on the job's thread.
    std::function<void(const QString&)> progress = [](const QString&) {};
    // Adds a fact to the call's entry in the activity log. Never pass text that was typed or read.
    std::function<void(const QString& key, const QString& value)> note = [](const QString&, const QString&) {};
    std::optional<ReplayIdentity> replay;
    // Set in a batch or a replay, which must stop if a field does not keep its text.
    std::shared_ptr<EnteredValues> entered;
    // Shared by all copies of this context. Null for work that is not part of a call.
    std::shared_ptr<Deadline> deadline;

    // A copy whose deadline is `limit` from now, or this context's if that comes first.
    Context within(Millis limit) const;
    // Runs `wait` with the deadline on hold. For waiting on a person, which has a time limit of its own.
    void excludeFromDeadline(const std::function<void(const Context&)>& wait) const;

    // Short beside a frame, so that a wait ends as soon as a person could see its result.
    static constexpr Millis pollInterval = 5ms;

    // Fails with `stopped` once the call is cancelled, and with `timeout` once its deadline has passed.
    Status check() const;
    // Polls until the condition holds (true) or the time is up (false). It is tried at least once, and once
    // more at the end. This and `pause` are the only ways to wait, so Stop and the deadline end every wait.
    Result<bool> waitUntil(const std::function<bool()>& condition, Millis timeout,
                           Millis interval = pollInterval) const;
    Status pause(Millis duration) const;
};

} // namespace clawd
