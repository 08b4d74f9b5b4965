#include "recorder/replay/StepRunner.h"

#include "core/base/Text.h"
#include "core/guides/Sentences.h"
#include "core/safety/EnteredValues.h"
#include "core/tools/ElementActions.h"
#include "core/verify/ErrorWords.h"
#include "recorder/identity/SideEffects.h"
#include "recorder/replay/StepTargets.h"

#include <QBuffer>
#include <QFileInfo>
#include <QTransform>

namespace clawd {
namespace {

// A step waits for its target, for a value to be read back, for its consequence, and for a late dialog.
constexpr int waitsPerStep = 4;
// A window has come to rest once two reads this far apart are alike. One with a clock in it never does.
constexpr Millis restInterval = 50ms;
constexpr Millis longestRestWait = 1s;
// Long enough for one search through all windows and what is out of view.
constexpr Millis optionalTimeout = 300ms;
// A check waits this long before it tries OCR too.
constexpr Millis thoroughCheckDelay = 250ms;

QByteArray stepPicture(const QImage& image) {
    QBuffer jpeg;
    image.save(&jpeg, "JPEG", 75);
    return jpeg.data();
}

bool isOnDesktopOnly(const Step& step) {
    const auto* read = step.as<action::Read>();
    return (read && read->what == action::Read::What::Clipboard) ||
           (step.isWritten() && step.is<action::Launch, action::Copy, action::Unknown>());
}

} // namespace

StepRunner::StepRunner(const ToolServices& services, const Recording& recording, Trace& trace, Options options)
    : m_services(services), m_trace(trace), m_options(std::move(options)),
      m_desktop(services, m_values, m_options.onGeometry), m_pages(services, m_values),
      m_surprises(recording, m_values), m_entered(std::make_shared<EnteredValues>()),
      m_timeout(m_options.timeout) {}

Result<qsizetype> StepRunner::perform(RunningFlow& flow, const QList<Step>& steps, qsizetype index,
                                      const Context& callContext) {
    const auto started = Clock::now();
    StepResult& result = m_trace.begin(flow, steps[index]);
    const Result<Context> context = prepare(flow, steps[index], callContext);
    const Status done = context ? carryOut(result, *context) : context.error();
    if (context && *m_options.pictures)
        result.after = stepPicture(m_driver->pictureAfter(*context));

    if (context && !done && m_interruption && !m_hasMetSurprise) {
        const ErrorCode code = done.error().code;
        const bool lacksChoice = m_step.is<action::Select>() && m_hasFoundTarget &&
                                 code == ErrorCode::NotFound && result.healing.isEmpty();
        result.refusesValue = (code == ErrorCode::Rejected && !m_hasWaitedForEnabled) || lacksChoice ||
                              (m_step.input() && m_hasFoundTarget && code == ErrorCode::InvalidArgument);
    }
    // A handler that has ended the flow has a result of its own, which says why.
    const bool wasCutShort = !m_interruption && m_trace.endedInHandler;
    if (wasCutShort) {
        const bool hasActed = m_lastInput && m_lastInput->result == &result;
        result.status = hasActed ? result.status : StepResult::Status::Skipped;
        result.verified = !hasActed;
        result.evidence = "a handler ended the flow";
    }
    m_trace.end(result, wasCutShort ? Status() : done, started, callContext);
    TRY(std::exchange(m_interruption, {}));
    TRY(done);
    return index + 1;
}

Result<Context> StepRunner::prepare(RunningFlow& flow, const Step& given, const Context& callContext) {
    m_flow = &flow;
    m_timeout = given.timeout.value_or(m_options.timeout);
    TRY_SET(m_step, stepWithValues(given, flow));
    flow.enterPlaceOf(m_step);
    m_driver =
        flow.area.isPage() && !isOnDesktopOnly(m_step) ? static_cast<ReplayDriver*>(&m_pages) : &m_desktop;

    m_input = given.input() ? *given.input() : Template();
    TRY_SET(const QString text, typableText(m_step.input() ? m_step.input()->text() : QString()));
    if (m_step.input())
        *m_step.input() = Template::literal(text);
    m_values = flow.variables.texts();
    // An application may show these again, and they may read like an error.
    constexpr qsizetype mostTyped = 20;
    if (!text.isEmpty() && m_input.soleName().isEmpty())
        m_typed = (QStringList{text} + m_typed).mid(0, mostTyped);
    for (qsizetype index = 0; index < m_typed.size(); ++index)
        m_values[QString("typed-%1").arg(index)] = m_typed[index];

    const auto* press = m_step.as<action::Press>();
    const Millis pauses =
        m_step.is<action::Type>() ? m_step.as<action::Type>()->delay * int(text.size()) * 2 : 0ms;
    Context context = callContext.within(actionTimeLimit(text) * (press ? press->count : 1) + pauses +
                                         m_timeout * waitsPerStep);
    context.replay = m_options.identity;
    if (m_options.rules.approvalOf)
        context.replay->approval = m_options.rules.approvalOf(flow.recording, given);
    context.entered = m_step.mayDiffer ? nullptr : m_entered;
    m_entered->keepAfterSubmitting(valuesToKeep(m_step.expect.also, m_values));
    if (const auto* fill = m_step.as<action::Fill>(); fill && !fill->becomes.isEmpty())
        m_entered->allow(text, QString(fill->becomes).replace('{' + m_input.soleName() + '}', text));
    for (const QString& name : m_input.names()) {
        context.replay->typesSecret |= flow.variables.find(name)->isSecret;
        if (flow.keptSecrets.contains(name))
            context.replay->keptSecret = name;
    }
    return context;
}

Status StepRunner::beginDriver(const Context& context) {
    // From here on another application is watched.
    const bool staysPut = m_step.isWritten() && isOnDesktopOnly(m_step) && !m_step.is<action::Launch>();
    if (m_lastInput && !staysPut &&
        (m_lastInput->area.app() != m_flow->area.app() || m_step.is<action::Launch>()))
        TRY(awaitLateSurprise(context));
    m_healedState.clear();
    m_hasWaitedForEnabled = false;
    return m_driver->begin(m_step, *m_flow, m_timeout, context);
}

Status StepRunner::settle(RunningFlow& flow, const Condition& condition, const Context& callContext) {
    TRY_SET(const Context context, prepare(flow, {action::Assert{condition}}, callContext));
    Status begun = beginDriver(context);
    TRY(std::exchange(m_interruption, {}));
    if (!begun)
        return condition.looksAtElements() || begun.error().code == ErrorCode::Rejected ? begun : Status();
    return awaitStillWindow(context);
}

Status StepRunner::awaitStillWindow(const Context& context) {
    if (m_isStill && !m_flow->area.isNew())
        return {};
    // Only the window is wanted, whatever the step is for.
    const Step step = std::exchange(m_step, {.action = action::Assert(), .window = m_step.window});
    Status begun = m_driver->begin(m_step, *m_flow, m_timeout, context);
    std::optional<ShownContent> last;
    const auto isStill = [&] {
        (void)m_driver->find(0ms, context);
        const ShownContent now = m_driver->content(context);
        m_surprises.noteIfFirst(now, m_flow->area.app());
        const bool isSame = last == now;
        last = now;
        return isSame;
    };
    const Result<bool> rested = begun ? context.waitUntil(isStill, longestRestWait, restInterval) : true;
    m_step = step;
    TRY(rested);
    m_isStill = true;
    return m_driver->begin(m_step, *m_flow, m_timeout, context);
}

void StepRunner::forgetInput() {
    m_lastInput.reset();
    m_surprises.forgetSights();
    m_entered->forgetAll();
    m_isStill = false;
}

Status StepRunner::finish(RunningFlow& flow, const Context& context) {
    if (m_options.rules.isSingleStep && !(m_lastInput && m_lastInput->step.isCommit))
        return {};
    m_flow = &flow;
    StepResult* last = m_trace.current();
    const Status quiet = awaitLateSurprise(context);
    const bool wasCutShort = !std::exchange(m_interruption, {}) && m_trace.endedInHandler;
    if (!quiet && !wasCutShort && last) {
        last->error = quiet.error();
        last->status = StepResult::Status::Failed;
    }
    return quiet;
}

Status StepRunner::carryOut(StepResult& result, const Context& context) {
    if (const auto* unknown = m_step.as<action::Unknown>())
        return Error{ErrorCode::Unsupported, unknown->cause,
                     "Pick its target or delete the step, in the window's editor."};
    TRY(beginDriver(context));
    const auto* read = m_step.as<action::Read>();
    const bool writesSnapshot = m_options.rules.updatesSnapshots && m_step.is<action::Assert>();
    if (m_step.isOptional || writesSnapshot ||
        (read && (read->what == action::Read::What::List || read->what == action::Read::What::Table)))
        TRY(awaitStillWindow(context));

    const Result<StepAttempt> outcome = attemptUntilDone(result, context);
    if (!outcome && m_isHeldByDialog && m_interruption)
        return Error{ErrorCode::Rejected, outcome.error().message, outcome.error().hint};
    if (!outcome && m_step.isOptional && outcome.error().code == ErrorCode::NotFound &&
        m_driver->mayRetry(outcome.error())) {
        result = {result.number,  result.total, result.id,        result.flow,
                  result.depth,   false,        result.isWritten, StepResult::Status::Skipped,
                  result.sentence};
        result.verified = true;
        result.evidence = "it is optional, and its target is not there";
        return {};
    }
    TRY(outcome);

    if (Value value = outcome->value.value_or(Value()); outcome->value) {
        value.isFromScreen = true;
        m_flow->assign(m_step, value);
        // What is on the clipboard may be a password.
        if (m_step.as<action::Read>()->what != action::Read::What::Clipboard)
            result.value = value.text;
    }
    // Whether a scroll has worked shows in the next step, and one with nothing to scroll does no harm.
    result.verified = outcome->confirmed || m_step.is<action::Scroll>();
    // What a field made of a secret would give the secret away.
    result.evidence =
        context.replay->typesSecret && result.verified ? "the field took the text" : outcome->evidence;
    // In a whole flow, an error or a dialog is reported by the step that follows.
    if (m_options.rules.isSingleStep && result.evidence.isEmpty() && !m_step.takesText())
        result.evidence = outcome->changes;
    if (!result.verified && result.evidence.isEmpty())
        result.evidence = m_step.takesText() ? "the text was not seen as it was typed" : "no effect was seen";
    if (outcome->wasAlreadySo || m_step.onlyReads())
        return {};

    if (m_step.presses() || m_step.is<action::Type, action::Launch>()) {
        m_decisions.clear();
        m_readTexts.clear();
    }
    m_isStill = false;
    m_lastInput = {
        m_step,      &result, m_driver, m_flow->area, m_flow->recording.windows.value(m_step.window - 1).dialog,
        Clock::now()};
    for (const QString& name : m_step.is<action::Type>() ? m_input.names() : QStringList())
        if (const Value& value = *m_flow->variables.find(name); !value.isSecret)
            m_lastInput->unseenValues << value.text;
    if (m_driver->canSee(m_step.expect.kind))
        TRY(awaitConsequence(result, context));
    if (m_step.expect.also.isEvidence() && !(outcome->isReadBack && m_step.presses()))
        TRY(awaitSideEffects(result, context));
    if (!m_step.expect.condition.isEmpty())
        TRY(awaitExpectedCondition(result, context));
    if (result.verified && !outcome->isReadBack && m_step.lacksEvidence(isLastStep())) {
        result.verified = false;
        result.evidence = m_step.isWritten()
                              ? "something changed, but no check after this commit says what must"
                              : "something changed, but the step does not say what must. Add a check after it";
    }
    // An application may drop keys, and still change.
    if (result.verified && m_step.is<action::Type>() && m_step.isWritten() && !m_step.target &&
        m_step.expect.condition.isEmpty() && !outcome->isReadBack &&
        !hasWords(result.evidence, m_step.input()->text())) {
        result.verified = false;
        result.evidence = context.replay->typesSecret
                              ? "the text cannot be read back"
                              : QString("the text cannot be read back; %1").arg(outcome->evidence);
    }
    if (result.verified && mayMeanSomethingElse(result.repair)) {
        result.verified = false;
        result.evidence = "its target has another name, which may mean something else";
    }
    if (outcome->isInDoubt) {
        result.verified = false;
        result.doubt = outcome->hasLoadFailed ? StepResult::Doubt::Contrary : StepResult::Doubt::Message;
        result.evidence = outcome->evidence;
    }
    return {};
}

bool StepRunner::isLastStep() const {
    return !m_flow->recording.steps.isEmpty() && m_step.id == m_flow->recording.steps.last().id;
}

// Format 1 has no marks on commits.
bool StepRunner::mayStore() const {
    return m_step.isCommit || (m_step.isCommand() && isLastStep());
}

Result<StepAttempt> StepRunner::attemptUntilDone(StepResult& result, const Context& context) {
    using enum ErrorCode;
    const Step asGiven = m_step;
    auto started = Clock::now();
    Result<StepAttempt> outcome = StepAttempt();
    const auto isDecided = [&] {
        const Millis waited(millisSince(started));
        outcome = attempt(result, waited, context);
        const bool isMissing = !outcome && outcome.error().code == NotFound;
        if (m_step.isOptional && isMissing && waited >= m_step.timeout.value_or(optionalTimeout))
            return true;
        return outcome || !m_driver->mayRetry(outcome.error());
    };
    TRY(waitUntil(isDecided, m_timeout, retryInterval, context));

    // A dialog that comes in the middle takes the rest of the keys. Setting a control twice does no harm.
    const bool wasDisturbed =
        !outcome && !m_driver->mayRetry(outcome.error()) && m_step.setsValue() &&
        QList{FocusLost, Covered, Rejected, Timeout, NotFound}.contains(outcome.error().code);
    if (wasDisturbed && handlerRuns(nullptr, optionalTimeout, context)) {
        TRY(m_interruption);
        m_step = asGiven;
        TRY(m_driver->begin(m_step, *m_flow, m_timeout, context));
        started = Clock::now();
        TRY(waitUntil(isDecided, m_timeout, retryInterval, context));
    }
    return outcome;
}

Result<StepAttempt> StepRunner::attempt(StepResult& result, Millis waited, Context context) {
    const auto began = Clock::now();
    const Result<StepMatch> match = m_driver->find(waited, context);
    m_hasFoundTarget = bool(match);
    const ShownContent content = m_driver->content(context);
    m_surprises.noteIfFirst(content, m_flow->area.app());
    m_surprises.forgetClosedDialogs(content);
    if (match && m_step.isWritten())
        takeUpDialogOf(*match, content);
    // What a written step reads or checks is expected, and so no surprise.
    Result<StepAttempt> outcome = StepAttempt();
    const bool readsFirst = m_step.isWritten() && m_step.onlyReads();
    if (readsFirst)
        outcome = attemptToRead(match, content, waited, context);
    // A form may call a field wrong until the others are filled, so after typing an error counts only if it is
    // still there when the form is submitted.
    const bool followsPress = m_lastInput && m_lastInput->step.presses();
    TRY(checkForSurprise(content, followsPress || m_step.maySubmit(), context));
    if (!readsFirst)
        TRY(match);

    if (const QImage before = *m_options.pictures ? m_driver->pictureBefore(context) : QImage();
        !before.isNull()) {
        result.before = stepPicture(before);
        result.mark = QTransform::fromScale(1.0 / before.width(), 1.0 / before.height())
                          .mapRect(m_driver->targetIn(before) & QRectF(before.rect()));
    }
    if (readsFirst)
        return outcome;
    // Once a secret may be on the screen, no more pictures are taken.
    if (context.replay->typesSecret && !match->hidesTypedText)
        *m_options.pictures = false;
    result.healing = match->healing;
    result.repair = match->repair;
    result.dropRepair = match->dropRepair;
    result.titleRepair = match->titleRepair;
    TRY(checkHealing(*match, began));
    if (m_step.onlyReads())
        return attemptToRead(match, content, waited, context);

    for (const QString& leftover : m_step.is<action::Type>() ? m_options.rules.leftovers : QStringList())
        if (hasWords(match->text, leftover))
            return Error{
                ErrorCode::Blocked,
                QString("The field still holds %1, from a row that was not stored.").arg(quoted(leftover)),
                "Clear it. To have that done each time, make the step a fill, or give the flow a cleanup."};
    m_hasWaitedForEnabled |= match->isDisabled;
    if (!match->isDisabled)
        TRY(checkGroundsStand(content, context));
    reviewLastInput(content);
    if (m_step.presses() || m_step.mayStoreAtOnce())
        m_surprises.markBeforeInput(content);
    m_expectationHeldBefore =
        !m_step.expect.condition.isEmpty() && check(m_step.expect.condition, false, context).valueOr({}).holds;
    if (match->isInSheet && m_step.is<action::Fill, action::Type>()) {
        TRY_SET(const QString cells, m_flow->variables.fill(m_input, Variables::Use::Cells));
        TRY_SET(const QString typable, typableText(cells));
        *m_step.input() = Template::literal(typable);
    }
    // What the person allowed for the recording holds only for what they saw.
    context.replay->isAsRecorded &= match->healing.isEmpty() && !match->hasOtherSubject;
    if (!match->healing.isEmpty() && context.replay->approval == RunApproval::Given)
        context.replay->approval = RunApproval::Withheld;
    if (m_options.rules.beforeInput)
        context.replay->beforeInput = [this] { return m_options.rules.beforeInput(m_step); };
    TRY_SET(StepAttempt done, m_driver->perform(context));
    if (m_step.takesText() && (m_step.target ? done.confirmed : done.isReadBack))
        creditClickOnField();
    return done;
}

Result<StepAttempt> StepRunner::attemptToRead(const Result<StepMatch>& match, const ShownContent& content,
                                              Millis waited, const Context& context) {
    if (const auto* assertion = m_step.as<action::Assert>()) {
        const Condition& condition = assertion->condition;
        const bool isThorough = condition.isOnlyVisibleText() && !m_step.isOptional &&
                                (!m_step.isWritten() || waited > thoroughCheckDelay);
        TRY_SET(const ConditionFinding finding, check(condition, isThorough, context));
        TRY(checkIsFresh(condition, finding, content));
        // "Saved" is in "Not saved" too.
        if (m_step.isWritten())
            takeUp(finding, content, asksForError(condition));
        creditLastPress(finding, content);
        return StepAttempt{.confirmed = true};
    }
    TRY(match);
    TRY_SET(const StepAttempt reading, m_driver->perform(context));
    if (m_step.isWritten() && m_step.query) {
        const ConditionFinding finding{.holds = true, .texts = {match->text}, .dialogs = {match->dialog}};
        takeUp(finding, content, reportsError(labelOf(*m_step.query)));
        if (reading.value->kind == Value::Kind::Text)
            m_readTexts << match->text;
        // Any text of a label would be read, so only a pattern says what must have come.
        if (!m_step.query->matching.isEmpty())
            creditLastPress(finding, content);
    }
    return checkIsFresh(reading, content);
}

Result<ConditionFinding> StepRunner::check(const Condition& condition, bool isThorough,
                                           const Context& context) {
    ConditionScope scope = m_flow->area.scope(m_services);
    scope.isThorough = isThorough;
    scope.needsAffirmation = true;
    if (const QFileInfo file(m_flow->recording.file); !file.filePath().isEmpty())
        scope.snapshotFolder = file.path() + '/' + file.completeBaseName() + ".snapshots";
    scope.updatesSnapshots = m_options.rules.updatesSnapshots;
    return checkCondition(condition, m_flow->variables, scope, m_services, context);
}

} // namespace clawd
