#pragma once

#include "core/base/Clock.h"

#include <functional>
#include <map>
#include <mutex>

namespace clawd::test {

// Replaces real time while it lives. A wait takes no real time: it moves this clock on, and runs the events
// that fall due on the way. So a race is a test with the same result every time.
class FakeClock : private Clock::Source {
public:
    FakeClock() { Clock::setSource(this); }
    ~FakeClock() override { Clock::setSource(nullptr); }

    void after(Millis delay, std::function<void()> event);
    void every(Millis interval, const std::function<void()>& event);
    void advance(Millis length) { sleep(length, {}); }
    Millis elapsed() { return std::chrono::duration_cast<Millis>(now() - m_start); }

private:
    Clock::time_point now() override;
    void sleep(Millis length, const std::stop_token& stop) override;

    const Clock::time_point m_start = std::chrono::steady_clock::now();
    std::recursive_mutex m_mutex;
    Clock::time_point m_now = m_start;
    std::multimap<Clock::time_point, std::function<void()>> m_events;
};

} // namespace clawd::test
