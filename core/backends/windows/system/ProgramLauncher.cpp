#include "core/backends/windows/system/ProgramLauncher.h"

#include "core/backends/windows/native/Processes.h"
#include "core/backends/windows/rules/Programs.h"

#include <QDir>
#include <QScopeGuard>

namespace clawd::win {
namespace {

// A started program and, through its job, all that it starts.
struct Started {
    Handle process;
    Handle job;
    std::atomic<qint64> lastWork = 0;

    bool includes(qint64 pid) const {
        BOOL isMember = FALSE;
        return IsProcessInJob(openForQuery(pid).get(), job.get(), &isMember) && isMember;
    }
    std::optional<int> exitCode() const {
        DWORD code = 0;
        const bool hasEnded =
            WaitForSingleObject(process.get(), 0) == WAIT_OBJECT_0 && GetExitCodeProcess(process.get(), &code);
        return hasEnded ? std::optional(int(code)) : std::nullopt;
    }
    bool hasWorkedSinceAsked() {
        JOBOBJECT_BASIC_ACCOUNTING_INFORMATION used{};
        QueryInformationJobObject(job.get(), JobObjectBasicAccountingInformation, &used, sizeof used, nullptr);
        const qint64 work = used.TotalUserTime.QuadPart + used.TotalKernelTime.QuadPart;
        return lastWork.exchange(work) != work;
    }
};

Result<PROCESS_INFORMATION> startSuspended(const Application& application, HANDLE errors) {
    STARTUPINFOEXW startup{{.cb = sizeof startup}};
    SIZE_T size = 0;
    InitializeProcThreadAttributeList(nullptr, 1, 0, &size);
    std::vector<std::byte> attributes(size);
    startup.lpAttributeList = reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(attributes.data());
    InitializeProcThreadAttributeList(startup.lpAttributeList, 1, 0, &size);
    const auto release = qScopeGuard([&] { DeleteProcThreadAttributeList(startup.lpAttributeList); });
    if (errors) {
        // It inherits this handle alone, and so none of our sockets.
        UpdateProcThreadAttribute(startup.lpAttributeList, 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST,
                                  static_cast<void*>(&errors), sizeof errors, nullptr, nullptr);
        startup.StartupInfo.dwFlags = STARTF_USESTDHANDLES;
        startup.StartupInfo.hStdError = errors;
    }
    QStringList words = application.command;
    words.first() = QDir::toNativeSeparators(words.first());
    std::wstring line = joinCommand(words).toStdWString();
    const QString folder =
        QDir::toNativeSeparators(application.folder.isEmpty() ? QDir::homePath() : application.folder);
    PROCESS_INFORMATION started{};
    if (CreateProcessW(wide(words.first()), line.data(), nullptr, nullptr, errors != nullptr,
                       CREATE_SUSPENDED | CREATE_NEW_CONSOLE | EXTENDED_STARTUPINFO_PRESENT, nullptr,
                       wide(folder), &startup.StartupInfo, &started))
        return started;
    if (GetLastError() == ERROR_ELEVATION_REQUIRED)
        return Error{ErrorCode::Blocked, QString("%1 runs only as administrator, so Windows would let "
                                                 "clawdcursor neither read nor operate it.")
                                             .arg(words.first())};
    return Error{ErrorCode::Unsupported, QString("Cannot run %1: %2.").arg(words.first(), lastError())};
}

} // namespace

Result<Launcher::Process> ProgramLauncher::launchLogged(const Application& application,
                                                        const QString& errorLog) {
    if (application.takesPipe)
        return Error{ErrorCode::Unsupported, "On Windows the browser cannot be driven over a pipe yet.",
                     "Remove the setting browserPipe."};
    SECURITY_ATTRIBUTES inherited{sizeof inherited, nullptr, TRUE};
    const Handle errors = errorLog.isEmpty()
                              ? nullptr
                              : owned(CreateFileW(wide(QDir::toNativeSeparators(errorLog)), FILE_APPEND_DATA,
                                                  FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                                                  &inherited, OPEN_ALWAYS, 0, nullptr));
    TRY_SET(const PROCESS_INFORMATION created, startSuspended(application, errors.get()));
    const auto started = std::make_shared<Started>();
    started->process = owned(created.hProcess);
    started->job = owned(CreateJobObjectW(nullptr, nullptr));
    // Some programs start their helpers outside their job, and fail if they may not.
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_BREAKAWAY_OK;
    SetInformationJobObject(started->job.get(), JobObjectExtendedLimitInformation, &limits, sizeof limits);
    AssignProcessToJobObject(started->job.get(), created.hProcess);
    ResumeThread(owned(created.hThread).get());
    return Process{created.dwProcessId, std::bind_front(&Started::includes, started),
                   std::bind_front(&Started::exitCode, started),
                   std::bind_front(&Started::hasWorkedSinceAsked, started),
                   [started] { TerminateJobObject(started->job.get(), 1); }};
}

} // namespace clawd::win
