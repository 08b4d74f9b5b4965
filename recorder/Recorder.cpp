#include "recorder/Recorder.h"

#include "core/guides/Sentences.h"
#include "core/guides/Sites.h"
#include "recorder/capture/CaptureSession.h"
#include "recorder/capture/PageSteps.h"

namespace clawd {
namespace {

QStringList sentencesOf(const Draft& draft) {
    const Recording safe = draft.sealed({}, {}).valueOr({});
    QStringList sentences;
    for (const Step& step : safe.steps)
        sentences << sentenceOf(step, safe);
    return sentences;
}

} // namespace

Recorder::Recorder(const ToolServices& services, InputWatcher& input) : m_services(services), m_input(input) {
    services.gate.setSendListener(std::bind_front(&Recorder::followEffect, this));
}

Gate::CompletionCallback Recorder::followEffect(const Effect& effect, const Target& target,
                                                const Context& context) {
    const auto sessions = takes();
    if (sessions.isEmpty())
        return nullptr;
    if (const auto* inPage = std::get_if<PageEffect>(&effect)) {
        const auto add = [sessions](const PerformedPageEffect& performed) {
            for (const auto& session : sessions)
                session->hear(performed);
        };
        return followPageEffect(m_services.pages, *inPage, target.page, add, context);
    }
    // An effect on a runtime's desktop has no windows here, and is no part of a recording.
    if (target.windows.all.isEmpty() && isAnyOf<Click, TypeText, PressKey>(effect))
        return nullptr;
    return [sessions, &effect, &target, sent = Clock::now()](const Result<Report>& report) {
        for (const auto& session : sessions)
            if (report)
                session->hear(effect, target, *report, sent);
    };
}

Recorder::~Recorder() {
    stop();
}

QList<std::shared_ptr<CaptureSession>> Recorder::takes() const {
    const std::scoped_lock lock(m_mutex);
    QList<std::shared_ptr<CaptureSession>> all{m_take, m_trace.lock()};
    all.removeAll(nullptr);
    return all;
}

std::function<Draft()> Recorder::trace() {
    const auto take = std::make_shared<CaptureSession>(
        m_services.observer, CaptureSession::Options{.progressed = [](const Draft&) {}});
    const std::scoped_lock lock(m_mutex);
    m_trace = take;
    return [take] { return take->finish(false); };
}

void Recorder::change(const std::function<void()>& edit) {
    const std::scoped_lock lock(m_mutex);
    edit();
    for (const auto& listener : std::as_const(m_listeners))
        listener(m_state);
}

Recorder::State Recorder::state() const {
    const std::scoped_lock lock(m_mutex);
    return m_state;
}

Status Recorder::start(qint64 pid, const Context& context) {
    const std::scoped_lock starting(m_starting);
    if (const State now = state(); now.phase == Phase::Recording || now.phase == Phase::Finishing)
        return Error{ErrorCode::Busy, QString("%1 is recording already.").arg(now.caller),
                     "stop_recording ends that."};
    const auto progressed = [this](const Draft& draft) {
        change([this, sentences = sentencesOf(draft)] { m_state.sentences = sentences; });
    };
    const auto take = std::make_shared<CaptureSession>(m_services.observer,
                                                       CaptureSession::Options{pid, m_stopKey, progressed});
    TRY_SET(const auto watch, m_input.watch([take](const InputEvent& event) { take->hear(event); }));
    change([&] {
        m_take = take;
        m_watch = watch;
        m_draft = {};
        m_state = {Phase::Recording, context.caller.name};
    });
    return {};
}

bool Recorder::stop(bool byInterrupt) {
    bool wasRecording = false;
    std::jthread earlier;
    change([&] {
        wasRecording = m_state.phase == Phase::Recording;
        if (!wasRecording)
            return;
        m_state.phase = Phase::Finishing;
        earlier = std::exchange(m_finisher, std::jthread([this, byInterrupt, take = std::move(m_take),
                                                          watch = std::move(m_watch)]() mutable {
                                    watch.reset();
                                    const Draft draft = std::exchange(take, {})->finish(byInterrupt);
                                    change([&, sentences = sentencesOf(draft)] {
                                        m_draft = draft;
                                        m_state = {Phase::Unsaved, m_state.caller, sentences};
                                    });
                                }));
    });
    return wasRecording;
}

Result<Draft> Recorder::draft(const Context& context) {
    stop();
    TRY(context.waitUntil([this] { return state().phase != Phase::Finishing; }, 10min));
    const std::scoped_lock lock(m_mutex);
    if (m_state.phase != Phase::Unsaved)
        return Error{ErrorCode::NotFound, "Nothing is being recorded.", "start_recording begins."};
    return m_draft;
}

Result<StoredRecording> Recorder::save(const QString& name, const QString& app, const QStringList& plain,
                                       const Context& context) {
    TRY_SET(const Draft unsaved, draft(context));
    if (unsaved.recording.steps.isEmpty()) {
        discard();
        return Error{ErrorCode::NotFound, "Nothing was done while recording, so nothing was saved."};
    }
    TRY_SET(const Recording recording, unsaved.sealed(name, plain));
    const auto key =
        saveUnderAppOrSite(m_services.guides, app.trimmed().isEmpty() ? unsaved.app : app, recording);
    if (!key)
        return Error{key.error().code, key.error().sentence(),
                     "The recording has ended and is kept; save it again."};
    discard();
    return StoredRecording{*key, recording};
}

void Recorder::discard() {
    change([this] {
        if (m_state.phase == Phase::Unsaved) {
            m_draft = {};
            m_state = {};
        }
    });
}

} // namespace clawd
