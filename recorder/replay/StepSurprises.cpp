#include "core/safety/EnteredValues.h"
#include "core/verify/ErrorWords.h"
#include "recorder/replay/StepRunner.h"

#include <QScopeGuard>

namespace clawd {
namespace {

// How long the application gets to object to the last click or key. After its own message of success, only a
// dialog that opens with that message is waited for, unless that step was a commit and no row follows.
constexpr Millis lateErrorTimeout = 1s;
constexpr Millis dialogOpeningTime = 200ms;
// A dialog has its window before it has the text that a handler goes by.
constexpr Millis handlerGrace = 300ms;
// One that is still open by now does not close by itself, so the person may be asked about it.
constexpr Millis lastingDialogTime = 1500ms;

} // namespace

Status StepRunner::checkForSurprise(const ShownContent& content, bool errorsCount, const Context& context) {
    auto surprise = m_surprises.dialogIn(content);
    if (const auto error = errorsCount ? m_surprises.errorIn(content) : std::nullopt;
        error && !(surprise && surprise->isError))
        surprise = error;
    m_hasMetSurprise = surprise.has_value();
    m_isHeldByDialog = surprise && !surprise->isError;

    const QString id = m_isHeldByDialog ? surprise->dialog->id : QString();
    if (m_unknownDialog.first != id)
        m_unknownDialog = {id, Clock::now()};
    const bool lasts = m_isHeldByDialog && Clock::now() - m_unknownDialog.second >= lastingDialogTime;
    if (handlerRuns(lasts ? &*surprise->dialog : nullptr, surprise && surprise->isError ? handlerGrace : 0ms,
                    context)) {
        m_isHeldByDialog = true;
        return Error{ErrorCode::Covered, "A handler has just run."};
    }
    if (!surprise)
        return {};

    const bool isWritten = (m_lastInput ? m_lastInput->step : m_step).isWritten();
    const QString what =
        QString(isWritten ? "%1, which no step or handler expects" : "%1, which the recording did not see")
            .arg(surprise->description);
    QString message = QString("Meanwhile %1.").arg(what);
    if (m_lastInput) {
        StepResult& cause = *m_lastInput->result;
        message = QString("After step %1, %2.").arg(QString::number(cause.number), what);
        if (surprise->isError) {
            cause.verified = false;
            cause.evidence = surprise->description;
        }
    }
    return Error{surprise->isError ? ErrorCode::Rejected : ErrorCode::Covered, message,
                 surprise->isError
                     ? "Correct what the application objects to, and check what it has stored."
                     : "Answer the dialog. If it will come again, give the flow a handler for it."};
}

Status StepRunner::awaitLateSurprise(const Context& context) {
    if (!m_lastInput)
        return {};
    using Kind = Consequence::Kind;
    const Step& step = m_lastInput->step;
    ReplayDriver& driver = *m_lastInput->driver;
    using enum RunRules::LongWatch;
    const bool watchesLong =
        m_options.rules.longWatch == Always || (step.isCommit && m_options.rules.longWatch == AfterCommit);
    const bool hasAnswered =
        !watchesLong && m_lastInput->result->verified &&
        (m_lastInput->isChecked || QList{Kind::Shows, Kind::Clipboard, Kind::Menu}.contains(step.expect.kind));
    // A switch that takes effect at once may spring back, and a field may store its text by itself.
    const bool mayObject = step.presses() || step.is<action::Check, action::Select>();
    const Millis quietTime = mayObject || step.is<action::Fill>()
                                 ? std::min(hasAnswered ? dialogOpeningTime : lateErrorTimeout, m_timeout)
                                 : 0ms;

    // Handlers look where that step was.
    const WorkingArea next = std::exchange(m_flow->area, m_lastInput->area);
    const auto moveOn = qScopeGuard([&] { m_flow->area = next; });
    ShownContent content;
    Status surprise;
    auto quietUntil = m_lastInput->time + quietTime;
    const auto isDecided = [&] {
        const bool isLast = Clock::now() >= quietUntil;
        content = driver.content(context);
        // What the answer brings is yet to be shown.
        if (content.isWaiting)
            quietUntil = std::max(quietUntil, Clock::now() + dialogOpeningTime);
        surprise = checkForSurprise(content, mayObject, context);
        return surprise ? isLast && !content.isWaiting : !m_isHeldByDialog;
    };
    TRY(waitUntil(isDecided, m_timeout, retryInterval, context));
    if (!surprise)
        return Error{ErrorCode::Rejected, surprise.error().message, surprise.error().hint};

    reviewLastInput(content);
    if (const QString lost = whatDidNotLast(content, context); !lost.isEmpty()) {
        m_lastInput->result->verified = false;
        m_lastInput->result->evidence = lost;
        m_lastInput->result->doubt = StepResult::Doubt::Contrary;
    }
    m_lastInput.reset();
    return {};
}

QString StepRunner::whatDidNotLast(const ShownContent& content, const Context& context) const {
    if (content.isWaiting)
        return m_flow->area.isPage() ? "a request of the page has had no answer"
                                     : "the application has stopped responding";
    // It may be about a field that was left for later, so it stops nothing.
    if (const auto error = m_lastInput->step.takesText() ? m_surprises.errorIn(content) : std::nullopt)
        return error->description;
    // An application may show a new row at once, and take it back when it cannot store it.
    if (!content.view.isEmpty() && content.view == m_lastInput->answeringView)
        if (const QString value =
                unlistedValue(m_lastInput->step.expect.also, m_surprises.before(content), content, m_values);
            !value.isEmpty())
            return QString("%1 appeared in a list, and went away again").arg(quoted(value));
    return m_entered->describeLostChoice(
        [&](const QString& handle) { return m_lastInput->driver->control(handle, context); });
}

// Keys without a target take up only a form that a click or a key has opened, since they could answer a
// question by chance.
void StepRunner::takeUpDialogOf(const StepMatch& match, const ShownContent& content) {
    const auto dialog = std::ranges::find(content.dialogs, match.dialog, &ShownContent::Dialog::id);
    if (dialog == content.dialogs.end())
        return;
    const bool fillsForm = m_step.is<action::Type, action::Press>() && dialog->text.isEmpty() && m_lastInput &&
                           m_lastInput->step.presses();
    if (m_step.target || fillsForm)
        m_surprises.takeUpDialog(dialog->id, false);
}

void StepRunner::takeUp(const ConditionFinding& finding, const Context& context) {
    takeUp(finding, m_driver->content(context), true);
}

void StepRunner::takeUp(const ConditionFinding& finding, const ShownContent& content, bool mayBeError) {
    for (const QString& id : finding.dialogs)
        m_surprises.takeUpDialog(id, mayBeError);
    for (const QString& text : finding.texts)
        if (mayBeError || !reportsError(text))
            m_surprises.takeUpText(text);
    if (m_lastInput && content.hasEnded)
        m_lastInput->mayEndApplication = true;
}

bool StepRunner::handlerRuns(const ShownContent::Dialog* unknown, Millis timeout, const Context& context) {
    if (!runHandler)
        return false;
    Result<bool> ran = false;
    context.excludeFromDeadline([&](const Context& handling) {
        (void)handling.waitUntil([&] { return !(ran = runHandler(unknown, handling)) || *ran; }, timeout,
                                 retryInterval);
    });
    if (!ran)
        m_interruption = ran.error();
    m_hasHandlerRun |= ran && *ran;
    if (m_lastInput && ran && !*ran && timeout == 0ms && !m_isHeldByDialog)
        m_lastInput->wasQuiet = true;
    return !ran || *ran;
}

void StepRunner::beforeHandler(const Context& context) {
    m_driver->noteFocus(context);
}

void StepRunner::afterHandler(const Context& context) {
    m_isStill = false;
    m_driver->restoreFocus(context);
    // What the handler has answered may be all that was seen of the command.
    if (!m_lastInput || m_lastInput->wasQuiet)
        return;
    const Step& step = m_lastInput->step;
    if (step.isWritten() && step.isCommand() && step.expect.condition.isEmpty()) {
        m_lastInput->result->verified = false;
        m_lastInput->result->evidence =
            "a handler answered what followed it, and no check says what must come of it";
    }
}

Status StepRunner::waitUntil(const std::function<bool()>& isDecided, Millis timeout, Millis interval,
                             const Context& context) {
    bool hasDecided = false;
    do {
        m_hasHandlerRun = false;
        TRY(context.waitUntil([&] { return (hasDecided = isDecided()) || m_hasHandlerRun || !m_interruption; },
                              timeout, interval));
        TRY(m_interruption);
    } while (m_hasHandlerRun && !hasDecided);
    return {};
}

} // namespace clawd
