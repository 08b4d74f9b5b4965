#pragma once

#include "app/inspect/ToolRunner.h"
#include "app/inspect/recordings/PickedElement.h"
#include "app/ui/Picker.h"
#include "app/ui/recordings/FormDialog.h"

namespace clawd {

// What the window starts on the desktop: recordings, replays, guided runs and pointing. It shows their dialogs,
// and hides the window while they run.
class RecordingController : public QObject {
    Q_DECLARE_TR_FUNCTIONS(RecordingController)

public:
    RecordingController(Session& session, Picker& picker, QWidget& window);

    bool mayRecord() const;
    // Whether the open recording may be run, or a target picked for one of its steps.
    bool mayPlay() const;

    void record();
    // Records, and gives the steps to `use`, which puts them into the open job.
    using UseSteps = std::function<Status(const Recording&)>;
    void recordSteps(const UseSteps& use);
    void offerDraft();
    // Steps count from 1, and a `to` of 0 is the last.
    void replay(int from, int to);
    // From the start, and stops before that step.
    void replayUpTo(int number);
    void teach();
    // Asks the person to click an element. For a frozen menu or a private desktop, the selected element is
    // used.
    void point(const QString& prompt, const std::function<Status(const PickedElement&)>& use);
    // Likewise for a field of that dialog, which is hidden meanwhile and says what went wrong.
    void pointFrom(QWidget* dialog, const std::function<Status(const PickedElement&)>& use);
    // In place of the dialog that is open.
    void present(FormDialog* dialog);
    void closeDialog();

    Notifier<> changed;
    // True when the window is to go, and false when it is to come back.
    Notifier<bool> away;
    Notifier<> stepsWanted;
    // A message for the editor. Empty text clears it.
    Notifier<Tone, QString> said;

private:
    void teachIfPossible();
    void offerRecoveredDraft();
    void recordThen(const std::function<void()>& use);
    void useDraft(const QString& digest, const UseSteps& use);
    ReplayRequest request() const;
    void askThenPlay(const ReplayRequest& wanted, const QStringList& missing);
    void play(const ReplayRequest& request);
    void run(const ToolSpec& job, const ToolRunner::Done& done);
    void reportReplay(const ToolReply& reply);
    void prepareAndPlay(ReplayRequest wanted);
    void selectNextStep();
    void pick(const QString& prompt, const std::function<Status(const PickedElement&)>& use,
              const std::function<void(const Status&)>& ended);

    Session& m_session;
    Picker& m_picker;
    QWidget& m_window;
    QPointer<FormDialog> m_dialog;
    bool m_pointing = false;
    // These two let one step go on where the last has stopped. They hold no secret.
    std::shared_ptr<FlowPosition> m_position = std::make_shared<FlowPosition>();
    ParameterValues m_given;
    ToolRunner m_runner;
    Worker m_worker;
    bool m_awaitsJobToTeach = false;
};

} // namespace clawd
