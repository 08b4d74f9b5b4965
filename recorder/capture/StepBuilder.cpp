#include "recorder/capture/StepBuilder.h"

#include "core/base/Text.h"
#include "core/model/Tables.h"
#include "core/verify/ValueMatch.h"
#include "recorder/capture/KeySteps.h"
#include "recorder/capture/PageSteps.h"
#include "recorder/capture/PointerSteps.h"
#include "recorder/capture/StartingState.h"
#include "recorder/capture/ToolSteps.h"
#include "recorder/identity/Consequences.h"
#include "recorder/identity/ElementSurroundings.h"
#include "recorder/identity/SymbolMatching.h"
#include "recorder/identity/WindowContent.h"

namespace clawd {
namespace {

constexpr Millis clipboardTimeout = 1s;

// The window manager takes these; the application never sees them.
bool isForWindowManager(const KeyChord& chord) {
    const bool changesWorkspace = chord.has(Modifier::Ctrl) && chord.has(Modifier::Alt) && !chord.isCharacter();
    return chord.has(Modifier::Super) || changesWorkspace ||
           (chord.has(Modifier::Alt) && (chord.key == "Tab" || chord.key == "F4" || chord.key == "Escape"));
}

} // namespace

bool StepBuilder::isRecorded(const Window* window) const {
    return window && window->isApplication() && (m_pid == 0 || window->pid == m_pid);
}

bool StepBuilder::isTerminal(const Window& window) const {
    return m_observer.readPorts().apps.takesCommands(window) == CommandInput::Yes;
}

void StepBuilder::write(const Gesture& gesture, const Gesture& next) {
    if (m_buffer.draft.isFull)
        return;
    writeSteps(gesture, next);
    m_buffer.makeStorable();
    m_previousEnd = gesture.ended;
}

void StepBuilder::writeSteps(const Gesture& gesture, const Gesture& next) {
    const WindowList& windows = gesture.screen.windows;
    const Window* hitWindow = windows.find(gesture.window);
    const Window* window = hitWindow ? &windows.hostOf(*hitWindow) : nullptr;
    if (gesture.edit)
        return gesture.edit(m_buffer);
    if (hitWindow && hitWindow->ours)
        return;
    if (gesture.page)
        return writePageStep(m_buffer, *gesture.page, next.page.get());
    if (gesture.kind == Gesture::Kind::ToolEffect) {
        if (m_pid == 0 || gesture.window == 0 || isRecorded(window))
            writeToolStep(m_buffer, {.gesture = gesture,
                                     .next = next,
                                     .previousEnd = m_previousEnd,
                                     .window = window ? *window : Window(),
                                     .treeSamples = m_sampler.treeSamplesOf(gesture.window)});
        return;
    }
    const bool reachedApplication = window && window->isApplication() &&
                                    (gesture.isByKeyboard() ? !isForWindowManager(gesture.chord)
                                                            : hitWindow->bounds.contains(gesture.path.first()));
    if (!reachedApplication)
        writeWindowManagerStep(gesture, next);
    else if (isRecorded(window))
        writeApplicationStep(gesture, next, *window, *hitWindow);
}

void StepBuilder::writeApplicationStep(const Gesture& gesture, const Gesture& next, const Window& window,
                                       const Window& hitWindow) {
    m_sampler.awaitTreeSample(window.id, next.began);
    const GestureContext context{gesture, next,      m_previousEnd,
                                 window,  hitWindow, m_sampler.treeSamplesOf(window.id)};
    noteReformattedFields(context);
    const auto isThere = [&](const StepBuffer::Entry& entry) {
        return !entry.step.is<action::Focus>() && entry.step.window == m_buffer.knownNumberOf(window);
    };
    const bool isNewWindow = std::ranges::none_of(m_buffer.entries, isThere);
    const bool inTerminal = isTerminal(window);
    if (gesture.isByKeyboard())
        writeKeyStep(m_buffer, context, inTerminal);
    else
        writePointerStep(m_buffer, context, m_observer, m_sampler);
    if (m_buffer.last() && m_buffer.last()->step.window == m_buffer.numberOf(window)) {
        m_buffer.last()->inTerminal = inTerminal;
        addConsequence(context);
        noteSelection(context);
        noteSite(m_buffer, context);
        noteFacts(context, isNewWindow);
    }
}

void StepBuilder::noteFacts(const GestureContext& context, bool isNewWindow) {
    StepBuffer::Entry& entry = *m_buffer.last();
    const int number = entry.step.window;
    const ReadPorts& ports = m_observer.readPorts();
    const View view = context.before() ? context.before()->view : View();
    if (!view.tree.nodes.isEmpty())
        entry.facts.listing = listingOf(contentOf(view));
    if (const Node* list = entry.step.target ? listAtPlaceOf(*entry.step.target, view) : nullptr)
        entry.facts.list = titleOfList(*list, view.tree);
    // A later copy may have replaced it by now.
    if (entry.step.expect.kind == Consequence::Kind::Clipboard &&
        ports.clipboard.generation() == context.next.screen.copies)
        entry.facts.value = ports.clipboard.text(Context().within(clipboardTimeout)).valueOr({});
    if (context.window.kind == WindowKind::Dialog && m_buffer.draft.dialogTexts.value(number).isEmpty())
        m_buffer.draft.dialogTexts[number] = dialogTextOf(view);
    if (const auto command =
            isNewWindow ? commandToOpen(context.window, view.tree.address, ports.apps) : std::nullopt)
        m_buffer.draft.starts[number] = *command;
}

// What a range, Ctrl with a click or an arrow key leaves selected depends on the list, so a replay must find
// the same ones.
void StepBuilder::noteSelection(const GestureContext& context) {
    Step& step = m_buffer.last()->step;
    const auto* click = step.as<action::Click>();
    const QString key = step.pressedKey().key;
    const bool goesByPosition = click ? click->held.has(Modifier::Shift) || click->held.has(Modifier::Ctrl)
                                      : key == "Up" || key == "Down";
    const Node* item =
        context.before() ? context.before()->view.tree.withHandle(m_buffer.last()->handle) : nullptr;
    if (goesByPosition && step.target && item && isItem(item->role) && !isSheetCell(*item) &&
        hasLetters(item->name) && context.settled())
        step.selects = selectedInColumnOf(*item, context.settled()->view.tree);
}

// A field may add to its text once it is left, as a sign to an amount. The person has accepted that.
void StepBuilder::noteReformattedFields(const GestureContext& context) {
    const TreeSample* sample = context.freshBefore();
    const ParameterValues typed = m_buffer.typed();
    for (qsizetype back = 0; sample && m_buffer.last(back) && !m_buffer.last(back)->step.maySubmit(); ++back) {
        Step& step = m_buffer.last(back)->step;
        const Node* field = sample->view.tree.withHandle(m_buffer.last(back)->handle);
        if (!step.is<action::Fill>() || !field || field->is(State::Focused) || field->holdsSecret())
            continue;
        const QString text = typed[step.parameter()];
        if (QString held = field->value.value_or("");
            !text.isEmpty() && held.count(text) == 1 && !keepsContent(text, held))
            step.as<action::Fill>()->becomes = held.replace(text, '{' + step.parameter() + '}');
    }
}

void StepBuilder::addConsequence(const GestureContext& context) {
    Step& step = m_buffer.last()->step;
    if (step.setsValue())
        step.expect.also = sideEffectsOf(step, context);
    // The other kinds are verified by reading their element back.
    if (!step.is<action::Click>() && !step.is<action::Press>() && !step.is<action::Drag>())
        return;
    const ScreenSample& screen = context.gesture.screen;
    DesktopObservation before{screen.windows, {context.window}, screen.copies};
    DesktopObservation after{context.next.screen.windows, {}, context.next.screen.copies};
    if (context.freshBefore() && context.settled()) {
        before.view.tree = context.freshBefore()->view.tree;
        after.view = context.settled()->view;
    }
    const bool isBlind = context.before() && context.before()->view.noTree;
    if (isBlind && step.maySubmit() && !m_buffer.last()->inTerminal) {
        before.view = viewByOcr(screen, context.window);
        after.view = viewByOcr(context.next.screen, context.window);
    }
    step.expect = consequenceBetween(before, after, m_buffer.typed());
    if (step.expect.kind == Consequence::Kind::Opens)
        addDialogText(step.expect, context);
    if (!isBlind)
        step.expect.also = sideEffectsOf(step, context);
    step.expect.also.endsApplication = hasEnded(context.window, after.windows);
    // A terminal's title follows its commands, and a field's suggestions depend on its history.
    const bool entersField = step.target && step.target->role == Role::Edit && step.isLeftClick();
    if ((m_buffer.last()->inTerminal && step.expect.kind == Consequence::Kind::Title) ||
        (entersField && step.expect.kind != Consequence::Kind::Opens))
        step.expect = {};
}

SideEffects StepBuilder::sideEffectsOf(const Step& step, const GestureContext& context) const {
    const bool hasClosed = step.expect.kind == Consequence::Kind::Closes;
    GestureContext watched = context;
    if (hasClosed)
        watched.treeSamples = m_sampler.treeSamplesOf(context.window.owner);
    // The owner is not read while its dialog is in front.
    const TreeSample* before = hasClosed ? watched.before() : watched.freshBefore();
    if (!before || !watched.settled())
        return {};
    return sideEffectsBetween(step, contentOf(before->view), contentOf(watched.settled()->view),
                              m_buffer.typed());
}

View StepBuilder::viewByOcr(const ScreenSample& screen, const Window& window) const {
    return viewOfText(window, window, m_observer.readText(screen.frame.cropped(window.bounds), {}).valueOr({}));
}

// Many dialogs share one title, or have none.
void StepBuilder::addDialogText(Consequence& opening, const GestureContext& context) {
    for (const Window& window : context.next.screen.windows.all) {
        if (!isDialogOf(window, context.window) || context.gesture.screen.windows.find(window.id))
            continue;
        // A sample that ended after the answer may show what came of that.
        TreeSamples samples = m_sampler.treeSamplesOf(window.id);
        samples.removeIf([&](const auto& sample) { return sample->ended > context.next.began; });
        QString text = samples.isEmpty() ? QString() : dialogTextOf(samples.last()->view);
        // OCR cannot tell a dialog's words from what its fields hold, so only a question is kept.
        if (!samples.isEmpty() && samples.last()->view.noTree)
            text = drawnQuestionOf(viewByOcr(context.next.screen, window));
        if (!text.isEmpty())
            opening.texts << withPlaceholders(text, m_buffer.typed());
        return;
    }
}

// For input to a title bar, a panel or a launcher, the step is whatever it did to the windows.
void StepBuilder::writeWindowManagerStep(const Gesture& gesture, const Gesture& next) {
    const WindowList& before = gesture.screen.windows;
    const WindowList& after = next.screen.windows;
    const Window* hit = before.find(gesture.window);
    if (isRecorded(hit) && !after.find(hit->id)) {
        if (hit->kind != WindowKind::Dialog)
            m_buffer.addNote(QString("Closing %1 by the window manager was left out.").arg(hit->process));
        else
            m_buffer.entries << StepBuffer::Entry{{.action = action::Press{{{}, "Escape"}},
                                                   .window = m_buffer.numberOf(*hit),
                                                   .expect = {Consequence::Kind::Closes}}};
        return;
    }
    if (isRecorded(hit) && after.find(hit->id)->minimized && !hit->minimized &&
        gesture.kind == Gesture::Kind::Click) {
        m_buffer.entries << StepBuffer::Entry{
            {.action = action::Minimize(), .window = m_buffer.numberOf(*hit)}};
        return;
    }
    const Window* active = after.active();
    if (!isRecorded(active) || active->id == before.focused)
        return;
    // A replay starts an application whose window it needs, so one step serves for a launcher too.
    m_buffer.dropWhile([](const StepBuffer::Entry& entry) { return entry.step.is<action::Focus>(); });
    m_buffer.entries << StepBuffer::Entry{
        {.action = action::Focus(), .window = m_buffer.numberOf(*active)}, {}, isTerminal(*active)};
}

void StepBuilder::dropInterrupt() {
    const StepBuffer::Entry* last = m_buffer.last();
    if (!last || !last->step.is<action::Press>() || last->step.pressedKey() != KeyChord{Modifier::Ctrl, "c"} ||
        last->step.expect.kind == Consequence::Kind::Clipboard)
        return;
    const int terminal = m_buffer.entries.takeLast().step.window;
    m_buffer.dropWhile([&](const StepBuffer::Entry& entry) {
        return entry.step.window == terminal &&
               (entry.step.is<action::Click>() || entry.step.is<action::Focus>());
    });
}

} // namespace clawd
