#pragma once

#include "core/backends/windows/trees/Element.h"

namespace clawd::win {

// A window of another process, and the messages that can be sent to it. After one has timed out, the rest of
// the walk's return 0 at once.
class Control {
public:
    Control(HWND window, Walk& walk) : m_window(window), m_walk(walk) {}
    ~Control();
    Q_DISABLE_COPY_MOVE(Control)

    HWND window() const { return m_window; }
    Walk& walk() const { return m_walk; }
    bool hasStyle(LONG style) const { return (GetWindowLongW(m_window, GWL_STYLE) & style) != 0; }
    bool isFocused() const;
    // With its handle, place, and whether it is enabled and focused.
    Element element(Role role) const;
    // One of its items, whose place is in its own client coordinates.
    Element item(Role role, const QString& key, const QString& name, RECT place) const;

    LRESULT send(UINT message, WPARAM first = 0, LPARAM second = 0) const;
    // For the oldest controls' messages, whose buffers Windows copies between processes.
    LRESULT send(UINT message, WPARAM first, void* buffer) const;
    QString text() const;
    QString itemText(UINT lengthMessage, UINT textMessage, int index) const;

    // The common controls take only addresses in their own process.

    // Its structures hold pointers of 32 bits.
    bool is32Bit();
    // Copies the structure there, sends its address, and copies it back.
    template <typename Structure>
    LRESULT exchange(UINT message, WPARAM first, Structure& structure) {
        return exchangeBytes(message, first, &structure, sizeof structure);
    }
    // Room there for `longestText` characters, and what it holds now.
    static constexpr int longestText = 1024;
    quintptr textAddress();
    QString textAt(quintptr address);

private:
    bool attach();
    LRESULT exchangeBytes(UINT message, WPARAM first, void* bytes, size_t size);

    HWND m_window;
    Walk& m_walk;
    Handle m_process;
    std::byte* m_memory = nullptr;
};

} // namespace clawd::win
