#pragma once

#include <QtGlobal>

#include <chrono>
#include <stop_token>

namespace clawd {

using namespace std::chrono_literals;
using Millis = std::chrono::milliseconds;

// The steady clock that all waiting goes by. Tests replace its source, so that their waits take no real time.
class Clock {
public:
    using duration = std::chrono::steady_clock::duration;
    using time_point = std::chrono::steady_clock::time_point;

    static time_point now();
    // Returns early if a stop is requested.
    static void sleep(Millis length, const std::stop_token& stop);

    class Source {
    public:
        virtual ~Source() = default;
        virtual time_point now() = 0;
        virtual void sleep(Millis length, const std::stop_token& stop) = 0;
    };
    // For the whole process. Null restores real time.
    static void setSource(Source* source);
};

inline qint64 millisSince(Clock::time_point start) {
    return std::chrono::duration_cast<Millis>(Clock::now() - start).count();
}

} // namespace clawd
