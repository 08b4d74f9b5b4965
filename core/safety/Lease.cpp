#include "core/safety/Lease.h"

namespace clawd {

Result<Lease::Hold> Lease::acquire(const Context& context, Millis timeout) {
    std::unique_lock lock(m_mutex);
    m_waiting.push_back(context.job);
    lock.unlock();
    const auto take = [&] {
        const std::scoped_lock again(m_mutex);
        if (m_depth > 0 ? m_job != context.job : m_waiting.front() != context.job)
            return false;
        m_job = context.job;
        m_holder = context.caller.name;
        ++m_depth;
        return true;
    };
    const Result<bool> taken = context.waitUntil(take, timeout, 2ms);
    lock.lock();
    std::erase(m_waiting, context.job);
    TRY(taken);
    if (!*taken)
        return Error{ErrorCode::Busy, QString("The desktop is in use by %1.").arg(m_holder),
                     "Try again shortly."};
    return Hold(this, [](Lease* lease) {
        const std::scoped_lock again(lease->m_mutex);
        --lease->m_depth;
    });
}

bool Lease::isHeld() const {
    const std::scoped_lock lock(m_mutex);
    return m_depth > 0;
}

} // namespace clawd
