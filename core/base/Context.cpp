#include "core/base/Context.h"

#include <condition_variable>
#include <mutex>

namespace clawd {

Status Context::check() const {
    if (stop.stop_requested())
        return Error{ErrorCode::Stopped, "The call was stopped."};
    return {};
}

Result<bool> Context::waitUntil(const std::function<bool()>& condition, Millis timeout, Millis interval) const {
    const auto deadline = Clock::now() + timeout;
    while (true) {
        TRY(check());
        // A try that began earlier may have missed what happened in time, however late it ends.
        const bool isLast = Clock::now() >= deadline;
        if (condition())
            return true;
        if (isLast) {
            TRY(check());
            return false;
        }
        TRY(pause(std::min(interval, std::chrono::ceil<Millis>(deadline - Clock::now()))));
    }
}

Status Context::pause(Millis duration) const {
    if (duration <= 0ms)
        return check();
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any().wait_for(lock, stop, duration, [] { return false; });
    return check();
}

} // namespace clawd
