#include "core/backends/freedesktop/ProcessLauncher.h"

#include "core/backends/freedesktop/CappedLogPipe.h"
#include "core/backends/freedesktop/TreeSwitches.h"
#include "core/base/Files.h"

#include <QDir>
#include <QProcess>
#include <QUuid>

#include <csignal>
#include <fcntl.h>
#include <spawn.h>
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
                                const CappedLogPipe* errors) {
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO})
        posix_spawn_file_actions_addopen(&files, stream, "/dev/null", O_RDWR, 0);
    if (errors)
        posix_spawn_file_actions_adddup2(&files, errors->writingEnd(), STDERR_FILENO);
    posix_spawn_file_actions_addclosefrom_np(&files, STDERR_FILENO + 1);
    posix_spawn_file_actions_addchdir_np(&files, QFile::encodeName(QDir::homePath()).constData());

    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    sigset_t signalSet;
    sigemptyset(&signalSet);
    posix_spawnattr_setsigmask(&attributes, &signalSet);
    sigfillset(&signalSet);
    // The program may outlive us, the reader of its error pipe, so it must keep ignoring SIGPIPE.
    if (errors)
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
    TRY_SET(const pid_t pid, spawnInOwnSession(application.command, environment, errors.get()));
    if (errors)
        std::thread(&CappedLogPipe::follow, errors).detach();

    const auto exitCode = std::make_shared<std::atomic<int>>(-1);
    std::thread([pid, exitCode, errors] {
        int status = 0;
        while (waitpid(pid, &status, 0) < 0 && errno == EINTR) {
        }
        // A caller that sees the exit code reads the log next, so the log must be complete first.
        if (errors)
            errors->catchUp();
        *exitCode = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
    }).detach();

    const auto started = [pid, mark](qint64 other) {
        return getsid(pid_t(other)) == pid ||
               readFile(QString("/proc/%1/environ").arg(other)).valueOr({}).contains(mark);
    };
    return Process{pid, started,
                   [exitCode] { return *exitCode < 0 ? std::nullopt : std::optional<int>(*exitCode); },
                   std::bind_front(isSessionBusy, pid), [pid] { kill(-pid, SIGTERM); }};
}

} // namespace clawd
