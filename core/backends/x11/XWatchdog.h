#pragma once

#include <atomic>
#include <condition_variable>
#include <mutex>
#include <thread>

namespace clawd {

// xcb waits for a frozen server for ever, and has no timeout. So this shuts the connection's socket down when a
// guarded operation gets no reply for too long, which makes every xcb call on that connection fail at once.
class XWatchdog {
public:
    explicit XWatchdog(int socket);

    // Guards one operation, such as a click or a window list, for as long as it lives.
    class Guard {
    public:
        explicit Guard(XWatchdog& watchdog);
        ~Guard();
        Guard(const Guard&) = delete;
        Guard& operator=(const Guard&) = delete;

    private:
        XWatchdog& m_watchdog;
    };

    void noteReply() { m_hasReplied.store(true, std::memory_order_relaxed); }
    // Shuts the socket down now.
    void disconnect() const;
    bool hasTimedOut() const { return m_hasTimedOut; }

private:
    void watch(const std::stop_token& stop);

    const int m_socket;
    std::atomic<bool> m_hasReplied = false;
    std::atomic<bool> m_hasTimedOut = false;
    std::mutex m_mutex;
    std::condition_variable_any m_guarded;
    int m_guards = 0;
    bool m_isIdle = false;
    std::jthread m_thread;
};

} // namespace clawd
