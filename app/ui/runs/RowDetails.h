#pragma once

#include "app/inspect/runs/RowModel.h"
#include "app/ui/kit/Notices.h"

class QStandardItemModel;

namespace clawd {

class StepPictures;

// One row of the open run: what came of it, its steps with their pictures, and the way to settle it.
class RowDetails : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(RowDetails)

public:
    RowDetails(OpenRun& run, const RowModel& rows);

    // -1 for none.
    void setRow(qsizetype row);

    Notifier<> handlerWanted;

private:
    QWidget* makeContent();
    void showRow();
    void listSteps(const QJsonArray& steps);
    void showStep();

    OpenRun& m_run;
    const RowModel& m_rows;
    qsizetype m_row = -1;
    QJsonArray m_steps;
    ContentOrReason* m_content;
    Label* m_heading = new Label;
    Label* m_message = new Label({}, Tone::Plain, Label::Fit::Wrap);
    Label* m_advice = new Label({}, Tone::Warning, Label::Fit::Wrap);
    QPushButton* m_done = nullptr;
    QPushButton* m_again = nullptr;
    QPushButton* m_skip = nullptr;
    QPushButton* m_teach = nullptr;
    QStandardItemModel* m_model = nullptr;
    QTreeView* m_list = makeList(tr("The row's steps"));
    Label* m_evidence = new Label({}, Tone::Quiet, Label::Fit::Wrap);
    StepPictures* m_pictures = nullptr;
};

} // namespace clawd
