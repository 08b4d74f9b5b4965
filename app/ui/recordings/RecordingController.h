#pragma once

#include "app/inspect/ToolRunner.h"
#include "app/inspect/recordings/PickedElement.h"
#include "app/ui/Picker.h"
#include "app/ui/recordings/FormDialog.h"

namespace clawd {

// What the window starts on the desktop: recordings, replays, lessons and pointing. It asks what must be asked,
// gets the window out of the way, and brings it back.
class RecordingController : public QObject {
    Q_DECLARE_TR_FUNCTIONS(RecordingController)

public:
    RecordingController(Session& session, Picker& picker, QWidget& window);

    bool mayRecord() const;
    // The open recording may be run, or pointed for.
    bool mayPlay() const;

    void record();
    void offerDraft();
    // Steps count from 1, and a `to` of 0 is the last.
    void replay(int from, int to);
    void teach();
    // Where the pointer cannot reach, as in a frozen menu or on a private desktop, the selection stands for it.
    void point(const QString& prompt, const std::function<Status(const PickedElement&)>& use);
    void closeDialog();

    Notifier<> changed;
    // True when the window is to go, and false when it is to come back.
    Notifier<bool> away;
    Notifier<> stepsWanted;
    // Empty text takes back what was said.
    Notifier<Tone, QString> said;

private:
    ReplayRequest request() const;
    void play(const ReplayRequest& request);
    void run(const ToolSpec& job, const ToolRunner::Done& done);
    void reportReplay(const ToolReply& reply);
    void present(FormDialog* dialog);

    Session& m_session;
    Picker& m_picker;
    QWidget& m_window;
    QPointer<FormDialog> m_dialog;
    bool m_pointing = false;
    ToolRunner m_runner;
    Worker m_worker;
};

} // namespace clawd
