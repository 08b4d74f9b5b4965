#include "core/backends/windows/native/Processes.h"

#include <QDir>

#include <array>

#include <sddl.h>

namespace clawd::win {
namespace {

// A token's user or integrity level. Both are a pointer to a security identifier that follows it.
struct TokenIdentifier {
    SID_AND_ATTRIBUTES head;
    std::array<BYTE, SECURITY_MAX_SID_SIZE> rest;
};

bool readToken(HANDLE process, TOKEN_INFORMATION_CLASS part, TokenIdentifier& identifier) {
    HANDLE token = nullptr;
    if (!OpenProcessToken(process, TOKEN_QUERY, &token))
        return false;
    const Handle closer(token);
    DWORD size = 0;
    return GetTokenInformation(token, part, &identifier, sizeof identifier, &size);
}

std::optional<DWORD> integrityOf(HANDLE process) {
    TokenIdentifier level{};
    if (!readToken(process, TokenIntegrityLevel, level))
        return std::nullopt;
    return *GetSidSubAuthority(level.head.Sid, *GetSidSubAuthorityCount(level.head.Sid) - 1);
}

} // namespace

Handle openForQuery(qint64 pid) {
    return owned(OpenProcess(PROCESS_QUERY_LIMITED_INFORMATION, FALSE, DWORD(pid)));
}

QString programOf(qint64 pid) {
    std::array<wchar_t, 4 * MAX_PATH> path{};
    DWORD length = path.size();
    if (!QueryFullProcessImageNameW(openForQuery(pid).get(), 0, path.data(), &length))
        return {};
    return QDir::fromNativeSeparators(QString::fromWCharArray(path.data(), length));
}

QString userOf(HANDLE process) {
    TokenIdentifier user{};
    wchar_t* text = nullptr;
    if (!readToken(process, TokenUser, user) || !ConvertSidToStringSidW(user.head.Sid, &text))
        return {};
    QString identifier = QString::fromWCharArray(text);
    LocalFree(text);
    return identifier;
}

bool outranksUs(qint64 pid) {
    const Handle process = openForQuery(pid);
    const std::optional<DWORD> level = process ? integrityOf(process.get()) : std::nullopt;
    // Where the question itself is refused, so would our input be.
    return level ? level > integrityOf(GetCurrentProcess()) : GetLastError() == ERROR_ACCESS_DENIED;
}

} // namespace clawd::win
