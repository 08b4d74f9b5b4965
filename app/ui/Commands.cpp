#include "app/ui/Commands.h"

#include "app/ui/kit/Icons.h"

namespace clawd {

Commands::Commands(Session& session)
    : pick(make("pick", tr("Pick"), iconOf(Glyph::Pick), {"Ctrl+P"})),
      freeze(make("freeze", tr("Freeze"), iconOf(Glyph::Freeze), {"F6"})),
      refresh(make("refresh", tr("Refresh"), iconOf(Glyph::Refresh), {"F5"})),
      record(make("record", tr("Record"), iconOf(Glyph::Record, Tone::Bad), {"Ctrl+R"})),
      replay(make("replay", tr("Run"), iconOf(Glyph::Run), {"F9"})),
      teach(make("teach", tr("Show me"), iconOf(Glyph::Pointer, Tone::Accent), {})),
      runOverSheet(make("runOverSheet", tr("Run over a sheet"), iconOf(Glyph::Table), {"Ctrl+Shift+R"})),
      ask(make("openAssistant", tr("Ask, or give a task…"), iconOf(Glyph::Chat), {})),
      gettingStarted(make("gettingStarted", tr("Getting started"), {}, {"F1"})),
      trySample(make("trySample", tr("Try the sample"), iconOf(Glyph::Run, Tone::Good), {})),
      connectClient(make("connectClient", tr("Connect an AI client…"), iconOf(Glyph::Chat, Tone::Accent), {})),
      stop(make("stop", tr("Stop"), iconOf(Glyph::Stop, Tone::Bad), {})),
      resume(make("resume", tr("Resume"), iconOf(Glyph::Run), {})),
      setup(make("openSetup", tr("Consent and checks…"), iconOf(Glyph::Good), {})),
      settings(make("openSettings", tr("Settings…"), iconOf(Glyph::Settings), {"Ctrl+,"})),
      quit(make("quit", tr("Quit"), {}, {"Ctrl+Q"})), views{make("showJobs", tr("Jobs"), {}, {"Alt+1"}),
                                                            make("showRuns", tr("Runs"), {}, {"Alt+2"}),
                                                            make("showInspect", tr("Inspect"), {}, {"Alt+3"})} {
    pick->setCheckable(true);
    freeze->setCheckable(true);
    pick->setToolTip(tr("Select an element by pointing at it on the desktop"));
    refresh->setToolTip(tr("Read the tree again and take a new picture"));
    record->setToolTip(tr("Record what you do with mouse and keyboard"));
    replay->setToolTip(tr("Run the open job once"));
    runOverSheet->setToolTip(tr("Run the open job for each row of a sheet"));
    teach->setToolTip(tr("Be led through the open job, and do its steps yourself"));
    stop->setToolTip(tr("Stop what runs and pause all actions (%1)").arg(session.uiServices.stopKey.text()));
    // The pointer cannot reach a private desktop.
    for (QAction* action : {pick, teach})
        action->setVisible(session.uiServices.onOwnDisplay);

    for (int view = 0; view < views.size(); ++view)
        connect(views[view], &QAction::triggered, this,
                [&session, view] { session.viewWanted(MainView(view)); });
    for (const QAction* action : {pick, freeze, refresh})
        connect(action, &QAction::triggered, this, [&session] { session.viewWanted(MainView::Inspect); });
    connect(stop, &QAction::triggered, this, [&session] { session.host.setPaused(true); });
    connect(resume, &QAction::triggered, this, [&session] { session.host.setPaused(false); });
    connect(refresh, &QAction::triggered, this, [&session] { session.inspector.refresh(); });
    connect(freeze, &QAction::triggered, this, [&session](bool on) {
        on ? session.inspector.freeze(false) : session.inspector.returnToPresent();
    });
    const auto update = [this, &session] {
        const HostState::Facts& facts = session.host.facts();
        for (QAction* reading : {pick, refresh, trySample})
            reading->setEnabled(facts.consent);
        freeze->setEnabled(facts.consent && session.inspector.mode() != Inspector::Mode::Past);
        freeze->setChecked(session.inspector.mode() == Inspector::Mode::Frozen);
        resume->setEnabled(facts.paused);
    };
    session.host.changed.add(this, update);
    session.inspector.modeChanged.add(this, update);
    update();
}

QAction* Commands::make(const char* name, const QString& text, const QIcon& icon, const QKeySequence& keys) {
    auto* action = new QAction(icon, text, this);
    action->setObjectName(name);
    action->setShortcut(keys);
    return action;
}

} // namespace clawd
