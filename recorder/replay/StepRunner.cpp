#include "recorder/replay/StepRunner.h"

#include "core/base/Text.h"
#include "core/guides/Sentences.h"
#include "core/safety/EnteredValues.h"

#include <QBuffer>

namespace clawd {
namespace {

using Kind = Consequence::Kind;

// An inexact match is used only once it has stayed the same for this long, so that a window which is slow to
// fill is not taken for one that has changed.
constexpr Millis healingDelay = 1200ms;
constexpr Millis stepRetryInterval = 25ms;
// A step waits for its target, for a value to be read back, for its consequence, and for a late dialog.
constexpr int waitsPerStep = 4;
// A consequence that takes longer than this is waited for with an eye on errors, which costs a read each time.
constexpr Millis promptConsequence = 150ms;
// How long a text that was there before the input gets to change, where it may also stay as it is.
constexpr Millis staleTextTimeout = 2s;
// How long the application gets to object to the last click or key. After its own message of success, only a
// dialog that opens with that message is waited for.
constexpr Millis lateErrorTimeout = 1s;
constexpr Millis dialogOpeningTime = 200ms;

QByteArray stepPicture(const QImage& image) {
    QBuffer jpeg;
    image.save(&jpeg, "JPEG", 75);
    return jpeg.data();
}

// The recording as it would be had these values been typed.
Recording withValues(Recording recording, const ParameterValues& values) {
    for (Parameter& parameter : recording.parameters)
        if (!parameter.secret)
            parameter.fallback = values.value(parameter.name, parameter.fallback);
    return recording;
}

} // namespace

StepRunner::StepRunner(const ToolServices& services, const Recording& recording, WindowBinder& binder,
                       Options options)
    : m_recording(recording), m_options(std::move(options)),
      m_desktop(services, recording, binder, m_options.values, m_options.timeout, m_options.onGeometry),
      m_pages(services, recording, m_options.values, m_options.timeout),
      m_surprises(recording, m_options.values), m_entered(std::make_shared<EnteredValues>()) {}

ReplayDriver& StepRunner::driverOf(const Step& step) {
    return m_recording.isInPage(step) ? static_cast<ReplayDriver&>(m_pages) : m_desktop;
}

QString StepRunner::applicationOf(const Step& step) const {
    return m_recording.windows.value(step.window - 1).process;
}

void StepRunner::run(int number, const Context& callContext) {
    const auto started = Clock::now();
    const Step& step = m_recording.steps.at(number - 1);

    Context context = callContext.within(actionTimeLimit(m_options.values.value(step.parameter)) * step.count +
                                         m_options.timeout * waitsPerStep);
    context.replay = m_options.identity;
    context.entered = step.mayDiffer ? nullptr : m_entered;
    m_entered->keepAfterSubmitting(valuesToKeep(step.expect.also, m_options.values));
    if (const QString text = m_options.values.value(step.parameter); !step.becomes.isEmpty())
        m_entered->allow(text, QString(step.becomes).replace('{' + step.parameter + '}', text));
    if (step.usesParameter()) {
        context.replay->typesSecret = m_recording.parameter(step.parameter)->secret;
        if (m_options.keptSecrets.contains(step.parameter))
            context.replay->keptSecret = step.parameter;
    }

    m_results << StepResult{.number = number,
                            .sentence = sentenceOf(step, withValues(m_recording, m_options.values))};
    StepResult& result = m_results.last();
    if (const Status done = carryOut(step, result, context); !done)
        result.error = done.error();
    else
        result.status = result.healing.isEmpty() ? StepResult::Status::Exact : StepResult::Status::Healed;
    if (m_options.pictures)
        result.after = stepPicture(driverOf(step).pictureAfter(context));
    result.milliseconds = millisSince(started);
}

void StepRunner::finish(const Context& context) {
    if (const Status quiet = awaitLateSurprise(context); !quiet) {
        m_results.last().error = quiet.error();
        m_results.last().status = StepResult::Status::Failed;
    }
}

void StepRunner::keepPicturesOfLast(qsizetype count) {
    if (const qsizetype index = m_results.size() - count - 1; index >= 0)
        m_results[index].before = m_results[index].after = {};
}

Status StepRunner::carryOut(const Step& step, StepResult& result, const Context& context) {
    if (step.action == Action::Unknown)
        return Error{ErrorCode::Unsupported, step.text,
                     "Pick its target or delete the step, in the window's Steps pane."};
    // From here on another application is watched.
    if (m_lastInput && applicationOf(*m_lastInput->step) != applicationOf(step))
        TRY(awaitLateSurprise(context));
    ReplayDriver& driver = driverOf(step);
    TRY(driver.begin(step, context));

    m_healedState.clear();
    const auto started = Clock::now();
    Result<StepAttempt> outcome = StepAttempt();
    const auto isDecided = [&] {
        outcome = attempt(step, result, Millis(millisSince(started)), context);
        return outcome || !driver.mayRetry(outcome.error());
    };
    TRY(context.waitUntil(isDecided, m_options.timeout, stepRetryInterval));
    if (!outcome && m_isHeldByDialog)
        return Error{ErrorCode::Rejected, outcome.error().message};
    TRY(outcome);

    result.value = outcome->value;
    // Whether a scroll has worked shows in the next step, and one with nothing to scroll does no harm.
    result.verified = outcome->confirmed || step.action == Action::Scroll;
    // What a field made of a secret would give the secret away.
    result.evidence =
        context.replay->typesSecret && result.verified ? "the field took the text" : outcome->evidence;
    if (!result.verified && result.evidence.isEmpty())
        result.evidence = "no effect was seen";
    if (outcome->wasAlreadySo || step.onlyReads())
        return {};
    m_lastInput = {&step, m_results.size() - 1, Clock::now()};
    if (driver.canSee(step.expect.kind))
        TRY(awaitConsequence(step, result, context));
    if (step.expect.also.isEvidence() && !outcome->isReadBack)
        TRY(awaitSideEffects(step, result, context));
    if (result.verified && !outcome->isReadBack && m_recording.lacksEvidence(result.number - 1)) {
        result.verified = false;
        result.evidence = "something changed, but nothing did when the step was recorded";
    }
    if (outcome->isInDoubt) {
        result.verified = false;
        result.evidence = outcome->evidence;
    }
    return {};
}

Result<StepAttempt> StepRunner::attempt(const Step& step, StepResult& result, Millis waited, Context context) {
    ReplayDriver& driver = driverOf(step);
    const auto began = Clock::now();
    const Result<StepMatch> match = driver.find(waited, context);
    const ShownContent content = driver.content(context);
    m_surprises.noteIfFirst(content, applicationOf(step));
    // A form may call a field wrong until the others are filled, so after typing an error counts only if it is
    // still there when the form is submitted.
    const bool followsPress = m_lastInput && m_lastInput->step->presses();
    TRY(checkForSurprise(content, followsPress || step.maySubmit()));
    TRY(match);
    if (m_options.pictures)
        result.before = stepPicture(driver.pictureBefore(context));
    // Once a secret may be on the screen, no more pictures are taken.
    if (context.replay->typesSecret && !match->hidesTypedText)
        m_options.pictures = false;

    result.healing = match->healing;
    result.repair = match->repair;
    result.dropRepair = match->dropRepair;
    result.titleRepair = match->titleRepair;
    TRY(checkHealing(step, *match, began));
    if (!step.onlyReads())
        reviewLastPress(content);
    if (step.presses())
        m_surprises.markBeforeInput(content);
    // What the person allowed for the recording holds only for what they saw.
    context.replay->isAsRecorded &= match->healing.isEmpty() && !match->hasOtherSubject;
    TRY_SET(StepAttempt outcome,
            driver.perform(step.usesParameter() ? m_options.values.value(step.parameter) : step.text, context));
    if (step.action == Action::Assert)
        creditLastPress(step, content);
    if (step.takesText() && (step.target ? outcome.confirmed : outcome.isReadBack))
        creditClickOnField(step);
    return outcome.value ? checkIsFresh(std::move(outcome), step, content) : outcome;
}

// A check that the person added says what the step before it must bring about.
void StepRunner::creditLastPress(const Step& check, const ShownContent& content) {
    if (!m_lastInput || !m_lastInput->step->presses())
        return;
    StepResult& press = m_results[m_lastInput->resultIndex];
    if (const QString text = m_surprises.newTextWith(check.text, content); !press.verified && !text.isEmpty()) {
        press.verified = true;
        press.evidence = quoted(text) + " appeared";
    }
}

// Often only the typing shows that a click has given a field the focus.
void StepRunner::creditClickOnField(const Step& typing) {
    if (!m_lastInput || m_lastInput->step->action != Action::Click)
        return;
    const Fingerprint& clicked = *m_lastInput->step->target;
    if (typing.target ? clicked.label() != typing.target->label() : clicked.role.has_value())
        return;
    if (StepResult& click = m_results[m_lastInput->resultIndex]; !click.verified) {
        click.verified = true;
        click.evidence = "the field there took the text";
    }
}

Status StepRunner::checkHealing(const Step& step, const StepMatch& match, Clock::time_point searchBegan) {
    if (match.healing.isEmpty())
        return {};
    const QString state = match.healing + QString::number(match.elementCount);
    if (std::exchange(m_healedState, state) != state)
        m_healedSince = Clock::now();
    // With a timeout of zero the caller wants no waiting at all.
    const Millis delay = std::min(healingDelay, m_options.timeout / 2);
    if (!m_options.strict && !match.isGuess && (delay == 0ms || searchBegan - m_healedSince >= delay))
        return {};
    const QString sought =
        step.target ? step.target->label() : m_recording.windows.value(step.window - 1).label();
    return Error{ErrorCode::NotFound, QString("%1 was not found for certain: %2.").arg(sought, match.healing),
                 m_options.strict ? "A strict replay heals nothing." : ""};
}

// After a form is submitted, its window may go on showing the answer to the last submission for a while.
Result<StepAttempt> StepRunner::checkIsFresh(StepAttempt reading, const Step& step,
                                             const ShownContent& content) const {
    if (step.mayRepeat || !m_lastInput || !m_lastInput->step->maySubmit() ||
        !m_surprises.wasThereBefore(*reading.value, content))
        return reading;
    const Consequence& expected = m_lastInput->step->expect;
    const auto isReadText = [&](const QString& text) {
        return readsAs(text, *reading.value, m_options.values);
    };
    const bool mustChange = (expected.kind == Kind::Shows && std::ranges::any_of(expected.texts, isReadText) &&
                             !m_results[m_lastInput->resultIndex].verified);
    const QString staleness =
        QString("it read the same before step %1").arg(m_results[m_lastInput->resultIndex].number);
    if (mustChange || Clock::now() - m_lastInput->time < std::min(staleTextTimeout, m_options.timeout / 2))
        return Error{ErrorCode::NotFound,
                     QString("%1 is no new text: %2.").arg(quoted(*reading.value), staleness),
                     "If the same text will do, say so in the step."};
    reading.confirmed = false;
    reading.evidence = staleness;
    return reading;
}

Status StepRunner::awaitConsequence(const Step& step, StepResult& result, const Context& context) {
    using enum ConsequenceCheck::Finding;
    ReplayDriver& driver = driverOf(step);
    // A text with a number in it, such as an order's, is bound to change.
    const Millis longestDoubt =
        std::ranges::any_of(step.expect.texts, hasFreeNumber) && step.expect.kind == Kind::Shows
            ? m_options.timeout
            : staleTextTimeout;
    const auto started = Clock::now();
    ConsequenceCheck last;
    bool wasAbsent = false;
    Status surprise;
    const auto isDecided = [&] {
        last = driver.checkConsequence(context);
        // A message that went and came back is a new one.
        if (last.finding == AsBefore && wasAbsent)
            last.finding = Holds;
        wasAbsent |= last.finding == Absent;
        const auto waited = Clock::now() - started;
        if (last.finding == Holds || last.isFinal || waited < std::min(promptConsequence, m_options.timeout))
            return last.finding == Holds || last.isFinal;
        surprise = checkForSurprise(driver.content(context), true);
        return surprise ? last.isInconclusive() && waited >= longestDoubt : !m_isHeldByDialog;
    };
    TRY(OutcomeVerifier::awaitExpected(isDecided, m_options.timeout, context));
    m_lastInput->time = Clock::now();
    result.verified = last.finding == Holds;
    if (result.verified) {
        result.evidence = last.seen;
        return {};
    }
    if (!surprise)
        return Error{ErrorCode::Rejected, surprise.error().message};
    result.evidence = last.seen;
    if (last.isInconclusive())
        return {};
    return Error{
        ErrorCode::Timeout,
        QString("It was done, and then %1 when recorded; now %2.").arg(sentenceOf(step.expect), last.seen)};
}

Status StepRunner::awaitSideEffects(const Step& step, StepResult& result, const Context& context) {
    const bool areOnlyEvidence = step.expect.kind == Consequence::Kind::None;
    if (!result.verified && !areOnlyEvidence)
        return {};
    const QString mainEvidence = result.evidence;
    SideEffectCheck last;
    const auto isDecided = [&] {
        const ShownContent now = driverOf(step).content(context);
        const ShownContent before = m_surprises.before(now);
        last = before.view.isEmpty() ? SideEffectCheck{false, "its window cannot be compared with before"}
                                     : checkSideEffects(step.expect.also, before, now, m_options.values);
        return last.holds || (!checkForSurprise(now, true) && !m_isHeldByDialog);
    };
    const Millis timeout = areOnlyEvidence ? m_options.timeout : std::min(staleTextTimeout, m_options.timeout);
    TRY(OutcomeVerifier::awaitExpected(isDecided, timeout, context));
    m_lastInput->time = Clock::now();
    result.verified = last.holds;
    if (areOnlyEvidence)
        result.evidence = last.seen;
    else if (!last.seen.isEmpty())
        result.evidence = mainEvidence + (last.holds ? "; " : ", but ") + last.seen;
    return {};
}

Status StepRunner::checkForSurprise(const ShownContent& content, bool errorsCount) {
    auto surprise = m_surprises.dialogIn(content);
    if (const auto error = errorsCount ? m_surprises.errorIn(content) : std::nullopt;
        error && !(surprise && surprise->isError))
        surprise = error;
    m_isHeldByDialog = surprise && !surprise->isError;
    if (!surprise)
        return {};
    QString when = "Meanwhile";
    if (m_lastInput) {
        StepResult& cause = m_results[m_lastInput->resultIndex];
        when = QString("After step %1,").arg(cause.number);
        if (surprise->isError) {
            cause.verified = false;
            cause.evidence = surprise->description;
        }
    }
    return Error{surprise->isError ? ErrorCode::Rejected : ErrorCode::Covered,
                 QString("%1 %2, which the recording did not see.").arg(when, surprise->description)};
}

Status StepRunner::awaitLateSurprise(const Context& context) {
    if (!m_lastInput)
        return {};
    const Step& step = *m_lastInput->step;
    const bool hasAnswered = m_results[m_lastInput->resultIndex].verified &&
                             QList{Kind::Shows, Kind::Clipboard, Kind::Menu}.contains(step.expect.kind);
    Millis quietTime = 0ms;
    // A switch that takes effect at once may spring back.
    const bool setsControl = step.action == Action::Check || step.action == Action::Select;
    if (step.presses() || setsControl)
        quietTime = std::min(hasAnswered ? dialogOpeningTime : lateErrorTimeout, m_options.timeout);
    ShownContent content;
    Status surprise;
    const auto isDecided = [&] {
        const bool isLast = Clock::now() - m_lastInput->time >= quietTime;
        content = driverOf(step).content(context);
        surprise = checkForSurprise(content, step.presses() || setsControl);
        return surprise ? isLast : !m_isHeldByDialog;
    };
    TRY(context.waitUntil(isDecided, m_options.timeout, stepRetryInterval));
    if (!surprise)
        return Error{ErrorCode::Rejected, surprise.error().message};
    reviewLastPress(content);
    const auto find = [&](const QString& handle) { return driverOf(step).control(handle, context); };
    if (const QString lost = m_entered->describeLostChoice(find); !lost.isEmpty()) {
        m_results[m_lastInput->resultIndex].verified = false;
        m_results[m_lastInput->resultIndex].evidence = lost;
    }
    m_lastInput.reset();
    return {};
}

void StepRunner::reviewLastPress(const ShownContent& content) {
    if (!m_lastInput || !m_lastInput->step->presses())
        return;
    if (const QString doubt = doubtAbout(*m_lastInput->step, content); !doubt.isEmpty()) {
        StepResult& cause = m_results[m_lastInput->resultIndex];
        cause.verified = false;
        cause.evidence = doubt;
    }
}

QString StepRunner::doubtAbout(const Step& press, const ShownContent& content) const {
    const bool closesMainWindow =
        press.expect.kind == Kind::Closes && !m_recording.windows.value(press.window - 1).dialog;
    if (content.hasEnded && !press.expect.also.endsApplication && !closesMainWindow)
        return "the application closed, which the recording did not see";
    if (const QString message = m_surprises.unseenMessageIn(content, press); !message.isEmpty())
        return quoted(message, 400) + " appeared, which the recording did not see";
    const QString lost = lostValue(press.expect.also, m_surprises.before(content), content, m_options.values);
    return lost.isEmpty() ? lost : "it changed the field that held " + quoted(lost);
}

} // namespace clawd
