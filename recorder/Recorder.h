#pragma once

#include "core/ports/reading/InputWatcher.h"
#include "core/tools/Tools.h"
#include "recorder/capture/Draft.h"

#include <thread>

namespace clawd {

class CaptureSession;

// The desktop's one recording in progress, and then its draft until that is saved. Safe to use from any thread.
class Recorder {
public:
    enum class Phase { Idle, Recording, Finishing, Unsaved };
    struct State {
        Phase phase = Phase::Idle;
        QString caller;
        QStringList sentences; // Of the steps so far, which lag one gesture behind. They hold no secrets.
    };

    Recorder(const ToolServices& services, InputWatcher& input);
    ~Recorder();

    // Whoever calls this has the person's yes. A draft that was not saved is dropped. `pid` 0 is every process.
    Status start(qint64 pid, const Context& context);
    // Input is no longer watched; the last steps are written in the background. False if nothing was being
    // recorded. After `byInterrupt`, a last Ctrl+C is taken for the way it was ended, and left out.
    bool stop(bool byInterrupt = false);
    // Stops, and waits for the draft.
    Result<Draft> draft(const Context& context);
    // `app` may be empty for the one used most. `plain` is for the person to give; see Draft. If saving fails,
    // the draft is kept.
    Result<StoredRecording> save(const QString& name, const QString& app, const QStringList& plain,
                                 const Context& context);
    void discard();

    // Notes what tools do, and nothing of the person's, until the returned function is called or dropped.
    std::function<Draft()> trace();

    State state() const;
    // Called on any thread, and must not wait. Add listeners before any job runs.
    void listen(std::function<void(const State&)> listener) { m_listeners << std::move(listener); }
    void ignoreKey(const KeyChord& stopKey) { m_stopKey = stopKey; }

private:
    Gate::CompletionCallback followEffect(const Effect& effect, const Target& target, const Context& context);
    QList<std::shared_ptr<CaptureSession>> takes() const;
    void change(const std::function<void()>& edit);

    const ToolServices& m_services;
    InputWatcher& m_input;
    KeyChord m_stopKey;
    QList<std::function<void(const State&)>> m_listeners;
    std::mutex m_starting;
    mutable std::mutex m_mutex;
    State m_state;
    Draft m_draft;
    std::shared_ptr<CaptureSession> m_take;
    std::weak_ptr<CaptureSession> m_trace;
    Subscription m_watch;
    std::jthread m_finisher;
};

} // namespace clawd
