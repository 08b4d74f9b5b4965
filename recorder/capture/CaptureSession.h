#pragma once

#include "core/model/Report.h"
#include "core/safety/Target.h"
#include "recorder/capture/StepBuilder.h"

namespace clawd {

// One spell of recording: input comes in on one thread, and is written up on another.
class CaptureSession {
public:
    struct Options {
        qint64 pid = 0; // Only this process; 0 for all.
        KeyChord stopKey;
        std::function<void(const Draft&)> progressed; // Called on the writing thread.
    };
    CaptureSession(const Observer& observer, Options options);

    void hear(const InputEvent& event);
    // What a tool did.
    void hear(const Effect& effect, const Target& target, const Report& report, Clock::time_point sent);
    void hear(const PerformedPageEffect& deed);
    // Call it once no more input comes. It waits for the last gesture's consequence.
    Draft finish(bool byInterrupt);

private:
    void writeUp();

    const Options m_options;
    ScreenSampler m_sampler;
    StepBuilder m_builder;
    std::mutex m_mutex;
    std::condition_variable_any m_grown;
    Gestures m_gestures;
    std::jthread m_writer;
};

} // namespace clawd
