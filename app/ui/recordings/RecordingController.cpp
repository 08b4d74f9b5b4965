#include "app/ui/recordings/RecordingController.h"

#include "app/ui/recordings/ParametersDialog.h"
#include "app/ui/recordings/SaveDialog.h"

#include "core/base/Translation.h"

#include <QTimer>

namespace clawd {
namespace {

// Any value of its type.
QString sampleValueOf(const Parameter& parameter) {
    return parameter.type == ValueType::Date ? "2000-01-01" : parameter.choices.value(0, "1");
}

} // namespace

RecordingController::RecordingController(Session& session, Picker& picker, QWidget& window)
    : m_session(session), m_picker(picker), m_window(window), m_runner(session.uiServices.dispatcher) {
    for (Notifier<>* change : {&session.host.changed, &session.uiServices.runs.changed, &session.editor.changed,
                               &session.history.changed})
        change->add(this, [this] { changed(); });
    session.editor.failed.add(this, [this](const QString& cause) { said(Tone::Bad, cause); });
    session.editor.opened.add(this, [this] {
        m_position = std::make_shared<FlowPosition>();
        m_given.clear();
        if (std::exchange(m_awaitsJobToTeach, false))
            QTimer::singleShot(0, this, [this] { teachIfPossible(); });
    });
    session.lessonWanted.add(this, [this](const QString& guide, const QString& job) {
        m_awaitsJobToTeach = guide != m_session.editor.guide() || job != m_session.editor.recording().name;
        m_awaitsJobToTeach ? m_session.editor.open(guide, job) : teachIfPossible();
    });
    // Later, when the window has its panes and is showing.
    QTimer::singleShot(0, this, [this] { offerRecoveredDraft(); });
}

void RecordingController::offerRecoveredDraft() {
    const Recorder::State recorder = m_session.uiServices.recorderServices.recorder.state();
    if (!m_window.isVisible() || (!recorder.isRecovered && recorder.recoveryProblem.isEmpty()))
        return;
    stepsWanted();
    if (recorder.isRecovered)
        offerDraft();
    else
        said(Tone::Warning, recorder.recoveryProblem);
}

bool RecordingController::mayRecord() const {
    return m_session.host.facts().consent && !m_session.uiServices.runs.isAnyRunning() && !m_runner.isBusy() &&
           !m_pointing && m_session.history.runningId().isEmpty();
}

bool RecordingController::mayPlay() const {
    return mayRecord() && m_session.editor.isOpen();
}

void RecordingController::present(FormDialog* dialog) {
    closeDialog();
    m_dialog = dialog;
    dialog->present();
}

void RecordingController::closeDialog() {
    if (m_dialog)
        m_dialog->close();
}

void RecordingController::run(const ToolSpec& job, const ToolRunner::Done& done) {
    closeDialog();
    m_picker.setPicking(false);
    said(Tone::Plain, {});
    const bool hidesWindow = m_session.uiServices.onOwnDisplay;
    if (hidesWindow)
        away(true);
    m_runner.run(job, [this, done, hidesWindow](const ToolReply& reply) {
        if (hidesWindow)
            away(false);
        stepsWanted();
        done(reply);
        changed();
    });
    changed();
}

void RecordingController::record() {
    recordThen([this] { offerDraft(); });
}

void RecordingController::recordSteps(const UseSteps& use) {
    recordThen([this, use, digest = m_session.editor.recording().digest()] { useDraft(digest, use); });
}

void RecordingController::useDraft(const QString& digest, const UseSteps& use) {
    Recorder& recorder = m_session.uiServices.recorderServices.recorder;
    const auto draft = recorder.state().phase == Recorder::Phase::Unsaved ? recorder.draft({}) : Error();
    // If another recording has been opened meanwhile, the new steps are not lost.
    if (!draft || draft->recording.steps.isEmpty() || m_session.editor.recording().digest() != digest ||
        !use(draft->toFlow({}, draft->incidentalDialogs(), false)))
        return offerDraft();
    recorder.discard();
    said(Tone::Good, tr("Steps added: %1.").arg(draft->recording.steps.size()));
}

void RecordingController::recordThen(const std::function<void()>& use) {
    // The person should name or discard it before another is begun.
    if (m_session.uiServices.runs.recorder().phase == Recorder::Phase::Unsaved)
        return offerDraft();
    const auto untilStopped = [&recorder = m_session.uiServices.recorderServices.recorder](
                                  const Arguments&, const Context& context) -> Result<ToolReply> {
        TRY(recorder.recordUntilStopped(context));
        // Our window must stay away until the last step's consequence has been sampled, even after a pause.
        (void)recorder.draft({});
        return ToolReply("The recording has ended.");
    };
    run({.name = "record", .run = untilStopped, .traits = ToolTrait::LongRunning},
        [this, use](const ToolReply& reply) { reply.failure ? said(Tone::Bad, reply.text) : use(); });
}

void RecordingController::offerDraft() {
    Recorder& recorder = m_session.uiServices.recorderServices.recorder;
    // A tool may have saved it. In this phase `draft` neither waits nor stops anything.
    if (recorder.state().phase != Recorder::Phase::Unsaved)
        return;
    const auto draft = recorder.draft({});
    if (!draft || draft->recording.steps.isEmpty()) {
        recorder.discard();
        return said(Tone::Warning, tr("Nothing was done while recording, so there is nothing to save."));
    }
    present(new SaveDialog(m_session, *draft, m_window));
    connect(m_dialog, &QDialog::accepted, this, [this] { stepsWanted(); });
}

ReplayRequest RecordingController::request() const {
    return {.guide = m_session.editor.guide(),
            .recording = m_session.editor.recording(),
            .asksAboutDialogs = m_session.uiServices.onOwnDisplay};
}

void RecordingController::replay(int from, int to) {
    ReplayRequest wanted = request();
    wanted.from = from;
    wanted.to = to;
    prepareAndPlay(wanted);
}

void RecordingController::replayUpTo(int number) {
    ReplayRequest wanted = request();
    wanted.stopsBefore = number;
    prepareAndPlay(wanted);
}

void RecordingController::prepareAndPlay(ReplayRequest wanted) {
    const bool goesOn = wanted.from > 1 || wanted.to > 0;
    if (!goesOn) {
        m_position = std::make_shared<FlowPosition>();
        m_given.clear();
    }
    m_given.removeIf([&](ParameterValues::iterator given) { return !wanted.recording.parameter(given.key()); });
    wanted.parameters = m_given;
    const auto ask = [this, wanted](const QStringList& missing) {
        const QList<Parameter> needed = ParametersDialog::neededBy(wanted);
        const bool isOneStep = wanted.from == wanted.to;
        const auto hasValue = [&](const Parameter& one) {
            return wanted.parameters.contains(one.name) || (!one.isRequired && isOneStep);
        };
        if (missing.isEmpty() && std::ranges::all_of(needed, hasValue))
            return play(wanted);
        askThenPlay(wanted, missing);
    };
    // A required parameter that has no value yet must not hide a secret that has none.
    for (Parameter& parameter : wanted.recording.parameters)
        if (parameter.isRequired && !wanted.parameters.contains(parameter.name))
            wanted.parameters[parameter.name] = sampleValueOf(parameter);
    m_worker.run([wanted, &replayer = m_session.uiServices.recorderServices.replayer](
                     const Context& context) { return replayer.prepare(wanted, context).valueOr({}).missing; },
                 ask);
}

void RecordingController::teachIfPossible() {
    if (mayPlay())
        return teach();
    // The job's own page says what is in the way.
    stepsWanted();
}

void RecordingController::teach() {
    ReplayRequest wanted = request();
    wanted.shows = true;
    // Without a value for these, there would be nothing to show.
    if (std::ranges::none_of(wanted.recording.parameters, &Parameter::isRequired))
        return play(wanted);
    askThenPlay(wanted, {});
}

void RecordingController::askThenPlay(const ReplayRequest& wanted, const QStringList& missing) {
    auto* dialog =
        new ParametersDialog(m_session.uiServices.recorderServices.replayer, wanted, missing, m_window);
    // Once the dialog has gone, so that it does not come back with the window.
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        QTimer::singleShot(0, this, [this, complete = dialog->request()] { play(complete); });
    });
    present(dialog);
}

void RecordingController::play(const ReplayRequest& request) {
    for (const auto& [name, value] : request.parameters.asKeyValueRange())
        if (const Parameter* parameter = request.recording.parameter(name);
            parameter && !parameter->secret && !request.shows)
            m_given[name] = value;
    const auto job = [&recorderServices = m_session.uiServices.recorderServices, request,
                      position = m_position](const Arguments&, const Context& context) {
        ReplayRequest continued = request;
        continued.position = position.get();
        return replayOrShow(recorderServices, continued, context);
    };
    const auto done = [this, shows = request.shows](const ToolReply& reply) {
        if (!shows)
            reportReplay(reply);
        else if (!reply.failure)
            said(Tone::Good, tr("You have reached the end of the job."));
        else if (reply.failure != ErrorCode::Stopped)
            said(Tone::Bad, reply.text);
    };
    run({.name = "replay",
         .kind = request.shows ? ToolSpec::Kind::Reads : ToolSpec::Kind::Acts,
         .run = job,
         .traits = ToolTrait::LongRunning},
        done);
}

void RecordingController::reportReplay(const ToolReply& reply) {
    const ReplayState& replay = m_session.uiServices.runs.replay();
    const auto healed = std::ranges::count(replay.steps, StepResult::Status::Healed, &StepResult::status);
    const QList<ListedStep>& rows = m_session.editor.rows();
    const auto showsNumber = [&](int number) {
        return number > 0 && number <= rows.size() &&
               StepMoves::outerBlockOf(rows, number - 1) == ListedStep::Block::Steps;
    };
    const bool isOneStep = replay.request.to > 0;
    if (reply.data && !replay.failure() && isOneStep)
        selectNextStep();
    if (!reply.data)
        said(Tone::Bad, reply.text);
    else if (replay.ending.status == action::Stop::Ending::Rejected)
        said(Tone::Bad,
             tr("The job rejected these values: %1").arg(translated(replay.failure()->error->message)));
    else if (replay.failure() && !replay.failure()->flow.isEmpty())
        said(Tone::Bad, tr("The job stopped at step %1 of “%2”, which it calls.")
                            .arg(QString::number(replay.failure()->number), replay.failure()->flow));
    else if (replay.failure() && !showsNumber(replay.failure()->number))
        said(Tone::Bad, tr("The job stopped at the selected step. The reason is beside it."));
    else if (replay.failure())
        said(Tone::Bad,
             tr("The job stopped at step %1. The reason is beside the step.").arg(replay.failure()->number));
    else if (const auto unverified = std::ranges::find_if(replay.steps, &StepResult::isUnverified);
             unverified != replay.steps.end())
        said(Tone::Warning, (isOneStep || replay.request.stopsBefore > 0
                                 ? tr("Step %1 was done, but not seen to work. Check the application.")
                                 : tr("The job ran, but step %1 was not seen to work. Check the application."))
                                .arg(unverified->number));
    else if (healed > 0)
        said(Tone::Warning, tr("The job ran, but had to find a changed target for %1 of its steps. Select a "
                               "healed step to accept its repair.")
                                .arg(healed));
    else if (replay.ending.status == action::Stop::Ending::Skipped)
        said(Tone::Plain, tr("The job skipped these values: %1").arg(replay.ending.reason));
    else if (isOneStep)
        said(Tone::Good, tr("The step worked."));
    else if (replay.request.stopsBefore > 0)
        said(Tone::Good, tr("The job ran up to the selected step. Run step goes on from there."));
    else
        said(Tone::Good, tr("The job worked: each step was seen to have its effect."));
}

// After the steps inside it, which have run with it.
void RecordingController::selectNextStep() {
    RecordingEditor& editor = m_session.editor;
    const QList<ListedStep>& rows = editor.rows();
    const int ran = m_session.uiServices.runs.replay().request.from - 1;
    if (ran >= rows.size() || !m_session.uiServices.runs.replay().isConfirmed())
        return;
    int next = ran + 1;
    while (next < rows.size() && rows[next].depth > rows[ran].depth)
        ++next;
    const ListedStep::Block block = StepMoves::outerBlockOf(rows, ran);
    if (next < rows.size() && StepMoves::outerBlockOf(rows, next) == block)
        editor.select(next);
    else if (block == ListedStep::Block::Setup)
        editor.select(0);
}

void RecordingController::point(const QString& prompt, const std::function<Status(const PickedElement&)>& use) {
    closeDialog();
    said(Tone::Plain, {});
    pick(prompt, use, [this](const Status& used) {
        if (!used)
            said(Tone::Bad, used.error().sentence());
    });
}

void RecordingController::pointFrom(QWidget* dialog, const std::function<Status(const PickedElement&)>& use) {
    const QPointer form = dynamic_cast<FormDialog*>(dialog);
    if (!mayRecord())
        return form->reportProblem(
            tr("Nothing can be picked while a job is running, or without your consent."));
    const QPoint place = form->pos();
    form->hide();
    pick(tr("Click the element."), use, [form, place](const Status& used) {
        if (!form)
            return;
        form->move(place);
        form->show();
        form->activateWindow();
        if (!used)
            form->reportProblem(used.error().sentence());
    });
}

void RecordingController::pick(const QString& prompt, const std::function<Status(const PickedElement&)>& use,
                               const std::function<void(const Status&)>& ended) {
    const UiServices& uiServices = m_session.uiServices;
    const Inspection& seen = m_session.inspection;
    const bool usesSelection =
        !uiServices.onOwnDisplay || m_session.inspector.mode() != Inspector::Mode::Present;
    if (usesSelection && seen.selectedBounds().isEmpty())
        return ended(Error{ErrorCode::NotFound, tr("First select the element under Inspect.")});

    const auto end = [this, usesSelection, ended](const Status& used) {
        m_pointing = false;
        m_session.uiServices.runs.prompt({});
        if (!usesSelection)
            away(false);
        ended(used);
        changed();
    };
    const auto usePicked = [use, end](const Result<PickedElement>& found) {
        end(found ? use(*found) : found.error());
    };
    m_pointing = true;
    changed();
    if (usesSelection)
        return m_worker.run(
            [&uiServices, view = seen.scene().view, frame = seen.picture().frame,
             place = seen.selectedBounds().centre(),
             handle = seen.selectedNode() ? seen.selectedNode()->handle : QString()](const Context& context) {
                return PickedElement::inView(uiServices, view, frame, handle, place, context);
            },
            usePicked);

    // It must stay mapped to hold the mouse.
    m_window.lower();
    uiServices.runs.prompt(prompt);
    m_picker.pickOnce([this, &uiServices, usePicked, end](const inspectorReads::PointerTarget& pointed) {
        if (pointed.window == 0)
            return end({});
        m_worker.run(
            [&uiServices, pointed](const Context& context) {
                return PickedElement::onDesktop(uiServices, pointed, context);
            },
            usePicked);
    });
}

} // namespace clawd
