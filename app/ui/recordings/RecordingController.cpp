#include "app/ui/recordings/RecordingController.h"

#include "app/ui/recordings/ParametersDialog.h"
#include "app/ui/recordings/SaveDialog.h"

#include <QTimer>

namespace clawd {

RecordingController::RecordingController(Session& session, Picker& picker, QWidget& window)
    : m_session(session), m_picker(picker), m_window(window), m_runner(session.uiServices.dispatcher) {
    for (Notifier<>* change :
         {&session.host.changed, &session.uiServices.runs.changed, &session.editor.changed})
        change->add(this, [this] { changed(); });
    session.editor.failed.add(this, [this](const QString& cause) { said(Tone::Bad, cause); });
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
           !m_pointing;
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

void RecordingController::recordMore() {
    recordThen([this, digest = m_session.editor.recording().digest()] { insertDraft(digest); });
}

void RecordingController::insertDraft(const QString& digest) {
    Recorder& recorder = m_session.uiServices.recorderServices.recorder;
    const auto draft = recorder.state().phase == Recorder::Phase::Unsaved ? recorder.draft({}) : Error();
    // If another recording has been opened meanwhile, the new steps are not lost.
    if (!draft || draft->recording.steps.isEmpty() || m_session.editor.recording().digest() != digest ||
        !m_session.editor.insertRecording(draft->toFlow({}, {}, false)))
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
    const Replayer& replayer = m_session.uiServices.recorderServices.replayer;
    const auto ask = [this, wanted](const QStringList& missing) {
        const QList<Parameter> needed = ParametersDialog::neededBy(wanted);
        if (missing.isEmpty() && std::ranges::none_of(needed, &Parameter::isRequired) &&
            (wanted.from == wanted.to || needed.isEmpty()))
            return play(wanted);
        askThenPlay(wanted, missing);
    };
    m_worker.run([wanted, &replayer](
                     const Context& context) { return replayer.prepare(wanted, context).valueOr({}).missing; },
                 ask);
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
    const auto job = [&recorderServices = m_session.uiServices.recorderServices,
                      request](const Arguments&, const Context& context) {
        return replayOrShow(recorderServices, request, context);
    };
    const auto done = [this, shows = request.shows](const ToolReply& reply) {
        if (!shows)
            reportReplay(reply);
        else if (!reply.failure)
            said(Tone::Good, tr("You have reached the end of the recording."));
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
    if (!reply.data)
        said(Tone::Bad, reply.text);
    else if (replay.ending.status == action::Stop::Ending::Rejected)
        said(Tone::Bad, tr("The flow rejected it: %1").arg(replay.failure()->error->message));
    else if (replay.failure() && !replay.failure()->flow.isEmpty())
        said(Tone::Bad, tr("The replay stopped at step %1 of “%2”.")
                            .arg(QString::number(replay.failure()->number), replay.failure()->flow));
    else if (replay.failure())
        said(Tone::Bad, tr("The replay stopped at step %1.").arg(replay.failure()->number));
    else if (const auto unverified = std::ranges::find_if(replay.steps, &StepResult::isUnverified);
             unverified != replay.steps.end())
        said(Tone::Warning,
             tr("Replayed, but step %1 was not seen to work. Check the application.").arg(unverified->number));
    else if (healed > 0)
        said(Tone::Warning,
             tr("Replayed. Healed steps: %1. A repair is saved only if you accept it.").arg(healed));
    else if (replay.ending.status == action::Stop::Ending::Skipped)
        said(Tone::Plain, tr("The flow skipped it: %1").arg(replay.ending.reason));
    else
        said(Tone::Good, tr("Replayed, with every step as recorded."));
}

void RecordingController::point(const QString& prompt, const std::function<Status(const PickedElement&)>& use) {
    const UiServices& uiServices = m_session.uiServices;
    const Inspection& seen = m_session.inspection;
    const bool usesSelection =
        !uiServices.onOwnDisplay || m_session.inspector.mode() != Inspector::Mode::Present;
    if (usesSelection && seen.selectedBounds().isEmpty())
        return said(Tone::Warning, tr("First select the element in the panes above."));

    const auto end = [this, usesSelection] {
        m_pointing = false;
        m_session.uiServices.runs.prompt({});
        if (!usesSelection)
            away(false);
        changed();
    };
    const auto usePicked = [this, use, end](const Result<PickedElement>& found) {
        if (const Status used = found ? use(*found) : found.error(); !used)
            said(Tone::Bad, used.error().sentence());
        end();
    };
    closeDialog();
    said(Tone::Plain, {});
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
            return end();
        m_worker.run(
            [&uiServices, pointed](const Context& context) {
                return PickedElement::onDesktop(uiServices, pointed, context);
            },
            usePicked);
    });
}

} // namespace clawd
