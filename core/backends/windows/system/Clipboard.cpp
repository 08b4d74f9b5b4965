#include "core/backends/windows/system/Clipboard.h"

#include "core/backends/windows/rules/Labels.h"
#include "core/backends/windows/system/WindowQuery.h"

#include <QScopeGuard>

namespace clawd::win {
namespace {

// Clipboard managers open it for a moment after every copy.
Status openClipboard(HWND owner, const Context& context) {
    TRY_SET(const bool isOpen, context.waitUntil([owner] { return OpenClipboard(owner) != 0; }, 1s));
    if (!isOpen)
        return Error{ErrorCode::Busy, "Another program is holding the clipboard.", "Try again shortly."};
    return {};
}

} // namespace

Result<QString> Clipboard::text(const Context& context) {
    // An owner may make its text only when it is asked, and Windows would wait 30 seconds for a hung one.
    if (HWND owner = GetClipboardOwner())
        TRY(checkResponds({.id = idOf(owner), .title = "The clipboard's owner"}, context));
    TRY(openClipboard(nullptr, context));
    const auto close = qScopeGuard(CloseClipboard);
    HANDLE memory = GetClipboardData(CF_UNICODETEXT);
    const auto* units = memory ? static_cast<const wchar_t*>(GlobalLock(memory)) : nullptr;
    if (!units)
        return QString();
    const QString text = QString::fromWCharArray(units, qsizetype(wcsnlen(units, GlobalSize(memory) / 2)));
    GlobalUnlock(memory);
    return withPlainLineEnds(text);
}

quint64 Clipboard::generation() {
    return GetClipboardSequenceNumber();
}

Status Clipboard::setText(const QString& text) {
    // Writing needs an owner. The text stays when that is gone.
    HWND owner = CreateWindowW(L"STATIC", nullptr, 0, 0, 0, 0, 0, HWND_MESSAGE, nullptr, nullptr, nullptr);
    const auto destroy = qScopeGuard([owner] { DestroyWindow(owner); });
    TRY(openClipboard(owner, {}));
    const auto close = qScopeGuard(CloseClipboard);
    const QString stored = withPlainLineEnds(text).replace('\n', "\r\n");
    HANDLE memory = GlobalAlloc(GMEM_MOVEABLE | GMEM_ZEROINIT, 2 * size_t(stored.size() + 1));
    if (auto* units = static_cast<wchar_t*>(GlobalLock(memory))) {
        stored.toWCharArray(units);
        GlobalUnlock(memory);
        if (EmptyClipboard() && SetClipboardData(CF_UNICODETEXT, memory))
            return {};
    }
    const QString cause = lastError();
    GlobalFree(memory);
    return Error{ErrorCode::Unsupported, QString("The clipboard did not take the text: %1.").arg(cause)};
}

} // namespace clawd::win
