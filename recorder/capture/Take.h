#pragma once

#include "core/safety/Witness.h"
#include "recorder/capture/Scribe.h"

namespace clawd {

// One spell of recording: input comes in on one thread, and is written up on another.
class Take {
public:
    struct Options {
        qint64 pid = 0; // Only this process; 0 for all.
        KeyChord stopKey;
        std::function<void(const Draft&)> progressed; // Called on the writing thread.
    };
    Take(const Observer& observer, Options options);

    void hear(const InputEvent& event);
    // What a tool did.
    void hear(const Effect& effect, const Target& target, const Report& report, Clock::time_point sent);
    void hear(const PageDeed& deed);
    // Call it once no more input comes. It waits for the last gesture's consequence.
    Draft finish(bool byInterrupt);

private:
    void writeUp();

    const Options m_options;
    Lookout m_lookout;
    Scribe m_scribe;
    std::mutex m_mutex;
    std::condition_variable_any m_grown;
    Gestures m_gestures;
    std::jthread m_writer;
};

} // namespace clawd
