#include "recorder/replay/DesktopReplaySurface.h"

#include "recorder/replay/DesktopStepActions.h"

namespace clawd {
namespace {

// The slow ways to search (what is out of view, OCR) wait this long, so that a slow window gets its chance
// first.
constexpr Millis thoroughSearchDelay = 250ms;

ScreenRect visibleBoundsOf(const std::optional<FoundTarget>& found) {
    return found ? found->visibleBounds() : ScreenRect();
}

} // namespace

Status DesktopReplaySurface::begin(const Step& step, const Context& context) {
    m_step = &step;
    m_hasActed = false;
    if (step.action == Action::Launch || step.window == 0)
        return {};
    TRY_SET(const WindowList windows, m_services.windows());
    if (!m_binder.needsStart(step.window, windows) || m_started.contains(step.window))
        return {};

    m_started << step.window;
    const RecordedWindow& recorded = m_recording.windows.at(step.window - 1);
    for (const QString& name : {recorded.appClass, recorded.process}) {
        // A process may be a mere interpreter; only the desktop's menu says how to start an application.
        const auto application = m_services.observer.readPorts().apps.resolve(name, {});
        if (name.isEmpty() || !application || !application->listed)
            continue;
        TRY_SET(const Report report, m_services.perform(Launch{*application}, context));
        m_binder.noteOpened(report.window.id);
        break;
    }
    return {};
}

Result<Window> DesktopReplaySurface::bringWindowForward(const Context& context) {
    TRY_SET(const WindowList windows, m_services.windows());
    TRY_SET(Window window, m_binder.find(m_step->window, windows));
    const Window* dialog = windows.blockerOf(window);
    if (dialog && !QList{Action::Assert, Action::Read, Action::Focus}.contains(m_step->action))
        return Error{ErrorCode::Covered,
                     QString("The dialog %1 is in front of %2.").arg(dialog->label(), window.label())};
    if (!dialog && (!window.focused || window.minimized) && windows.popupsOf(window).isEmpty())
        TRY(m_services.perform(FocusWindow{window.id}, context));
    return window;
}

Result<StepMatch> DesktopReplaySurface::find(Millis waited, const Context& context) {
    m_before = {};
    m_target.reset();
    m_drop.reset();
    if (m_step->action == Action::Launch || m_step->window == 0)
        return StepMatch();

    TRY_SET(Window window, bringWindowForward(context));
    TRY_SET(m_before.windows, m_services.windows());
    if (const Window* raised = m_before.windows.find(window.id))
        window = *raised;
    m_services.desktop.focus().expect(context, m_before.windows, window);
    m_before.copies = m_services.observer.readPorts().clipboard.generation();
    m_before.view.window = window;
    TRY(findTargets(window, waited > thoroughSearchDelay, context));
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
        match.repair = m_target->repair;
        match.hidesTypedText = m_target->element.node() && m_target->element.node()->is(State::Password);
    }
    return match;
}

Status DesktopReplaySurface::findTargets(const Window& window, bool thorough, const Context& context) {
    const Step& step = *m_step;
    if (step.target) {
        auto found = m_finder.look(*step.target, m_before.windows, window, thorough, context);
        if (!found)
            m_onGeometry({window.bounds,
                          ScreenRect::from(step.target->place.translated(window.bounds.x, window.bounds.y))});
        TRY_SET(m_target, std::move(found));
        m_before.view = m_target->element.view;
    } else if (needsTree(step.expect)) {
        TRY_SET(m_before.view, m_services.observer.view(m_before.windows, window, Reach::Showing, context));
    }
    if (step.dropTarget) {
        TRY_SET(const Window other, m_binder.find(step.dropWindow, m_before.windows));
        TRY_SET(m_drop, m_finder.look(*step.dropTarget, m_before.windows, other, false, context));
    }
    return {};
}

Result<StepOutcome> DesktopReplaySurface::perform(const QString& text, const Context& context) {
    DesktopStepActions actions(m_services, context, m_timeout);
    auto outcome = actions.perform(*m_step, text, m_before.view, m_target, m_drop);
    m_hasActed |= !actions.mayRetry();
    if (actions.openedWindow() != 0)
        m_binder.noteOpened(actions.openedWindow());
    return outcome;
}

bool DesktopReplaySurface::mayRetry(const Error& error) const {
    using enum ErrorCode;
    return !m_hasActed &&
           QList{NotFound, Disabled, Covered, Ambiguous, NotResponding, FocusLost, Unsupported}.contains(
               error.code);
}

bool DesktopReplaySurface::canSee(Consequence::Kind kind) const {
    return kind != Consequence::Kind::None && kind != Consequence::Kind::Still;
}

ConsequenceCheck DesktopReplaySurface::checkConsequence(const Context& context) {
    WindowState now{
        m_services.windows().valueOr({}), {}, m_services.observer.readPorts().clipboard.generation()};
    if (const Window* window = now.windows.find(m_before.view.window.id); window && needsTree(m_step->expect))
        now.view = m_services.observer.view(now.windows, *window, Reach::Showing, context).valueOr({});
    ConsequenceCheck check = clawd::checkConsequence(m_step->expect, m_before, now, m_values);
    if (check.opened != 0)
        m_binder.noteOpened(check.opened);
    return check;
}

QImage DesktopReplaySurface::pictureBefore(const Context& /*context*/) const {
    return pictureOf(m_before.view.window);
}

QImage DesktopReplaySurface::pictureAfter(const Context& /*context*/) const {
    const WindowList windows = m_services.windows().valueOr({});
    return pictureOf(windows.active() ? *windows.active() : Window());
}

QImage DesktopReplaySurface::pictureOf(const Window& window) const {
    const View view{window, m_services.windows().valueOr({}).popupsOf(window)};
    const QImage image = m_services.observer.capture(view.bounds()).valueOr({}).image;
    constexpr int widest = ScreenLayout::imageWidth;
    return image.width() > widest ? image.scaledToWidth(widest, Qt::SmoothTransformation) : image;
}

} // namespace clawd
