#include "app/ui/recordings/StepsPane.h"

#include "app/ui/recordings/StepDetails.h"

#include <QAction>
#include <QComboBox>
#include <QHeaderView>
#include <QPushButton>
#include <QScrollArea>
#include <QSplitter>
#include <QToolButton>
#include <QTreeView>

namespace clawd {

StepsPane::StepsPane(Session& session, RecordingController& recordingController)
    : m_session(session), m_editor(session.editor), m_recordingController(recordingController),
      m_model(new StepModel(session.editor)), m_recordings(new QComboBox) {
    m_model->setParent(this);
    m_recordings->setObjectName("recordings");
    m_recordings->setAccessibleName(tr("Recording"));
    m_recordings->setPlaceholderText(tr("Choose a recording"));
    m_recordings->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_recordings->setMinimumContentsLength(14);
    m_recordings->setMaximumWidth(340);
    connect(m_recordings, &QComboBox::activated, this, [this] {
        const QStringList entry = m_recordings->currentData().toStringList();
        m_editor.open(entry.at(0), entry.at(1));
    });

    QHBoxLayout* tools =
        makeRow(QList<QWidget*>{m_recordings} + makeEditButtons() + makePickButtons(), {8, 4, 8, 4});
    tools->setSpacing(4);
    tools->setStretch(0, 4);
    tools->addStretch(1);
    for (QWidget* button : makeRunButtons())
        tools->addWidget(button);
    QVBoxLayout* column = makeColumn(this);
    column->addLayout(tools);
    addBanners(*column);
    column->addWidget(m_content = new ContentOrReason(makeSteps()), 1);

    for (Notifier<>* change : {&recordingController.changed, &m_editor.selectionChanged})
        change->add(this, [this] { showState(); });
    // After the model, which listens first, has its rows.
    m_editor.changed.add(this, [this] { listRecordings(); });
    session.library.changed.add(this, [this] { listRecordings(); });
    listRecordings();
}

QWidget* StepsPane::addButtonFor(const ActionSpec& command, Qt::ToolButtonStyle style) {
    auto* action = new QAction(iconOf(command.glyph), command.text, this);
    action->setObjectName(command.name);
    action->setShortcut(command.keys);
    action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    if (!command.keys.isEmpty())
        action->setToolTip(
            QString("%1 (%2)").arg(command.text, command.keys.toString(QKeySequence::NativeText)));
    addAction(action);
    m_list->addAction(action);
    connect(action, &QAction::triggered, this, [this, perform = command.perform] {
        // A text that is being edited belongs to the step that is selected now.
        m_list->setFocus();
        perform();
    });
    m_actionConditions.append({action, command.isPossible});
    return makeToolButton(action, style);
}

QList<QWidget*> StepsPane::makeEditButtons() {
    RecordingEditor& editor = m_editor;
    return {addButtonFor({"undo",
                          Glyph::Undo,
                          tr("Undo"),
                          {"Ctrl+Z"},
                          [&editor] { return editor.canUndo(); },
                          [&editor] { editor.undo(); }}),
            addButtonFor({"redo",
                          Glyph::Redo,
                          tr("Redo"),
                          {"Ctrl+Shift+Z"},
                          [&editor] { return editor.canRedo(); },
                          [&editor] { editor.redo(); }}),
            addButtonFor({"moveUp",
                          Glyph::Up,
                          tr("Move up"),
                          {"Ctrl+Up"},
                          [&editor] { return editor.canMoveBy(-1); },
                          [&editor] { editor.moveBy(-1); }}),
            addButtonFor({"moveDown",
                          Glyph::Down,
                          tr("Move down"),
                          {"Ctrl+Down"},
                          [&editor] { return editor.canMoveBy(1); },
                          [&editor] { editor.moveBy(1); }}),
            addButtonFor({"deleteStep",
                          Glyph::Trash,
                          tr("Delete the step"),
                          {"Del"},
                          [&editor] { return editor.row() >= 0; },
                          [&editor] { editor.remove(); }})};
}

QList<QWidget*> StepsPane::makePickButtons() {
    const auto hasTarget = [this] {
        const Step* step = m_editor.step();
        return m_recordingController.mayPlay() && step && !m_editor.recording().isInPage(*step) &&
               (step->target || step->query || step->is<action::Unknown>());
    };
    const auto retarget = [this] {
        m_recordingController.point(tr("Click the step's new target."), [this](const PickedElement& found) {
            return m_editor.edit(std::bind_front(&PickedElement::retarget, &found));
        });
    };
    const auto adding = [this](const QString& prompt, Result<Step> (PickedElement::*make)(Recording&) const) {
        return [this, prompt, make] {
            m_recordingController.point(prompt, [this, make](const PickedElement& found) {
                return m_editor.insertAfter(std::bind_front(make, &found));
            });
        };
    };
    const auto mayPoint = [this] { return m_recordingController.mayPlay(); };
    const auto style = Qt::ToolButtonTextBesideIcon;
    return {addButtonFor({"repick", Glyph::Pick, tr("Pick target"), {}, hasTarget, retarget}, style),
            addButtonFor({"addCheck",
                          Glyph::Good,
                          tr("Add check"),
                          {},
                          mayPoint,
                          adding(tr("Click the text that must be visible."), &PickedElement::check)},
                         style),
            addButtonFor({"addRead",
                          Glyph::Add,
                          tr("Add reading"),
                          {},
                          mayPoint,
                          adding(tr("Click the value to read."), &PickedElement::read)},
                         style),
            addButtonFor(
                {"recordMore", Glyph::Record, tr("Record more steps after this one"), {}, mayPoint, [this] {
                     m_recordingController.recordMore();
                 }})};
}

QList<QWidget*> StepsPane::makeRunButtons() {
    const auto mayRun = [this] { return m_recordingController.mayPlay() && m_editor.step(); };
    const auto style = Qt::ToolButtonTextBesideIcon;
    return {addButtonFor({"runStep",
                          Glyph::RunOne,
                          tr("Run step"),
                          {"F8"},
                          mayRun,
                          [this] { m_recordingController.replay(m_editor.row() + 1, m_editor.row() + 1); }},
                         style),
            addButtonFor({"runFrom",
                          Glyph::Run,
                          tr("Run from here"),
                          {"Shift+F9"},
                          mayRun,
                          [this] { m_recordingController.replay(m_editor.row() + 1, 0); }},
                         style)};
}

void StepsPane::addBanners(QVBoxLayout& column) {
    m_draft->addButton(tr("Save…"), [this] { m_recordingController.offerDraft(); })->setObjectName("saveDraft");
    m_unsaved->setObjectName("unsaved");
    m_unsaved->addButton(tr("Try again"), [this] { m_editor.save(); })->setObjectName("saveAgain");
    m_unsaved->addButton(tr("Drop my edits"), [this] { m_editor.reload(true); })->setObjectName("dropEdits");
    auto* message = new Message;
    message->setObjectName("stepsMessage");
    m_recordingController.said.add(this,
                                   [message](Tone tone, const QString& text) { message->say(tone, text); });
    // A message no longer applies once the recording has changed.
    m_editor.changed.add(this, [this, message] {
        const QString shown = m_editor.recording().digest();
        if (std::exchange(m_shownDigest, shown) != shown)
            message->say(Tone::Plain, {});
    });
    m_shownDigest = m_editor.recording().digest();
    for (QWidget* banner : QList<QWidget*>{m_draft, m_unsaved, message})
        column.addWidget(banner);
}

QWidget* StepsPane::makeSteps() {
    m_list->setObjectName("steps");
    m_list->setModel(m_model);
    m_list->setIconSize(StepModel::pictureSize);
    m_list->setContextMenuPolicy(Qt::ActionsContextMenu);
    QHeaderView* header = m_list->header();
    const int digit = fontMetrics().horizontalAdvance('0');
    const QList<int> widths{5 * digit, StepModel::pictureSize.width() + 16, 0, 13 * digit, 10 * digit};
    header->setStretchLastSection(false);
    for (int column = 0; column < widths.size(); ++column)
        header->resizeSection(column, widths[column]);
    header->setSectionResizeMode(StepModel::SentenceColumn, QHeaderView::Stretch);
    connect(m_list->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex& current) {
                // While rows come and go, the editor knows best which is selected.
                if (current.isValid() && m_model->rowCount() == m_editor.rows().size())
                    m_editor.select(current.row());
            });

    auto* details = new QScrollArea;
    details->setFrameShape(QFrame::NoFrame);
    details->setFocusPolicy(Qt::NoFocus);
    details->setWidgetResizable(true);
    details->setWidget(new StepDetails(m_editor));
    return makeHalves(m_list, details, 56);
}

void StepsPane::listRecordings() {
    const QStringList open{m_editor.guide(), m_editor.recording().name};
    QList<QStringList> entries;
    QStringList titles;
    for (const GuideFile& file : m_session.library.files()) {
        for (const QString& name : file.guide ? file.guide->recordingNames() : QStringList()) {
            entries << QStringList{file.key, name};
            titles << QString("%1 (%2)").arg(name, file.guide->title()).simplified();
        }
    }
    // Entries are renamed in place, as the list may be open.
    while (m_recordings->count() > entries.size())
        m_recordings->removeItem(m_recordings->count() - 1);
    for (int index = 0; index < entries.size(); ++index) {
        if (index == m_recordings->count())
            m_recordings->addItem({});
        m_recordings->setItemText(index, titles[index]);
        m_recordings->setItemData(index, entries[index]);
    }
    m_recordings->setCurrentIndex(int(entries.indexOf(open)));
    showState();
}

void StepsPane::showState() {
    for (const auto& [action, isPossible] : std::as_const(m_actionConditions))
        action->setEnabled(isPossible());
    const Recorder::State& recorder = m_session.uiServices.runs.recorder();
    m_draft->say(recorder.phase == Recorder::Phase::Unsaved ? tr("A new recording has not been saved yet.")
                                                            : QString());
    const QString& cause = m_editor.unsavedBecause();
    m_unsaved->say(cause.isEmpty() ? cause : tr("Your edits are not saved: %1").arg(cause));

    if (m_model->rowCount() == m_editor.rows().size() && m_list->currentIndex().row() != m_editor.row())
        m_list->setCurrentIndex(m_model->index(m_editor.row(), StepModel::SentenceColumn));
    setFocusProxy(m_editor.step() ? static_cast<QWidget*>(m_list) : m_recordings);
    if (!m_editor.isOpen())
        m_content->explain(EmptyReason{Glyph::Record, tr("No recording is open"),
                                       tr("Press Record and do a job once, or choose a recording above.")});
    else if (!m_editor.step())
        m_content->explain(EmptyReason{Glyph::List, tr("This recording has no steps")});
    else
        m_content->explain({});
}

} // namespace clawd
