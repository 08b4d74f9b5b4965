#include "recorder/show/GuidedRun.h"

#include "recorder/replay/DesktopStepActions.h"
#include "recorder/show/Instructions.h"

namespace clawd {
namespace {

constexpr Millis lookingPause = 80ms;
// Windows and menus take a moment to come, which is no problem worth a word.
constexpr Millis briefAbsence = 900ms;
constexpr Millis longestStep = 30min;

QString obstacleIn(const StepLook& look, const Step& step) {
    const Window& window = look.sight.view.window;
    if (const Window* dialog = look.sight.windows.blockerOf(window))
        return Instructions::toAnswer(dialog->title);
    if (window.minimized || (!step.target && !window.focused && step.action != Action::Minimize))
        return Instructions::toUncover(window.title);
    if (!step.target)
        return {};
    if (!look.target)
        return Instructions::notFound();
    if (look.area().isEmpty())
        return Instructions::toScroll();
    // Our bar moves aside by itself, and a list that drops down is part of choosing.
    const Window* top = look.surfaceAt(look.point(step));
    if (top && top->id != look.target->surface && !top->ours && top->kind != WindowKind::Popup)
        return Instructions::toUncover(window.title);
    const Node* node = look.node();
    return node && node->is(State::Disabled) && isInteractive(node->role) ? Instructions::disabled()
                                                                          : QString();
}

QList<Mark> marksFor(const Step& step, const StepLook& look, const QString& caption, Millis travel) {
    const ScreenRect window = look.sight.view.window.bounds;
    if (!look.obstacle.isEmpty() || window.isEmpty() || step.action == Action::Focus)
        return {};
    if (!look.target)
        return {
            {.shape = Mark::Shape::Caption, .points = {window.centre()}, .caption = caption, .duration = {}}};
    QList<Mark> marks;
    if (step.action == Action::Drag && !step.dropTarget) {
        marks << Mark{.shape = Mark::Shape::Stroke, .duration = {}};
        for (const QPoint corner : step.points)
            marks.last().points << look.target->pointAt(corner, *step.target);
    } else {
        marks << Mark::around(look.area(), Mark().accent, {});
    }
    if (look.drop)
        marks << Mark::around(look.drop->bounds, Mark().accent, {});
    return marks << Mark{.points = {look.point(step)}, .caption = caption, .duration = {}, .travel = travel};
}

} // namespace

GuidedRun::GuidedRun(GuidedRunController& guidedRuns, const ReplayRequest& request, Values values,
                     const Context& context)
    : m_guidedRuns(guidedRuns), m_services(guidedRuns.m_services), m_request(request),
      m_values(std::move(values)), m_context(context),
      m_last(request.to > 0 ? request.to : int(request.recording.steps.size())),
      m_binder(request.recording.windows), m_finder(m_services.observer, request.recording) {}

QString GuidedRun::nameOf(Outcome outcome) {
    return QStringList{"done", "helped", "skipped"}.at(int(outcome));
}

void GuidedRun::hear(const InputEvent& event) {
    const std::scoped_lock lock(m_mutex);
    if (event.kind != InputEvent::Kind::Move)
        m_heard.push_back(event);
}

void GuidedRun::relayInput(StepWatch& watch) {
    const std::scoped_lock lock(m_mutex);
    while (!m_heard.empty() && watch.hear(m_heard.front()))
        m_heard.pop_front();
}

bool GuidedRun::isInMenu(int number) const {
    return number <= m_last && step(number).target && step(number).target->inMenu;
}

std::pair<int, int> GuidedRun::menuSpanOf(int number) const {
    std::pair span(number, number);
    while (span.first > m_request.from && isInMenu(span.first))
        --span.first;
    while (isInMenu(span.second + 1))
        ++span.second;
    return span;
}

Status GuidedRun::run() {
    while (current() <= m_last)
        TRY(lead(current()));
    return {};
}

void GuidedRun::finish(int to, Outcome outcome, bool verified, const std::optional<QString>& value) {
    m_setback.clear();
    while (current() <= to)
        m_entries << Entry{current(), outcome, verified, value};
}

StepLook GuidedRun::look(const Step& step, bool thorough) {
    StepLook seen{.sight = {m_services.windows().valueOr({}),
                            {},
                            m_services.observer.readPorts().clipboard.generation()}};
    WindowState& sight = seen.sight;
    if (m_request.recording.isInPage(step))
        return {.time = Clock::now(), .obstacle = Instructions::inPage()};
    const auto find = [&](const std::optional<Fingerprint>& print, int number) -> std::optional<Found> {
        const auto window = print ? m_binder.find(number, sight.windows) : Window();
        if (!print || !window)
            return std::nullopt;
        const auto found = m_finder.look(*print, sight.windows, *window, thorough, m_context);
        return found && !found->isGuess ? std::optional(*found) : std::nullopt;
    };
    if (const auto window = step.window != 0 ? m_binder.find(step.window, sight.windows) : Window(); !window) {
        if (step.action != Action::Launch)
            seen.obstacle = Instructions::toOpen(m_request.recording.windows.at(step.window - 1));
    } else if (window->id != 0) {
        seen.target = find(step.target, step.window);
        seen.drop = find(step.dropTarget, step.dropWindow);
        sight.view = seen.target ? seen.target->element.view : View{*window};
        if (!seen.target && needsTree(step.expect))
            sight.view =
                m_services.observer.view(sight.windows, *window, Reach::Showing, m_context).valueOr({*window});
        if (step.action != Action::Focus)
            seen.obstacle = obstacleIn(seen, step);
    }
    seen.time = Clock::now();
    return seen;
}

// Returns once something has changed about which step is next, or the try has failed.
Status GuidedRun::lead(int number) {
    const Step& now = step(number);
    const Parameter* parameter = m_request.recording.parameter(now.parameter);
    StepWatch watch(now, number < m_last ? &step(number + 1) : nullptr,
                    parameter && !parameter->secret ? std::optional(m_values[now.parameter]) : std::nullopt);
    const auto began = Clock::now();
    Clock::time_point lastClear = began;
    Clock::time_point lastIdle = began;
    while (Clock::now() - began < longestStep) {
        if (const auto wish = m_guidedRuns.takeWish(number))
            return grant(*wish, number);
        const auto looking = Clock::now();
        const StepLook seen = look(now, looking - lastClear > briefAbsence);
        TRY(m_context.check());
        watch.see(seen);
        relayInput(watch);
        if (settle(number, seen, watch))
            return {};

        if (!watch.hasActed())
            lastIdle = seen.time;
        if (seen.obstacle.isEmpty())
            lastClear = seen.time;
        if (looking - lastIdle > m_request.timeout / 2) {
            m_setback = Instructions::noEffect();
            return {};
        }
        const bool isStuck = !watch.hasActed() && looking - lastClear > briefAbsence;
        if (const int opener = menuSpanOf(number).first;
            isStuck && !seen.target && opener < number &&
            (seen.sight.windows.popupsOf(seen.sight.view.window).isEmpty())) {
            m_entries.resize(opener - m_request.from);
            return {};
        }
        show(number, seen, isStuck && m_setback.isEmpty() ? seen.obstacle : m_setback);
        // The application needs time for the person too.
        TRY(m_context.pause(std::clamp(Millis(millisSince(looking) / 2), lookingPause, 400ms)));
    }
    return Error{ErrorCode::Timeout, "The step was not done within half an hour."};
}

bool GuidedRun::settle(int number, const StepLook& look, const StepWatch& watch) {
    const Step& now = step(number);
    const WindowState& sight = look.sight;
    const auto done = [&](int to, bool verified, const std::optional<QString>& value = {}) {
        finish(to, Outcome::Done, verified, value);
        return true;
    };
    const auto follows = [&](const Consequence& expected, const WindowState& before) {
        const ConsequenceCheck seen = checkConsequence(expected, before, sight, m_values);
        if (seen.opened != 0)
            m_binder.noteOpened(seen.opened);
        return seen.holds;
    };
    if (watch.isSo())
        return done(number, true);
    if (watch.hasActed() && (!watch.before() || follows(now.expect, *watch.before())))
        return done(number, watch.before() && now.expect.kind != Consequence::Kind::None);
    if (sight.view.window.id == 0)
        return false;

    if (now.action == Action::Assert || (now.action == Action::Read && look.target)) {
        const auto read = DesktopStepActions(m_services, m_context, m_request.timeout)
                              .perform(now, {}, sight.view, look.target, {});
        return read && done(number, true, read->value);
    }
    // A shortcut may have opened the dialog, and a menu opens by keys or under the pointer too.
    if (const int last = menuSpanOf(number).second;
        step(last).expect.kind == Consequence::Kind::Opens && follows(step(last).expect, sight))
        return done(last, true);
    const bool isMenu = now.target && (now.target->inMenu || now.target->role == Role::Menu);
    return isMenu && isInMenu(number + 1) && !sight.windows.popupsOf(sight.view.window).isEmpty() &&
           this->look(step(number + 1), false).obstacle.isEmpty() && done(number, true);
}

Status GuidedRun::grant(GuidedRunController::Wish wish, int number) {
    const auto [first, last] = menuSpanOf(number);
    Status helped;
    if (wish == GuidedRunController::Wish::Skip) {
        finish(last, Outcome::Skipped, false);
    } else {
        m_guidedRuns.m_board.erase(Layer::GuidedRun);
        publish({m_state.caller, number, m_state.total, m_state.instruction, {}, true});
        helped = help(look(step(number), false).target ? number : first, last);
    }
    if (!helped)
        m_setback = helped.error().sentence();
    const std::scoped_lock lock(m_mutex);
    m_heard.clear();
    return m_context.check();
}

Status GuidedRun::help(int from, int to) {
    if (step(from).takesText() && !m_values.contains(step(from).parameter))
        return Error{ErrorCode::InvalidArgument, Instructions::secretUnknown()};
    TRY_SET(const Lease::Hold hold, m_services.gate.lease().acquire(m_context));
    const auto pinned = m_services.desktop.focus().pin(m_context);
    const Recording& recording = m_request.recording;
    const auto follow = [this](const StepGeometry& stepGeometry) {
        GuidedRunState state = m_state;
        state.stepGeometry = stepGeometry;
        publish(state);
    };
    // The person did the steps before it, so "always for this recording" does not hold.
    StepRunner runner(m_services, recording, m_binder,
                      {.values = m_values,
                       .timeout = m_request.timeout,
                       .identity = {recording.name, recording.digest(), false},
                       .onGeometry = follow});
    m_entries.resize(from - m_request.from);
    for (int number = from; number <= to; ++number) {
        const StepResult result = runner.run(number, m_context);
        if (result.error)
            return *result.error;
        finish(number, Outcome::Helped, result.verified, result.value);
    }
    return {};
}

void GuidedRun::show(int number, const StepLook& look, const QString& problem) {
    const Step& now = step(number);
    GuidedRunState state{.caller = m_context.caller.name,
                         .step = number,
                         .total = int(m_request.recording.steps.size()),
                         .instruction = Instructions::forStep(now, m_request.recording, m_values),
                         .problem = problem,
                         .stepGeometry = {look.sight.view.window.bounds, look.area(),
                                          look.drop ? look.drop->bounds : ScreenRect(),
                                          look.obstacle.isEmpty()}};
    const bool isNew = state.step != m_state.step;
    const QString caption = Instructions::caption(state.instruction, number, state.total);
    if (isNew || state.stepGeometry != m_state.stepGeometry || m_state.helping)
        m_guidedRuns.m_board.replace(
            Layer::GuidedRun,
            marksFor(now, look, caption, isNew || !m_state.stepGeometry.isSure ? 500ms : 150ms));
    if (isNew)
        m_context.progress(caption);
    publish(state);
}

void GuidedRun::publish(const GuidedRunState& state) {
    if (std::exchange(m_state, state) != state)
        m_guidedRuns.m_listener(state);
}

} // namespace clawd
