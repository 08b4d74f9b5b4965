#include "app/ui/jobs/JobsView.h"

#include "app/inspect/recordings/Sample.h"
#include "app/ui/editor/StepsPane.h"
#include "app/ui/jobs/JobList.h"
#include "app/ui/jobs/WelcomePage.h"

#include <QProcess>
#include <QPushButton>
#include <QSplitter>

namespace clawd {

JobsView::JobsView(Session& session, RecordingController& controller, const Commands& commands)
    : m_session(session), m_controller(controller), m_list(new JobList(session, controller)),
      m_welcome(new WelcomePage(commands)), m_editor(new StepsPane(session, controller, commands)) {
    m_pages->addWidget(m_welcome);
    m_pages->addWidget(m_editor);
    m_draft->addButton(tr("Save…"), [&controller] { controller.offerDraft(); })->setObjectName("saveDraft");
    m_message->setObjectName("stepsMessage");
    auto* right = new QWidget;
    QVBoxLayout* column = makeColumn(right);
    column->addWidget(m_pages, 1);
    // Below the steps, so that they do not move under the pointer.
    column->addWidget(m_draft);
    column->addWidget(m_message);
    QSplitter* halves = makeHalves(m_list, right, 20);
    halves->setObjectName("jobsSplit");
    makeColumn(this)->addWidget(halves);

    controller.said.add(this, std::bind_front(&Message::say, m_message));
    controller.changed.add(this, [this] { showState(); });
    const auto showOpenJob = [this] { showPage(m_session.editor.isOpen() ? m_editor : m_welcome); };
    session.editor.opened.add(this, showOpenJob);
    m_list->chosen.add(this, showOpenJob);
    controller.stepsWanted.add(this, [this, showOpenJob] {
        showOpenJob();
        m_session.viewWanted(MainView::Jobs);
    });
    // A message no longer applies once the job has changed.
    session.editor.changed.add(this, [this] {
        const QString shown = m_session.editor.recording().digest();
        if (std::exchange(m_shownDigest, shown) != shown || !m_greeting.isEmpty())
            m_message->say(Tone::Good, std::exchange(m_greeting, {}));
    });
    session.library.changed.add(this, [this] { openLatestJob(); });
    connect(commands.trySample, &QAction::triggered, this, [this] { trySample(); });
    connect(commands.gettingStarted, &QAction::triggered, this, [this] {
        showPage(m_welcome);
        m_session.viewWanted(MainView::Jobs);
    });
    m_shownDigest = session.editor.recording().digest();
    showOpenJob();
    showState();
}

QLineEdit* JobsView::searchField() const {
    return m_list->searchField();
}

void JobsView::showPage(QWidget* page) {
    m_pages->setCurrentWidget(page);
    setFocusProxy(page);
}

void JobsView::showState() {
    const bool hasDraft = m_session.uiServices.runs.recorder().phase == Recorder::Phase::Unsaved;
    m_draft->say(hasDraft ? tr("A new recording has not been saved yet.") : QString());
}

// Someone who has jobs needs no welcome.
void JobsView::openLatestJob() {
    if (std::exchange(m_hasListed, true) || m_session.editor.isOpen())
        return;
    std::optional<std::tuple<QDateTime, QString, QString>> latest;
    for (const GuideFile& file : m_session.library.files()) {
        for (const QString& name : file.guide && !file.builtIn ? file.guide->recordingNames() : QStringList()) {
            const QDateTime time =
                m_session.uiServices.runs.lastResults().of(file.key, name).value_or(LastResults::Entry()).time;
            if (!latest || time > std::get<0>(*latest))
                latest = {time, file.key, name};
        }
    }
    if (latest)
        m_session.editor.open(std::get<1>(*latest), std::get<2>(*latest));
}

void JobsView::trySample() {
    m_session.viewWanted(MainView::Jobs);
    const Result<Recording> job = sample::prepare();
    if (!job)
        return m_controller.said(Tone::Bad, job.error().sentence());
    m_session.library.add(*job, [this, name = job->name](const Result<QString>& key) {
        if (!key)
            return m_controller.said(Tone::Bad, key.error().sentence());
        const QString greeting = tr("This job adds a contact to the sample address book. Press Run to watch it "
                                    "once, and then Run over a sheet.");
        if (m_session.editor.guide() == *key && m_session.editor.recording().name == name)
            m_controller.said(Tone::Good, greeting);
        else
            m_greeting = greeting;
        m_session.editor.open(*key, name);
        m_controller.stepsWanted();
        // On a private desktop, the job's setup opens it.
        const auto isIt = [](const Window& window) { return window.process == sample::programName; };
        if (m_session.uiServices.onOwnDisplay &&
            std::ranges::none_of(m_session.uiServices.recorderServices.tools.windows().valueOr({}).all, isIt))
            QProcess::startDetached(sample::command().first(), sample::command().sliced(1));
    });
}

} // namespace clawd
