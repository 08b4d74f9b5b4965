#pragma once

#include <QString>

#include <array>
#include <memory>
#include <span>

#include <windows.h>

// Handles, strings and errors, as Windows' calls take and give them.
namespace clawd::win {

struct HandleCloser {
    void operator()(HANDLE handle) const { CloseHandle(handle); }
};
using Handle = std::unique_ptr<void, HandleCloser>;

// Calls differ in how they spell failure.
inline Handle owned(HANDLE handle) {
    return Handle(handle == INVALID_HANDLE_VALUE ? nullptr : handle);
}

// Valid while the string lives and is not changed.
inline const wchar_t* wide(const QString& text) {
    return reinterpret_cast<const wchar_t*>(text.utf16());
}

// Windows' words for the last call's failure, without their full stop.
inline QString lastError() {
    const QString words = qt_error_string(int(GetLastError())).trimmed();
    return words.endsWith('.') ? words.chopped(1) : words;
}

} // namespace clawd::win
