#include "recorder/Recorder.h"

#include "core/base/Files.h"
#include "core/base/Text.h"
#include "core/guides/Sites.h"
#include "recorder/capture/CaptureSession.h"
#include "recorder/capture/Commits.h"
#include "recorder/capture/PageSteps.h"
#include "recorder/capture/TreeWarnings.h"

#include <QDateTime>

namespace clawd {
namespace {

// By way of spare names, so that two parameters can swap theirs.
Status renameParameters(Recording& recording, const QMap<QString, QString>& names) {
    QMap<QString, QString> bySpareName;
    for (const auto& [given, chosen] : names.asKeyValueRange()) {
        if (given == chosen || !recording.parameter(given))
            continue;
        const QString spare = recording.freeName("renamed parameter");
        TRY(recording.rename(given, spare));
        bySpareName[spare] = chosen;
    }
    for (const auto& [spare, chosen] : bySpareName.asKeyValueRange())
        TRY(recording.rename(spare, chosen));
    return {};
}

// A recording that runs this long has been forgotten.
constexpr Millis longestRecording = 24h;
// Short enough that nobody notices the wait after Stop.
constexpr Millis stopPollInterval = 50ms;
// Where every gesture needs OCR, building the steps can fall minutes behind a fast person.
constexpr Millis finishTimeout = 10min;

} // namespace

Recorder::Recorder(const ToolServices& services, InputWatcher& input) : m_services(services), m_input(input) {
    services.gate.setSendListener(std::bind_front(&Recorder::followEffect, this));
}

Gate::CompletionCallback Recorder::followEffect(const Effect& effect, const Target& target,
                                                const Context& context) {
    m_hasCallerActed = true;
    const auto sessions = openSessions();
    if (sessions.isEmpty())
        return nullptr;
    if (const auto* inPage = std::get_if<PageEffect>(&effect)) {
        const auto add = [sessions](const PerformedPageEffect& performed) {
            for (const auto& session : sessions)
                session->addPageEffect(performed);
        };
        return followPageEffect(m_services.pages, *inPage, target.page, add, context);
    }
    // An effect on a runtime's desktop has no windows here, and is no part of a recording.
    if (target.windows.all.isEmpty() && isAnyOf<Click, TypeText, PressKey>(effect))
        return nullptr;
    return [sessions, &effect, &target, sent = Clock::now()](const Result<Report>& report) {
        for (const auto& session : sessions)
            if (report)
                session->addToolEffect(effect, target, *report, sent);
    };
}

// The finisher's thread is joined first, and the draft store then writes what it was given.
Recorder::~Recorder() {
    stop();
}

QList<std::shared_ptr<CaptureSession>> Recorder::openSessions() const {
    const std::scoped_lock lock(m_mutex);
    QList<std::shared_ptr<CaptureSession>> all{m_session, m_traceSession.lock()};
    all.removeAll(nullptr);
    return all;
}

std::function<Draft()> Recorder::trace() {
    const auto session = std::make_shared<CaptureSession>(m_services.observer, CaptureSession::Options());
    const std::scoped_lock lock(m_mutex);
    m_traceSession = session;
    return [session] { return session->finish(false); };
}

Result<std::function<Draft()>> Recorder::traceInput(qint64 pid) {
    const auto session =
        std::make_shared<CaptureSession>(m_services.observer, CaptureSession::Options{pid, m_stopKey});
    TRY_SET(Subscription watch, m_input.watch(std::bind_front(&CaptureSession::addInput, session)));
    return std::function([session, watch]() mutable {
        watch.reset();
        return session->finish(false);
    });
}

std::shared_ptr<CaptureSession> Recorder::session() const {
    const std::scoped_lock lock(m_mutex);
    return m_session;
}

void Recorder::setPaused(bool paused) {
    if (const auto running = session()) {
        running->setPaused(paused);
        changeState([&] { m_state.isPaused = paused; });
    }
}

void Recorder::undoLastStep() {
    if (const auto running = session())
        running->edit(&StepBuffer::undo);
}

void Recorder::addStep(const Window& window, const MakeStep& make, const QString& value) {
    if (const auto running = session())
        running->edit(
            [window, make, value](StepBuffer& buffer) { buffer.addPointedStep(window, make, value); });
}

void Recorder::changeState(const std::function<void()>& change) {
    const std::scoped_lock lock(m_mutex);
    change();
    for (const auto& listener : std::as_const(m_listeners))
        listener(m_state);
}

Recorder::State Recorder::state() const {
    const std::scoped_lock lock(m_mutex);
    return m_state;
}

void Recorder::recoverDraft(const QString& hostName) {
    const auto draft = m_draftStore.emplace(dataPath("drafts/" + hostName)).load();
    if (draft) {
        changeState([&] {
            m_draft = *draft;
            m_state = {.phase = Phase::Unsaved, .isRecovered = true};
        });
        qWarning("A recording was not saved before the last host ended. Save it in the window or with "
                 "`clawdcursor record "
                 "NAME --draft`, or drop it with `clawdcursor record --discard-draft`.");
    } else if (draft.error().code != ErrorCode::NotFound) {
        changeState([&] { m_state.recoveryProblem = draft.error().sentence(); });
        qWarning("%s", qPrintable(draft.error().sentence()));
    }
}

Status Recorder::checkNotRecording() const {
    if (const State now = state(); now.phase == Phase::Recording || now.phase == Phase::Finishing)
        return Error{ErrorCode::Busy, QString("%1 is recording already.").arg(now.caller),
                     "End that with stop_recording first."};
    return {};
}

Result<QString> Recorder::start(qint64 pid, const Context& context) {
    const std::scoped_lock lock(m_commandMutex);
    TRY(checkNotRecording());
    const State before = state();
    TRY_SET(QString notice, before.phase == Phase::Unsaved ? saveLeftoverDraft() : before.recoveryProblem);

    const auto session = std::make_shared<CaptureSession>(
        m_services.observer,
        CaptureSession::Options{pid, m_stopKey, std::bind_front(&Recorder::showProgress, this)});
    const auto watch = m_input.watch(std::bind_front(&CaptureSession::addInput, session));
    if (!watch)
        return Error{watch.error().code, watch.error().message, (watch.error().hint + ' ' + notice).trimmed()};
    changeState([&] {
        m_hasCallerActed = false;
        m_session = session;
        m_inputWatch = *watch;
        m_state = {Phase::Recording, context.caller.name};
    });
    return notice;
}

Result<QString> Recorder::saveLeftoverDraft() {
    const QString name = "unsaved " + QDateTime::currentDateTime().toString("yyyy-MM-dd HH.mm.ss");
    auto saved = saveDraft({name});
    // Its application's guide may be broken, or it may have no application.
    if (!saved && state().phase == Phase::Unsaved)
        saved = saveDraft({name, "unsaved"});
    if (saved)
        return QString("An earlier recording had not been saved, and is now %1 in the guide %2.")
            .arg(quoted(name), saved->key);
    // It had no steps.
    if (state().phase != Phase::Unsaved)
        return QString();
    return Error{
        saved.error().code,
        QString("An earlier recording has not been saved, and saving it failed: %1").arg(saved.error().message),
        "Mend that, or drop it with `clawdcursor record --discard-draft`."};
}

Status Recorder::recordUntilStopped(const Context& context) {
    TRY_SET(const QString notice, start(0, context));
    if (!notice.isEmpty())
        context.progress(notice);
    for (const QString& warning : treeWarningsForOpenWindows(m_services.observer, 0, context))
        context.progress(warning);
    context.progress("Recording. Press the Stop key, or Ctrl+C here, to end it.");
    const auto hasEnded = [this] { return state().phase != Phase::Recording; };
    const bool wasCancelled = !context.waitUntil(hasEnded, longestRecording, stopPollInterval);
    // Pausing cancels this call too, and is no Ctrl+C in a terminal.
    stop(wasCancelled && !m_services.gate.permission().isPaused());
    return {};
}

void Recorder::showProgress(const Draft& draft) {
    if (m_draftStore)
        m_draftStore->saveInBackground(draft);
    changeState([this, sentence = draft.lastSentence()] { m_state.lastStep = sentence; });
    if (draft.isFull)
        stop();
}

bool Recorder::hasCallerActed() const {
    return state().phase == Phase::Recording && (m_services.gate.lease().isHeld() || m_hasCallerActed);
}

bool Recorder::stop(bool byInterrupt) {
    bool wasRecording = false;
    std::jthread previousFinisher; // It is joined once the mutex has been released.
    changeState([&] {
        wasRecording = m_state.phase == Phase::Recording;
        if (!wasRecording)
            return;
        m_state.phase = Phase::Finishing;
        previousFinisher = std::move(m_finisher);
        m_finisher =
            std::jthread(&Recorder::finish, this, std::move(m_session), std::move(m_inputWatch), byInterrupt);
    });
    return wasRecording;
}

void Recorder::finish(std::shared_ptr<CaptureSession> session, Subscription inputWatch, bool byInterrupt) {
    inputWatch.reset();
    const Draft draft = session->finish(byInterrupt);
    session.reset();
    if (m_draftStore)
        m_draftStore->saveInBackground(draft);
    changeState([&] {
        m_draft = draft;
        m_state.phase = Phase::Unsaved;
    });
}

Result<Draft> Recorder::unsavedDraft() const {
    const std::scoped_lock lock(m_mutex);
    if (m_state.phase != Phase::Unsaved)
        return Error{ErrorCode::NotFound, "Nothing is being recorded.", "Begin with start_recording."};
    return m_draft;
}

Result<Draft> Recorder::draft(const Context& context) {
    stop();
    TRY(context.waitUntil([this] { return state().phase != Phase::Finishing; }, finishTimeout));
    return unsavedDraft();
}

Result<SavedRecording> Recorder::save(const SaveChoices& choices, const Context& context) {
    TRY(draft(context));
    const std::scoped_lock lock(m_commandMutex);
    auto saved = saveDraft(choices);
    if (!saved && state().phase == Phase::Unsaved)
        return Error{saved.error().code, saved.error().sentence(),
                     "The recording has ended and is kept; save it again."};
    return saved;
}

Result<SavedRecording> Recorder::saveDraft(const SaveChoices& choices) {
    TRY_SET(const Draft unsaved, unsavedDraft());
    if (unsaved.recording.steps.isEmpty()) {
        dropDraft();
        return Error{ErrorCode::NotFound, "Nothing was done while recording, so nothing was saved.",
                     unsaved.notes.join(' ')};
    }
    for (const QString& parameter : choices.plain)
        if (!unsaved.unsure.contains(parameter))
            return Error{ErrorCode::InvalidArgument,
                         QString("%1 cannot be marked plain: it is not one of the texts that may be passwords.")
                             .arg(quoted(parameter))};
    Recording recording = unsaved.toFlow(choices.plain, choices.keptDialogs, choices.after < 0);
    TRY(renameParameters(recording, choices.parameterNames));
    TRY_SET(SavedRecording saved,
            choices.after < 0 ? saveNew(recording, choices, unsaved) : saveInto(recording, choices));
    dropDraft();
    saved.notes = unsaved.notes + commitNotesOf(saved.recording) + saved.notes;
    return saved;
}

Result<SavedRecording> Recorder::saveNew(Recording recording, const SaveChoices& choices,
                                         const Draft& draft) const {
    recording.name = choices.name.simplified();
    TRY_SET(const SaveOutcome outcome,
            saveUnderAppOrSite(m_services.guides,
                               choices.app.trimmed().isEmpty() ? draft.app : choices.app.trimmed(), recording));
    SavedRecording saved{outcome.key, recording};
    if (!outcome.earlierName.isEmpty())
        saved.notes
            << QString("The recording that had this name is kept as %1.").arg(quoted(outcome.earlierName));
    return saved;
}

Result<SavedRecording> Recorder::saveInto(const Recording& added, const SaveChoices& choices) const {
    TRY_SET(const StoredRecording stored, m_services.guides.recording(choices.name, choices.app.trimmed()));
    SavedRecording saved{stored.key};
    const auto insert = [&](Guide& guide) -> Status {
        TRY_SET(saved.recording, guide.recording(choices.name));
        TRY(saved.recording.insert(added, choices.after));
        guide.setRecording(saved.recording);
        return {};
    };
    GuideStore::Images images = stored.recording.images;
    images.insert(added.images);
    TRY(m_services.guides.update(stored.key, insert, images));
    return saved;
}

void Recorder::discard() {
    const std::scoped_lock lock(m_commandMutex);
    if (state().phase == Phase::Unsaved)
        dropDraft();
}

void Recorder::dropDraft() {
    if (m_draftStore)
        m_draftStore->remove();
    changeState([this] {
        m_draft = {};
        m_state = {};
    });
}

} // namespace clawd
