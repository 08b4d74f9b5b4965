#include "app/ui/editor/StepsPane.h"

#include "app/ui/editor/JobDialog.h"
#include "app/ui/editor/StepDetails.h"
#include "app/ui/editor/VariableList.h"
#include "core/base/Translation.h"

#include <QHeaderView>
#include <QMenu>
#include <QPushButton>
#include <QScrollArea>
#include <QShortcut>
#include <QSplitter>
#include <QToolButton>

namespace clawd {

StepsPane::StepsPane(Session& session, RecordingController& controller, const Commands& commands)
    : m_session(session), m_editor(session.editor), m_commands(new StepCommands(session, controller, *this)),
      m_model(new StepModel(session.editor)) {
    m_model->setParent(this);
    setFocusProxy(m_list);
    QVBoxLayout* column = makeColumn(this);
    column->addLayout(makeHeading(controller, commands));
    column->addLayout(makeTools());
    m_unsaved->setObjectName("unsaved");
    m_unsaved->addButton(tr("Try again"), [this] { m_editor.save(); })->setObjectName("saveAgain");
    m_unsaved->addButton(tr("Drop my edits"), [this] { m_editor.reload(true); })->setObjectName("dropEdits");
    m_problem->setObjectName("jobProblem");
    column->addWidget(m_unsaved);
    column->addWidget(m_problem);
    setUpList();
    QSplitter* halves = makeHalves(m_list, makeSide(), 63);
    halves->setObjectName("editorSplit");
    column->addWidget(m_content = new ContentOrReason(halves), 1);

    // After the model, which listens first, has its rows.
    for (Notifier<>* change : {&m_editor.changed, &m_editor.selectionChanged})
        change->add(this, [this] { showState(); });
    showState();
}

QLayout* StepsPane::makeHeading(RecordingController& controller, const Commands& commands) {
    m_title->makeHeading(1.25);
    m_title->setObjectName("jobTitle");
    auto* settings = new QAction(iconOf(Glyph::Settings), tr("Parameters…"), this);
    settings->setObjectName("jobSettings");
    settings->setToolTip(tr("The job's parameters, outputs and other settings"));
    connect(settings, &QAction::triggered, this,
            [this, &controller] { controller.present(new JobDialog(m_session, controller, *this)); });
    QList<QWidget*> parts{m_title, makeToolButton(settings), makePushButton(commands.replay),
                          makePushButton(commands.runOverSheet)};
    if (commands.teach->isVisible())
        parts.insert(2, makeToolButton(commands.teach));
    return makeRow(parts, {12, 8, 8, 2});
}

QLayout* StepsPane::makeTools() {
    QList<QWidget*> buttons{makeToolButton(m_commands->add), makeToolButton(m_commands->edit)};
    for (QAction* action : m_commands->history + m_commands->arranging)
        buttons << makeToolButton(action, Qt::ToolButtonIconOnly);
    buttons << makeToolButton(m_commands->moveTo, Qt::ToolButtonTextOnly) << nullptr;
    for (QAction* action : std::as_const(m_commands->running))
        buttons << makeToolButton(action);
    QHBoxLayout* row = makeRow(buttons, {6, 4, 8, 4});
    row->setSpacing(2);
    return row;
}

void StepsPane::setUpList() {
    m_model->warningIcon = iconOf(Glyph::Warning, Tone::Warning);
    m_list->setObjectName("steps");
    m_list->setModel(m_model);
    m_list->setDragDropMode(QAbstractItemView::InternalMove);
    m_list->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_list->addActions(QList{m_commands->edit, m_commands->add, m_commands->moveTo} + m_commands->arranging +
                       m_commands->running);
    QHeaderView* header = m_list->header();
    const int digit = fontMetrics().horizontalAdvance('0');
    const QList<int> widths{6 * digit + 22, StepModel::pictureSize.width() + 16, 0, 13 * digit, 12 * digit};
    header->setStretchLastSection(false);
    for (int column = 0; column < widths.size(); ++column)
        header->resizeSection(column, widths[column]);
    header->setSectionResizeMode(StepModel::SentenceColumn, QHeaderView::Stretch);
    connect(m_list, &QTreeView::activated, m_commands->edit, &QAction::trigger);
    connect(m_list->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex& current) {
                // While rows come and go, the editor knows best which is selected.
                if (current.isValid() && m_model->isCurrent())
                    m_editor.select(m_model->rowAt(current.row()));
            });
    new QShortcut(
        QKeySequence(Qt::Key_Insert), this, this, [this] { findChild<QToolButton*>("addStep")->showMenu(); },
        Qt::WidgetWithChildrenShortcut);
}

QWidget* StepsPane::makeSide() {
    QSplitter* side =
        makeHalves(makeScrolling(new StepDetails(m_editor, *m_commands)), new VariableList(m_editor), 70);
    side->setOrientation(Qt::Vertical);
    side->setObjectName("detailsSplit");
    return side;
}

void StepsPane::showState() {
    m_title->setText(m_editor.recording().name);
    const QString cause = translated(m_editor.unsavedBecause());
    m_unsaved->say(cause.isEmpty() ? cause : tr("Your edits are not saved: %1").arg(cause));
    const QString problem = translated(m_editor.problem());
    m_problem->say(problem.isEmpty() ? problem : tr("It cannot run yet. %1").arg(problem));

    const int line = m_model->lineOf(m_editor.row());
    if (m_model->isCurrent() && m_list->currentIndex().row() != line)
        m_list->setCurrentIndex(m_model->index(line, StepModel::SentenceColumn));
    // An empty column would only take room from the steps.
    m_list->setColumnHidden(StepModel::PictureColumn, m_editor.recording().images.isEmpty());
    m_list->setColumnHidden(StepModel::ValuesColumn, m_editor.recording().parameters.isEmpty());
    m_list->setColumnHidden(StepModel::ResultColumn, !m_editor.hasResults());
    if (m_editor.step())
        m_content->explain({});
    else
        m_content->explain(EmptyReason{Glyph::List, tr("This job has no steps"),
                                       tr("Press Add step to record or write some.")});
}

} // namespace clawd
