#pragma once

#include "recorder/capture/StepBuffer.h"

namespace clawd {

// Turns gestures into steps, each once the next has begun, since only then is its consequence known.
class StepBuilder {
public:
    StepBuilder(const Observer& observer, ScreenSampler& sampler, qint64 pid)
        : m_observer(observer), m_sampler(sampler), m_pid(pid) {}

    void write(const Gesture& gesture, const Gesture& next);
    // Without the Ctrl+C that ended the recording from a terminal, and the way to that terminal.
    void dropInterrupt();
    const StepBuffer& buffer() const { return m_buffer; }

private:
    void writeDeed(const GestureContext& gestureContext);
    void writeSwitch(const Gesture& gesture, const Gesture& next);
    void noteConsequence(const GestureContext& gestureContext);
    bool isWatched(const Window* window) const {
        return window && window->isApplication() && (m_pid == 0 || window->pid == m_pid);
    }

    const Observer& m_observer;
    ScreenSampler& m_sampler;
    const qint64 m_pid;
    StepBuffer m_buffer;
    Clock::time_point m_previousEnd;
};

} // namespace clawd
