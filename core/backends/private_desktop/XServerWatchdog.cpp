#include "core/backends/private_desktop/XServerWatchdog.h"

#include "core/base/Clock.h"

#include <QScopeGuard>

#include <poll.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

namespace clawd {
namespace {

// How soon a server that has ended is noticed.
constexpr Millis checkInterval = 1s;
// Long enough for a loaded machine or a client's server grab, since the desktop's applications are lost with
// it. Shorter than the time that `clawdcursor stop` waits.
constexpr std::chrono::seconds frozenAfter = 10s;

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

XServerWatchdog::XServerWatchdog(const QString& display, std::function<void(const Error&)> failed)
    : m_thread([display, failed = std::move(failed)](const std::stop_token& stop) {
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
