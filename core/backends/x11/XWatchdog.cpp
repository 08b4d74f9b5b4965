#include "core/backends/x11/XWatchdog.h"

#include "core/base/Clock.h"

#include <sys/socket.h>

namespace clawd {
namespace {

// A working server replies within milliseconds, unless another client has grabbed it.
constexpr Millis replyTimeout = 5s;
// Silence is counted in checks, so time during which this process was suspended does not count.
constexpr Millis checkInterval = 500ms;

} // namespace

XWatchdog::XWatchdog(int socket)
    : m_socket(socket), m_thread([this](const std::stop_token& stop) { watch(stop); }) {}

XWatchdog::Guard::Guard(XWatchdog& watchdog) : m_watchdog(watchdog) {
    const std::scoped_lock lock(watchdog.m_mutex);
    ++watchdog.m_guards;
    if (watchdog.m_isIdle)
        watchdog.m_guarded.notify_one();
}

XWatchdog::Guard::~Guard() {
    const std::scoped_lock lock(m_watchdog.m_mutex);
    --m_watchdog.m_guards;
}

void XWatchdog::watch(const std::stop_token& stop) {
    std::unique_lock lock(m_mutex);
    for (Millis silence{}; silence < replyTimeout;) {
        if (m_guards == 0) {
            silence = {};
            m_isIdle = true;
            m_guarded.wait(lock, stop, [this] { return m_guards > 0; });
            m_isIdle = false;
        }
        m_guarded.wait_for(lock, stop, checkInterval, [] { return false; });
        if (stop.stop_requested())
            return;
        silence = m_hasReplied.exchange(false) ? Millis() : silence + checkInterval;
    }
    m_hasTimedOut = true;
    disconnect();
}

void XWatchdog::disconnect() const {
    shutdown(m_socket, SHUT_RDWR);
}

} // namespace clawd
