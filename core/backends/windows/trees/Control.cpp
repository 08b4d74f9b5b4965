#include "core/backends/windows/trees/Control.h"

#include "core/backends/windows/system/WindowQuery.h"

#include <shellscalingapi.h>

namespace clawd::win {
namespace {

constexpr size_t structureRoom = 512;
// A status bar or a toolbar writes its whole text, whatever room there is. Its length has 16 bits.
constexpr size_t textRoom = 2 * 65536;

// Windows stretches an application that does not scale itself, and it answers in its own pixels.
double stretchOf(HWND window) {
    UINT monitorDpi = 0;
    UINT unused = 0;
    const UINT ownDpi = GetDpiForWindow(window);
    GetDpiForMonitor(MonitorFromWindow(GetAncestor(window, GA_ROOT), MONITOR_DEFAULTTONEAREST),
                     MDT_EFFECTIVE_DPI, &monitorDpi, &unused);
    return monitorDpi != 0 && ownDpi != 0 ? double(monitorDpi) / ownDpi : 1;
}

} // namespace

Control::~Control() {
    // A hung application may yet write there.
    if (m_memory && !m_walk.isHung)
        VirtualFreeEx(m_process.get(), m_memory, 0, MEM_RELEASE);
}

bool Control::isFocused() const {
    return inputStateOf(m_window).hwndFocus == m_window;
}

Element Control::element(Role role) const {
    RECT place{};
    GetWindowRect(m_window, &place);
    Element made{{.handle = QString::number(idOf(m_window), 16), .role = role, .bounds = rectOf(place)}};
    // Some toolkits use the window's handle as its id, and a label's is -1.
    constexpr int highestId = 0xfffe;
    if (const int id = hasStyle(WS_CHILD) ? GetDlgCtrlID(m_window) : 0; id > 0 && id <= highestId)
        made.node.ownId = QString::number(id);
    for (HWND outer = m_window; GetWindowLongW(outer, GWL_STYLE) & WS_CHILD; outer = GetParent(outer))
        if (!IsWindowEnabled(outer))
            made.node.states |= State::Disabled;
    made.node.states.setFlag(State::Focused, isFocused());
    made.calls.isFocused = [window = m_window] { return inputStateOf(window).hwndFocus == window; };
    return made;
}

Element Control::item(Role role, const QString& key, const QString& name, RECT place) const {
    const double stretch = stretchOf(m_window);
    for (LONG* side : {&place.left, &place.top, &place.right, &place.bottom})
        *side = qRound(*side * stretch);
    MapWindowPoints(m_window, nullptr, reinterpret_cast<POINT*>(&place), 2);
    Element made{{.handle = QString::number(idOf(m_window), 16) + ' ' + key,
                  .role = role,
                  .name = name,
                  .bounds = rectOf(place)}};
    made.node.states.setFlag(State::Disabled, hasStyle(WS_DISABLED));
    return made;
}

LRESULT Control::send(UINT message, WPARAM first, LPARAM second) const {
    DWORD_PTR answer = 0;
    if (!m_walk.isHung && !SendMessageTimeoutW(m_window, message, first, second, SMTO_ABORTIFHUNG,
                                               UINT(answerTimeout.count()), &answer))
        m_walk.isHung = GetLastError() == ERROR_TIMEOUT || IsHungAppWindow(GetAncestor(m_window, GA_ROOT));
    return LRESULT(answer);
}

LRESULT Control::send(UINT message, WPARAM first, void* buffer) const {
    return send(message, first, reinterpret_cast<LPARAM>(buffer));
}

QString Control::text() const {
    QString text(std::max<LRESULT>(send(WM_GETTEXTLENGTH), 0) + 1, QChar());
    return text.left(std::max<LRESULT>(send(WM_GETTEXT, text.size(), text.data()), 0));
}

QString Control::itemText(UINT lengthMessage, UINT textMessage, int index) const {
    const LRESULT length = send(lengthMessage, index);
    if (length <= 0)
        return {};
    // The message takes no size, and the item may grow between the two.
    QString text(length + LRESULT(textRoom / 2), QChar());
    return text.left(std::max<LRESULT>(send(textMessage, index, text.data()), 0));
}

bool Control::attach() {
    constexpr DWORD rights =
        PROCESS_VM_OPERATION | PROCESS_VM_READ | PROCESS_VM_WRITE | PROCESS_QUERY_LIMITED_INFORMATION;
    if (!m_process) {
        m_process = owned(OpenProcess(rights, FALSE, DWORD(processOf(m_window))));
        m_memory = static_cast<std::byte*>(VirtualAllocEx(m_process.get(), nullptr, structureRoom + textRoom,
                                                          MEM_COMMIT | MEM_RESERVE, PAGE_READWRITE));
    }
    return m_memory != nullptr;
}

bool Control::is32Bit() {
    BOOL isEmulated = FALSE;
    return attach() && IsWow64Process(m_process.get(), &isEmulated) && isEmulated;
}

LRESULT Control::exchangeBytes(UINT message, WPARAM first, void* bytes, size_t size) {
    if (!attach() || !WriteProcessMemory(m_process.get(), m_memory, bytes, size, nullptr))
        return 0;
    const LRESULT answer = send(message, first, m_memory);
    return ReadProcessMemory(m_process.get(), m_memory, bytes, size, nullptr) ? answer : 0;
}

quintptr Control::textAddress() {
    constexpr wchar_t end = 0;
    if (!attach() || !WriteProcessMemory(m_process.get(), m_memory + structureRoom, &end, sizeof end, nullptr))
        return 0;
    return reinterpret_cast<quintptr>(m_memory + structureRoom);
}

QString Control::textAt(quintptr address) {
    std::array<wchar_t, longestText + 1> text{};
    // A control may point to a text of its own, near the end of what can be read.
    for (size_t size = 2 * size_t(longestText); size > 0 && attach(); size /= 2)
        if (ReadProcessMemory(m_process.get(), reinterpret_cast<void*>(address), text.data(), size, nullptr))
            break;
    return QString::fromWCharArray(text.data());
}

} // namespace clawd::win
