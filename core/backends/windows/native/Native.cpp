#include "core/base/Native.h"

#include "core/backends/windows/native/Processes.h"

#include <QCoreApplication>
#include <QDir>
#include <QProcess>
#include <QRegularExpression>
#include <QScopeGuard>

#include <aclapi.h>
#include <io.h>
#include <sddl.h>

namespace clawd::native {
namespace {

HANDLE handleOf(const QFile& file) {
    return reinterpret_cast<HANDLE>(_get_osfhandle(file.handle()));
}

QString securityOf(const QString& path, SECURITY_INFORMATION parts) {
    PSECURITY_DESCRIPTOR descriptor = nullptr;
    wchar_t* text = nullptr;
    const auto release = qScopeGuard([&] {
        LocalFree(text);
        LocalFree(descriptor);
    });
    if (GetNamedSecurityInfoW(win::wide(path), SE_FILE_OBJECT, parts, nullptr, nullptr, nullptr, nullptr,
                              &descriptor) != ERROR_SUCCESS ||
        !ConvertSecurityDescriptorToStringSecurityDescriptorW(descriptor, SDDL_REVISION_1, parts, &text,
                                                              nullptr))
        return {};
    return QString::fromWCharArray(text);
}

} // namespace

bool tryLock(QFile& file) {
    // A locked range cannot be read by others, so it lies far past the end.
    OVERLAPPED range{};
    range.OffsetHigh = MAXLONG;
    return LockFileEx(handleOf(file), LOCKFILE_EXCLUSIVE_LOCK | LOCKFILE_FAIL_IMMEDIATELY, 0, 1, 0, &range);
}

bool syncToDisk(QFile& file) {
    return FlushFileBuffers(handleOf(file));
}

QString systemName() {
    return "win32";
}

std::optional<QString> decodeCodePage(const QByteArray& bytes, const QString& encoding) {
    static const QRegularExpression numbered(R"(\A(?:windows|cp|ibm)-?(\d{3,5})\z)");
    const UINT page = numbered.match(encoding.toLower()).captured(1).toUInt();
    QString text(bytes.size(), QChar());
    const int length = MultiByteToWideChar(page, MB_ERR_INVALID_CHARS, bytes.data(), int(bytes.size()),
                                           reinterpret_cast<wchar_t*>(text.data()), int(text.size()));
    return page != 0 && length > 0 ? std::optional(text.first(length)) : std::nullopt;
}

QString homeFolder() {
    return QDir::fromNativeSeparators(qEnvironmentVariable("USERPROFILE", QDir::homePath()));
}

bool restrictToUser(const QString& folder) {
    QString path = QDir::toNativeSeparators(folder);
    const QString entry = "(A;OICI;FA;;;" + win::userOf(GetCurrentProcess()) + ')';
    // Setting it again would visit every file inside.
    if (const QString now = securityOf(path, DACL_SECURITY_INFORMATION);
        now.startsWith("D:P") && now.count('(') == 1 && now.endsWith(entry))
        return true;
    PSECURITY_DESCRIPTOR descriptor = nullptr;
    const auto release = qScopeGuard([&] { LocalFree(descriptor); });
    PACL list = nullptr;
    BOOL unused = FALSE;
    return ConvertStringSecurityDescriptorToSecurityDescriptorW(win::wide("D:P" + entry), SDDL_REVISION_1,
                                                                &descriptor, nullptr) &&
           GetSecurityDescriptorDacl(descriptor, &unused, &list, &unused) &&
           SetNamedSecurityInfoW(reinterpret_cast<wchar_t*>(path.data()), SE_FILE_OBJECT,
                                 DACL_SECURITY_INFORMATION | PROTECTED_DACL_SECURITY_INFORMATION, nullptr,
                                 nullptr, list, nullptr) == ERROR_SUCCESS;
}

bool isOwnedByUser(const QFileInfo& file) {
    const QString owner = securityOf(QDir::toNativeSeparators(file.filePath()), OWNER_SECURITY_INFORMATION);
    // What an administrator makes belongs to their group.
    return owner == "O:" + win::userOf(GetCurrentProcess()) || owner == "O:BA";
}

// Only the user can read the record, so the pipe's server must be theirs.
bool isSocketOfOwner(const QString& socket, const QFileInfo& /*record*/) {
    constexpr DWORD busyTimeoutMs = 1000;
    const QString name = R"(\\.\pipe\)" + socket;
    win::Handle pipe;
    do {
        // Anonymously, so that a stranger's server cannot act as us.
        pipe = win::owned(CreateFileW(win::wide(name), GENERIC_READ | GENERIC_WRITE, 0, nullptr, OPEN_EXISTING,
                                      SECURITY_SQOS_PRESENT | SECURITY_ANONYMOUS, nullptr));
    } while (!pipe && GetLastError() == ERROR_PIPE_BUSY && WaitNamedPipeW(win::wide(name), busyTimeoutMs));
    ULONG server = 0;
    return pipe && GetNamedPipeServerProcessId(pipe.get(), &server) &&
           win::userOf(win::openForQuery(server).get()) == win::userOf(GetCurrentProcess());
}

bool isRoot() {
    return false;
}

void killWithParent(QProcess& child) {
    // Windows closes it when this process ends, and then kills its members.
    static HANDLE job = [] {
        HANDLE made = CreateJobObjectW(nullptr, nullptr);
        JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
        limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
        SetInformationJobObject(made, JobObjectExtendedLimitInformation, &limits, sizeof limits);
        return made;
    }();
    QObject::connect(&child, &QProcess::started, &child, [&child] {
        const auto process =
            OpenProcess(PROCESS_SET_QUOTA | PROCESS_TERMINATE, FALSE, DWORD(child.processId()));
        AssignProcessToJobObject(job, win::owned(process).get());
    });
}

void endWithParent(QProcess& child) {
    QProcessEnvironment environment = child.processEnvironment();
    if (environment.isEmpty())
        environment = QProcessEnvironment::systemEnvironment();
    environment.insert(win::parentVariable, QString::number(QCoreApplication::applicationPid()));
    child.setProcessEnvironment(environment);
    detachFromTerminal(child);
}

void detachFromTerminal(QProcess& child) {
    child.setCreateProcessArgumentsModifier(
        [](QProcess::CreateProcessArguments* arguments) { arguments->flags |= CREATE_NO_WINDOW; });
}

QString programBesideUs(const QString& name) {
    return QCoreApplication::applicationDirPath() + '/' + name + ".exe";
}

// Windows looks in one library at a time. These hold the functions that are asked for.
QFunctionPointer findLoadedFunction(const char* name) {
    for (const wchar_t* library : {L"libgomp-1.dll", L"libomp.dll"})
        if (HMODULE module = GetModuleHandleW(library))
            return reinterpret_cast<QFunctionPointer>(GetProcAddress(module, name));
    return nullptr;
}

} // namespace clawd::native
