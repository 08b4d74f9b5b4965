#include "recorder/capture/CaptureSession.h"

#include "recorder/capture/ComposedText.h"
#include "recorder/capture/PageSteps.h"
#include "recorder/capture/ToolSteps.h"
#include "recorder/capture/TreeWarnings.h"

namespace clawd {
namespace {

// By this long after a gesture, an application has usually shown its consequence.
constexpr Millis consequenceDelay = 400ms;
// A tool's click or key is over at once. The rest of its call is spent watching for the result.
constexpr Millis toolInputDuration = 1ms;

} // namespace

CaptureSession::CaptureSession(const Observer& observer, Options options)
    : m_observer(observer), m_options(std::move(options)), m_sampler(observer, m_options.pid),
      m_builder(observer, m_sampler, m_options.pid),
      m_builderThread([this](const std::stop_token& stop) { buildStepsUntil(stop); }) {}

void CaptureSession::addInput(const InputEvent& event) {
    using enum InputEvent::Kind;
    if (m_isPaused || (event.kind == Key && event.chord == m_options.stopKey))
        return;
    const ScreenSample screen = event.kind == Move ? ScreenSample() : m_sampler.screenBefore(event.time);
    const std::scoped_lock lock(m_mutex);
    m_grouper.add(event, screen);
    if (event.kind == Down || (!m_grouper.gestures.empty() && m_grouper.gestures.back().began == event.time))
        m_sampler.markGesture(event.time);
    m_sampler.requestTreeSample(event.kind == Key ? std::nullopt : std::optional(event.point));
    if (event.kind != Move) {
        ++m_inputCount;
        m_inputAdded.notify_all();
    }
}

void CaptureSession::addToolEffect(const Effect& effect, const Target& target, const Report& report,
                                   Clock::time_point sent) {
    auto gesture = gestureOf(effect, target.point, target.node());
    if (!gesture || m_isPaused)
        return;
    gesture->began = sent;
    gesture->ended = gesture->kind == Gesture::Kind::Typing ? Clock::now() : sent + toolInputDuration;
    gesture->screen = m_sampler.screenBefore(sent);
    gesture->screen.windows = target.windows;
    gesture->effect = effect;
    gesture->window = target.hitWindow;
    gesture->handle = target.node() && !Target::isOcr(*target.node()) ? target.handle : QString();
    if (std::holds_alternative<Launch>(effect) && report.window.id != 0) {
        gesture->window = report.window.id;
        gesture->screen.windows.all.prepend(report.window);
    }

    // The gate read the window just before it acted, so no sample is fresher. OCR text is no part of a tree.
    View view = target.view;
    view.tree.nodes.removeIf(Target::isOcr);
    // The mark comes first, or the sampler could drop that read as one from between two gestures.
    m_sampler.markGesture(sent);
    if (!view.tree.nodes.isEmpty())
        m_sampler.add({sent, sent, view, gesture->screen.frame});
    // The next call may come at once, and this one's result must be sampled first.
    if (view.window.isApplication() && gesture->kind != Gesture::Kind::ToolEffect &&
        (m_options.pid == 0 || view.window.pid == m_options.pid))
        m_sampler.awaitTreeSample(view.window.id, Clock::now());
    addGesture(*gesture);
}

void CaptureSession::addPageEffect(const PerformedPageEffect& performed) {
    if (m_isPaused || (m_options.pid != 0 && performed.pid != m_options.pid))
        return;
    m_sampler.markGesture(performed.sent);
    addGesture({.kind = Gesture::Kind::ToolEffect,
                .began = performed.sent,
                .ended = Clock::now(),
                .screen = m_sampler.screenBefore(performed.sent),
                .page = std::make_shared<PerformedPageEffect>(performed)});
}

void CaptureSession::setPaused(bool paused) {
    // What changes during the pause is no consequence of the step before it, nor new to the one after it.
    if (m_isPaused.exchange(paused) != paused)
        edit([](StepBuffer&) {});
}

void CaptureSession::edit(const std::function<void(StepBuffer&)>& change) {
    const auto now = Clock::now();
    m_sampler.markGesture(now);
    m_sampler.requestTreeSample(std::nullopt);
    addGesture({.kind = Gesture::Kind::ToolEffect,
                .began = now,
                .ended = now,
                .screen = m_sampler.screenBefore(now),
                .edit = change});
}

void CaptureSession::addGesture(const Gesture& gesture) {
    const std::scoped_lock lock(m_mutex);
    m_grouper.gestures.push_back(gesture);
    ++m_inputCount;
    m_inputAdded.notify_all();
}

// A gesture's steps are built when the next one begins, since until then it may grow and its consequence may
// still come. After a stop, this builds what is left and returns.
void CaptureSession::buildStepsUntil(const std::stop_token& stop) {
    std::deque<Gesture>& gestures = m_grouper.gestures;
    std::unique_lock lock(m_mutex);
    while (gestures.size() > 1 || !stop.stop_requested()) {
        if (gestures.size() > 1) {
            const Gesture gesture = std::move(gestures.front());
            gestures.pop_front();
            const Gesture next = gestures.front();
            lock.unlock();
            buildSteps(gesture, next);
            lock.lock();
            continue;
        }
        const auto hasNewInput = [this, count = m_inputCount] { return m_inputCount != count; };
        if (m_inputAdded.wait_for(lock, stop, consequenceDelay, hasNewInput))
            continue;
        if (!gestures.empty() && !m_isFinishing && !stop.stop_requested()) {
            const Gesture last = gestures.front();
            lock.unlock();
            previewSteps(last);
            lock.lock();
        }
        m_inputAdded.wait(lock, stop, hasNewInput);
    }
}

void CaptureSession::buildSteps(const Gesture& gesture, const Gesture& next) {
    m_builder.write(withComposedText(gesture, next), next);
    warnIfWithoutTree(gesture);
    m_sampler.forgetBefore(gesture.began);
    if (m_options.onProgress)
        m_options.onProgress(draftOf(m_builder));
}

// With an input method, the keys are only the means to a text, which the field alone can tell.
Gesture CaptureSession::withComposedText(Gesture gesture, const Gesture& next) {
    if (!mayBeComposing(gesture, next, m_sampler.treeSamplesOf(gesture.window)))
        return gesture;
    m_sampler.awaitTreeSample(gesture.window, next.began + commitDelay);
    if (const auto composed = composedTextOf(gesture, next, m_sampler.treeSamplesOf(gesture.window))) {
        gesture.text = composed->text;
        if (composed->mayLackEnd)
            warn("Warning: a text from an input method may lack its last syllable, which its field never "
                 "showed.");
    }
    return gesture;
}

void CaptureSession::warnIfWithoutTree(const Gesture& gesture) {
    const Window* hit = gesture.screen.windows.find(gesture.window);
    const StepBuffer& buffer = m_builder.buffer();
    if (!hit || gesture.kind == Gesture::Kind::ToolEffect || buffer.entries.isEmpty())
        return;
    const Window& window = gesture.screen.windows.hostOf(*hit);
    const Step& step = buffer.entries.last().step;
    if (step.is<action::Focus>() ||
        buffer.draft.recording.windows.value(step.window - 1).process != window.process)
        return;
    const TreeSamples samples = m_sampler.treeSamplesOf(window.id);
    const auto hasTree = [](const auto& sample) { return !sample->view.noTree; };
    if (samples.isEmpty() || std::ranges::any_of(samples, hasTree))
        return;
    warn(treeWarningFor(samples.last()->view, m_observer));
}

void CaptureSession::warn(const QString& warning) {
    if (!warning.isEmpty() && !m_warnings.contains(warning))
        m_warnings << warning;
}

Draft CaptureSession::draftOf(const StepBuilder& builder) const {
    Draft draft = builder.buffer().toDraft();
    draft.notes << m_warnings;
    return draft;
}

// Reports the draft as it would be if the recording ended now, so that a crash does not cost the last gesture.
void CaptureSession::previewSteps(const Gesture& last) const {
    if (!m_options.onProgress)
        return;
    StepBuilder copy = m_builder;
    copy.write(last, endMarker());
    m_options.onProgress(draftOf(copy));
}

Gesture CaptureSession::endMarker() const {
    const auto now = Clock::now();
    return {.kind = Gesture::Kind::End, .began = now, .screen = m_sampler.screenBefore(now)};
}

Draft CaptureSession::finish(bool byInterrupt) {
    std::unique_lock lock(m_mutex);
    m_isFinishing = true;
    const Gesture last = m_grouper.gestures.empty() ? Gesture() : m_grouper.gestures.back();
    lock.unlock();
    (void)Context().pause(std::chrono::ceil<Millis>(last.ended + consequenceDelay - Clock::now()));
    m_sampler.awaitTreeSample(last.screen.windows.focused, Clock::now());
    addGesture(endMarker());
    m_builderThread.request_stop();
    m_builderThread.join();
    if (byInterrupt)
        m_builder.dropInterrupt();
    return draftOf(m_builder);
}

} // namespace clawd
