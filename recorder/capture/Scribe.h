#pragma once

#include "recorder/capture/Manuscript.h"

namespace clawd {

// Turns gestures into steps, each once the next has begun, since only then is its consequence known.
class Scribe {
public:
    Scribe(const Observer& observer, Lookout& lookout, qint64 pid)
        : m_observer(observer), m_lookout(lookout), m_pid(pid) {}

    void write(const Gesture& gesture, const Gesture& next);
    // Without the Ctrl+C that ended the recording from a terminal, and the way to that terminal.
    void dropInterrupt();
    const Manuscript& manuscript() const { return m_manuscript; }

private:
    void writeDeed(const Episode& episode);
    void writeSwitch(const Gesture& gesture, const Gesture& next);
    void noteConsequence(const Episode& episode);
    bool isWatched(const Window* window) const {
        return window && window->isApplication() && (m_pid == 0 || window->pid == m_pid);
    }

    const Observer& m_observer;
    Lookout& m_lookout;
    const qint64 m_pid;
    Manuscript m_manuscript;
    Clock::time_point m_previousEnd;
};

} // namespace clawd
