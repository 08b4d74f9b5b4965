#include "app/ui/runs/RunControls.h"

#include "app/inspect/runs/RowModel.h"
#include "app/ui/recordings/FormDialog.h"

#include <QDesktopServices>
#include <QFileInfo>
#include <QProgressBar>
#include <QPushButton>

namespace clawd {

RunControls::RunControls(Session& session)
    : m_session(session), m_run(session.openRun), m_progress(new QProgressBar) {
    m_tryOne = makeButton("tryOneRow", iconOf(Glyph::RunOne), tr("Try one row"), [this] { startWanted(1); });
    m_tryOne->setToolTip(tr("Really enter the next row, and then stop"));
    m_runAll = makeButton("runAllRows", iconOf(Glyph::Run), {}, [this] { startWanted(0); });
    m_stop = makeButton("stopRun", iconOf(Glyph::Pause), tr("Stop after this row"),
                        [&session] { session.history.stop(); });
    m_save = makeButton("saveResults", iconOf(Glyph::Export), tr("Save results…"), [this] {
        askForFile(*this, tr("Save the results"), tr("Sheets (*.csv *.xlsx)"),
                   QFileInfo(m_run.run().sheetPath).completeBaseName() + "-results.csv",
                   std::bind_front(&OpenRun::saveResults, &m_run));
    });
    m_report = makeButton("openReport", {}, tr("Open report"), [this] {
        const QString page = m_run.run().reportFolder() + "/index.html";
        if (!QDesktopServices::openUrl(QUrl::fromLocalFile(page)))
            said(Tone::Warning, tr("No browser could be started. Open %1 in one.").arg(page));
    });
    m_delete = makeButton("deleteRun", iconOf(Glyph::Trash), tr("Delete run…"), [this] { askToDelete(); });
    m_progress->setAccessibleName(tr("Progress"));
    m_progress->setTextVisible(false);
    m_progress->setFixedSize(160, 10);
    m_summary->setObjectName("runSummary");

    QVBoxLayout* column = makeColumn(this);
    column->addLayout(makeRow({m_progress, m_summary}, {12, 8, 8, 0}));
    column->addLayout(
        makeRow({m_tryOne, m_runAll, m_stop, nullptr, m_save, m_report, m_delete}, {12, 8, 8, 8}));
    for (Notifier<>* change : {&m_run.changed, &session.host.changed, &session.uiServices.runs.changed})
        change->add(this, [this] { showState(); });
    showState();
}

QPushButton* RunControls::makeButton(const char* name, const QIcon& icon, const QString& text,
                                     const std::function<void()>& pressed) {
    auto* button = new QPushButton(icon, text);
    button->setObjectName(name);
    connect(button, &QPushButton::clicked, this, pressed);
    return button;
}

void RunControls::showState() {
    const LoadedRun& loaded = m_run.loaded();
    const QMap<CaseStatus, qsizetype>& counts = m_run.counts();
    const qsizetype left = counts.value(CaseStatus::Pending) + counts.value(CaseStatus::Failed) +
                           (loaded.flow.alreadyDone.isEmpty() ? 0 : counts.value(CaseStatus::Uncertain));
    const bool isRunning = m_run.isRunning();
    const bool isIdle = !isRunning && !m_run.isLoading();
    const bool mayStart = isIdle && loaded.plan && left > 0 && m_session.history.runningId().isEmpty() &&
                          m_session.host.facts().consent && !m_session.uiServices.runs.isAnyRunning();
    if (left == 0 || !loaded.plan)
        m_runAll->setText(tr("Run all rows"));
    else
        m_runAll->setText(
            (left == m_run.states().size() ? tr("Run all rows (%L1)") : tr("Run the other rows (%L1)"))
                .arg(left));
    for (QPushButton* button : {m_tryOne, m_runAll}) {
        button->setEnabled(mayStart);
        button->setVisible(!isRunning);
    }
    m_stop->setVisible(isRunning);
    m_stop->setEnabled(!m_session.history.isStopping());
    const bool hasBegun = !m_run.run().id.isEmpty();
    for (QPushButton* button : {m_save, m_delete})
        button->setVisible(hasBegun);
    m_save->setEnabled(isIdle && loaded.plan && loaded.journal);
    m_delete->setEnabled(isIdle);
    m_report->setVisible(hasBegun && !isRunning && QFile::exists(m_run.run().reportFolder() + "/index.html"));
    showProgress();
}

void RunControls::showProgress() {
    const auto total = int(m_run.states().size());
    m_progress->setRange(0, std::max(total, 1));
    m_progress->setValue(total - int(m_run.counts().value(CaseStatus::Pending)));
    m_progress->setVisible(!m_run.run().id.isEmpty());
    QString summary = RowModel::summaryOf(m_run.counts());
    if (const qint64 seconds = m_session.history.secondsLeft().value_or(0); m_run.isRunning() && seconds > 0)
        summary = seconds < 90 ? tr("%1; about %2 s left").arg(summary).arg(seconds)
                               : tr("%1; about %2 min left").arg(summary).arg((seconds + 30) / 60);
    m_summary->setText(m_run.isLoading() && total == 0 ? tr("Reading the sheet…") : summary);
}

void RunControls::askToDelete() {
    auto* dialog = new FormDialog(*this, tr("Delete this run?"), tr("Delete"));
    dialog->addNote(tr("Its results and pictures are deleted, but not the sheet. clawdcursor then no longer "
                       "knows which rows were entered, so running the sheet again enters them all."),
                    Tone::Plain);
    dialog->submit = [dialog, &history = m_session.history, id = m_run.run().id] {
        dialog->conclude(history.remove(id));
    };
    dialog->present();
}

} // namespace clawd
