#include "app/ui/editor/StepCommands.h"

#include "app/ui/editor/HandlerDialog.h"
#include "app/ui/editor/StepDialog.h"

#include <QFormLayout>
#include <QMenu>

namespace clawd {

StepCommands::StepCommands(Session& session, RecordingController& controller, QWidget& pane)
    : QObject(&pane), m_session(session), m_editor(session.editor), m_controller(controller), m_pane(pane) {
    const Test hasStep = [this] { return m_editor.step() != nullptr; };
    add = make("addStep", iconOf(Glyph::Add), tr("Add step"), {}, [this] { return m_editor.isOpen(); }, {});
    add->setMenu(new QMenu(&pane));
    fillAddMenu(*add->menu());
    edit = make("editStep", iconOf(Glyph::Pencil), tr("Edit step…"), {"F2"}, hasStep,
                [this] { openDialog(*m_editor.step(), tr("Edit the step")); });
    const Test hasTarget = [this] {
        const Step* step = m_editor.step();
        return m_controller.mayPlay() && step && !m_editor.recording().isInPage(*step) &&
               (step->target || step->query || step->is<action::Unknown>());
    };
    pickTarget = make("repick", iconOf(Glyph::Pick), tr("Pick target"), {}, hasTarget, [this] {
        m_controller.point(tr("Click the step's new target."), [this](const PickedElement& found) {
            return m_editor.edit(std::bind_front(&PickedElement::retarget, &found));
        });
    });
    history = {make(
                   "undo", iconOf(Glyph::Undo), tr("Undo"), {"Ctrl+Z"}, [this] { return m_editor.canUndo(); },
                   [this] { m_editor.undo(); }),
               make(
                   "redo", iconOf(Glyph::Redo), tr("Redo"), {"Ctrl+Shift+Z"},
                   [this] { return m_editor.canRedo(); }, [this] { m_editor.redo(); })};
    const auto past = [](int direction) {
        return [direction](const QList<ListedStep>& rows, int row) {
            return StepMoves::pastSibling(rows, row, direction);
        };
    };
    arranging = {makeMove("moveUp", iconOf(Glyph::Up), tr("Move up"), {"Ctrl+Up"}, past(-1)),
                 makeMove("moveDown", iconOf(Glyph::Down), tr("Move down"), {"Ctrl+Down"}, past(1)),
                 makeMove("moveOut", iconOf(Glyph::Left), tr("Move out of its branch or loop"), {"Ctrl+Left"},
                          StepMoves::outOfBlock),
                 makeMove("moveIn", iconOf(Glyph::Right), tr("Move into the branch or loop above"),
                          {"Ctrl+Right"}, StepMoves::intoBlockAbove),
                 make("deleteStep", iconOf(Glyph::Trash), tr("Delete the step"), {"Del"}, hasStep,
                      [this] { m_editor.remove(); })};
    moveTo = make("moveTo", {}, tr("Move to"), {}, hasStep, {});
    moveTo->setMenu(new QMenu(&pane));
    fillMoveMenu(*moveTo->menu());
    makeRunCommands();
    session.handlerWanted.add(this, [this](const QString& guide, const QString& job) {
        m_controller.stepsWanted();
        m_awaitsJobForHandler = guide != m_editor.guide() || job != m_editor.recording().name;
        if (m_awaitsJobForHandler)
            m_editor.open(guide, job);
        else
            addHandler->trigger();
    });
    m_editor.opened.add(this, [this] {
        if (std::exchange(m_awaitsJobForHandler, false))
            QTimer::singleShot(0, addHandler, &QAction::trigger);
    });
    for (Notifier<>* change : {&controller.changed, &m_editor.selectionChanged})
        change->add(this, [this] { showState(); });
    showState();
}

QAction* StepCommands::make(const char* name, const QIcon& icon, const QString& text, const QKeySequence& keys,
                            const Test& isPossible, const std::function<void()>& perform) {
    auto* action = new QAction(icon, text, this);
    action->setObjectName(name);
    action->setShortcut(keys);
    action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    if (!keys.isEmpty())
        action->setToolTip(QString("%1 (%2)").arg(text, keys.toString(QKeySequence::NativeText)));
    m_pane.addAction(action);
    if (perform)
        connect(action, &QAction::triggered, this, [this, perform] {
            // A text that is being edited belongs to the step that is selected now.
            m_pane.setFocus();
            perform();
        });
    m_conditions.append({action, isPossible});
    return action;
}

QAction* StepCommands::makeMove(const char* name, const QIcon& icon, const QString& text,
                                const QKeySequence& keys, const FindPlace& find) {
    return make(
        name, icon, text, keys,
        [this, find] { return m_editor.step() && find(m_editor.rows(), m_editor.row()); },
        [this, find] {
            if (const Status moved = m_editor.moveTo(*find(m_editor.rows(), m_editor.row())); !moved)
                m_controller.said(Tone::Bad, moved.error().sentence());
        });
}

QAction* StepCommands::makePointing(const char* name, Glyph glyph, const QString& text, const QString& prompt,
                                    Result<Step> (PickedElement::*makeStep)(Recording&) const) {
    return make(
        name, iconOf(glyph), text, {}, [this] { return m_controller.mayPlay(); },
        [this, prompt, makeStep] {
            m_controller.point(prompt, [this, makeStep](const PickedElement& found) {
                return m_editor.insertBelow(std::bind_front(makeStep, &found));
            });
        });
}

void StepCommands::fillAddMenu(QMenu& menu) {
    addCheck = makePointing("addCheck", Glyph::Good, tr("Add a check by pointing"),
                            tr("Click the text that must be visible."), &PickedElement::check);
    menu.addActions(
        {make(
             "recordMore", iconOf(Glyph::Record, Tone::Bad), tr("Record more steps"), {},
             [this] { return m_controller.mayPlay(); },
             [this] {
                 m_controller.recordSteps(std::bind_front(&RecordingEditor::insertRecording, &m_editor));
             }),
         addCheck,
         makePointing("addRead", Glyph::Pick, tr("Read a value by pointing"), tr("Click the value to read."),
                      &PickedElement::read)});
    addHandler = make(
        "addHandler", iconOf(Glyph::Warning), tr("When a message or a dialog comes…"), {},
        [this] { return m_editor.isOpen(); },
        [this] { m_controller.present(new HandlerDialog(m_session, m_controller, m_pane)); });
    menu.addAction(addHandler);
    const auto addGroup = [this](QMenu& into, const QList<std::pair<Action, QString>>& group) {
        into.addSeparator();
        for (const auto& entry : group)
            into.addAction(entry.second + QChar(0x2026), this,
                           [this, entry] { openDialog({entry.first}, entry.second); })
                ->setObjectName("add_" + nameOf(entry.first));
    };
    addGroup(menu, {{action::Click(), tr("Click")},
                    {action::Fill(), tr("Fill a field")},
                    {action::Select(), tr("Choose from a list")},
                    {action::Check(), tr("Check a box")},
                    {action::Type(), tr("Type")},
                    {action::Press(), tr("Press a key")}});
    addGroup(menu, {{action::Assert(), tr("Wait until")},
                    {action::Read(), tr("Read")},
                    {action::Set(), tr("Set a variable")}});
    addGroup(menu, {{action::If(), tr("If")},
                    {action::Repeat(), tr("Repeat")},
                    {action::ForEach(), tr("For each")},
                    {action::Call(), tr("Run another job")},
                    {action::Ask(), tr("Ask the person")},
                    {action::Stop(), tr("End the job")}});
    menu.addSeparator();
    addGroup(*menu.addMenu(tr("Windows and pointer")), {{action::Launch(), tr("Open an application")},
                                                        {action::Focus(), tr("Switch to a window")},
                                                        {action::Minimize(), tr("Minimize the window")},
                                                        {action::Hover(), tr("Rest the pointer")},
                                                        {action::Scroll(), tr("Scroll")},
                                                        {action::Drag(), tr("Drag")},
                                                        {action::Copy(), tr("Copy to the clipboard")}});
    addGroup(*menu.addMenu(tr("Web pages")), {{action::Navigate(), tr("Open an address")},
                                              {action::Tab(), tr("Switch to a tab")},
                                              {action::Script(), tr("Run a script")}});
}

void StepCommands::fillMoveMenu(QMenu& menu) {
    using Kind = StepDestination::Kind;
    using Block = ListedStep::Block;
    const auto toEndOf = [](Block block, Kind kind) {
        return [block, kind](const QList<ListedStep>& rows, int row) {
            return rows[row].block == block ? std::nullopt : std::optional(StepDestination{kind});
        };
    };
    menu.addAction(
        makeMove("moveToOtherBranch", {}, tr("The other branch of its If"), {}, StepMoves::toOtherBranch));
    menu.addSeparator();
    menu.addActions(
        {makeMove("moveToSetup", {}, tr("The setup, which runs first"), {}, toEndOf(Block::Setup, Kind::Setup)),
         makeMove("moveToSteps", {}, tr("The end of the job's steps"), {}, toEndOf(Block::Steps, Kind::Steps)),
         makeMove("moveToCleanup", {}, tr("The cleanup, which runs last"), {},
                  toEndOf(Block::Cleanup, Kind::Cleanup)),
         makeMove("moveToLookUp", {}, tr("The look-up, which searches for an uncertain row"), {},
                  toEndOf(Block::LookUp, Kind::LookUp)),
         make(
             "moveToHandler", {}, tr("A new handler, which runs whenever…"), {},
             [this] { return m_editor.step() != nullptr; }, [this] { askForHandler(); })});
}

void StepCommands::makeRunCommands() {
    const Test mayRun = [this] { return m_controller.mayPlay() && m_editor.step(); };
    running = {make("runTo", iconOf(Glyph::RunTo), tr("Run to here"), {"Ctrl+F9"}, mayRun,
                    [this] { m_controller.replayUpTo(m_editor.row() + 1); }),
               make("runStep", iconOf(Glyph::RunOne), tr("Run step"), {"F8"}, mayRun,
                    [this] { m_controller.replay(m_editor.row() + 1, m_editor.row() + 1); }),
               make("runFrom", iconOf(Glyph::Run), tr("Run from here"), {"Shift+F9"}, mayRun,
                    [this] { m_controller.replay(m_editor.row() + 1, 0); })};
}

void StepCommands::openDialog(const Step& step, const QString& title) {
    m_controller.present(new StepDialog(m_session, m_controller, step, title, m_pane));
}

void StepCommands::askForHandler() {
    auto* dialog = new FormDialog(m_pane, tr("A new handler"), tr("Move the step there"));
    dialog->setObjectName("handlerDialog");
    dialog->setFormWidth(620);
    dialog->addNote(tr("A handler's steps run whenever its condition holds, such as to close a dialog that may "
                       "come at any time."));
    auto* when = new ConditionField(tr("Whenever"), {}, FieldContext::of(m_session, m_controller, *dialog));
    dialog->form().addRow(tr("Whenever"), when);
    dialog->submit = [this, dialog, when] {
        const Result<Condition> condition = when->value();
        dialog->conclude(condition ? m_editor.moveTo({StepDestination::Kind::NewHandler, {}, *condition})
                                   : condition.error());
    };
    for (Notifier<>* change : {&m_editor.opened, &m_editor.selectionChanged})
        change->add(dialog, [dialog] { dialog->reject(); });
    m_controller.present(dialog);
}

void StepCommands::showState() {
    for (const auto& [action, isPossible] : std::as_const(m_conditions))
        action->setEnabled(isPossible());
}

} // namespace clawd
