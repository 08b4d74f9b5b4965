#include "core/base/Clock.h"

#include <atomic>
#include <condition_variable>
#include <mutex>

namespace clawd {
namespace {

std::atomic<Clock::Source*> replacedSource = nullptr;

} // namespace

Clock::time_point Clock::now() {
    Source* source = replacedSource;
    return source ? source->now() : std::chrono::steady_clock::now();
}

void Clock::sleep(Millis length, const std::stop_token& stop) {
    if (Source* source = replacedSource)
        return source->sleep(length, stop);
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any().wait_for(lock, stop, length, [] { return false; });
}

void Clock::setSource(Source* source) {
    replacedSource = source;
}

} // namespace clawd
