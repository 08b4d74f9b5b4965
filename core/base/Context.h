#pragma once

#include "core/base/Result.h"

#include <chrono>
#include <functional>
#include <stop_token>

namespace clawd {

using Clock = std::chrono::steady_clock;
using Millis = std::chrono::milliseconds;
using namespace std::chrono_literals;

inline qint64 millisSince(Clock::time_point start) {
    return std::chrono::duration_cast<Millis>(Clock::now() - start).count();
}

struct Caller {
    QString id;   // Tells callers apart from one call to the next.
    QString name; // Shown to people, such as "MCP client zed".
    bool isAgent = false;
};

// What every step of one call shares: who asked, and whether they still want it.
struct Context {
    Caller caller;
    quint64 job = 0;
    std::stop_token stop;
    // Tells the caller why the call is taking long. Called on the job's thread.
    std::function<void(const QString&)> progress = [](const QString&) {};
    // Adds a fact to the call's entry in the activity log. Never pass text that was typed or read.
    std::function<void(const QString& key, const QString& value)> note = [](const QString&, const QString&) {};

    // Fails with `stopped` once the call is cancelled.
    Status check() const;

    // Polls until the condition holds (true) or the time is up (false). It is tried at least once, and once
    // more at the end. This and `pause` are the only ways to wait, so that Stop reaches every wait.
    Result<bool> waitUntil(const std::function<bool()>& condition, Millis timeout, Millis interval = 5ms) const;

    Status pause(Millis duration) const;
};

} // namespace clawd
