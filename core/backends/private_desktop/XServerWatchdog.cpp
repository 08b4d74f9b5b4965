#include "core/backends/private_desktop/XServerWatchdog.h"

#include "core/base/Clock.h"

#include <QScopeGuard>

#include <poll.h>
#include <sys/eventfd.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <sys/un.h>
#include <unistd.h>

namespace clawd {
namespace {

// While the host is ending, the server is checked this often.
constexpr Millis checkInterval = 200ms;
// Long enough for a loaded machine, and shorter than the time that `clawdcursor stop` waits.
constexpr std::chrono::seconds frozenAfter = 5s;

// Returns when the process ends, `endRequest` becomes readable, or a stop is requested.
void awaitEnd(qint64 process, int endRequest, const std::stop_token& stop) {
    std::array<pollfd, 3> events{{{int(syscall(SYS_pidfd_open, pid_t(process), 0)), POLLIN},
                                  {eventfd(0, EFD_CLOEXEC), POLLIN},
                                  {endRequest, POLLIN}}};
    const auto closing = qScopeGuard([&] {
        close(events[0].fd);
        close(events[1].fd);
    });
    const std::stop_callback wake(stop, [&] { eventfd_write(events[1].fd, 1); });
    while (poll(events.data(), events.size(), -1) < 0 && errno == EINTR) {
    }
}

// Opens a connection by hand, since xcb cannot give up on one. Any answer will do, even a refusal.
Status greetServer(const QString& display) {
    const QString hint = "Its applications have ended with it. Start the private desktop again.";
    const int connection = socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0);
    if (connection < 0)
        return {};
    const auto closing = qScopeGuard([connection] { close(connection); });
    const QByteArray abstractName = '\0' + ("/tmp/.X11-unix/X" + display.mid(1)).toLatin1();
    sockaddr_un address{.sun_family = AF_UNIX};
    std::ranges::copy(abstractName, address.sun_path);
    if (connect(connection, reinterpret_cast<const sockaddr*>(&address),
                offsetof(sockaddr_un, sun_path) + abstractName.size()) != 0) {
        if (errno != ECONNREFUSED)
            return {};
        return Error{ErrorCode::NotResponding, "The private desktop's X server has ended.", hint};
    }
    // Little-endian, protocol 11.0, no authorisation.
    constexpr std::array<char, 12> setupRequest{'l', 0, 11};
    send(connection, setupRequest.data(), setupRequest.size(), MSG_NOSIGNAL);
    pollfd answer{.fd = connection, .events = POLLIN};
    if (poll(&answer, 1, int(Millis(frozenAfter).count())) != 0)
        return {};
    return Error{ErrorCode::Timeout,
                 QString("The private desktop's X server did not answer for %1 seconds, and was killed.")
                     .arg(frozenAfter.count()),
                 hint};
}

} // namespace

XServerWatchdog::XServerWatchdog(const QString& display, qint64 server, int endRequest,
                                 std::function<void(const Error&)> failed)
    : m_thread([=, failed = std::move(failed)](const std::stop_token& stop) {
          awaitEnd(server, endRequest, stop);
          Status health;
          while (health && !stop.stop_requested()) {
              health = greetServer(display);
              if (health)
                  Clock::sleep(checkInterval, stop);
          }
          if (!stop.stop_requested())
              failed(health.error());
      }) {}

} // namespace clawd
