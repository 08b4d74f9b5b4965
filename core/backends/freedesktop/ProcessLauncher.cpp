#include "core/backends/freedesktop/ProcessLauncher.h"

#include "core/backends/freedesktop/CappedLogPipe.h"
#include "core/backends/freedesktop/TreeSwitches.h"
#include "core/base/Files.h"

#include <QDir>
#include <QProcess>
#include <QStandardPaths>
#include <QUuid>

#include <csignal>
#include <fcntl.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <thread>

namespace clawd {
namespace {

// The pointers that exec wants, into strings that stay alive with it.
struct CStrings {
    explicit CStrings(const QStringList& strings) {
        for (const QString& string : strings)
            storage << string.toLocal8Bit();
        for (QByteArray& string : storage)
            pointers.push_back(string.data());
        pointers.push_back(nullptr);
    }
    QByteArrayList storage;
    std::vector<char*> pointers;
};

// QProcess::startDetached would do, but it cannot tell how a launcher that fails at once ended.
Result<pid_t> spawnInOwnSession(const QStringList& command, const QProcessEnvironment& environment,
                                const QList<int>& streams, bool keepsIgnoringSigpipe,
                                const QString& folder = {}) {
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    for (int stream = 0; stream < streams.size(); ++stream)
        if (streams.at(stream) < 0)
            posix_spawn_file_actions_addopen(&files, stream, "/dev/null", O_RDWR, 0);
        else
            posix_spawn_file_actions_adddup2(&files, streams.at(stream), stream);
    posix_spawn_file_actions_addclosefrom_np(&files, int(streams.size()));
    posix_spawn_file_actions_addchdir_np(
        &files, QFile::encodeName(folder.isEmpty() ? QDir::homePath() : folder).constData());

    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    sigset_t signalSet;
    sigemptyset(&signalSet);
    posix_spawnattr_setsigmask(&attributes, &signalSet);
    sigfillset(&signalSet);
    if (keepsIgnoringSigpipe)
        sigdelset(&signalSet, SIGPIPE);
    posix_spawnattr_setsigdefault(&attributes, &signalSet);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF);

    CStrings arguments(command);
    CStrings variables(environment.toStringList());
    pid_t pid = 0;
    const int failure = posix_spawn(&pid, arguments.pointers[0], &files, &attributes, arguments.pointers.data(),
                                    variables.pointers.data());
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&files);
    if (failure != 0)
        return Error{ErrorCode::Unsupported,
                     QString("Cannot run %1: %2.").arg(command.first(), qt_error_string(failure))};
    return pid;
}

// Gives the exit code.
int awaitExit(pid_t pid) {
    int status = 0;
    while (waitpid(pid, &status, 0) < 0 && errno == EINTR) {
    }
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

// A pipe whose last bytes are kept in memory. `tail` reads it, since the program that writes may outlive us.
struct ErrorTail {
    ErrorTail() {
        std::array<int, 2> ends{};
        if (!kept.open(memfd_create("errors", MFD_CLOEXEC), QIODevice::ReadOnly, QFile::AutoCloseHandle) ||
            pipe2(ends.data(), O_CLOEXEC) != 0)
            return;
        const auto reader = spawnInOwnSession({QStandardPaths::findExecutable("tail"), "-c", "600"}, {},
                                              {ends[0], kept.handle(), -1}, false);
        close(ends[0]);
        if (!reader) {
            close(ends[1]);
            return;
        }
        writingEnd = ends[1];
        std::thread(awaitExit, *reader).detach();
    }

    QFile kept;
    int writingEnd = -1; // To be closed once the program has it.
};

bool isSessionBusy(pid_t leader) {
    return std::ranges::any_of(QDir("/proc").entryList({"[0-9]*"}, QDir::Dirs), [&](const QString& pid) {
        if (getsid(pid.toInt()) != leader)
            return false;
        const QString state =
            QString::fromUtf8(readFile("/proc/" + pid + "/stat").valueOr({})).section(") ", -1);
        return state.startsWith('R') || state.startsWith('D');
    });
}

} // namespace

Result<Launcher::Process> ProcessLauncher::launchLogged(const Application& application,
                                                        const QString& errorLog) {
    QProcessEnvironment environment = m_environment;
    switchTreesOn(environment, application.command.value(0));
    // Inherited by every descendant, so a window is recognised behind wrapper scripts that fork and exit.
    const QByteArray mark = QUuid::createUuid().toByteArray(QUuid::Id128);
    environment.insert("CLAWDCURSOR_LAUNCH", mark);
    TRY_SET(const auto errors,
            errorLog.isEmpty() ? std::shared_ptr<CappedLogPipe>() : CappedLogPipe::into(errorLog));
    const auto tail = errors ? nullptr : std::make_shared<ErrorTail>();
    QList<int> streams{-1, -1, errors ? errors->writingEnd() : tail->writingEnd};
    std::array<int, 2> pipeEnds{-1, -1};
    if (application.takesPipe && socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, pipeEnds.data()) == 0)
        streams += {pipeEnds[1], pipeEnds[1]};
    // A program that writes to our own pipe may outlive its reader, so it must keep ignoring SIGPIPE.
    const auto spawned =
        spawnInOwnSession(application.command, environment, streams, bool(errors), application.folder);
    if (tail && tail->writingEnd >= 0)
        close(tail->writingEnd);
    if (application.takesPipe)
        close(pipeEnds[1]);
    if (application.takesPipe && !spawned)
        close(pipeEnds[0]);
    TRY_SET(const pid_t pid, spawned);
    if (errors)
        std::thread(&CappedLogPipe::follow, errors).detach();

    const auto exitCode = std::make_shared<std::atomic<int>>(-1);
    std::thread([pid, exitCode, errors] {
        const int code = awaitExit(pid);
        // A caller that sees the exit code reads the log next, so the log must be complete first.
        if (errors)
            errors->catchUp();
        *exitCode = code;
    }).detach();

    const auto started = [pid, mark](qint64 other) {
        return getsid(pid_t(other)) == pid ||
               readFile(QString("/proc/%1/environ").arg(other)).valueOr({}).contains(mark);
    };
    return Process{
        pid,
        started,
        [exitCode] { return *exitCode < 0 ? std::nullopt : std::optional<int>(*exitCode); },
        std::bind_front(isSessionBusy, pid),
        [pid] { kill(-pid, SIGTERM); },
        [tail] { return tail && tail->kept.seek(0) ? QString::fromUtf8(tail->kept.readAll()) : QString(); },
        pipeEnds[0]};
}

} // namespace clawd
