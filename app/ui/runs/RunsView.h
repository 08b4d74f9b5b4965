#pragma once

#include "app/inspect/Preferences.h"
#include "app/inspect/Session.h"
#include "app/inspect/runs/RowModel.h"
#include "app/ui/kit/Notices.h"

class QComboBox;
class QTabWidget;
class QTableView;

namespace clawd {

class ColumnForm;
class RowDetails;

// The past runs, beside the open one: its job and sheet, its rows, and their details. A sheet can be dropped on
// it.
class RunsView : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(RunsView)

public:
    RunsView(Session& session, const Preferences& preferences);

    // Opens the job's latest run if that has something left to do, and else begins a new one.
    void showJob(const QString& guide, const QString& job);

private:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

    QLayout* makeChoices();
    QWidget* makeSheetPrompt();
    QWidget* makeRows();
    void listJobs();
    void askForSheet();
    void makeSheet();
    void useSheet(const QString& path);
    void start(int limit);
    void showRun();
    void showProblem();
    QStringList valuesLeftAsRecorded() const;
    void reportEnd();
    void selectRow(qsizetype row);

    Session& m_session;
    OpenRun& m_run;
    const Preferences& m_preferences;
    RowModel m_model{m_run};
    QComboBox* m_jobs;
    QPushButton* m_sheet;
    QPushButton* m_makeSheet = nullptr;
    Banner* m_problem = new Banner(Glyph::Warning, Tone::Warning);
    Message* m_message = new Message;
    QStackedWidget* m_pages = new QStackedWidget;
    ContentOrReason* m_content = nullptr;
    QTableView* m_rows = nullptr;
    QTabWidget* m_side = nullptr;
    ColumnForm* m_columns = nullptr;
    RowDetails* m_details = nullptr;
    qsizetype m_selected = -1;
    bool m_isLowered = false;
    std::optional<QMap<CaseStatus, qsizetype>> m_countsAtEnd;
    QString m_awaitedId; // Of the run whose end has not been reported yet.
};

} // namespace clawd
