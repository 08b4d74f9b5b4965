#include "recorder/capture/CaptureSession.h"

#include "recorder/capture/PageSteps.h"

namespace clawd {
namespace {

// Null for what a replay does by itself, such as bringing an element into view.
std::optional<Gesture> gestureOf(const Effect& effect, const Target& target) {
    using Kind = Gesture::Kind;
    using Made = std::optional<Gesture>;
    const auto clicking = [&](const Click& click) -> Made {
        return Gesture{.kind = Kind::Click,
                       .path = {target.point},
                       .button = click.button == MouseButton::Left ? InputEvent::Button::Left
                                                                   : InputEvent::Button::Right,
                       .count = click.count,
                       .chord = {click.held}};
    };
    const auto operating = [&](const Operate& operation) -> Made {
        if (operation.verb == Operate::Verb::Invoke || operation.verb == Operate::Verb::Expand)
            return Gesture{.kind = Kind::Click, .path = {target.node()->bounds.centre()}};
        return operation.verb == Operate::Verb::SetNumber ? Made(Gesture{Kind::ToolEffect}) : std::nullopt;
    };
    const auto pressing = [](const KeyChord& chord) -> Made {
        const bool types = chord.isPlain() && (chord.isCharacter() || chord.key == "Space");
        const QString text = chord.key == "Space"         ? " "
                             : chord.has(Modifier::Shift) ? chord.key.toUpper()
                                                          : chord.key;
        return Gesture{
            .kind = types ? Kind::Typing : Kind::Key, .chord = chord, .text = types ? text : QString()};
    };
    const auto typing = [&](const TypeText& text) -> Made {
        if (text.text == "\n" || text.text == "\t")
            return pressing(KeyChord::typing(text.text.front().unicode()));
        return Gesture{.kind = Kind::Typing, .text = text.text, .replaces = text.replace};
    };
    return std::visit(
        Overloaded{clicking, operating, typing, [&](const PressKey& press) { return pressing(press.chord); },
                   [](const Scroll& scroll) -> Made {
                       return Gesture{.kind = Kind::Scroll,
                                      .path = {scroll.point},
                                      .direction = scroll.direction,
                                      .count = scroll.notches};
                   },
                   [](const Drag& drag) -> Made {
                       return Gesture{.kind = Kind::Drag, .path = QList{drag.from} + drag.via + QList{drag.to}};
                   },
                   [](const Hover&) -> Made { return std::nullopt; },
                   [](const WatchInput&) -> Made { return std::nullopt; },
                   [](const auto&) -> Made { return Gesture{Kind::ToolEffect}; }},
        effect);
}

} // namespace

CaptureSession::CaptureSession(const Observer& observer, Options options)
    : m_options(std::move(options)), m_sampler(observer, m_options.pid),
      m_builder(observer, m_sampler, m_options.pid), m_writer([this](const std::stop_token& stop) {
          for (std::unique_lock lock(m_mutex);
               m_grown.wait(lock, stop, [this] { return m_gestures.list.size() > 1; }); lock.lock()) {
              lock.unlock();
              writeUp();
          }
      }) {}

void CaptureSession::writeUp() {
    std::unique_lock lock(m_mutex);
    const Gesture gesture = m_gestures.list.front();
    m_gestures.list.pop_front();
    const Gesture next = m_gestures.list.front();
    lock.unlock();
    m_builder.write(gesture, next);
    m_options.progressed(m_builder.buffer().finished());
}

void CaptureSession::hear(const InputEvent& event) {
    if (event.kind == InputEvent::Kind::Key && event.chord == m_options.stopKey)
        return;
    const ScreenSample moment =
        event.kind == InputEvent::Kind::Move ? ScreenSample() : m_sampler.momentBefore(event.time);
    const std::scoped_lock lock(m_mutex);
    m_gestures.add(event, moment);
    if (event.kind == InputEvent::Kind::Down ||
        (!m_gestures.list.empty() && m_gestures.list.back().began == event.time))
        m_sampler.mark(event.time);
    m_sampler.stir(event.kind == InputEvent::Kind::Key ? std::nullopt : std::optional(event.point));
    m_grown.notify_all();
}

void CaptureSession::hear(const Effect& effect, const Target& target, const Report& report,
                          Clock::time_point sent) {
    auto gesture = gestureOf(effect, target);
    if (!gesture)
        return;
    // The input was over before the gate began to watch for its result.
    gesture->began = sent;
    gesture->ended = gesture->kind == Gesture::Kind::Typing ? Clock::now() : sent + 1ms;
    gesture->moment = m_sampler.momentBefore(sent);
    gesture->moment.windows = target.windows;
    gesture->effect = effect;
    gesture->window = target.surface;
    gesture->handle = target.node() && !Target::isOcr(*target.node()) ? target.handle : QString();
    if (std::holds_alternative<Launch>(effect) && report.window.id != 0) {
        gesture->window = report.window.id;
        gesture->moment.windows.all.prepend(report.window);
    }

    // The gate's own look is the best there can be. What it read by OCR is no part of a tree.
    View view = target.view;
    view.tree.nodes.removeIf(Target::isOcr);
    if (!view.tree.nodes.isEmpty())
        m_sampler.add({sent, sent, view, gesture->moment.frame});
    m_sampler.mark(sent);
    // The next call may come at once, and this one's result must be seen first.
    if (view.window.isApplication() && gesture->kind != Gesture::Kind::ToolEffect &&
        (m_options.pid == 0 || view.window.pid == m_options.pid))
        m_sampler.awaitTreeSample(view.window.id, Clock::now(), 2s);
    const std::scoped_lock lock(m_mutex);
    m_gestures.list.push_back(*gesture);
    m_grown.notify_all();
}

void CaptureSession::hear(const PerformedPageEffect& deed) {
    if (m_options.pid != 0 && deed.pid != m_options.pid)
        return;
    m_sampler.mark(deed.sent);
    const Gesture gesture{.kind = Gesture::Kind::ToolEffect,
                          .began = deed.sent,
                          .ended = Clock::now(),
                          .moment = m_sampler.momentBefore(deed.sent),
                          .page = std::make_shared<PerformedPageEffect>(deed)};
    const std::scoped_lock lock(m_mutex);
    m_gestures.list.push_back(gesture);
    m_grown.notify_all();
}

Draft CaptureSession::finish(bool byInterrupt) {
    std::unique_lock lock(m_mutex);
    const Gesture last = m_gestures.list.empty() ? Gesture() : m_gestures.list.back();
    lock.unlock();
    (void)Context().pause(
        std::chrono::ceil<Millis>(std::max<Clock::duration>(last.ended + 400ms - Clock::now(), 0ms)));
    m_sampler.awaitTreeSample(last.moment.windows.focused, Clock::now(), 3s);
    const auto now = Clock::now();
    lock.lock();
    m_gestures.list.push_back({.began = now, .moment = m_sampler.momentBefore(now)});
    lock.unlock();
    // It writes what is left before it ends.
    m_writer.request_stop();
    m_writer.join();
    if (byInterrupt)
        m_builder.dropInterrupt();
    return m_builder.buffer().finished();
}

} // namespace clawd
