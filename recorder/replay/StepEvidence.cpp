#include "core/base/Text.h"
#include "core/guides/Sentences.h"
#include "core/verify/ErrorWords.h"
#include "recorder/identity/SideEffects.h"
#include "recorder/replay/StepRunner.h"

namespace clawd {
namespace {

using Kind = Consequence::Kind;

// A consequence that takes longer than this is waited for with an eye on errors, which costs a read each time.
constexpr Millis promptConsequence = 150ms;
// How long a text that was there before the input gets to change, where it may also stay as it is.
constexpr Millis staleTextTimeout = 2s;

} // namespace

// A check that the person added says what the step before it must bring about.
void StepRunner::creditLastPress(const ConditionFinding& finding, const ShownContent& content) {
    if (!m_lastInput || !(m_lastInput->step.presses() ||
                          (m_lastInput->step.isWritten() && m_lastInput->step.is<action::Type>())))
        return;
    QString evidence;
    for (const QString& text : finding.texts)
        if (const QString added = m_surprises.newTextWith(text, content);
            !added.isEmpty() && !wordsOf(text).isEmpty())
            evidence = QString("%1 appeared").arg(quoted(added));
    if (evidence.isEmpty() && m_lastInput->wasAnswerAbsent && !finding.texts.isEmpty())
        evidence = QString("%1 appeared").arg(quoted(finding.texts.first()));
    const ShownContent before = m_surprises.before(content);
    if (finding.window && m_step.isWritten() && finding.window->title != before.title)
        evidence = QString("%1 is open now").arg(finding.window->label());
    m_lastInput->isChecked |= !evidence.isEmpty() && m_lastInput->step.isWritten();
    // An application may complete or drop what is typed, and react all the same.
    const QString found = finding.texts.join('\n') + '\n' + finding.window.value_or(Window()).title;
    m_lastInput->unseenValues.removeIf(
        [&](const QString& value) { return wordsOf(value).isEmpty() || hasWords(found, value); });
    if (evidence.isEmpty() || m_lastInput->result->verified || !m_lastInput->unseenValues.isEmpty() ||
        m_lastInput->result->doubt == StepResult::Doubt::Contrary)
        return;
    m_lastInput->result->verified = true;
    m_lastInput->result->evidence = evidence;
}

// Often only the typing shows that a click has given a field the focus.
void StepRunner::creditClickOnField() {
    if (!m_lastInput || !m_lastInput->step.is<action::Click>())
        return;
    const Fingerprint& clicked = *m_lastInput->step.target;
    if (m_step.target ? clicked.label() != m_step.target->label() : clicked.role.has_value())
        return;
    if (StepResult& click = *m_lastInput->result; !click.verified) {
        click.verified = true;
        click.evidence = "the field there took the text";
    }
}

// After a form is submitted, its window may go on showing the answer to the last submission for a while.
Result<StepAttempt> StepRunner::checkIsFresh(StepAttempt reading, const ShownContent& content) const {
    const action::Read& read = *m_step.as<action::Read>();
    if (m_options.rules.staleText == reading.value->text)
        return Error{ErrorCode::NotFound,
                     QString("%1 is left over from earlier.").arg(quoted(reading.value->text)),
                     "The application may have refused the step, or need a longer timeout."};
    // The number alone may well stand elsewhere in the window.
    const QString text = reading.matchedText.isEmpty() ? reading.value->text : reading.matchedText;
    const bool readsText = read.what == action::Read::What::Text || read.what == action::Read::What::Value;
    if (read.mayRepeat || !readsText || !m_lastInput || !m_lastInput->step.maySubmit() ||
        !m_surprises.wasThereBefore(text, content))
        return reading;
    const Step& press = m_lastInput->step;
    const auto isReadText = [&](const QString& expected) { return readsAs(expected, text, m_values); };
    const bool wasItsMessage = press.expect.kind == Kind::Shows &&
                               std::ranges::any_of(press.expect.texts, isReadText) &&
                               !m_lastInput->result->verified;
    const bool mustChange = wasItsMessage || (press.isCommit && m_step.isWritten());
    const QString staleness = QString("it read the same before step %1").arg(m_lastInput->result->number);
    if (mustChange || Clock::now() - m_lastInput->time < std::min(staleTextTimeout, m_timeout / 2))
        return Error{
            ErrorCode::NotFound, QString("%1 may be left over from earlier: %2.").arg(quoted(text), staleness),
            "The application may have refused the step, or need a longer timeout. If the same text will "
            "do, say so in the step."};
    reading.confirmed = false;
    reading.evidence = staleness;
    return reading;
}

// Fails until the condition holds, and not merely by the answer to an earlier commit.
Status StepRunner::checkIsFresh(const Condition& condition, const ConditionFinding& finding,
                                const ShownContent& content) {
    const bool awaitsAnswer =
        m_lastInput && m_lastInput->step.isCommit && m_step.isWritten() && !m_lastInput->isChecked;
    if (!finding.holds) {
        if (awaitsAnswer && condition.kind == Condition::Kind::Visible)
            m_lastInput->wasAnswerAbsent = true;
        return Error{ErrorCode::NotFound, finding.seen};
    }
    const auto wasThere = [&](const QString& text) { return m_surprises.wasThereBefore(text, content); };
    if (!awaitsAnswer || m_lastInput->wasAnswerAbsent || finding.texts.isEmpty() ||
        !std::ranges::all_of(finding.texts, wasThere))
        return {};
    // A text with a number that a pattern leaves open is bound to change. Another may stay as it is.
    const bool mustChange = !condition.target.matching.isEmpty() && hasFreeNumber(finding.texts.first()) &&
                            condition.target.matching.text().contains("\\d");
    if (!mustChange && Clock::now() - m_lastInput->time >= std::min(staleTextTimeout, m_timeout / 2))
        return {};
    return Error{ErrorCode::NotFound,
                 QString("%1 may be left over from earlier: it was there before step %2.")
                     .arg(quoted(finding.texts.first()), QString::number(m_lastInput->result->number))};
}

bool StepRunner::asksForError(Condition condition) const {
    return std::ranges::any_of(condition.templates(), [this](const Template* text) {
        return reportsError(m_flow->variables.show(*text));
    });
}

void StepRunner::noteDecision(const Condition& condition, bool holds) {
    constexpr qsizetype mostKept = 20;
    m_decisions = (QList{Decision{condition, m_flow->variables, holds}} + m_decisions).mid(0, mostKept);
}

// A control that was disabled may have come back for another record than the one that the flow looked at.
Status StepRunner::checkGroundsStand(const ShownContent& content, const Context& context) {
    if (!m_hasWaitedForEnabled || !m_step.isWritten())
        return {};
    const auto changed = [](const QString& what) {
        return Error{ErrorCode::Rejected,
                     QString("While the step waited for its disabled target, %1.").arg(what),
                     "Wait for it first, with an assert that it is enabled."};
    };
    for (const Decision& decision : std::as_const(m_decisions)) {
        const auto now = checkCondition(decision.condition, decision.values, m_flow->area.scope(m_services),
                                        m_services, context);
        if (!now || now->holds != decision.holds)
            return changed(QString("the answer to an earlier condition changed: %1")
                               .arg(sentenceOf(decision.condition, &decision.values)));
    }
    const QString shown =
        (content.texts + content.values + content.labels + content.items).join('\n').simplified();
    for (const QString& text : std::as_const(m_readTexts))
        if (!shown.contains(text.simplified()))
            return changed(QString("%1, which the flow had read, went away").arg(quoted(text)));
    return {};
}

Status StepRunner::awaitConsequence(StepResult& result, const Context& context) {
    using enum ConsequenceCheck::Finding;
    const Consequence& expected = m_step.expect;
    // A text with a number in it, such as an order's, is bound to change.
    const bool hasNumber = std::ranges::any_of(expected.texts, hasFreeNumber) && expected.kind == Kind::Shows;
    const auto started = Clock::now();
    ConsequenceCheck last;
    bool wasAbsent = false;
    Status surprise;
    const auto isDecided = [&] {
        last = m_driver->checkConsequence(context);
        // What a tab or a row shows depends on the data, and the next step needs its own target there.
        if (last.finding == Partly && !mayStore())
            last.finding = Holds;
        // A message that went and came back is a new one.
        if (last.finding == AsBefore && wasAbsent)
            last.finding = Holds;
        wasAbsent |= last.finding == Absent;
        const auto waited = Clock::now() - started;
        if (last.finding == Holds || last.isFinal || waited < std::min(promptConsequence, m_timeout))
            return last.finding == Holds || last.isFinal;
        surprise = checkForSurprise(m_driver->content(context), true, context);
        const Millis longestDoubt = hasNumber && last.finding != Partly ? m_timeout : staleTextTimeout;
        return surprise ? last.isInconclusive() && waited >= longestDoubt : !m_isHeldByDialog;
    };
    TRY(waitUntil(isDecided, m_timeout, Context::pollInterval, context));
    m_lastInput->time = Clock::now();

    result.verified = last.finding == Holds;
    if (!result.verified && !surprise)
        return Error{ErrorCode::Rejected, surprise.error().message, surprise.error().hint};
    result.evidence = last.seen;
    if (last.finding == AsBefore && hasNumber)
        result.doubt = StepResult::Doubt::NoAnswer;
    if (result.verified || last.isInconclusive())
        return {};
    return Error{ErrorCode::Timeout,
                 QString("The step was done, but not with the recorded result. Expected: %1. Seen: %2.")
                     .arg(sentenceOf(expected), last.seen),
                 "Look at the application before you repeat the step. If the new result is right, record the "
                 "step again."};
}

Status StepRunner::awaitSideEffects(StepResult& result, const Context& context) {
    const bool areOnlyEvidence = m_step.expect.kind == Kind::None && !m_step.setsValue();
    if (!result.verified && !areOnlyEvidence)
        return {};
    const QString mainEvidence = result.evidence;
    SideEffectCheck last;
    const auto isDecided = [&] {
        const ShownContent now = m_driver->content(context);
        const ShownContent before = m_surprises.before(now);
        last = before.view.isEmpty() ? SideEffectCheck{false, "its window cannot be compared with before"}
                                     : checkSideEffects(m_step.expect.also, before, now, m_values);
        m_lastInput->answeringView = last.holds ? now.view : QString();
        return last.holds || (!checkForSurprise(now, true, context) && !m_isHeldByDialog);
    };
    TRY(waitUntil(isDecided, areOnlyEvidence ? m_timeout : std::min(staleTextTimeout, m_timeout),
                  Context::pollInterval, context));
    m_lastInput->time = Clock::now();
    result.verified = last.holds;
    if (areOnlyEvidence)
        result.evidence = last.seen;
    else if (!last.seen.isEmpty())
        result.evidence = QString(last.holds ? "%1; %2" : "%1, but %2").arg(mainEvidence, last.seen);
    return {};
}

Status StepRunner::awaitExpectedCondition(StepResult& result, const Context& context) {
    const Condition& condition = m_step.expect.condition;
    const QString wanted = sentenceOf(condition, &m_flow->variables);
    Result<ConditionFinding> last = ConditionFinding();
    Status surprise;
    const auto isDecided = [&] {
        last = check(condition, false, context);
        const ShownContent content = m_driver->content(context);
        if (const Status fresh = last ? checkIsFresh(condition, *last, content) : Status(); !fresh)
            *last = {false, fresh.error().message};
        const bool holds = last && last->holds;
        if (holds)
            takeUp(*last, content, asksForError(condition));
        const auto isNew = [&](const QString& text) { return !m_surprises.wasThereBefore(text, content); };
        if (holds && m_step.isCommit &&
            (m_lastInput->wasAnswerAbsent || std::ranges::any_of(last->texts, isNew)))
            m_expectationHeldBefore = false;
        surprise = checkForSurprise(content, true, context);
        return surprise ? holds : !m_isHeldByDialog;
    };
    TRY(waitUntil(isDecided, m_timeout, retryInterval, context));
    m_lastInput->time = Clock::now();
    if (!surprise)
        return Error{ErrorCode::Rejected, surprise.error().message, surprise.error().hint};
    TRY(last);
    if (!last->holds)
        return Error{
            ErrorCode::Timeout,
            QString("The step was done, but its check failed. Expected: %1. %2").arg(wanted, last->seen),
            "Look at the application before you repeat the step."};
    result.verified = !m_expectationHeldBefore;
    m_lastInput->isChecked = result.verified && m_step.isWritten() && !last->texts.isEmpty();
    result.evidence =
        QString(m_expectationHeldBefore ? "%1, but that was so before the step" : "%1, which was not so before")
            .arg(wanted);
    return {};
}

void StepRunner::reviewLastInput(const ShownContent& content) {
    if (!m_lastInput || !(m_lastInput->step.presses() || m_lastInput->step.mayStoreAtOnce()))
        return;
    StepResult& result = *m_lastInput->result;
    if (result.doubt == StepResult::Doubt::Contrary)
        return;
    if (const auto [doubt, evidence] = doubtAbout(m_lastInput->step, content);
        doubt != StepResult::Doubt::None) {
        result.verified = false;
        result.evidence = evidence;
        result.doubt = doubt;
    } else if (!result.verified && !content.view.isEmpty() && m_surprises.before(content) == content) {
        result.doubt = StepResult::Doubt::NoAnswer;
    }
}

std::pair<StepResult::Doubt, QString> StepRunner::doubtAbout(const Step& press,
                                                             const ShownContent& content) const {
    using enum StepResult::Doubt;
    const QString unexpected =
        press.isWritten() ? "%1, which no step expects" : "%1, which the recording did not see";
    const bool closesMainWindow = press.expect.kind == Kind::Closes && !m_lastInput->isInDialog;
    if (content.hasEnded && !press.expect.also.endsApplication && !closesMainWindow &&
        !m_lastInput->mayEndApplication)
        return {Contrary, unexpected.arg("the application closed")};
    if (const QString message = m_surprises.unseenMessageIn(content, press);
        !message.isEmpty() && (!m_lastInput->isChecked || reportsError(message)))
        return {Message, unexpected.arg(QString("%1 appeared").arg(quoted(message, 400)))};
    const QString lost = lostValue(press.expect.also, m_surprises.before(content), content, m_values);
    return {lost.isEmpty() ? None : Contrary, QString("it changed the field that held %1").arg(quoted(lost))};
}

} // namespace clawd
