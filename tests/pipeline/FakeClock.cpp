#include "FakeClock.h"

namespace clawd::test {

void FakeClock::after(Millis delay, std::function<void()> event) {
    const std::scoped_lock lock(m_mutex);
    m_events.emplace(m_now + delay, std::move(event));
}

void FakeClock::every(Millis interval, const std::function<void()>& event) {
    after(interval, [this, interval, event] {
        event();
        every(interval, event);
    });
}

Clock::time_point FakeClock::now() {
    const std::scoped_lock lock(m_mutex);
    return m_now;
}

void FakeClock::sleep(Millis length, const std::stop_token& stop) {
    const std::scoped_lock lock(m_mutex);
    const auto end = m_now + length;
    while (!stop.stop_requested() && !m_events.empty() && m_events.begin()->first <= end) {
        const auto event = m_events.extract(m_events.begin());
        m_now = std::max(m_now, event.key());
        event.mapped()();
    }
    if (!stop.stop_requested())
        m_now = std::max(m_now, end);
}

} // namespace clawd::test
