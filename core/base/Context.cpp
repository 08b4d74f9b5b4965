#include "core/base/Context.h"

#include <atomic>

namespace clawd {

// The end of one call's time, or of one step's within a call.
class Deadline {
public:
    Deadline(Millis limit, std::shared_ptr<Deadline> outer)
        : m_limit(limit), m_end(Clock::now() + limit), m_outer(std::move(outer)) {}

    // This one or an outer one, whichever ends first.
    const Deadline& earliest() const {
        const Deadline* outer = m_outer ? &m_outer->earliest() : this;
        return outer->end() < end() ? *outer : *this;
    }
    Clock::time_point end() const { return m_end; }
    Millis limit() const { return m_limit; }

    void postpone(Clock::duration delay) {
        m_end = end() + delay;
        if (m_outer)
            m_outer->postpone(delay);
    }

private:
    const Millis m_limit;
    std::atomic<Clock::time_point> m_end;
    const std::shared_ptr<Deadline> m_outer;
};

Context Context::within(Millis limit) const {
    Context limited = *this;
    limited.deadline = std::make_shared<Deadline>(limit, deadline);
    return limited;
}

void Context::excludeFromDeadline(const std::function<void(const Context&)>& wait) const {
    Context unlimited = *this;
    unlimited.deadline.reset();
    const auto started = Clock::now();
    wait(unlimited);
    if (deadline)
        deadline->postpone(Clock::now() - started);
}

Status Context::check() const {
    if (stop.stop_requested())
        return Error{ErrorCode::Stopped, "The call was stopped."};
    if (!deadline || Clock::now() < deadline->earliest().end())
        return {};
    const auto limit = std::chrono::ceil<std::chrono::seconds>(deadline->earliest().limit());
    return Error{ErrorCode::Timeout,
                 QString("The call did not finish within its limit of %1 seconds.").arg(limit.count()),
                 "Part of it may have been done, so look before you repeat it."};
}

Result<bool> Context::waitUntil(const std::function<bool()>& condition, Millis timeout, Millis interval) const {
    const auto end = Clock::now() + timeout;
    while (true) {
        TRY(check());
        // A try that began earlier may have missed what happened in time, however late it finishes.
        const bool isLast = Clock::now() >= end;
        if (condition())
            return true;
        if (isLast) {
            TRY(check());
            return false;
        }
        TRY(pause(std::min(interval, std::chrono::ceil<Millis>(end - Clock::now()))));
    }
}

Status Context::pause(Millis duration) const {
    if (deadline)
        duration = std::min(duration, std::chrono::ceil<Millis>(deadline->earliest().end() - Clock::now()));
    if (duration > 0ms)
        Clock::sleep(duration, stop);
    return check();
}

} // namespace clawd
