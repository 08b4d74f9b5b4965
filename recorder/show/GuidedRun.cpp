#include "recorder/show/GuidedRun.h"

#include "recorder/replay/DesktopStepActions.h"
#include "recorder/show/Instructions.h"

namespace clawd {
namespace {

// Between two reads of the window. It is longer for a window that is slow to read.
constexpr Millis shortestReadPause = 80ms;
constexpr Millis longestReadPause = 400ms;
// How long the cursor takes to fly to a new target, and to follow one that has moved.
constexpr Millis travelToTarget = 500ms;
constexpr Millis travelWithTarget = 150ms;
// Windows and menus take a moment to come, so the person is told of no problem before then.
constexpr Millis briefAbsence = 900ms;
constexpr Millis longestStep = 30min;

QString obstacleIn(const StepSample& sample, const Step& step) {
    const Window& window = sample.state.view.window;
    if (const Window* dialog = sample.state.windows.blockerOf(window))
        return Instructions::toAnswer(dialog->title);
    if (window.minimized || (!step.target && !window.focused && step.action != Action::Minimize))
        return Instructions::toUncover(window.title);
    if (!step.target)
        return {};
    if (!sample.target)
        return Instructions::notFound();
    if (sample.area().isEmpty())
        return Instructions::toScroll();
    // Our bar moves aside by itself, and a list that drops down is part of choosing.
    const Window* top = sample.hitWindowAt(sample.point(step));
    if (top && top->id != sample.target->hitWindow && !top->ours && top->kind != WindowKind::Popup)
        return Instructions::toUncover(window.title);
    const Node* node = sample.node();
    return node && node->is(State::Disabled) && isInteractive(node->role) ? Instructions::disabled()
                                                                          : QString();
}

QList<Mark> marksFor(const Step& step, const StepSample& sample, const QString& caption, Millis travel) {
    const ScreenRect window = sample.state.view.window.bounds;
    if (!sample.obstacle.isEmpty() || window.isEmpty() || step.action == Action::Focus)
        return {};
    if (!sample.target)
        return {
            {.shape = Mark::Shape::Caption, .points = {window.centre()}, .caption = caption, .duration = {}}};
    QList<Mark> marks;
    if (step.action == Action::Drag && !step.dropTarget) {
        marks << Mark{.shape = Mark::Shape::Stroke, .duration = {}};
        for (const QPoint corner : step.points)
            marks.last().points << sample.target->pointAt(corner, *step.target);
    } else {
        marks << Mark::around(sample.area(), Mark().accent, {});
    }
    if (sample.drop)
        marks << Mark::around(sample.drop->bounds, Mark().accent, {});
    return marks << Mark{.points = {sample.point(step)}, .caption = caption, .duration = {}, .travel = travel};
}

} // namespace

GuidedRun::GuidedRun(GuidedRunController& guidedRuns, const ReplayRequest& request, ParameterValues values,
                     const Context& context)
    : m_guidedRuns(guidedRuns), m_services(guidedRuns.m_services), m_request(request),
      m_values(std::move(values)), m_context(context),
      m_last(request.to > 0 ? request.to : int(request.recording.steps.size())),
      m_binder(request.recording.windows), m_finder(m_services.observer, request.recording) {}

QString GuidedRun::nameOf(Outcome outcome) {
    return QStringList{"done", "helped", "skipped"}.at(int(outcome));
}

void GuidedRun::addInput(const InputEvent& event) {
    const std::scoped_lock lock(m_mutex);
    if (event.kind != InputEvent::Kind::Move)
        m_input.push_back(event);
}

void GuidedRun::relayInput(StepTracker& watch) {
    const std::scoped_lock lock(m_mutex);
    while (!m_input.empty() && watch.addInput(m_input.front()))
        m_input.pop_front();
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
        TRY(guideThroughStep(current()));
    return {};
}

void GuidedRun::finish(int to, Outcome outcome, bool verified, const std::optional<QString>& value) {
    m_lastFailure.clear();
    while (current() <= to)
        m_entries << Entry{current(), outcome, verified, value};
}

StepSample GuidedRun::sample(const Step& step, bool thorough) {
    StepSample seen{.state = {m_services.windows().valueOr({}),
                              {},
                              m_services.observer.readPorts().clipboard.generation()}};
    DesktopObservation& state = seen.state;
    if (m_request.recording.isInPage(step))
        return {.time = Clock::now(), .obstacle = Instructions::inPage()};
    const auto find = [&](const std::optional<Fingerprint>& print,
                          int number) -> std::optional<FingerprintMatch> {
        const auto window = print ? m_binder.find(number, state.windows) : Window();
        if (!print || !window)
            return std::nullopt;
        const auto found = m_finder.look(*print, state.windows, *window, thorough, m_context);
        return found && !found->isGuess ? std::optional(*found) : std::nullopt;
    };
    if (const auto window = step.window != 0 ? m_binder.find(step.window, state.windows) : Window(); !window) {
        if (step.action != Action::Launch)
            seen.obstacle = Instructions::toOpen(m_request.recording.windows.at(step.window - 1));
    } else if (window->id != 0) {
        seen.target = find(step.target, step.window);
        seen.drop = find(step.dropTarget, step.dropWindow);
        state.view = seen.target ? seen.target->element.view : View{*window};
        if (!seen.target && needsTree(step.expect))
            state.view = m_services.observer.view(state.windows, *window, TreeScope::Showing, m_context)
                             .valueOr({*window});
        if (step.action != Action::Focus)
            seen.obstacle = obstacleIn(seen, step);
    }
    seen.time = Clock::now();
    return seen;
}

// Returns once something has changed about which step is next, or the try has failed.
Status GuidedRun::guideThroughStep(int number) {
    const Step& now = step(number);
    const Parameter* parameter = m_request.recording.parameter(now.parameter);
    StepTracker watch(now, number < m_last ? &step(number + 1) : nullptr,
                      parameter && !parameter->secret ? std::optional(m_values[now.parameter]) : std::nullopt);
    const auto began = Clock::now();
    Clock::time_point lastClear = began;
    Clock::time_point lastIdle = began;
    while (Clock::now() - began < longestStep) {
        if (const auto request = m_guidedRuns.takeRequest(number))
            return handleRequest(*request, number);
        const auto looking = Clock::now();
        const StepSample seen = sample(now, looking - lastClear > briefAbsence);
        TRY(m_context.check());
        watch.addSample(seen);
        relayInput(watch);
        if (finishIfDone(number, seen, watch))
            return {};

        if (!watch.hasActed())
            lastIdle = seen.time;
        if (seen.obstacle.isEmpty())
            lastClear = seen.time;
        if (looking - lastIdle > m_request.timeout / 2) {
            m_lastFailure = Instructions::noEffect();
            return {};
        }
        const bool isStuck = !watch.hasActed() && looking - lastClear > briefAbsence;
        if (const int opener = menuSpanOf(number).first;
            isStuck && !seen.target && opener < number &&
            (seen.state.windows.popupsOf(seen.state.view.window).isEmpty())) {
            m_entries.resize(opener - m_request.from);
            return {};
        }
        show(number, seen, isStuck && m_lastFailure.isEmpty() ? seen.obstacle : m_lastFailure);
        // The application needs time for the person too.
        TRY(m_context.pause(std::clamp(Millis(millisSince(looking) / 2), shortestReadPause, longestReadPause)));
    }
    return Error{ErrorCode::Timeout, "The step was not done within half an hour."};
}

bool GuidedRun::finishIfDone(int number, const StepSample& sample, const StepTracker& watch) {
    const Step& now = step(number);
    const DesktopObservation& state = sample.state;
    const auto done = [&](int to, bool verified, const std::optional<QString>& value = {}) {
        finish(to, Outcome::Done, verified, value);
        return true;
    };
    const auto follows = [&](const Consequence& expected, const DesktopObservation& before) {
        const ConsequenceCheck seen = checkConsequence(expected, before, state, m_values);
        if (seen.opened != 0)
            m_binder.noteOpened(seen.opened);
        // The person has seen to it, so what was there already will do.
        return seen.finding == ConsequenceCheck::Finding::Holds || seen.isInconclusive();
    };
    if (watch.isAccomplished())
        return done(number, true);
    if (watch.hasActed() && (!watch.before() || follows(now.expect, *watch.before())))
        return done(number, watch.before() && now.expect.kind != Consequence::Kind::None);
    if (state.view.window.id == 0)
        return false;

    if (now.action == Action::Assert || (now.action == Action::Read && sample.target)) {
        const auto read = DesktopStepActions(m_services, m_context, m_request.timeout)
                              .perform(now, {}, state.view, sample.target, {});
        return read && done(number, true, read->value);
    }
    // A shortcut may have opened the dialog, and a menu opens by keys or under the pointer too.
    if (const int last = menuSpanOf(number).second;
        step(last).expect.kind == Consequence::Kind::Opens && follows(step(last).expect, state))
        return done(last, true);
    const bool isMenu = now.target && (now.target->inMenu || now.target->role == Role::Menu);
    return isMenu && isInMenu(number + 1) && !state.windows.popupsOf(state.view.window).isEmpty() &&
           this->sample(step(number + 1), false).obstacle.isEmpty() && done(number, true);
}

Status GuidedRun::handleRequest(GuidedRunController::StepRequest request, int number) {
    const auto [first, last] = menuSpanOf(number);
    Status helped;
    if (request == GuidedRunController::StepRequest::Skip) {
        finish(last, Outcome::Skipped, false);
    } else {
        m_guidedRuns.m_board.erase(Layer::GuidedRun);
        publish({m_state.caller, number, m_state.total, m_state.instruction, {}, true});
        helped = help(sample(step(number), false).target ? number : first, last);
    }
    if (!helped)
        m_lastFailure = helped.error().sentence();
    const std::scoped_lock lock(m_mutex);
    m_input.clear();
    return m_context.check();
}

Status GuidedRun::help(int from, int to) {
    if (step(from).usesParameter() && !m_values.contains(step(from).parameter))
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
        runner.run(number, m_context);
        const StepResult& result = runner.results().last();
        if (result.error)
            return *result.error;
        finish(number, Outcome::Helped, result.verified, result.value);
    }
    return {};
}

void GuidedRun::show(int number, const StepSample& sample, const QString& problem) {
    const Step& now = step(number);
    GuidedRunState state{.caller = m_context.caller.name,
                         .step = number,
                         .total = int(m_request.recording.steps.size()),
                         .instruction = Instructions::forStep(now, m_request.recording, m_values),
                         .problem = problem,
                         .stepGeometry = {sample.state.view.window.bounds, sample.area(),
                                          sample.drop ? sample.drop->bounds : ScreenRect(),
                                          sample.obstacle.isEmpty()}};
    const bool isNew = state.step != m_state.step;
    const QString caption = Instructions::caption(state.instruction, number, state.total);
    if (isNew || state.stepGeometry != m_state.stepGeometry || m_state.helping)
        m_guidedRuns.m_board.replace(
            Layer::GuidedRun,
            marksFor(now, sample, caption,
                     isNew || !m_state.stepGeometry.isSure ? travelToTarget : travelWithTarget));
    if (isNew)
        m_context.progress(caption);
    publish(state);
}

void GuidedRun::publish(const GuidedRunState& state) {
    if (std::exchange(m_state, state) != state)
        m_guidedRuns.m_listener(state);
}

} // namespace clawd
