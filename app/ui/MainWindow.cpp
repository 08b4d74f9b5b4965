#include "app/ui/MainWindow.h"

#include "app/ui/Banners.h"
#include "app/ui/InspectView.h"
#include "app/ui/LayoutMemory.h"
#include "app/ui/StatusLine.h"
#include "app/ui/TopBar.h"
#include "app/ui/dialogs/SettingsDialog.h"
#include "app/ui/dialogs/SetupDialog.h"
#include "app/ui/jobs/ConnectDialog.h"
#include "app/ui/jobs/JobsView.h"
#include "app/ui/kit/Theme.h"
#include "app/ui/runs/RunsView.h"
#include "core/base/Mailbox.h"
#include "core/base/Translation.h"

#include <QCloseEvent>
#include <QLineEdit>
#include <QMenuBar>
#include <QScreen>
#include <QWindow>

namespace clawd {

MainWindow::MainWindow(Session& session, Preferences preferences)
    : m_session(session), m_preferences(std::move(preferences)), m_commands(session), m_highlighter(session),
      m_picker(session.uiServices, *this), m_recordingController(session, m_picker, *this),
      m_tray(session.host, m_commands, [this] { present(); }),
      m_banners(new Banners(session, m_commands, m_picker)) {
    setWindowTitle("clawdcursor");
    m_commands.setParent(this);
    session.conversation.setPreferences(m_preferences);
    auto* bar = new TopBar(session, m_commands);
    auto* rule = new QWidget;
    rule->setFixedHeight(1);
    rule->setBackgroundRole(QPalette::Mid);
    rule->setAutoFillBackground(true);
    setCentralWidget(new QWidget);
    QVBoxLayout* column = makeColumn(centralWidget());
    for (QWidget* part : QList<QWidget*>{bar, m_banners, rule})
        column->addWidget(part);
    column->addWidget(m_views = new QStackedWidget, 1);
    addViews(makeMenus());
    setStatusBar(new StatusLine(session));
    connectCommands();
    connectRecordingController();
    session.viewWanted(session.uiServices.isWatched ? MainView::Inspect : MainView::Jobs);

    // The title bar needs room too.
    resize(QSize(1280, 800).boundedTo(screen()->availableSize() - QSize(8, 32)));
    restoreLayout(*this);
}

MainWindow::~MainWindow() {
    if (m_open)
        saveLayout(*this);
    // These refer to our members, which are destroyed before a widget's children.
    delete centralWidget();
}

QMenu& MainWindow::makeMenus() {
    QMenu* file = menuBar()->addMenu(tr("&File"));
    file->addActions({m_commands.setup, m_commands.settings});
    file->addSeparator();
    file->addAction(tr("&Close window"), QKeySequence("Ctrl+W"), this, &QWidget::close);
    file->addAction(m_commands.quit);

    QMenu* job = menuBar()->addMenu(tr("&Job"));
    job->addActions({m_commands.record, m_commands.replay, m_commands.runOverSheet, m_commands.teach});

    QMenu* desktop = menuBar()->addMenu(tr("&Desktop"));
    desktop->addActions({m_commands.pick, m_commands.freeze, m_commands.refresh});
    desktop->addSeparator();
    desktop->addActions({m_commands.stop, m_commands.resume});
    QMenu* view = menuBar()->addMenu(tr("&View"));
    menuBar()
        ->addMenu(tr("&Help"))
        ->addActions({m_commands.gettingStarted, m_commands.trySample, m_commands.connectClient});
    return *view;
}

void MainWindow::addViews(QMenu& viewMenu) {
    viewMenu.addActions(m_commands.views);
    viewMenu.addSeparator();
    auto* jobs = new JobsView(m_session, m_recordingController, m_commands);
    auto* runs = new RunsView(m_session, m_preferences);
    auto* inspect = new InspectView(m_session, m_recordingController, m_commands, viewMenu);
    for (QWidget* view : QList<QWidget*>{jobs, runs, inspect})
        m_views->addWidget(view);
    m_session.viewWanted.add(this, [this](MainView view) {
        m_views->setCurrentIndex(int(view));
        // The arrow keys go on choosing a view.
        if (!focusWidget() || focusWidget()->objectName() != "views")
            m_views->currentWidget()->setFocus();
        followInspector();
    });
    m_session.inspector.modeChanged.add(this, [this] { followInspector(); });
    connect(m_commands.runOverSheet, &QAction::triggered, this, [this, runs] {
        runs->showJob(m_session.editor.guide(), m_session.editor.recording().name);
        m_session.viewWanted(MainView::Runs);
    });

    viewMenu.addSeparator();
    viewMenu.addAction(tr("Find"), QKeySequence::Find, this, [this, jobs, inspect] {
        if (!inspect->isVisible())
            m_session.viewWanted(MainView::Jobs);
        QLineEdit* field = inspect->isVisible() ? inspect->searchField() : jobs->searchField();
        field->setFocus(Qt::ShortcutFocusReason);
        field->selectAll();
    });
    viewMenu.addAction(tr("Clear activity"), this, [this] {
        m_session.activity.clear();
        m_session.activityChanged();
    });
    viewMenu.addAction(tr("Reset layout"), this, [inspect] { inspect->resetLayout(); });
}

// The desktop is read only for someone who looks at it, or who may use what is selected there as a target.
void MainWindow::followInspector() {
    const bool isNeeded = m_views->currentIndex() == int(MainView::Inspect) ||
                          m_session.inspector.mode() != Inspector::Mode::Present ||
                          !m_session.uiServices.onOwnDisplay || m_picker.isPicking();
    m_session.inspector.setActive(m_open && isVisible() && isNeeded);
}

void MainWindow::connectCommands() {
    connect(m_commands.setup, &QAction::triggered, this, [this] { openSetup(); });
    connect(m_commands.settings, &QAction::triggered, this, [this] { openSettings(); });
    m_session.settingsWanted.add(this, [this](const QString& page) {
        present();
        openSettings();
        m_settings->showPage(page);
    });
    m_ask.failed.add(this, [this](const QString& text) { reportProblem(text); });
    connect(m_commands.ask, &QAction::triggered, this, [this] { m_ask.open(true); });
    connect(m_commands.connectClient, &QAction::triggered, this,
            [this] { (new ConnectDialog(m_session, this))->show(); });
    connect(m_commands.quit, &QAction::triggered, this, [] { QCoreApplication::exit(); });
    connect(m_commands.pick, &QAction::triggered, this, [this](bool on) { m_picker.setPicking(on); });
    m_picker.pointed.add(this, [this](const inspectorReads::PointerTarget& target) {
        m_session.inspector.pick(target.window, target.point);
    });
    // A tool's click, or the person's on an approval, must not be intercepted by the picker.
    m_session.actionBegan.add(this, [this] { m_picker.setPicking(false); });
    m_session.host.changed.add(this, [this] {
        if (m_session.host.facts().approvalWaiting || !m_session.host.facts().consent)
            m_picker.setPicking(false);
    });
    m_picker.changed.add(this, [this] {
        m_commands.pick->setChecked(m_picker.isPicking());
        m_highlighter.hold(m_picker.isPicking());
        followInspector();
    });
    m_session.inspector.modeChanged.add(this, [this] {
        if (m_session.inspector.mode() != Inspector::Mode::Present)
            m_picker.setPicking(false);
    });
}

void MainWindow::connectRecordingController() {
    connect(m_commands.record, &QAction::triggered, this, [this] { m_recordingController.record(); });
    connect(m_commands.replay, &QAction::triggered, this, [this] { m_recordingController.replay(1, 0); });
    connect(m_commands.teach, &QAction::triggered, this, [this] { m_recordingController.teach(); });
    const auto update = [this] {
        m_commands.record->setEnabled(m_recordingController.mayRecord());
        for (QAction* action : {m_commands.replay, m_commands.teach})
            action->setEnabled(m_recordingController.mayPlay() &&
                               !m_session.editor.recording().steps.isEmpty());
        m_commands.runOverSheet->setEnabled(m_session.editor.isOpen());
    };
    m_recordingController.changed.add(this, update);
    update();
    m_recordingController.away.add(this, [this](bool away) { setAway(away); });
}

void MainWindow::setAway(bool away) {
    // A replay takes pictures of its own, and knows when a secret forbids them.
    m_session.uiServices.feed.takePictures(!away && m_preferences.actionPictures);
    if (!away)
        return present();
    saveLayout(*this);
    m_place = geometry().topLeft();
    hide();
    followInspector();
}

void MainWindow::present() {
    // The window manager would otherwise choose a new place for it. The widget's own `move` would do nothing,
    // as it is there already.
    if (const auto place = std::exchange(m_place, std::nullopt); place && !isMaximized())
        windowHandle()->setPosition(*place);
    setWindowState(windowState() & ~Qt::WindowMinimized);
    show();
    raise();
    activateWindow();
    m_asksForConsent = !m_session.host.facts().consent;
    update();
}

void MainWindow::reportProblem(const QString& text) {
    m_banners->reportProblem(translated(text));
}

void MainWindow::showEvent(QShowEvent* /*event*/) {
    if (!m_open)
        setOpen(true);
    followInspector();
}

// Once the window manager has placed the window, so that the dialog is in its middle.
void MainWindow::paintEvent(QPaintEvent* /*event*/) {
    if (std::exchange(m_asksForConsent, false))
        QTimer::singleShot(0, this, [this] { openSetup(); });
}

void MainWindow::closeEvent(QCloseEvent* event) {
    // The run would end with the host.
    if (!m_session.history.runningId().isEmpty() && !QSystemTrayIcon::isSystemTrayAvailable()) {
        reportProblem(tr("A run is under way. Stop it under Runs before you close the window."));
        return event->ignore();
    }
    saveLayout(*this);
    m_picker.setPicking(false);
    m_recordingController.closeDialog();
    for (QDialog* dialog : QList<QDialog*>{m_setup, m_settings})
        if (dialog)
            dialog->close();
    setOpen(false);
    if (!QSystemTrayIcon::isSystemTrayAvailable())
        dismissed();
}

// A closed window reads nothing, takes no pictures and holds no global key, except the assistant's while there
// is a tray icon.
void MainWindow::setOpen(bool open) {
    m_open = open;
    followInspector();
    m_session.library.setActive(open);
    m_session.uiServices.feed.takePictures(open && m_preferences.actionPictures);
    m_session.uiServices.recorderServices.replayer.takePictures(open && m_preferences.actionPictures);
    watchFreezeKey();
    m_ask.watchKeys(open || QSystemTrayIcon::isSystemTrayAvailable());
}

void MainWindow::watchFreezeKey() {
    m_commands.freeze->setToolTip(
        tr("Keep this moment. From anywhere, even in an open menu: %1").arg(m_preferences.freezeKey.text()));
    const auto watch = [this, wanted = m_open, chord = m_preferences.freezeKey,
                        mailbox = Mailbox(this)](const Context&) -> Status {
        m_freezeKey.reset();
        if (wanted) {
            TRY_SET(m_freezeKey, m_session.uiServices.watchKey(
                                     chord, [this, mailbox] { mailbox.post([this] { toggleFreeze(); }); }, {}));
        }
        return {};
    };
    m_keyWorker.run(watch, [this](const Status& watching) {
        if (!watching)
            m_banners->reportProblem(
                tr("The Freeze key does not work: %1").arg(translated(watching.error().sentence())));
    });
}

void MainWindow::toggleFreeze() {
    m_picker.setPicking(false);
    m_session.viewWanted(MainView::Inspect);
    if (m_session.inspector.mode() == Inspector::Mode::Frozen)
        m_session.inspector.returnToPresent();
    else
        m_session.inspector.freeze(m_session.uiServices.onOwnDisplay);
}

// No dialog is modal, so Stop stays in reach.
void MainWindow::openSetup() {
    if (!m_setup) {
        m_setup = new SetupDialog(m_session, this);
        m_setup->setAttribute(Qt::WA_DeleteOnClose);
    }
    m_setup->show();
    m_setup->activateWindow();
}

void MainWindow::openSettings() {
    if (!m_settings) {
        auto* dialog = new SettingsDialog(m_session.uiServices, this);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->saved.add(this, [this](const Preferences& saved) {
            m_preferences = saved;
            m_session.conversation.setPreferences(saved);
            applyTheme(saved.theme);
            setOpen(m_open);
            m_session.host.runChecks();
            settingsSaved();
        });
        m_settings = dialog;
    }
    m_settings->show();
    m_settings->activateWindow();
}

} // namespace clawd
