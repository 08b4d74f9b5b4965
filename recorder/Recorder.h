#pragma once

#include "core/ports/reading/InputWatcher.h"
#include "core/tools/Tools.h"
#include "recorder/DraftStore.h"

namespace clawd {

class CaptureSession;

struct SavedRecording {
    QString key; // Of its guide.
    Recording recording;
    QStringList notes; // What was left out, and what became of a recording that had the name.
};

// What the person has chosen on saving.
struct SaveChoices {
    QString name;
    QString app;             // Empty for the one used most.
    QStringList plain;       // Only the person may give these; see Draft.
    QStringList keptDialogs; // The incidental ones that stay steps, by their titles.
    int after = -1;          // Otherwise the steps go into the recording of that name, after that step.
    QMap<QString, QString> parameterNames; // By the names that the recorder gave.
};

// The desktop's one recording in progress, and then its draft until that is saved. Safe to use from any thread.
class Recorder {
public:
    enum class Phase { Idle, Recording, Finishing, Unsaved };
    struct State {
        Phase phase = Phase::Idle;
        QString caller;
        QString lastStep; // As a sentence, without secrets.
        bool isPaused = false;
        bool isRecovered = false; // The unsaved draft was left by an earlier host.
        QString recoveryProblem;  // Why such a draft could not be read.
    };

    Recorder(const ToolServices& services, InputWatcher& input);
    ~Recorder();

    // Takes up the draft that an earlier host of this name left, and keeps drafts on disk from now on. Call it
    // once, before any job runs.
    void recoverDraft(const QString& hostName);

    // Whoever calls this has the person's approval. `pid` 0 is every process. An unsaved draft is first saved
    // under a name with the date. Returns what the person must be told of an earlier draft, if anything.
    Result<QString> start(qint64 pid, const Context& context);
    // `busy` while a recording is running or finishing.
    Status checkNotRecording() const;
    // Starts, and waits until the recording ends. Cancelling the call ends it, as Ctrl+C in a terminal does.
    Status recordUntilStopped(const Context& context);
    // Input is no longer watched; the last steps are built in the background. False if nothing was being
    // recorded. With `byInterrupt`, a final Ctrl+C is what ended the recording, and is left out.
    bool stop(bool byInterrupt = false);
    // Whether a recording is running in which a tool has acted or is acting. Stop must then pause its caller
    // too.
    bool hasCallerActed() const;

    // These three do nothing unless a recording is running.
    void setPaused(bool paused);
    void undoLastStep();
    // Adds a step in that window, which `make` is given the recording for. `value` is what a reading reads now.
    using MakeStep = std::function<Result<Step>(Recording&)>;
    void addStep(const Window& window, const MakeStep& make, const QString& value);

    // Stops, and waits for the draft.
    Result<Draft> draft(const Context& context);
    // Stops and saves. If saving fails, the draft is kept.
    Result<SavedRecording> save(const SaveChoices& choices, const Context& context);
    void discard();

    // Records what tools do, and nothing that the person does, until the returned function is called or
    // dropped.
    std::function<Draft()> trace();
    // Likewise what the person does in one process, and nothing that tools do. They must have agreed to it.
    Result<std::function<Draft()>> traceInput(qint64 pid);

    State state() const;
    // Called on any thread, and must not wait. Add listeners before any job runs.
    void listen(std::function<void(const State&)> listener) { m_listeners << std::move(listener); }
    void ignoreKey(const KeyChord& stopKey) { m_stopKey = stopKey; }

private:
    Gate::CompletionCallback followEffect(const Effect& effect, const Target& target, const Context& context);
    QList<std::shared_ptr<CaptureSession>> openSessions() const;
    void changeState(const std::function<void()>& change);
    void showProgress(const Draft& draft);
    void finish(std::shared_ptr<CaptureSession> session, Subscription inputWatch, bool byInterrupt);
    Result<Draft> unsavedDraft() const;
    std::shared_ptr<CaptureSession> session() const;
    // These are called under m_commandMutex.
    Result<SavedRecording> saveDraft(const SaveChoices& choices);
    Result<SavedRecording> saveNew(Recording recording, const SaveChoices& choices, const Draft& draft) const;
    Result<SavedRecording> saveInto(const Recording& added, const SaveChoices& choices) const;
    Result<QString> saveLeftoverDraft();
    void dropDraft();

    const ToolServices& m_services;
    InputWatcher& m_input;
    KeyChord m_stopKey;
    QList<std::function<void(const State&)>> m_listeners;
    std::optional<DraftStore> m_draftStore;
    std::atomic<bool> m_hasCallerActed = false; // Since the recording began.
    std::mutex m_commandMutex; // Lets one start, save or discard run at a time. Taken before m_mutex.
    mutable std::mutex m_mutex;
    State m_state;
    Draft m_draft;
    std::shared_ptr<CaptureSession> m_session;
    std::weak_ptr<CaptureSession> m_traceSession;
    Subscription m_inputWatch;
    std::jthread m_finisher;
};

} // namespace clawd
