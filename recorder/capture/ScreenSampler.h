#pragma once

#include "core/locate/Observer.h"

#include <condition_variable>
#include <deque>
#include <thread>

namespace clawd {

// The windows and pixels at one time. These are quick to read, so there is always a recent sample.
struct ScreenSample {
    Clock::time_point time;
    WindowList windows;
    Frame frame;
    quint64 copies = 0; // The clipboard's generation.

    // The window, popup or title bar at a point.
    const Window* hitWindowAt(ScreenPoint point) const;
};

// One read of a window's accessibility tree. A read is slow, so an input may fall between its start and its
// end.
struct TreeSample {
    Clock::time_point began;
    Clock::time_point ended;
    View view;
    Frame frame; // The screen when the read began.
};
using TreeSamples = QList<std::shared_ptr<const TreeSample>>;

// Samples the screen and the trees throughout a recording, because what a click hit may be gone by the time the
// click is reported. Safe to use from any thread.
class ScreenSampler {
public:
    // Returns once it has sampled the active window. With a `pid`, it reads no other process.
    ScreenSampler(const Observer& observer, qint64 pid);

    // Call it after input. The window under the pointer is sampled as well as the active one.
    void requestTreeSample(std::optional<ScreenPoint> pointer);
    // Call it when a gesture begins, so that the tree samples around that time are kept.
    void markGesture(Clock::time_point began);
    void add(TreeSample sample);

    ScreenSample screenBefore(Clock::time_point time) const;
    // Oldest first.
    TreeSamples treeSamplesOf(WindowId window) const;
    // Waits for a sample of the window that began after that time. Gives up if the window has gone or hangs.
    void awaitTreeSample(WindowId window, Clock::time_point after);
    // Drops all but the last two tree samples of each window from before that time.
    void forgetBefore(Clock::time_point time);

private:
    void sampleScreen();
    void sampleScreenUntil(const std::stop_token& stop);
    void sampleTree(const Window& window);
    void sampleTreesUntil(const std::stop_token& stop);
    QList<Window> windowsToRead(const WindowList& windows);

    const Observer& m_observer;
    const qint64 m_pid;
    mutable std::mutex m_mutex;
    std::condition_variable_any m_changed;
    bool m_isTreeSampleDue = true;
    std::optional<ScreenPoint> m_pointer;
    WindowId m_awaitedWindow = 0;
    Clock::time_point m_lastGestureBegan;
    Clock::time_point m_nextFrame;
    std::stop_source m_treeReadStop;
    std::deque<ScreenSample> m_screenSamples;
    QHash<WindowId, TreeSamples> m_treeSamples;
    std::jthread m_screenThread;
    std::jthread m_treeThread;
};

} // namespace clawd
