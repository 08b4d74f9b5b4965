#include "recorder/capture/Scribe.h"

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

void Scribe::write(const Gesture& gesture, const Gesture& next) {
    const auto done = qScopeGuard([&] {
        m_previousEnd = gesture.ended;
        m_lookout.forgetBefore(gesture.began);
    });
    const WindowList& windows = gesture.moment.windows;
    const Window* surface = windows.find(gesture.window);
    const Window* window = surface ? &windows.hostOf(*surface) : nullptr;
    if ((surface && surface->ours) || m_manuscript.entries.size() >= Recording::mostSteps)
        return;
    if (gesture.page)
        return writePageStep(m_manuscript, *gesture.page);
    if (gesture.kind == Gesture::Kind::Deed)
        return writeDeed({gesture,
                          next,
                          m_previousEnd,
                          window ? *window : Window(),
                          {},
                          m_lookout.glancesAt(gesture.window)});
    const bool byKey = gesture.kind == Gesture::Kind::Key || gesture.kind == Gesture::Kind::Typing;
    if (!window || !window->isApplication() ||
        (byKey ? isForWindowManager(gesture.chord) : !surface->bounds.contains(gesture.path.first())))
        return writeSwitch(gesture, next);
    if (!isWatched(window))
        return;

    m_lookout.awaitGlance(window->id, next.began, 3s);
    const Episode episode{gesture, next, m_previousEnd, *window, *surface, m_lookout.glancesAt(window->id)};
    const bool isTerminal = m_observer.senses().apps.takesCommands(*window) == CommandInput::Yes;
    if (byKey)
        writeKeyStep(m_manuscript, episode, isTerminal);
    else
        writePointerStep(m_manuscript, episode, m_observer, m_lookout);
    if (m_manuscript.last() && m_manuscript.last()->step.window == m_manuscript.numberOf(*window)) {
        m_manuscript.last()->inTerminal = isTerminal;
        noteConsequence(episode);
        noteSite(m_manuscript, episode);
    }
}

void Scribe::noteConsequence(const Episode& episode) {
    Step& step = m_manuscript.last()->step;
    // The other kinds are verified by reading their element back.
    if (step.action != Action::Click && step.action != Action::Press && step.action != Action::Drag)
        return;
    const Moment& then = episode.gesture.moment;
    Sight before{then.windows, {episode.window}, then.copies};
    Sight after{episode.next.moment.windows, {}, episode.next.moment.copies};
    if (episode.freshBefore() && episode.settled()) {
        before.view.tree = episode.freshBefore()->view.tree;
        after.view = episode.settled()->view;
    }
    step.expect = consequenceBetween(before, after, m_manuscript.typed());
    // A terminal's title follows its commands, and a field's suggestions depend on its history.
    const bool entersField = step.target && step.target->role == Role::Edit && step.action == Action::Click &&
                             step.button == MouseButton::Left;
    if ((m_manuscript.last()->inTerminal && step.expect.kind == Consequence::Kind::Title) ||
        (entersField && step.expect.kind != Consequence::Kind::Opens))
        step.expect = {};
}

void Scribe::writeSwitch(const Gesture& gesture, const Gesture& next) {
    const WindowList& before = gesture.moment.windows;
    const WindowList& after = next.moment.windows;
    const Window* hit = before.find(gesture.window);
    if (isWatched(hit) && !after.find(hit->id)) {
        if (hit->kind != WindowKind::Dialog)
            m_manuscript.draft.notes
                << QString("Closing %1 by the window manager was left out.").arg(hit->process);
        else
            m_manuscript.entries << Manuscript::Entry{{.action = Action::Press,
                                                       .window = m_manuscript.numberOf(*hit),
                                                       .key = {{}, "Escape"},
                                                       .expect = {Consequence::Kind::Closes}}};
        return;
    }
    if (isWatched(hit) && after.find(hit->id)->minimized && !hit->minimized &&
        gesture.kind == Gesture::Kind::Click) {
        m_manuscript.entries << Manuscript::Entry{
            {.action = Action::Minimize, .window = m_manuscript.numberOf(*hit)}};
        return;
    }
    const Window* active = after.active();
    if (!isWatched(active) || active->id == before.focused)
        return;
    // A replay starts an application whose window it needs, so one step serves for a launcher too.
    m_manuscript.dropWhile([](const Manuscript::Entry& entry) { return entry.step.action == Action::Focus; });
    m_manuscript.entries << Manuscript::Entry{
        {.action = Action::Focus, .window = m_manuscript.numberOf(*active)},
        {},
        m_observer.senses().apps.takesCommands(*active) == CommandInput::Yes};
}

void Scribe::writeDeed(const Episode& episode) {
    const Gesture& gesture = episode.gesture;
    const auto add = [&](Action action, const Seen& element = {}) -> Step& {
        m_manuscript.entries << (isWatched(&episode.window) ? m_manuscript.entry(action, episode, element)
                                                            : Manuscript::Entry{{action}});
        return m_manuscript.last()->step;
    };
    const auto launching = [&](const Launch& launch) {
        Step& step = add(Action::Launch);
        step.text = launch.application.listed ? launch.application.name : launch.application.command.first();
        step.arguments = launch.application.extraArguments;
    };
    const auto setting = [&](const Operate& operation) {
        if (const Node* node =
                episode.before() ? episode.before()->view.tree.withHandle(gesture.handle) : nullptr)
            add(Action::Select, {episode.before(), node}).text = QString::number(operation.number, 'g', 15);
    };
    if (m_pid != 0 && gesture.window != 0 && !isWatched(&episode.window))
        return;
    std::visit(Overloaded{launching, setting, [&](const FocusWindow&) { add(Action::Focus); },
                          [&](const MinimizeWindow&) { add(Action::Minimize); },
                          [&](const WriteClipboard& write) {
                              m_manuscript.addTyped({{Action::Copy}}, "clipboard", write.text,
                                                    Manuscript::Secrecy::Unsure);
                          },
                          [](const auto&) {}},
               *gesture.effect);
}

void Scribe::dropInterrupt() {
    const Manuscript::Entry* last = m_manuscript.last();
    if (!last || last->step.action != Action::Press || last->step.key != KeyChord{Modifier::Ctrl, "c"} ||
        last->step.expect.kind == Consequence::Kind::Clipboard)
        return;
    const int terminal = m_manuscript.entries.takeLast().step.window;
    m_manuscript.dropWhile([&](const Manuscript::Entry& entry) {
        return entry.step.window == terminal &&
               (entry.step.action == Action::Click || entry.step.action == Action::Focus);
    });
}

} // namespace clawd
