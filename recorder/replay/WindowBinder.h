#pragma once

#include "core/guides/Recording.h"
#include "core/model/Window.h"

namespace clawd {

// Which of the desktop's windows each of a recording's windows is, for the length of one replay.
class WindowBinder {
public:
    explicit WindowBinder(QList<RecordedWindow> recorded) : m_recorded(std::move(recorded)) {}

    // Once found, it stays the same window. Several that could be it are `ambiguous`.
    Result<Window> find(int number, const WindowList& windows);
    // The replay has opened this one, so it is meant before any other.
    void noteOpened(WindowId id) { m_opened.prepend(id); }
    // Whether starting the application might give that window.
    bool needsStart(int number, const WindowList& windows) const;

    // True only the first time, so that an application is started once.
    bool takeStart(int number) { return !std::exchange(m_wasStarted[number], true); }
    bool wasUsed(int number) const { return m_used.contains(number); }
    // A step has been done in it, which may have changed its title.
    void noteUsed(int number) { m_used << number; }

    // For a replay that goes on from another, whose windows may have closed since.
    void forgetClosed(const WindowList& windows);

private:
    QList<Window> candidates(int number, const WindowList& windows) const;

    QList<RecordedWindow> m_recorded;
    QHash<int, WindowId> m_bound;
    QList<WindowId> m_opened;
    QHash<int, bool> m_wasStarted;
    QSet<int> m_used;
};

} // namespace clawd
