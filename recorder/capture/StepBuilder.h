#pragma once

#include "recorder/capture/StepBuffer.h"

namespace clawd {

// Turns gestures into steps: picks the writer for each gesture, and adds the consequence that was seen to
// follow.
class StepBuilder {
public:
    StepBuilder(const Observer& observer, ScreenSampler& sampler, qint64 pid)
        : m_observer(observer), m_sampler(sampler), m_pid(pid) {}

    // What changed before `next` began is the consequence of `gesture`.
    void write(const Gesture& gesture, const Gesture& next);
    // Removes the Ctrl+C that ended the recording from a terminal, and the steps that led to that terminal.
    void dropInterrupt();
    const StepBuffer& buffer() const { return m_buffer; }

private:
    void writeSteps(const Gesture& gesture, const Gesture& next);
    void writeApplicationStep(const Gesture& gesture, const Gesture& next, const Window& window,
                              const Window& hitWindow);
    void writeWindowManagerStep(const Gesture& gesture, const Gesture& next);
    void noteReformattedFields(const GestureContext& context);
    void noteSelection(const GestureContext& context);
    void noteFacts(const GestureContext& context, bool isNewWindow);
    void addConsequence(const GestureContext& context);
    SideEffects sideEffectsOf(const Step& step, const GestureContext& context) const;
    View viewByOcr(const ScreenSample& screen, const Window& window) const;
    void addDialogText(Consequence& opening, const GestureContext& context);
    bool isRecorded(const Window* window) const;
    bool isTerminal(const Window& window) const;

    const Observer& m_observer;
    ScreenSampler& m_sampler;
    const qint64 m_pid; // Only this process is recorded; 0 for all.
    StepBuffer m_buffer;
    Clock::time_point m_previousEnd;
};

} // namespace clawd
