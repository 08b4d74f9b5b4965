#include "core/backends/linux/platform/PosixConsole.h"

#include <QSocketNotifier>

#include <csignal>
#include <sys/eventfd.h>
#include <termios.h>
#include <unistd.h>

namespace clawd {
namespace {

// A signal handler may do next to nothing, so it only sets this flag and wakes the event loop.
std::atomic<bool> endWasRequested = false;
int endRequestEvent = -1;

void noteEndRequest(int /*signal*/) {
    endWasRequested = true;
    eventfd_write(endRequestEvent, 1);
}

} // namespace

void PosixEndRequests::catchRequests(Kinds kinds) {
    if (endRequestEvent < 0)
        endRequestEvent = eventfd(0, EFD_CLOEXEC);
    m_caught = {SIGINT, SIGTERM};
    // Under nohup the hang-up is ignored, and must stay so.
    if (kinds == Kinds::InterruptsAndHangUp && std::signal(SIGHUP, SIG_IGN) != SIG_IGN)
        m_caught << SIGHUP;
    for (const int number : std::as_const(m_caught))
        std::signal(number, noteEndRequest);
}

void PosixEndRequests::stopCatching() {
    for (const int number : std::exchange(m_caught, {}))
        std::signal(number, SIG_DFL);
}

void PosixEndRequests::raise() {
    noteEndRequest(SIGTERM);
}

int PosixEndRequests::descriptor() {
    return endRequestEvent;
}

bool PosixEndRequests::hasArrived() const {
    return endWasRequested;
}

void PosixEndRequests::onArrival(QObject* owner, std::function<void()> handler) {
    auto* notifier = new QSocketNotifier(endRequestEvent, QSocketNotifier::Read, owner);
    QObject::connect(notifier, &QSocketNotifier::activated, owner, [notifier, handler = std::move(handler)] {
        notifier->setEnabled(false);
        handler();
    });
}

bool PosixTerminal::isInteractive() const {
    // A job in the background would be suspended by reading.
    return isatty(STDIN_FILENO) && isatty(STDERR_FILENO) && tcgetpgrp(STDIN_FILENO) == getpgrp();
}

void PosixTerminal::discardTypedInput() {
    tcflush(STDIN_FILENO, TCIFLUSH);
}

Subscription PosixTerminal::hideTyping() {
    termios shown{};
    tcgetattr(STDIN_FILENO, &shown);
    termios hidden = shown;
    hidden.c_lflag = (hidden.c_lflag & ~ECHO) | ECHONL;
    tcsetattr(STDIN_FILENO, TCSAFLUSH, &hidden);
    return {this, [shown](void*) { tcsetattr(STDIN_FILENO, TCSANOW, &shown); }};
}

void PosixTerminal::onInput(QObject* owner, std::function<void(const QByteArray&)> handler) {
    auto* notifier = new QSocketNotifier(STDIN_FILENO, QSocketNotifier::Read, owner);
    QObject::connect(notifier, &QSocketNotifier::activated, owner, [notifier, handler = std::move(handler)] {
        QByteArray bytes(64 * 1024, Qt::Uninitialized);
        bytes.truncate(std::max<ssize_t>(read(STDIN_FILENO, bytes.data(), bytes.size()), 0));
        if (bytes.isEmpty())
            notifier->setEnabled(false);
        handler(bytes);
    });
}

} // namespace clawd
