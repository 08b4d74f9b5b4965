#include "recorder/show/GuidedRun.h"

#include "core/model/WebAddress.h"
#include "recorder/replay/StepTargets.h"
#include "recorder/show/Instructions.h"
#include "recorder/show/StepSampler.h"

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

// An application gets this long to answer what the person has done, before a condition is decided.
constexpr Millis answerTime = 400ms;

QList<Mark> marksFor(const Step& step, const StepSample& sample, const QString& caption, Millis travel) {
    const ScreenRect window = sample.state.view.window.bounds;
    if (!sample.obstacle.isEmpty() || window.isEmpty() || step.is<action::Focus>())
        return {};
    if (!sample.target)
        return {
            {.shape = Mark::Shape::Caption, .points = {window.centre()}, .caption = caption, .duration = {}}};
    QList<Mark> marks;
    if (step.is<action::Drag>() && !step.points.isEmpty() && !step.as<action::Drag>()->dropTarget) {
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

void InputQueue::add(const InputEvent& event) {
    const std::scoped_lock lock(m_mutex);
    if (event.kind == InputEvent::Kind::Move && !m_events.empty() && m_events.back().kind == event.kind)
        m_events.pop_back();
    m_events.push_back(event);
}

void InputQueue::relayTo(StepTracker& tracker) {
    const std::scoped_lock lock(m_mutex);
    while (!m_events.empty() && tracker.addInput(m_events.front()))
        m_events.pop_front();
}

void InputQueue::clear() {
    const std::scoped_lock lock(m_mutex);
    m_events.clear();
}

GuidedRun::GuidedRun(GuidedRunController& guidedRuns, const Recording& recording, Millis timeout, Trace& trace,
                     InputQueue& input, const Context& context)
    : m_guidedRuns(guidedRuns), m_services(guidedRuns.m_services), m_recording(recording), m_timeout(timeout),
      m_trace(trace), m_input(input), m_context(context) {}

Step GuidedRun::step(qsizetype index) const {
    const Step given = m_steps->value(index);
    Step filled = stepWithValues(given, *m_flow).valueOr(given);
    // A page's own dialog cannot be seen in its window.
    if (m_flow->area.isPage() && filled.expect.kind == Consequence::Kind::Opens)
        filled.expect = {};
    return filled;
}

bool GuidedRun::isInMenu(qsizetype index) const {
    return index < m_steps->size() && m_steps->at(index).target && m_steps->at(index).target->inMenu;
}

std::pair<qsizetype, qsizetype> GuidedRun::menuSpanOf(qsizetype index) const {
    std::pair span(index, index);
    while (span.first > 0 && isInMenu(span.first) && !m_steps->at(span.first - 1).isControl())
        --span.first;
    while (isInMenu(span.second + 1))
        ++span.second;
    return span;
}

Result<qsizetype> GuidedRun::perform(RunningFlow& flow, const QList<Step>& steps, qsizetype index,
                                     const Context& /*context*/) {
    m_flow = &flow;
    m_steps = &steps;
    m_index = index;
    flow.enterPlaceOf(step(index));
    if (const Status guided = guideThroughStep(); !guided) {
        if (!m_trace.endedInHandler)
            m_trace.end(m_trace.begin(flow, steps[m_index]), guided, Clock::now(), {});
        return guided.error();
    }
    return m_index;
}

Status GuidedRun::settle(RunningFlow& /*flow*/, const Condition& /*condition*/, const Context& context) {
    return context.pause(answerTime);
}

void GuidedRun::finishUpTo(qsizetype last, StepResult::Status status, bool verified) {
    m_lastFailure.clear();
    for (; m_index <= last; ++m_index) {
        StepResult& result = m_trace.begin(*m_flow, m_steps->at(m_index));
        result.status = status;
        result.verified = verified;
    }
}

void GuidedRun::goBackTo(qsizetype index) {
    QStringList ids;
    for (; m_index > index; --m_index)
        ids << m_steps->at(m_index - 1).id;
    m_trace.dropLast(ids);
}

StepSample GuidedRun::sample(const Step& step, bool thorough) {
    return sampleStep(step, *m_flow, thorough, m_services, m_context);
}

Status GuidedRun::guideThroughStep() {
    const Step& given = m_steps->at(m_index);
    const Step now = step(m_index);
    const Step next = step(m_index + 1);
    const auto isShown = [&](const QString& name) {
        return m_flow->variables.find(name) && !m_flow->variables.find(name)->isSecret;
    };
    const bool showsText = given.input() && std::ranges::all_of(given.input()->names(), isShown);
    if (!given.input() || showsText)
        TRY(stepWithValues(given, *m_flow));
    StepTracker watch(now, &next, showsText ? std::optional(now.input()->text()) : std::nullopt);
    const auto began = Clock::now();
    Clock::time_point lastClear = began;
    Clock::time_point lastIdle = began;

    while (Clock::now() - began < longestStep) {
        if (const auto request = m_guidedRuns.takeRequest(given.number))
            return handleRequest(*request);
        const auto looking = Clock::now();
        const StepSample seen = sample(now, looking - lastClear > briefAbsence);
        TRY(m_context.check());
        watch.addSample(seen);
        m_input.relayTo(watch);
        if (finishIfDone(now, seen, watch))
            return {};
        TRY_SET(const bool handled, runHandler ? runHandler(nullptr, m_context) : false);
        if (handled) {
            m_state = {};
            lastClear = lastIdle = Clock::now();
            continue;
        }

        if (!watch.hasActed())
            lastIdle = seen.time;
        if (seen.obstacle.isEmpty())
            lastClear = seen.time;
        if (looking - lastIdle > m_timeout / 2) {
            m_lastFailure = Instructions::noEffect();
            return {};
        }
        const bool isStuck = !watch.hasActed() && looking - lastClear > briefAbsence;
        if (isStuck && !seen.target && now.isOptional) {
            finishUpTo(m_index, StepResult::Status::Skipped, true);
            return {};
        }
        if (const qsizetype opener = menuSpanOf(m_index).first;
            isStuck && !seen.target && opener < m_index &&
            seen.state.windows.popupsOf(seen.state.view.window).isEmpty()) {
            goBackTo(opener);
            return {};
        }
        show(now, seen, isStuck && m_lastFailure.isEmpty() ? seen.obstacle : m_lastFailure);
        // The application needs time for the person too.
        TRY(m_context.pause(std::clamp(Millis(millisSince(looking) / 2), shortestReadPause, longestReadPause)));
    }
    return Error{ErrorCode::Timeout, "The step was not done within half an hour.",
                 "Start Show me again when you are ready."};
}

// Reading takes no input, so it is done for the person.
bool GuidedRun::hasBeenRead(const Step& now, const StepSample& sample) {
    if (const auto* check = now.as<action::Assert>()) {
        ConditionScope scope = m_flow->area.scope(m_services);
        scope.isThorough = check->condition.isOnlyVisibleText();
        return checkCondition(check->condition, m_flow->variables, scope, m_services, m_context)
            .valueOr({})
            .holds;
    }
    if (!sample.target && (now.target || now.query))
        return false;
    Trace own;
    Step once = m_steps->at(m_index);
    once.timeout = 0ms;
    return bool(
        StepRunner(m_services, m_recording, own, runnerOptions()).perform(*m_flow, {once}, 0, m_context));
}

bool GuidedRun::finishIfDone(const Step& now, const StepSample& sample, const StepTracker& watch) {
    const DesktopObservation& state = sample.state;
    const auto done = [&](qsizetype last, bool verified) {
        finishUpTo(last, StepResult::Status::Done, verified);
        return true;
    };
    const auto follows = [&](const Consequence& expected, const DesktopObservation& before) {
        const ConsequenceCheck seen = checkConsequence(expected, before, state, m_flow->variables.texts());
        if (seen.opened != 0)
            m_flow->binder.noteOpened(seen.opened);
        const bool holds = expected.condition.isEmpty() ||
                           checkCondition(expected.condition, m_flow->variables, m_flow->area.scope(m_services),
                                          m_services, m_context)
                               .valueOr({})
                               .holds;
        // The person has seen to it, so what was there already will do.
        return holds && (seen.finding == ConsequenceCheck::Finding::Holds || seen.isInconclusive());
    };

    if (watch.isAccomplished()) {
        if (now.isWritten() && now.is<action::Launch>() && state.windows.active())
            m_flow->area.enterApp(state.windows.active()->process);
        if (now.isWritten() && now.is<action::Tab>())
            m_flow->area.enterPage(siteOf(sample.address));
        return done(m_index, true);
    }
    if (watch.hasActed() && (!watch.before() || follows(now.expect, *watch.before())))
        return done(m_index, watch.before() && (now.expect.kind != Consequence::Kind::None ||
                                                !now.expect.condition.isEmpty()));
    if (now.onlyReads())
        return hasBeenRead(now, sample) && done(m_index, true);
    if (state.view.window.id == 0)
        return false;
    // A shortcut may have opened the dialog, and a menu opens by keys or under the pointer too.
    if (const qsizetype last = menuSpanOf(m_index).second;
        step(last).expect.kind == Consequence::Kind::Opens && follows(step(last).expect, state))
        return done(last, true);
    const bool isMenu = now.target && (now.target->inMenu || now.target->role == Role::Menu);
    return isMenu && isInMenu(m_index + 1) && !state.windows.popupsOf(state.view.window).isEmpty() &&
           this->sample(step(m_index + 1), false).obstacle.isEmpty() && done(m_index, true);
}

Status GuidedRun::handleRequest(GuidedRunController::StepRequest request) {
    const auto [first, last] = menuSpanOf(m_index);
    Status helped;
    if (request == GuidedRunController::StepRequest::Skip) {
        finishUpTo(last, StepResult::Status::Skipped, false);
    } else {
        m_guidedRuns.m_board.erase(Layer::GuidedRun);
        publish({m_state.caller, m_state.step, m_state.total, m_state.instruction, {}, true});
        helped = help(sample(step(m_index), false).target ? m_index : first, last);
    }
    if (!helped)
        m_lastFailure = m_trace.withoutSecrets(helped.error().sentence());
    m_input.clear();
    return m_context.check();
}

StepRunner::Options GuidedRun::runnerOptions() {
    const auto follow = [this](const StepGeometry& stepGeometry) {
        GuidedRunState state = m_state;
        state.stepGeometry = stepGeometry;
        if (state.step != 0)
            publish(state);
    };
    // The person did the steps before it, so "always for this recording" does not hold.
    return {.timeout = m_timeout,
            .identity = {m_recording.name, m_recording.wholeDigest(), false},
            .onGeometry = follow};
}

Status GuidedRun::help(qsizetype from, qsizetype to) {
    if (!stepWithValues(m_steps->at(from), *m_flow))
        return Error{ErrorCode::InvalidArgument, Instructions::secretUnknown()};
    TRY_SET(const Lease::Hold hold, m_services.gate.lease().acquire(m_context));
    const auto pinned = m_services.desktop.focus().pin(m_context);
    Trace own;
    StepRunner runner(m_services, m_recording, own, runnerOptions());
    goBackTo(from);
    while (m_index <= to) {
        Context silent = m_context;
        silent.progress = Context().progress;
        TRY(runner.perform(*m_flow, *m_steps, m_index, silent));
        finishUpTo(m_index, StepResult::Status::Helped, own.current()->verified);
    }
    return {};
}

void GuidedRun::show(const Step& now, const StepSample& sample, const QString& problem) {
    GuidedRunState state{
        .caller = m_context.caller.name,
        .step = now.number,
        .total = m_flow->stepCount,
        .instruction = Instructions::forStep(m_steps->at(m_index), m_flow->recording, m_flow->variables),
        .problem = problem,
        .stepGeometry = {sample.state.view.window.bounds, sample.area(),
                         sample.drop ? sample.drop->bounds : ScreenRect(), sample.obstacle.isEmpty()}};
    const bool isNew = state.step != m_state.step || state.instruction != m_state.instruction;
    const QString caption = Instructions::caption(state.instruction, state.step, state.total);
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
