#include "recorder/replay/DesktopReplayDriver.h"

#include "core/base/Text.h"
#include "core/model/Tables.h"
#include "core/model/WebAddress.h"
#include "core/tools/controls/Controls.h"
#include "core/verify/ErrorWords.h"
#include "recorder/identity/ElementSurroundings.h"
#include "recorder/identity/WindowContent.h"
#include "recorder/replay/DesktopStepActions.h"
#include "recorder/replay/StepTargets.h"

namespace clawd {
namespace {

// The slow ways to search (what is out of view, OCR) wait this long, so that a slow window gets its chance
// first.
constexpr Millis thoroughSearchDelay = 250ms;

// A list gets this long to fill, before it is scrolled through for a row.
constexpr Millis listFillTime = 800ms;

ScreenRect visibleBoundsOf(const std::optional<FingerprintMatch>& found) {
    return found ? found->visibleBounds() : ScreenRect();
}

// Older guides keep the port only with the window.
Fingerprint withSite(Fingerprint target, const RecordedWindow& window) {
    if (target.site.isEmpty() && !target.host.isEmpty() && hostOfSite(window.site) == target.host)
        target.site = window.site;
    return target;
}

} // namespace

Status DesktopReplayDriver::begin(Step& step, RunningFlow& flow, Millis timeout, const Context& context) {
    m_step = &step;
    m_flow = &flow;
    m_timeout = timeout;
    m_isByQuery = step.query && !step.target;
    m_hasActed = false;
    m_hasScrolled = false;
    if (!needsWindow())
        return {};
    TRY_SET(const WindowList windows, m_services.windows());
    if (step.isWritten()) {
        const auto* check = step.as<action::Assert>();
        const bool needsStart = flow.area.isNew() && !windowOf(step, flow, windows, m_services) &&
                                !step.isOptional && (!check || check->condition.looksAtElements());
        return needsStart ? startApplication({flow.area.app()}, context) : Status();
    }
    if (!flow.binder.needsStart(step.window, windows) || !flow.binder.takeStart(step.window))
        return {};
    const RecordedWindow& recorded = recording().windows.at(step.window - 1);
    return startApplication({recorded.appClass, recorded.process}, context);
}

bool DesktopReplayDriver::needsWindow() const {
    const auto* read = m_step->as<action::Read>();
    return !m_step->is<action::Launch>() && !(m_step->isWritten() && m_step->is<action::Copy>()) &&
           !(read && read->what == action::Read::What::Clipboard);
}

Status DesktopReplayDriver::startApplication(const QStringList& names, const Context& context) {
    for (const QString& name : names) {
        // A process may be a mere interpreter; only the desktop's menu says how to start an application.
        const auto application = m_services.observer.readPorts().apps.resolve(name, {});
        if (name.isEmpty() || !application || !application->listed)
            continue;
        TRY_SET(const Report report, m_services.perform(Launch{*application}, context));
        m_flow->binder.noteOpened(report.window.id);
        break;
    }
    return {};
}

Result<Window> DesktopReplayDriver::bringWindowForward(const Context& context) {
    TRY_SET(const WindowList windows, m_services.windows());
    TRY_SET(Window window, windowOf(*m_step, *m_flow, windows, m_services));
    m_watched = window;
    const Window* dialog = windows.blockerOf(window);
    if (dialog && !m_step->is<action::Assert, action::Read, action::Focus>())
        return Error{ErrorCode::Covered,
                     QString("The dialog %1 is in front of %2.").arg(dialog->label(), window.label()),
                     "Answer the dialog first."};
    if (!dialog && (!window.focused || window.minimized) && windows.popupsOf(window).isEmpty())
        TRY(m_services.perform(FocusWindow{window.id}, context));
    return window;
}

Result<StepMatch> DesktopReplayDriver::find(Millis waited, const Context& context) {
    m_before = {};
    m_target.reset();
    m_drop.reset();
    m_justRead.reset();
    if (m_isByQuery)
        m_step->target.reset();
    if (!needsWindow())
        return StepMatch();

    TRY_SET(Window window, bringWindowForward(context));
    TRY_SET(m_before.windows, m_services.windows());
    if (const Window* raised = m_before.windows.find(window.id))
        window = *raised;
    m_services.desktop.focus().expect(context, m_before.windows, window);
    m_before.copies = m_services.observer.readPorts().clipboard.generation();
    m_before.view.window = window;
    Status found = findTargets(window, waited > thoroughSearchDelay, context);
    if (!found && found.error().code == ErrorCode::NotFound && waited > thoroughSearchDelay &&
        revealTarget(window, waited, context))
        found = findTargets(window, true, context);
    TRY(found);
    m_onGeometry(
        {window.bounds, visibleBoundsOf(m_target), visibleBoundsOf(m_drop), m_target && !m_target->isGuess});

    StepMatch match{.elementCount = m_before.view.tree.nodes.size()};
    if (m_drop) {
        match.healing = m_drop->healing;
        match.isGuess = m_drop->isGuess;
        match.dropRepair = m_drop->repair;
    }
    if (m_target) {
        if (!m_target->healing.isEmpty())
            match.healing = m_target->healing;
        match.isGuess |= m_target->isGuess;
        match.isDisabled = m_target->element.node() && m_target->element.node()->is(State::Disabled);
        match.repair = m_target->repair;
        match.hidesTypedText = m_target->element.node() && m_target->element.node()->is(State::Password);
        match.text = m_target->element.node() ? textOf(*m_target->element.node()) : m_target->element.text.line;
    }
    const Node* typedInto = m_target ? m_target->element.node() : m_before.view.tree.focused();
    match.isInSheet = typedInto && isSheetCell(*typedInto);
    match.dialog = QString::number(m_before.view.window.id);
    TRY(checkTitle(window, match));
    TRY(m_selection.checkBefore(*m_step, m_before.view.tree));
    TRY(checkIsOtherField());
    return match;
}

bool DesktopReplayDriver::revealTarget(const Window& window, Millis waited, const Context& context) {
    ElementActions actions(m_services, context);
    const auto look = [&](const Fingerprint& print) {
        return finder().look(print, m_before.windows, window, false, context);
    };
    if (m_isByQuery) {
        auto query = locatorQueryOf(*m_step, *m_step->query);
        if (!query || (query->within.isEmpty() && query->row.isEmpty()) || waited < listFillTime ||
            std::exchange(m_hasScrolled, true))
            return false;
        query->pid = window.pid;
        return bool(actions.find(*query, 0ms));
    }
    if (m_step->hoverTarget) {
        const auto opener = look(*m_step->hoverTarget);
        return opener && !opener->isGuess && actions.hover(opener->element);
    }
    if (!m_step->target || m_step->target->inMenu || waited < listFillTime || m_hasScrolled)
        return false;
    const View view = actions.viewOf(window.id).valueOr({});
    const Node* list = listAtPlaceOf(*m_step->target, view);
    if (!list)
        return false;
    m_hasScrolled = true;
    const auto isFound = [&] {
        const auto match = look(*m_step->target);
        return match && match->healing.isEmpty();
    };
    return scrollUntil(actions, areaOf(*list, view),
                       m_step->target->row.isEmpty() ? m_step->target->name : m_step->target->row, isFound)
        .valueOr(false);
}

Status DesktopReplayDriver::checkTitle(const Window& window, StepMatch& match) const {
    const RecordedWindow recorded = recording().windows.value(m_step->window - 1);
    // A dialog is known by what opened it, and a title that held a secret was not kept.
    if (recorded.dialog || recorded.title.isEmpty() || m_flow->binder.wasUsed(m_step->window))
        return {};
    QStringList titles{recorded.title, withPlaceholders(recorded.title, recordedValuesOf(recording()))};
    // A replay may begin midway, or where the last one ended.
    for (const ListedStep& listed : recording().allSteps())
        if (listed.step->window == m_step->window && listed.step->expect.kind == Consequence::Kind::Title)
            titles << listed.step->expect.texts;
    if (std::ranges::any_of(titles,
                            [&](const QString& title) { return isSameTitle(title, window.title, m_values); }))
        return {};
    const QString difference =
        QString("the window is %1, and was %2").arg(quoted(window.title), quoted(recorded.title));
    if (recorded.pinned)
        return Error{ErrorCode::NotFound,
                     QString("The recording is pinned to its title, but %1.").arg(difference),
                     "Open the window with the recorded title, or let the step take any title."};
    match.healing = match.healing.isEmpty() ? difference : difference + "; " + match.healing;
    match.titleRepair = window.title;
    return {};
}

// Fields without names may be told apart only by the keys that led from one to the next.
Status DesktopReplayDriver::checkIsOtherField() const {
    const Node* field = m_target && m_step->is<action::Fill>() ? m_target->element.node() : nullptr;
    if (!field || !m_lastFill || m_lastFill->handle != field->handle || m_lastFill->bounds != field->bounds ||
        m_lastFill->recordedPlace.intersects(m_step->target->place) || !field->name.isEmpty())
        return {};
    return Error{ErrorCode::NotFound,
                 "The step's field is missing: the only one like it is the one that the step before filled.",
                 "If the application has changed, pick the step's target again."};
}

// A window without a tree is read by OCR.
View DesktopReplayDriver::readable(View view, const WindowList& windows, const Context& context) const {
    const Window& window = view.window;
    if (!view.noTree || m_services.observer.readPorts().apps.takesCommands(window) == CommandInput::Yes)
        return view;
    View text = viewOfText(window, window,
                           m_services.observer.readText(windows, window, window.bounds, context).valueOr({}));
    text.noTree = view.noTree;
    return text;
}

// Not every application makes a dialog of the window that it reports an error in.
std::optional<ShownContent::Dialog> DesktopReplayDriver::errorInOtherWindow(const WindowList& windows,
                                                                            const Context& context) const {
    const Window* front = windows.active();
    if (!front || front->pid != m_watched.pid || front->id == m_watched.id || front->id == m_watched.owner ||
        isDialogOf(*front, m_watched))
        return std::nullopt;
    const QString text = m_services.observer.readDialog(windows, *front, context).texts.join(' ');
    if (!reportsError(text))
        return std::nullopt;
    return ShownContent::Dialog{QString::number(front->id), front->title, text};
}

ShownContent DesktopReplayDriver::content(const Context& context) {
    const WindowList windows = m_services.windows().valueOr({});
    bool isHung = false;
    const auto viewOf = [&](const Window& window) {
        if (m_justRead && m_justRead->window.id == window.id)
            return readable(*m_justRead, windows, context);
        const auto read = m_services.observer.view(windows, window, TreeScope::AsDrawn, context);
        isHung |= !read && read.error().code == ErrorCode::NotResponding;
        return readable(read.valueOr({}), windows, context);
    };
    // Once a dialog has closed, its owner shows what came of it.
    const Window* window =
        windows.find(m_watched.id) ? windows.find(m_watched.id) : windows.find(m_watched.owner);
    const View view = window ? viewOf(*window) : View();
    ShownContent content = contentOf(view);
    // OCR reads a field's text, and now and then a stray mark, as it reads a message.
    if (view.noTree)
        content.messages.clear();
    content.isWaiting = isHung;
    content.hasEnded = m_watched.id != 0 && hasEnded(m_watched, windows);
    for (const Window& other : windows.all) {
        if (other.kind == WindowKind::Normal && !other.modal)
            m_mainWindows << other.id;
        if (m_watched.id != 0 && isDialogOf(other, m_watched) &&
            !(m_mainWindows.contains(other.id) && !other.focused)) {
            const View dialog = other.id == view.window.id ? view : viewOf(other);
            content.dialogs << ShownContent::Dialog{QString::number(other.id), other.title,
                                                    dialogTextOf(dialog), dialog.noTree.has_value()};
        }
    }
    if (const auto notice = errorInOtherWindow(windows, context))
        content.dialogs << *notice;
    m_justRead.reset();
    return content;
}

Status DesktopReplayDriver::findTargets(const Window& window, bool thorough, const Context& context) {
    Step& step = *m_step;
    const auto* drag = step.as<action::Drag>();
    if (m_isByQuery) {
        TRY_SET(m_target, findByQuery(step, *step.query, window, m_flow->area, thorough, m_services, context));
        step.target = fingerprintOf(*m_target);
        m_before.view = m_target->element.view;
        m_watched = m_before.view.window;
    } else if (step.target) {
        auto found = finder().look(withSite(*step.target, recording().windows.at(step.window - 1)),
                                   m_before.windows, window, thorough, context);
        if (!found)
            m_onGeometry({window.bounds,
                          ScreenRect::from(step.target->place.translated(window.bounds.x, window.bounds.y))});
        TRY_SET(m_target, std::move(found));
        m_before.view = m_target->element.view;
        if (step.goesByPlace() && !step.mayDiffer)
            m_target->placePicture = recording().image(step.target->image);
    } else if (needsTree(step.expect) || m_selection.isWatching() || step.isWritten()) {
        TRY_SET(m_before.view, m_services.observer.view(m_before.windows, window, TreeScope::AsDrawn, context));
    }
    if (step.target || needsTree(step.expect) || step.isWritten())
        m_justRead = m_before.view;
    if (needsTree(step.expect))
        m_before.view = readable(m_before.view, m_before.windows, context);
    if (drag && drag->to) {
        TRY_SET(m_drop, findByQuery(step, *drag->to, window, m_flow->area, thorough, m_services, context));
    } else if (drag && drag->dropTarget) {
        TRY_SET(const Window other, m_flow->binder.find(drag->dropWindow, m_before.windows));
        TRY_SET(m_drop, finder().look(*drag->dropTarget, m_before.windows, other, false, context));
    }
    return {};
}

Result<StepAttempt> DesktopReplayDriver::perform(const Context& context) {
    if (m_step->is<action::Read>() && !m_target)
        return readClipboard(context);
    const quint64 copies = m_services.observer.readPorts().clipboard.generation();
    DesktopStepActions actions(m_services, context, m_timeout);
    auto outcome = actions.perform(*m_step, m_before.view, m_target, m_drop);
    m_hasActed |= !actions.mayRetry();
    const Node* target = m_target ? m_target->element.node() : nullptr;
    if (outcome && target && !m_step->selects.isEmpty())
        TRY(awaitRecordedSelection(*m_step, m_target->element, ElementActions(m_services, context), m_timeout));
    if (outcome) {
        m_flow->binder.noteUsed(m_step->window);
        const KeyChord key = m_step->pressedKey();
        const bool isCopying = key == KeyChord{Modifier::Ctrl, "c"} || key == KeyChord{Modifier::Ctrl, "x"} ||
                               m_step->expect.kind == Consequence::Kind::Clipboard;
        if (!m_step->onlyReads())
            m_copiesBeforeCopy = isCopying ? std::optional(copies) : std::nullopt;
        m_selection.noteDone(*m_step, target, m_before.view.tree);
        if (target && m_step->is<action::Fill>())
            m_lastFill = {target->handle, target->bounds, m_step->target->place};
        else if (m_step->isCommand())
            m_lastFill.reset();
    }
    // OCR cannot tell a refusal from a message of success, unless it is the one that was recorded.
    if (outcome && outcome->confirmed && m_before.view.noTree && m_step->maySubmit())
        *outcome = {.evidence = "something changed, but the window has no tree to tell what"};
    if (const auto* launch = m_step->as<action::Launch>(); launch && outcome) {
        const WindowList windows = m_services.windows().valueOr({});
        const Window* opened = windows.find(actions.openedWindow());
        // The name may be a command, which no window goes by.
        m_flow->area = {};
        m_flow->area.enterApp(opened ? opened->process : launch->application.text());
        if (opened) {
            m_flow->binder.noteOpened(opened->id);
            m_flow->area.enterWindow(*opened, windows);
        }
    }
    return outcome;
}

Result<StepAttempt> DesktopReplayDriver::readClipboard(const Context& context) const {
    ClipboardReader& clipboard = m_services.observer.readPorts().clipboard;
    if (m_copiesBeforeCopy == clipboard.generation())
        return Error{ErrorCode::NotFound, "Nothing was copied, so the clipboard holds what it did before.",
                     "Check that the step before the copy selects something."};
    TRY_SET(const QString text, clipboard.text(context));
    return StepAttempt{.confirmed = true, .value = Value{text}};
}

void DesktopReplayDriver::noteFocus(const Context& context) {
    const View view = ElementActions(m_services, context).viewOf(m_watched.id, TreeScope::AsDrawn).valueOr({});
    const Node* focus = view.tree.focused();
    m_focus = focus && focus->takesText() ? std::optional(LocatedElement{view}.at(*focus)) : std::nullopt;
}

void DesktopReplayDriver::restoreFocus(const Context& context) {
    ElementActions actions(m_services, context);
    // A field that has gone meanwhile is the next step's matter.
    if (const auto now =
            m_focus ? actions.refreshed(*std::exchange(m_focus, std::nullopt), TreeScope::Showing) : Error())
        (void)actions.focus(*now);
}

bool DesktopReplayDriver::mayRetry(const Error& error) const {
    using enum ErrorCode;
    return !m_hasActed &&
           QList{NotFound, Disabled, Covered, Ambiguous, NotResponding, FocusLost, Unsupported}.contains(
               error.code);
}

std::optional<Node> DesktopReplayDriver::control(const QString& handle, const Context& context) const {
    const ElementActions actions(m_services, context);
    const View view = actions.viewOf(m_watched.id, TreeScope::AsDrawn).valueOr({});
    const Node* node = view.tree.withHandle(handle);
    if (!node)
        return std::nullopt;
    const auto now = actions.refreshed(LocatedElement{view}.at(*node), TreeScope::AsDrawn);
    return now ? *now->node() : *node;
}

bool DesktopReplayDriver::canSee(Consequence::Kind kind) const {
    return kind != Consequence::Kind::None && kind != Consequence::Kind::Still;
}

ConsequenceCheck DesktopReplayDriver::checkConsequence(const Context& context) {
    DesktopObservation now{
        m_services.windows().valueOr({}), {}, m_services.observer.readPorts().clipboard.generation()};
    if (const Window* window = now.windows.find(m_before.view.window.id); window && needsTree(m_step->expect))
        now.view =
            readable(m_services.observer.view(now.windows, *window, TreeScope::AsDrawn, context).valueOr({}),
                     now.windows, context);
    ConsequenceCheck check = clawd::checkConsequence(m_step->expect, m_before, now, m_values);
    // What a chosen item shows belongs to that item. If its own name comes up, as a heading, it has opened.
    const Node* item = m_target && m_step->is<action::Click>() ? m_target->element.node() : nullptr;
    if (item && isItem(item->role) && m_step->expect.kind == Consequence::Kind::Shows &&
        check.finding == ConsequenceCheck::Finding::Absent && m_values.values().contains(item->name)) {
        const Consequence showsName{.kind = Consequence::Kind::Shows, .texts = {item->name}};
        if (auto opened = clawd::checkConsequence(showsName, m_before, now, m_values);
            opened.finding == ConsequenceCheck::Finding::Holds)
            check = std::move(opened);
    }
    // OCR may have misread it, then or now.
    if (now.view.noTree && check.finding == ConsequenceCheck::Finding::Absent)
        check.finding = ConsequenceCheck::Finding::Different;
    if (check.opened != 0)
        m_flow->binder.noteOpened(check.opened);
    return check;
}

QImage DesktopReplayDriver::pictureBefore(const Context& /*context*/) const {
    return pictureOf(m_before.view.window);
}

QRectF DesktopReplayDriver::targetIn(const QImage& before) const {
    const ScreenRect area = pictureAreaOf(m_before.view.window);
    const double scale = double(before.width()) / std::max(area.width, 1);
    const QRectF target = visibleBoundsOf(m_target).toQRect().translated(-area.x, -area.y);
    return {target.topLeft() * scale, target.size() * scale};
}

ScreenRect DesktopReplayDriver::pictureAreaOf(const Window& window) const {
    const ScreenRect area = View{window, m_services.windows().valueOr({}).popupsOf(window)}.bounds();
    const auto layout = m_services.layout();
    return layout ? area.intersected(layout->extent()) : area;
}

QImage DesktopReplayDriver::pictureAfter(const Context& /*context*/) const {
    const WindowList windows = m_services.windows().valueOr({});
    return pictureOf(windows.active() ? *windows.active() : Window());
}

QImage DesktopReplayDriver::pictureOf(const Window& window) const {
    const QImage image = m_services.observer.capture(pictureAreaOf(window)).valueOr({}).image;
    constexpr int widest = ScreenLayout::imageWidth;
    return image.width() > widest ? image.scaledToWidth(widest, Qt::SmoothTransformation) : image;
}

} // namespace clawd
