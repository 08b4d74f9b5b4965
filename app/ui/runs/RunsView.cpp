#include "app/ui/runs/RunsView.h"

#include "app/inspect/recordings/Sample.h"
#include "app/ui/runs/ColumnForm.h"
#include "app/ui/runs/RowDetails.h"
#include "app/ui/runs/RunControls.h"
#include "app/ui/runs/RunList.h"
#include "core/base/Text.h"
#include "core/base/Translation.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDropEvent>
#include <QFileInfo>
#include <QHeaderView>
#include <QMimeData>
#include <QPushButton>
#include <QRegularExpression>
#include <QSplitter>
#include <QTabBar>
#include <QTabWidget>
#include <QTableView>

namespace clawd {
namespace {

// A last sentence about flags and commands is of no use in the window.
QString withoutCommandAdvice(QString message) {
    static const QRegularExpression advice(R"((?<=[.?]) [^".]*( --[a-z]|`clawdcursor |same command)[^"]*\z)");
    return message.remove(advice);
}

} // namespace

RunsView::RunsView(Session& session, const Preferences& preferences)
    : m_session(session), m_run(session.openRun), m_preferences(preferences), m_jobs(new QComboBox),
      m_sheet(new QPushButton) {
    setObjectName("runsView");
    setAcceptDrops(true);
    m_problem->setObjectName("runProblem");
    m_message->setObjectName("runMessage");
    auto* run = new QWidget;
    QVBoxLayout* column = makeColumn(run);
    column->addLayout(makeChoices());
    column->addWidget(m_problem);
    column->addWidget(m_message);
    column->addWidget(m_pages, 1);
    m_pages->addWidget(makeSheetPrompt());
    m_pages->addWidget(makeRows());
    QSplitter* halves = makeHalves(new RunList(session), m_content = new ContentOrReason(run), 20);
    halves->setObjectName("runsSplit");
    makeColumn(this)->addWidget(halves);

    session.library.changed.add(this, [this] { listJobs(); });
    m_run.reloaded.add(this, [this] { showRun(); });
    m_run.changed.add(this, [this] {
        // What was said of the run's end is no longer true once a row has been settled or corrected.
        if (m_countsAtEnd && !m_run.isLoading() && *m_countsAtEnd != m_run.counts()) {
            m_countsAtEnd.reset();
            m_message->say(Tone::Plain, {});
        }
        reportEnd();
    });
    m_run.finished.add(this, [this](const Status& outcome, const QString& success) {
        m_message->say(outcome ? Tone::Good : Tone::Bad, outcome ? success : outcome.error().sentence());
    });
    showRun();
}

QLayout* RunsView::makeChoices() {
    m_jobs->setObjectName("runJob");
    m_jobs->setAccessibleName(tr("Job"));
    m_jobs->setPlaceholderText(tr("Choose a job"));
    m_jobs->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_jobs->setMinimumContentsLength(28);
    connect(m_jobs, &QComboBox::activated, this, [this] {
        const QStringList job = m_jobs->currentData().toStringList();
        m_run.choose(job[0], job[1], m_run.run().sheetPath);
    });
    m_sheet->setObjectName("changeSheet");
    m_sheet->setIcon(iconOf(Glyph::Table));
    connect(m_sheet, &QPushButton::clicked, this, [this] { askForSheet(); });
    setFocusProxy(m_jobs);
    return makeRow({new Label(tr("Run the job")), m_jobs, new Label(tr("for each row of")), m_sheet, nullptr},
                   {12, 8, 8, 8});
}

QWidget* RunsView::makeSheetPrompt() {
    auto* prompt = new QWidget;
    prompt->setBackgroundRole(QPalette::Base);
    prompt->setAutoFillBackground(true);
    auto* heading = new Label(tr("Drop a sheet here"));
    heading->makeHeading(1.3);
    auto* choose = new QPushButton(tr("Choose a sheet…"));
    choose->setObjectName("chooseSheet");
    connect(choose, &QPushButton::clicked, this, [this] { askForSheet(); });
    m_makeSheet = new QPushButton(tr("Make an empty one for this job…"));
    m_makeSheet->setObjectName("makeSheet");
    connect(m_makeSheet, &QPushButton::clicked, this, [this] { makeSheet(); });
    auto* column = new QVBoxLayout(prompt);
    column->setSpacing(10);
    column->addStretch();
    for (QWidget* part : QList<QWidget*>{
             new IconView(iconOf(Glyph::Table, Tone::Quiet), 40), heading,
             new Label(
                 tr("A CSV, XLSX or ODS file with a header, and a row for each time that the job is to run."),
                 Tone::Quiet)})
        column->addWidget(part, 0, Qt::AlignHCenter);
    column->addLayout(makeRow({nullptr, choose, m_makeSheet, nullptr}));
    column->addStretch();
    return prompt;
}

QWidget* RunsView::makeRows() {
    m_rows = makeTable(tr("Rows"));
    m_rows->setObjectName("rows");
    m_rows->setModel(&m_model);
    auto* onlyProblems = new QCheckBox(tr("Show only the rows that need a look"));
    onlyProblems->setObjectName("onlyProblems");
    connect(onlyProblems, &QCheckBox::toggled, this, [this](bool only) { m_model.showOnlyProblems(only); });
    auto* left = new QWidget;
    QVBoxLayout* rows = makeColumn(left);
    rows->addLayout(makeRow({onlyProblems}, {12, 4, 8, 6}));
    rows->addWidget(m_rows, 1);

    m_side = new QTabWidget;
    m_side->setDocumentMode(true);
    m_side->tabBar()->setExpanding(false);
    m_side->addTab(makeScrolling(m_columns = new ColumnForm(m_session, *m_side->tabBar())), tr("Columns"));
    m_side->addTab(m_details = new RowDetails(m_run, m_model), tr("Selected row"));
    m_details->handlerWanted.add(this, [this] { m_session.handlerWanted(m_run.run().guide, m_run.run().job); });
    connect(m_rows->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
        const QModelIndexList selected = m_rows->selectionModel()->selectedRows();
        if (selected.isEmpty() || m_model.rowAt(selected.first().row()) == m_selected)
            return;
        m_details->setRow(m_selected = m_model.rowAt(selected.first().row()));
        if (m_run.states()[m_selected].status != CaseStatus::Pending)
            m_side->setCurrentWidget(m_details);
    });
    connect(&m_model, &RowModel::modelReset, this, [this] {
        const int digit = fontMetrics().horizontalAdvance('0');
        m_rows->resizeColumnsToContents();
        for (int column = 0; column < m_model.columnCount(); ++column)
            m_rows->setColumnWidth(column,
                                   std::clamp(m_rows->columnWidth(column),
                                              column == RowModel::LineColumn ? 0 : 10 * digit, 22 * digit));
        m_rows->setColumnWidth(RowModel::LineColumn,
                               std::max(m_rows->columnWidth(RowModel::LineColumn),
                                        (3 + int(QString::number(m_model.rowCount()).size())) * digit));
        m_rows->setColumnWidth(RowModel::StatusColumn,
                               std::max(m_rows->columnWidth(RowModel::StatusColumn), 13 * digit));
        m_rows->selectRow(m_model.lineOf(m_selected));
    });

    auto* controls = new RunControls(m_session);
    controls->startWanted.add(this, [this](int limit) { start(limit); });
    controls->said.add(this, std::bind_front(&Message::say, m_message));
    QSplitter* halves = makeHalves(left, m_side, 63);
    halves->setObjectName("rowsSplit");
    auto* page = new QWidget;
    QVBoxLayout* column = makeColumn(page);
    column->addWidget(halves, 1);
    column->addWidget(controls);
    return page;
}

void RunsView::showEvent(QShowEvent* /*event*/) {
    if (m_run.run().job.isEmpty() && !m_session.history.runs().isEmpty())
        m_run.open(m_session.history.runs().first());
    else if (m_run.run().job.isEmpty() && m_session.editor.isOpen())
        showJob(m_session.editor.guide(), m_session.editor.recording().name);
    m_run.setActive(true);
}

void RunsView::hideEvent(QHideEvent* /*event*/) {
    m_run.setActive(false);
}

void RunsView::dragEnterEvent(QDragEnterEvent* event) {
    if (const QList<QUrl> urls = event->mimeData()->urls(); urls.size() == 1 && urls.first().isLocalFile()) {
        // A move would let the file manager delete the sheet.
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void RunsView::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->accept();
    useSheet(event->mimeData()->urls().first().toLocalFile());
}

void RunsView::showJob(const QString& guide, const QString& job) {
    const bool isBeingSetUp = m_run.run().guide == guide && m_run.run().job == job && m_run.run().id.isEmpty();
    const SheetRun* latest = m_session.history.latestOf(guide, job);
    if (isBeingSetUp)
        return;
    if (!latest || (!latest->needsLook && !latest->counts.contains(CaseStatus::Pending)))
        m_run.choose(guide, job, !latest && sample::isItsJob(guide, job) ? sample::sheetPath() : QString());
    else if (latest->id != m_run.run().id)
        m_run.open(*latest);
}

void RunsView::listJobs() {
    const QStringList open{m_run.run().guide, m_run.run().job};
    m_jobs->clear();
    for (const GuideFile& file : m_session.library.files())
        for (const QString& name : file.guide ? file.guide->recordingNames() : QStringList())
            if (!file.builtIn || QStringList{file.key, name} == open)
                m_jobs->addItem(QString("%1 (%2)").arg(name, file.guide->title()).simplified(),
                                QStringList{file.key, name});
    if (m_jobs->findData(open) < 0 && !m_run.run().job.isEmpty())
        m_jobs->addItem(m_run.run().job, open);
    m_jobs->setCurrentIndex(m_jobs->findData(open));
    if (m_jobs->count() > 0)
        m_content->explain({});
    else
        m_content->explain(EmptyReason{Glyph::Table, tr("There is no job to run yet"),
                                       tr("Record one, or try the sample, under Jobs. Here you can then run it "
                                          "for each row of a sheet.")});
}

void RunsView::askForSheet() {
    askForFile(*this, tr("Choose a sheet"), tr("Sheets (*.csv *.tsv *.txt *.xlsx *.xlsm *.ods)"), {},
               std::bind_front(&RunsView::useSheet, this));
}

void RunsView::makeSheet() {
    QStringList header;
    for (const Parameter& parameter : m_run.loaded().parameters())
        if (!parameter.secret)
            header << parameter.name;
    askForFile(
        *this, tr("Make a sheet"), tr("Sheets (*.csv *.xlsx)"), m_run.run().job + ".csv",
        [this, header](const QString& path) {
            Status written = checkSheetSuffix(path);
            if (written)
                written = writeSheet(path, 1, [&](qsizetype) { return header; });
            if (!written)
                return m_message->say(Tone::Bad, written.error().sentence());
            useSheet(path);
            m_message->say(
                Tone::Good,
                tr("Open %1 in a spreadsheet and add your rows. They show here once you save it.").arg(path));
        });
}

void RunsView::useSheet(const QString& path) {
    m_countsAtEnd.reset();
    m_run.choose(m_run.run().guide, m_run.run().job, path);
    if (!m_run.run().id.isEmpty())
        m_message->say(Tone::Good, tr("This job has been run over this sheet before. Rows that were entered "
                                      "then are not entered again."));
}

void RunsView::start(int limit) {
    const Status started = m_run.start({m_columns->secrets(), limit, m_preferences.actionPictures});
    m_message->say(Tone::Bad, started ? QString() : withoutCommandAdvice(started.error().sentence()));
    if (!started)
        return;
    m_awaitedId = m_run.run().id;
    // The application must be in front, and the rows can be watched behind it.
    m_isLowered = !m_run.run().isPrivate && m_session.uiServices.onOwnDisplay;
    if (m_isLowered)
        window()->lower();
}

void RunsView::showRun() {
    const SheetRun& run = m_run.run();
    listJobs();
    const QString file =
        fontMetrics().elidedText(QFileInfo(run.sheetPath).fileName(), Qt::ElideMiddle, 280).replace('&', "&&");
    m_sheet->setText(run.sheetPath.isEmpty() ? tr("Choose a sheet…") : file);
    m_sheet->setToolTip(run.sheetPath.isEmpty()
                            ? QString()
                            : "<p>" + tr("%1. Click to choose another.").arg(run.sheetPath.toHtmlEscaped()));
    m_makeSheet->setEnabled(!m_run.loaded().parameters().isEmpty());
    m_pages->setCurrentIndex(run.sheetPath.isEmpty() ? 0 : 1);
    // Another run has been opened, and is not loaded yet.
    if (m_run.loaded().run.job.isEmpty() && m_run.isLoading()) {
        m_details->setRow(m_selected = -1);
        m_side->setCurrentIndex(0);
        m_message->say(Tone::Plain, {});
    }
    showProblem();
}

void RunsView::showProblem() {
    const LoadedRun& loaded = m_run.loaded();
    if (loaded.problem) {
        QString text = translated(withoutCommandAdvice(loaded.problem->sentence()));
        if (loaded.problem->hint.contains(QRegularExpression("--(dates|decimal|encoding)"))) {
            text += ' ' + tr("Say how to read it under More options.");
            m_columns->showMoreOptions();
            m_side->setCurrentIndex(0);
        }
        m_problem->say(text);
    } else if (!loaded.flow.name.isEmpty() && loaded.parameters().isEmpty()) {
        m_problem->say(tr("This job has no parameter that a column could fill. Under Jobs, edit a step and "
                          "write a {name} in place of a value."));
    } else if (!loaded.plan && !loaded.columns.isEmpty()) {
        m_problem->say(tr(
            "No column has the name of one of the job's values. Under Columns, choose the column for each."));
    } else if (loaded.plan && loaded.plan->rows.isEmpty()) {
        m_problem->say(tr("The sheet has a header, but no rows yet."));
    } else if (const QStringList values = valuesLeftAsRecorded(); !values.isEmpty()) {
        m_problem->say(
            tr("Each row would get the same %1. If a column has that value, choose it under Columns.")
                .arg(values.join(", ")));
    } else {
        m_problem->say({});
    }
}

// Worth a warning only before the run has begun, and while the sheet has a column to spare.
QStringList RunsView::valuesLeftAsRecorded() const {
    const LoadedRun& loaded = m_run.loaded();
    QStringList values;
    for (const Parameter& parameter : loaded.parameters())
        if (loaded.run.fixed.contains(parameter.name) && loaded.run.fixed[parameter.name] == parameter.fallback)
            values << tr("%1 (“%2”)").arg(parameter.name, leftWhole(parameter.fallback, 40).simplified());
    return loaded.run.id.isEmpty() && loaded.columns.size() > loaded.run.columns.size() ? values
                                                                                        : QStringList();
}

void RunsView::reportEnd() {
    if (m_awaitedId.isEmpty() || m_awaitedId == m_session.history.runningId() || m_run.isLoading())
        return;
    const bool isOpen = std::exchange(m_awaitedId, {}) == m_run.run().id;
    // Keys would otherwise go on to the application, which is now behind.
    if (std::exchange(m_isLowered, false)) {
        window()->raise();
        window()->activateWindow();
    }
    if (!isOpen)
        return;
    const QList<CaseState>& states = m_run.states();
    qsizetype lastDone = -1;
    qsizetype firstProblem = -1;
    for (qsizetype row = 0; row < states.size(); ++row) {
        if (m_model.toneOf(row) == Tone::Good)
            lastDone = row;
        else if (m_model.toneOf(row) != Tone::Quiet && firstProblem < 0)
            firstProblem = row;
    }
    selectRow(firstProblem >= 0 ? firstProblem : lastDone);
    m_countsAtEnd = m_run.counts();
    const QString summary = RowModel::summaryOf(m_run.counts());
    if (const QString cause = m_run.run().message; !cause.isEmpty())
        m_message->say(Tone::Warning,
                       tr("The run has stopped: %1. %2").arg(summary, translated(withoutCommandAdvice(cause))));
    else if (firstProblem >= 0)
        m_message->say(Tone::Warning,
                       tr("The run has ended: %1. Select a red or orange row to see what to do.").arg(summary));
    else if (m_run.counts().value(CaseStatus::Pending) > 0)
        m_message->say(Tone::Good,
                       tr("That row worked. Look at it in the application, and then run the other rows."));
    else
        m_message->say(Tone::Good, tr("The run is finished: %1.").arg(summary));
}

void RunsView::selectRow(qsizetype row) {
    m_selected = -1;
    m_rows->clearSelection();
    m_rows->selectRow(m_model.lineOf(row));
}

} // namespace clawd
