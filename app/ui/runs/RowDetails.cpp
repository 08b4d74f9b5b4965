#include "app/ui/runs/RowDetails.h"

#include "app/inspect/Displayed.h"
#include "app/ui/recordings/StepPictures.h"
#include "core/base/Files.h"

#include <QFileInfo>
#include <QPushButton>
#include <QRegularExpression>
#include <QStandardItemModel>
#include <QTreeView>

namespace clawd {
namespace {

Tone toneOfStep(const QJsonValue& step) {
    if (step["status"] == "failed")
        return Tone::Bad;
    return step["verified"].toBool() && step["status"] != "healed" ? Tone::Good : Tone::Warning;
}

// What went wrong first is often the cause, and what an earlier attempt did may still be in the application.
QJsonArray stepsOfAllAttempts(const JournalEntry& entry) {
    QJsonArray steps;
    QJsonArray attempts = entry.earlier;
    attempts << QJsonObject{{"steps", entry.steps}};
    for (const QJsonValue attempt : std::as_const(attempts)) {
        const QJsonArray own = attempt["steps"].toArray();
        for (qsizetype index = 0; index < own.size(); ++index) {
            QJsonObject step = own[index].toObject();
            step["isRetry"] = index == 0 && !steps.isEmpty();
            steps << step;
        }
    }
    return steps;
}

} // namespace

RowDetails::RowDetails(OpenRun& run, const RowModel& rows) : m_run(run), m_rows(rows) {
    makeColumn(this)->addWidget(m_content = new ContentOrReason(makeScrolling(makeContent())));
    run.changed.add(this, [this] { showRow(); });
    showRow();
}

QWidget* RowDetails::makeContent() {
    m_heading->makeHeading();
    m_heading->setObjectName("rowHeading");
    m_message->setObjectName("rowMessage");
    m_message->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_done = new QPushButton(tr("It is there"));
    m_done->setObjectName("settleDone");
    m_again = new QPushButton(tr("Enter it again"));
    m_again->setObjectName("settleAgain");
    connect(m_done, &QPushButton::clicked, this, [this] { m_run.settle(m_row, CaseStatus::Done); });
    connect(m_again, &QPushButton::clicked, this, [this] { m_run.settle(m_row, CaseStatus::Pending); });
    m_skip = new QPushButton(tr("Leave it out"));
    m_skip->setObjectName("settleSkip");
    connect(m_skip, &QPushButton::clicked, this, [this] { m_run.settle(m_row, CaseStatus::Skipped); });
    m_teach = new QPushButton(iconOf(Glyph::Add), tr("Teach the job what to do about this…"));
    m_teach->setObjectName("teachHandler");
    connect(m_teach, &QPushButton::clicked, this, [this] { handlerWanted(); });
    m_model = new QStandardItemModel(0, 1, this);
    m_list->setObjectName("rowSteps");
    m_list->setModel(m_model);
    m_list->setHeaderHidden(true);
    connect(m_list->selectionModel(), &QItemSelectionModel::currentRowChanged, this, [this] { showStep(); });
    m_evidence->setObjectName("rowEvidence");
    m_evidence->setContentsMargins(12, 6, 10, 2);
    m_pictures = new StepPictures("row");

    auto* top = new QVBoxLayout;
    top->setContentsMargins(12, 8, 10, 8);
    top->setSpacing(6);
    for (QWidget* part : {m_heading, m_advice, m_message})
        top->addWidget(part);
    top->addLayout(makeRow({m_done, m_again, m_skip, nullptr}, {}));
    top->addWidget(m_teach, 0, Qt::AlignLeft);
    auto* content = new QWidget;
    QVBoxLayout* column = makeColumn(content);
    column->addLayout(top);
    column->addWidget(m_list);
    column->addWidget(m_evidence);
    column->addWidget(m_pictures, 100);
    column->addStretch(1);
    return content;
}

void RowDetails::setRow(qsizetype row) {
    m_row = row;
    showRow();
}

void RowDetails::showRow() {
    if (m_row < 0 || m_row >= m_run.states().size())
        return m_content->explain(EmptyReason{Glyph::List, tr("No row is selected"),
                                              tr("Select one to see its steps and pictures.")});
    m_content->explain({});
    const CaseState& state = m_run.states()[m_row];
    const JournalEntry entry = m_run.entryOf(m_row);
    m_heading->setText(tr("Line %1: %2").arg(QString::number(state.line), m_rows.statusOf(m_row)));
    m_heading->setTone(m_rows.toneOf(m_row));
    m_message->setText(m_rows.messageOf(m_row));
    m_message->setVisible(!m_message->text().isEmpty());

    const bool isUncertain = state.status == CaseStatus::Uncertain && !m_run.isSubmitting(m_row);
    const bool isUnverified = state.status == CaseStatus::Done && needsLook(state);
    const RowPlan* plan = m_run.loaded().plan.get();
    const bool doesNotFit =
        state.status == CaseStatus::Rejected && plan && !plan->rows[m_row].problem.isEmpty();
    if (isUncertain)
        m_advice->setText(
            tr("It may or may not have been entered. Look for it in the application, and then say which."));
    else if (isUnverified)
        m_advice->setText(tr("All its steps were done, but one was not seen to work. Look for the row in the "
                             "application. A check after that step would spare you this."));
    else if (state.status == CaseStatus::Rejected)
        m_advice->setText(tr("Correct the row in the sheet and save that. It is then waiting again."));
    else
        m_advice->setText(
            state.status == CaseStatus::Failed
                ? tr("It stopped before the step that submits, also when it was tried again. Undo what its "
                     "first steps have left in the application. The next run tries it again.")
                : QString());
    m_advice->setVisible(!m_advice->text().isEmpty());
    m_done->setVisible(isUncertain || isUnverified);
    m_skip->setVisible(isUncertain || state.status == CaseStatus::Failed);
    // These are the codes of a message or a dialog that the job did not expect.
    m_teach->setVisible((isUncertain || state.status == CaseStatus::Failed) &&
                        std::ranges::any_of(entry.steps, [](const QJsonValue& step) {
                            return step["code"] == "rejected" || step["code"] == "covered";
                        }));
    m_again->setVisible(state.canBeSettled() && !doesNotFit && !m_run.isSubmitting(m_row));
    for (QPushButton* button : {m_done, m_again, m_skip, m_teach})
        button->setEnabled(!m_run.isRunning() && !m_run.isLoading());
    if (const QJsonArray steps = stepsOfAllAttempts(entry); steps != m_steps || m_steps.isEmpty())
        listSteps(steps);
}

void RowDetails::listSteps(const QJsonArray& steps) {
    m_steps = steps;
    m_model->setRowCount(0);
    int telling = int(steps.size()) - 1;
    bool hasFailed = false;
    for (const QJsonValue step : steps) {
        const Tone tone = toneOfStep(step);
        if (!hasFailed && (tone == Tone::Bad || step["commit"].toBool()))
            telling = m_model->rowCount();
        hasFailed |= tone == Tone::Bad;
        const QString indent(2 * qsizetype(step["depth"].toInt()), QChar(0x2003));
        const QString sentence = displayed(step["description"].toString());
        m_model->appendRow(
            new QStandardItem(iconOf(tone == Tone::Good ? Glyph::Good : Glyph::Warning, tone),
                              indent + (step["isRetry"].toBool() ? tr("Again: %1").arg(sentence) : sentence)));
    }
    constexpr int mostLines = 12;
    m_list->setVisible(!steps.isEmpty());
    m_list->setFixedHeight(std::min(m_model->rowCount(), mostLines) * std::max(m_list->sizeHintForRow(0), 0) +
                           2);
    m_list->setCurrentIndex(m_model->index(telling, 0));
    showStep();
}

void RowDetails::showStep() {
    const QJsonValue step = m_steps.at(m_list->currentIndex().row());
    const QString evidence = displayed(step["evidence"].toString()).remove(QRegularExpression(R"(\.\z)"));
    const QString error = displayed(step["error"].toString());
    if (!error.isEmpty())
        m_evidence->setText(m_message->text().contains(error) ? QString() : error);
    else if (!evidence.isEmpty())
        m_evidence->setText(
            (step["verified"].toBool() ? tr("Seen: %1.") : tr("Done, but not verified: %1.")).arg(evidence));
    else
        m_evidence->clear();
    m_evidence->setVisible(!m_evidence->text().isEmpty());
    const auto picture = [&](const char* side) {
        const QString name = QFileInfo(step[side].toString()).fileName();
        return name.isEmpty() ? QByteArray()
                              : readFile(m_run.run().reportFolder() + "/pictures/" + name).valueOr({});
    };
    const QJsonValue mark = step["mark"];
    m_pictures->setPictures(picture("before"), picture("after"),
                            {mark[0].toDouble(), mark[1].toDouble(), mark[2].toDouble(), mark[3].toDouble()});
}

} // namespace clawd
