#pragma once

#include "app/inspect/Session.h"
#include "app/ui/kit/Controls.h"

class QProgressBar;

namespace clawd {

// The open run's progress, with the buttons that start it, stop it and give its results.
class RunControls : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(RunControls)

public:
    explicit RunControls(Session& session);

    // With the most rows to enter, or 0 for all.
    Notifier<int> startWanted;
    Notifier<Tone, QString> said;

private:
    QPushButton* makeButton(const char* name, const QIcon& icon, const QString& text,
                            const std::function<void()>& pressed);
    void showState();
    void showProgress();
    void askToDelete();

    Session& m_session;
    OpenRun& m_run;
    QPushButton* m_tryOne;
    QPushButton* m_runAll;
    QPushButton* m_stop;
    QPushButton* m_save;
    QPushButton* m_report;
    QPushButton* m_delete;
    QProgressBar* m_progress;
    Label* m_summary = new Label({}, Tone::Plain, Label::Fit::Elide);
};

} // namespace clawd
