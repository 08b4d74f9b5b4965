#include "recorder/capture/StepBuilder.h"

#include "core/guides/GuideStore.h"
#include "recorder/capture/KeySteps.h"
#include "recorder/capture/PageSteps.h"
#include "recorder/capture/PointerSteps.h"
#include "recorder/identity/Consequences.h"

#include <QScopeGuard>

namespace clawd {
namespace {

// The window manager takes these; the application never sees them.
bool isForWindowManager(const KeyChord& chord) {
    const bool changesWorkspace = chord.has(Modifier::Ctrl) && chord.has(Modifier::Alt) && !chord.isCharacter();
    return chord.has(Modifier::Super) || changesWorkspace ||
           (chord.has(Modifier::Alt) && (chord.key == "Tab" || chord.key == "F4" || chord.key == "Escape"));
}

} // namespace

void StepBuilder::write(const Gesture& gesture, const Gesture& next) {
    const auto done = qScopeGuard([&] {
        m_previousEnd = gesture.ended;
        m_sampler.forgetBefore(gesture.began);
    });
    const WindowList& windows = gesture.moment.windows;
    const Window* surface = windows.find(gesture.window);
    const Window* window = surface ? &windows.hostOf(*surface) : nullptr;
    if ((surface && surface->ours) || m_buffer.entries.size() >= Recording::mostSteps)
        return;
    if (gesture.page)
        return writePageStep(m_buffer, *gesture.page);
    if (gesture.kind == Gesture::Kind::ToolEffect)
        return writeDeed({gesture,
                          next,
                          m_previousEnd,
                          window ? *window : Window(),
                          {},
                          m_sampler.treeSamplesAt(gesture.window)});
    const bool byKey = gesture.kind == Gesture::Kind::Key || gesture.kind == Gesture::Kind::Typing;
    if (!window || !window->isApplication() ||
        (byKey ? isForWindowManager(gesture.chord) : !surface->bounds.contains(gesture.path.first())))
        return writeSwitch(gesture, next);
    if (!isWatched(window))
        return;

    m_sampler.awaitTreeSample(window->id, next.began, 3s);
    const GestureContext gestureContext{gesture, next,     m_previousEnd,
                                        *window, *surface, m_sampler.treeSamplesAt(window->id)};
    const bool isTerminal = m_observer.readPorts().apps.takesCommands(*window) == CommandInput::Yes;
    if (byKey)
        writeKeyStep(m_buffer, gestureContext, isTerminal);
    else
        writePointerStep(m_buffer, gestureContext, m_observer, m_sampler);
    if (m_buffer.last() && m_buffer.last()->step.window == m_buffer.numberOf(*window)) {
        m_buffer.last()->inTerminal = isTerminal;
        noteConsequence(gestureContext);
        noteSite(m_buffer, gestureContext);
    }
}

void StepBuilder::noteConsequence(const GestureContext& gestureContext) {
    Step& step = m_buffer.last()->step;
    // The other kinds are verified by reading their element back.
    if (step.action != Action::Click && step.action != Action::Press && step.action != Action::Drag)
        return;
    const ScreenSample& then = gestureContext.gesture.moment;
    WindowState before{then.windows, {gestureContext.window}, then.copies};
    WindowState after{gestureContext.next.moment.windows, {}, gestureContext.next.moment.copies};
    if (gestureContext.freshBefore() && gestureContext.settled()) {
        before.view.tree = gestureContext.freshBefore()->view.tree;
        after.view = gestureContext.settled()->view;
    }
    step.expect = consequenceBetween(before, after, m_buffer.typed());
    // A terminal's title follows its commands, and a field's suggestions depend on its history.
    const bool entersField = step.target && step.target->role == Role::Edit && step.action == Action::Click &&
                             step.button == MouseButton::Left;
    if ((m_buffer.last()->inTerminal && step.expect.kind == Consequence::Kind::Title) ||
        (entersField && step.expect.kind != Consequence::Kind::Opens))
        step.expect = {};
}

void StepBuilder::writeSwitch(const Gesture& gesture, const Gesture& next) {
    const WindowList& before = gesture.moment.windows;
    const WindowList& after = next.moment.windows;
    const Window* hit = before.find(gesture.window);
    if (isWatched(hit) && !after.find(hit->id)) {
        if (hit->kind != WindowKind::Dialog)
            m_buffer.draft.notes << QString("Closing %1 by the window manager was left out.").arg(hit->process);
        else
            m_buffer.entries << StepBuffer::Entry{{.action = Action::Press,
                                                   .window = m_buffer.numberOf(*hit),
                                                   .key = {{}, "Escape"},
                                                   .expect = {Consequence::Kind::Closes}}};
        return;
    }
    if (isWatched(hit) && after.find(hit->id)->minimized && !hit->minimized &&
        gesture.kind == Gesture::Kind::Click) {
        m_buffer.entries << StepBuffer::Entry{{.action = Action::Minimize, .window = m_buffer.numberOf(*hit)}};
        return;
    }
    const Window* active = after.active();
    if (!isWatched(active) || active->id == before.focused)
        return;
    // A replay starts an application whose window it needs, so one step serves for a launcher too.
    m_buffer.dropWhile([](const StepBuffer::Entry& entry) { return entry.step.action == Action::Focus; });
    m_buffer.entries << StepBuffer::Entry{{.action = Action::Focus, .window = m_buffer.numberOf(*active)},
                                          {},
                                          m_observer.readPorts().apps.takesCommands(*active) ==
                                              CommandInput::Yes};
}

void StepBuilder::writeDeed(const GestureContext& gestureContext) {
    const Gesture& gesture = gestureContext.gesture;
    const auto add = [&](Action action, const SampledElement& element = {}) -> Step& {
        m_buffer.entries << (isWatched(&gestureContext.window) ? m_buffer.entry(action, gestureContext, element)
                                                               : StepBuffer::Entry{{action}});
        return m_buffer.last()->step;
    };
    const auto launching = [&](const Launch& launch) {
        Step& step = add(Action::Launch);
        step.text = launch.application.listed ? launch.application.name : launch.application.command.first();
        step.arguments = launch.application.extraArguments;
    };
    const auto setting = [&](const Operate& operation) {
        if (const Node* node = gestureContext.before()
                                   ? gestureContext.before()->view.tree.withHandle(gesture.handle)
                                   : nullptr)
            add(Action::Select, {gestureContext.before(), node}).text =
                QString::number(operation.number, 'g', 15);
    };
    if (m_pid != 0 && gesture.window != 0 && !isWatched(&gestureContext.window))
        return;
    std::visit(Overloaded{launching, setting, [&](const FocusWindow&) { add(Action::Focus); },
                          [&](const MinimizeWindow&) { add(Action::Minimize); },
                          [&](const WriteClipboard& write) {
                              m_buffer.addTyped({{Action::Copy}}, "clipboard", write.text,
                                                StepBuffer::Secrecy::Unsure);
                          },
                          [](const auto&) {}},
               *gesture.effect);
}

void StepBuilder::dropInterrupt() {
    const StepBuffer::Entry* last = m_buffer.last();
    if (!last || last->step.action != Action::Press || last->step.key != KeyChord{Modifier::Ctrl, "c"} ||
        last->step.expect.kind == Consequence::Kind::Clipboard)
        return;
    const int terminal = m_buffer.entries.takeLast().step.window;
    m_buffer.dropWhile([&](const StepBuffer::Entry& entry) {
        return entry.step.window == terminal &&
               (entry.step.action == Action::Click || entry.step.action == Action::Focus);
    });
}

} // namespace clawd
