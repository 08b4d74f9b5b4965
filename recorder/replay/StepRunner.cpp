#include "recorder/replay/StepRunner.h"

#include "core/guides/Sentences.h"

#include <QBuffer>

namespace clawd {
namespace {

// An inexact match is used only once it has stayed the same for this long, so that a window which is slow to
// fill is not taken for one that has changed.
constexpr Millis healingDelay = 1200ms;
constexpr Millis stepRetryInterval = 25ms;
// A step waits for its target, for a value to be read back, and for its consequence.
constexpr int waitsPerStep = 3;

QByteArray stepPicture(const QImage& image) {
    QBuffer jpeg;
    image.save(&jpeg, "JPEG", 75);
    return jpeg.data();
}

} // namespace

QString nameOf(StepResult::Status status) {
    return QStringList{"exact", "healed", "failed"}.at(int(status));
}

QString lineOf(const StepResult& result, qsizetype total) {
    QString detail;
    if (result.error)
        detail = ": " + result.error->sentence();
    else if (!result.healing.isEmpty())
        detail = ": " + result.healing;
    else if (!result.verified)
        detail = " (no effect was seen)";
    return QString("%1/%2 %3 %4%5")
        .arg(QString::number(result.number), QString::number(total), nameOf(result.status).leftJustified(6),
             result.sentence, detail);
}

StepRunner::StepRunner(const ToolServices& services, const Recording& recording, WindowBinder& binder,
                       Options options)
    : m_recording(recording), m_options(std::move(options)),
      m_desktop(services, recording, binder, m_options.values, m_options.timeout, m_options.onGeometry),
      m_pages(services, recording, m_options.values, m_options.timeout) {}

StepResult StepRunner::run(int number, const Context& callContext) {
    const auto started = Clock::now();
    const Step& step = m_recording.steps.at(number - 1);
    ReplaySurface& surface = m_recording.isInPage(step) ? static_cast<ReplaySurface&>(m_pages) : m_desktop;

    Context context = callContext.within(actionTimeLimit(m_options.values.value(step.parameter)) * step.count +
                                         m_options.timeout * waitsPerStep);
    context.replay = m_options.identity;
    if (step.takesText() && m_options.keptSecrets.contains(step.parameter))
        context.replay->keptSecret = step.parameter;

    StepResult result{.number = number, .sentence = sentenceOf(step, m_recording)};
    if (const Status done = carryOut(step, surface, result, context); !done)
        result.error = done.error();
    else
        result.status = result.healing.isEmpty() ? StepResult::Status::Exact : StepResult::Status::Healed;
    if (m_options.pictures)
        result.after = stepPicture(surface.pictureAfter(context));
    result.milliseconds = millisSince(started);
    return result;
}

Status StepRunner::carryOut(const Step& step, ReplaySurface& surface, StepResult& result,
                            const Context& context) {
    if (step.action == Action::Unknown)
        return Error{ErrorCode::Unsupported, step.text,
                     "Pick its target or delete the step, in the window's Steps pane."};
    TRY(surface.begin(step, context));

    m_healedState.clear();
    const auto started = Clock::now();
    Result<StepOutcome> outcome = StepOutcome();
    const auto isDecided = [&] {
        outcome = attempt(step, surface, result, Millis(millisSince(started)), context);
        return outcome || !surface.mayRetry(outcome.error());
    };
    TRY(context.waitUntil(isDecided, m_options.timeout, stepRetryInterval));
    TRY(outcome);

    result.value = outcome->value;
    if (outcome->wasAlreadySo || !surface.canSee(step.expect.kind)) {
        result.verified = outcome->confirmed;
        return {};
    }
    TRY(awaitConsequence(step, surface, context));
    result.verified = true;
    return {};
}

Result<StepOutcome> StepRunner::attempt(const Step& step, ReplaySurface& surface, StepResult& result,
                                        Millis waited, Context context) {
    const auto began = Clock::now();
    TRY_SET(const StepMatch match, surface.find(waited, context));
    if (m_options.pictures)
        result.before = stepPicture(surface.pictureBefore(context));
    // Once a secret may be on the screen, no more pictures are taken.
    if (step.takesText() && m_recording.parameter(step.parameter)->secret && !match.hidesTypedText)
        m_options.pictures = false;

    result.healing = match.healing;
    result.repair = match.repair;
    result.dropRepair = match.dropRepair;
    if (!match.healing.isEmpty()) {
        const QString state = match.healing + QString::number(match.elementCount);
        if (std::exchange(m_healedState, state) != state)
            m_healedSince = Clock::now();
        // With a timeout of zero the caller wants no waiting at all.
        const Millis delay = std::min(healingDelay, m_options.timeout / 2);
        if (match.isGuess || (delay > 0ms && began - m_healedSince < delay))
            return Error{ErrorCode::NotFound,
                         QString("%1 was not found for certain: %2.")
                             .arg(step.target ? step.target->label() : "The tab", match.healing)};
    }
    // What the person allowed for the recording holds only for what they saw.
    context.replay->isAsRecorded &= match.healing.isEmpty() && !match.hasOtherSubject;
    return surface.perform(m_options.values.value(step.parameter), context);
}

Status StepRunner::awaitConsequence(const Step& step, ReplaySurface& surface, const Context& context) const {
    ConsequenceCheck last;
    const auto isDecided = [&] {
        last = surface.checkConsequence(context);
        return last.holds || last.isFinal;
    };
    TRY(OutcomeVerifier::awaitExpected(isDecided, m_options.timeout, context));
    if (!last.holds)
        return Error{
            ErrorCode::Timeout,
            QString("It was done, and then %1 when recorded; now %2.").arg(sentenceOf(step.expect), last.seen)};
    return {};
}

} // namespace clawd
