#pragma once

#include "core/base/Context.h"

#include <condition_variable>
#include <mutex>
#include <thread>

namespace clawd {

// Runs a function on a thread of its own when asked. Any number of requests during a run lead to one more run.
// The destructor stops the function's context and waits for it, so declare the job after whatever it uses.
class BackgroundJob {
public:
    explicit BackgroundJob(std::function<void(const Context&)> work)
        : m_work(std::move(work)), m_thread([this](const std::stop_token& stop) { serve(stop); }) {}

    void request() {
        const std::scoped_lock lock(m_mutex);
        m_isRequested = true;
        m_requested.notify_one();
    }

private:
    void serve(const std::stop_token& stop) {
        std::unique_lock lock(m_mutex);
        while (m_requested.wait(lock, stop, [this] { return m_isRequested; }) && !stop.stop_requested()) {
            m_isRequested = false;
            lock.unlock();
            m_work(Context{.stop = stop});
            lock.lock();
        }
    }

    const std::function<void(const Context&)> m_work;
    std::mutex m_mutex;
    std::condition_variable_any m_requested;
    bool m_isRequested = false;
    std::jthread m_thread;
};

} // namespace clawd
