#pragma once

#include "core/locate/Observer.h"

#include <condition_variable>
#include <deque>
#include <thread>

namespace clawd {

// The windows and pixels at one time. These are quick to get, so there is always a recent one.
struct ScreenSample {
    Clock::time_point time;
    WindowList windows;
    Frame frame;
    quint64 copies = 0; // The clipboard's generation.

    // The window, popup or title bar at a point.
    const Window* surfaceAt(ScreenPoint point) const;
};

// One read of a window's tree. It takes a while, so it may straddle an input.
struct TreeSample {
    Clock::time_point began;
    Clock::time_point ended;
    View view;
    Frame frame; // As it began.
};
using TreeSamples = QList<std::shared_ptr<const TreeSample>>;

// Keeps looking while a person records, since what a click hit may be gone by the time we hear of it.
// Safe to use from any thread.
class ScreenSampler {
public:
    // Returns once it has seen the active window. With a `pid`, it reads no other process.
    ScreenSampler(const Observer& observer, qint64 pid);

    // Something happened there, so another look is due.
    void stir(std::optional<ScreenPoint> pointer);
    // A gesture begins. The glances around each such time are kept.
    void mark(Clock::time_point time);
    void add(TreeSample treeSample);

    ScreenSample momentBefore(Clock::time_point time) const;
    // Oldest first.
    TreeSamples treeSamplesAt(WindowId window) const;
    // Returns once a glance at the window that began after that time has ended, or none is to be had.
    void awaitTreeSample(WindowId window, Clock::time_point after, Millis timeout);
    // Keeps only the last glance at each window from before that time.
    void forgetBefore(Clock::time_point time);

private:
    void takeMoment();
    void watchPixels(const std::stop_token& stop);
    void watchTrees(const std::stop_token& stop);
    QList<Window> windowsToRead(const WindowList& windows);
    void treeSampleAt(const Window& window);

    const Observer& m_observer;
    const qint64 m_pid;
    mutable std::mutex m_mutex;
    std::condition_variable_any m_stirred;
    bool m_due = true;
    std::optional<ScreenPoint> m_pointer;
    WindowId m_wanted = 0;
    Clock::time_point m_lastMark;
    Clock::time_point m_nextFrame;
    std::stop_source m_reading;
    std::deque<ScreenSample> m_moments;
    QHash<WindowId, TreeSamples> m_treeSamples;
    std::jthread m_pixels;
    std::jthread m_trees;
};

} // namespace clawd
