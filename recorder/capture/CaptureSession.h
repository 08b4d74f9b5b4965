#pragma once

#include "core/model/Report.h"
#include "core/safety/Target.h"
#include "recorder/capture/StepBuilder.h"

namespace clawd {

// Turns the input of one recording into a draft. Input is grouped into gestures on the thread that brings it,
// and a thread of the session's own builds steps from those.
class CaptureSession {
public:
    struct Options {
        qint64 pid = 0;   // Only this process is recorded; 0 for all.
        KeyChord stopKey; // It is never recorded.
        // Given the draft so far whenever it changes, on the session's thread. May be empty.
        std::function<void(const Draft&)> onProgress;
    };
    CaptureSession(const Observer& observer, Options options);

    // What the person did.
    void addInput(const InputEvent& event);
    // What a tool did.
    void addToolEffect(const Effect& effect, const Target& target, const Report& report,
                       Clock::time_point sent);
    void addPageEffect(const PerformedPageEffect& performed);

    // Input during a pause is dropped.
    void setPaused(bool paused);
    // Changes the steps so far. It may be done to copies of them too.
    void edit(const std::function<void(StepBuffer&)>& change);

    // Call it once no more input comes. It waits for the last gesture's consequence. With `byInterrupt`, a
    // final Ctrl+C is left out.
    Draft finish(bool byInterrupt);

private:
    void addGesture(const Gesture& gesture);
    void buildStepsUntil(const std::stop_token& stop);
    void buildSteps(const Gesture& gesture, const Gesture& next);
    void previewSteps(const Gesture& last) const;
    Gesture endMarker() const;
    Gesture withComposedText(Gesture gesture, const Gesture& next);
    void warnIfWithoutTree(const Gesture& gesture);
    void warn(const QString& warning);
    Draft draftOf(const StepBuilder& builder) const;

    const Observer& m_observer;
    const Options m_options;
    ScreenSampler m_sampler;
    StepBuilder m_builder;
    QStringList m_warnings; // Like the builder, it belongs to the session's thread.
    std::atomic<bool> m_isPaused = false;
    std::mutex m_mutex;
    std::condition_variable_any m_inputAdded;
    quint64 m_inputCount = 0;
    bool m_isFinishing = false;
    GestureGrouper m_grouper;
    std::jthread m_builderThread;
};

} // namespace clawd
