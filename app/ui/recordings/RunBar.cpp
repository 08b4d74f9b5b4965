#include "app/ui/recordings/RunBar.h"

#include "app/inspect/ToolRunner.h"
#include "app/ui/recordings/RecordingButtons.h"
#include "core/base/Translation.h"
#include "recorder/show/Instructions.h"

#include <QGuiApplication>
#include <QLineEdit>
#include <QMouseEvent>
#include <QPainter>
#include <QPushButton>
#include <QScreen>

namespace clawd {

RunBar::RunBar(RunMonitor& runs, bool onSameDesktop)
    : m_runs(runs), m_skip(new QPushButton(tr("Skip"))), m_help(new QPushButton(tr("Do it for me"))),
      m_decline(new QPushButton(tr("No"))), m_continue(new QPushButton), m_stop(makeStopButton(tr("Stop"))) {
    setObjectName("runBar");
    setWindowTitle("clawdcursor bar");
    // It bypasses the window manager, so that not even a full-screen window hides it. The dock type keeps it
    // from being taken for a menu, and Qt::Tool keeps sway from giving it the keyboard.
    setWindowFlags(Qt::Tool | Qt::FramelessWindowHint | Qt::BypassWindowManagerHint | Qt::WindowStaysOnTopHint |
                   Qt::WindowDoesNotAcceptFocus);

    setAttribute(Qt::WA_X11NetWmWindowTypeDock);
    setAttribute(Qt::WA_ShowWithoutActivating);
    m_heading->makeHeading();
    m_detail->setObjectName("barDetail");
    m_skip->setObjectName("skip");
    m_help->setObjectName("help");
    m_decline->setObjectName("decline");
    m_continue->setObjectName("continue");
    m_heading->setObjectName("barHeading");
    m_problem->setContentsMargins(38, 0, 10, 8);
    QVBoxLayout* column = makeColumn(this);
    m_row =
        makeRow({m_icon, m_heading, m_detail, m_skip, m_help, m_decline, m_continue, m_stop}, {12, 5, 5, 5});
    column->addLayout(m_row);
    column->addWidget(m_problem);

    connect(m_skip, &QPushButton::clicked, this,
            [this] { m_runs.ask(GuidedRunController::StepRequest::Skip); });
    connect(m_help, &QPushButton::clicked, this,
            [this] { m_runs.ask(GuidedRunController::StepRequest::Help); });
    connect(m_decline, &QPushButton::clicked, this, [this] { m_runs.answer(m_askedSerial, std::nullopt); });
    connect(m_continue, &QPushButton::clicked, this, [this] { m_runs.answer(m_askedSerial, QString()); });
    connect(m_stop, &QPushButton::clicked, this, [this] { m_runs.stop(); });
    runs.changed.add(this, [this] { showState(); });
    if (onSameDesktop)
        runs.targetFound.add(this, [this](const StepGeometry& stepGeometry) { avoid(stepGeometry); });
}

void RunBar::addRecordingButtons(const UiServices& uiServices) {
    auto* buttons = new RecordingButtons(uiServices);
    m_row->insertWidget(m_row->indexOf(m_stop), buttons);
    buttons->failed.add(this, [this](const QString& cause) {
        if (std::exchange(m_pointingProblem, cause) != cause)
            showState();
    });
}

void RunBar::showQuestion(const FlowQuestion& question) {
    using enum FlowQuestion::Kind;
    QString text = question.text;
    if (question.kind == NewDialog)
        text = tr("The dialog “%1” is new. Will you answer it, so that the flow can learn how?")
                   .arg(text.simplified());
    else if (question.kind == Watching)
        text = tr("Answer the dialog “%1” now. That is being recorded.").arg(text.simplified());
    if (question.kind == Watching)
        display(Glyph::Record, Tone::Bad, tr("Recording"), question.flow);
    else
        display(Glyph::Chat, Tone::Accent, tr("Your turn"), question.flow);
    m_problem->setText(text);
    m_continue->setText(question.kind == NewDialog ? tr("I will") : tr("Continue"));
    m_continue->setVisible(question.kind == Task || question.kind == NewDialog);
    m_decline->setVisible(question.kind == NewDialog);
    if (std::exchange(m_askedSerial, question.serial) != question.serial && question.wantsValue())
        askForValue(question);
}

// The bar never takes the keyboard.
void RunBar::askForValue(const FlowQuestion& question) {
    m_valueDialog = new FormDialog(*this, question.flow, tr("Continue"));
    m_valueDialog->setObjectName("question");
    m_valueDialog->addNote(question.text, Tone::Plain);
    QLineEdit* field = m_valueDialog->addField("answer", tr("Answer"), {});
    field->setEchoMode(question.kind == FlowQuestion::Kind::Secret ? QLineEdit::Password : QLineEdit::Normal);
    m_valueDialog->submit = [dialog = m_valueDialog] { dialog->accept(); };
    connect(m_valueDialog, &QDialog::finished, this, [this, field, serial = question.serial](int result) {
        m_runs.answer(serial, result == QDialog::Accepted ? std::optional(field->text()) : std::nullopt);
    });
    m_valueDialog->present();
}

void RunBar::display(Glyph glyph, Tone tone, const QString& heading, const QString& detail) {
    m_tone = tone;
    m_icon->setIcon(iconOf(glyph, tone));
    m_heading->setText(heading);
    m_heading->setTone(tone);
    m_detail->setText(detail);
    update();
}

void RunBar::showState() {
    const std::optional<FlowQuestion>& question = m_runs.question();
    if (m_valueDialog && (!question || question->serial != m_askedSerial))
        std::exchange(m_valueDialog, nullptr)->close();
    if (!m_runs.isAnyRunning() && m_runs.prompt().isEmpty())
        return hide();
    const Recorder::State& recorder = m_runs.recorder();
    const ReplayState& replay = m_runs.replay();
    const GuidedRunState& guidedRun = m_runs.guidedRun();
    const bool records = recorder.phase == Recorder::Phase::Recording;
    const bool isGuiding = guidedRun.step != 0 && replay.running == 0;
    // During a recording the heading always says so, whatever else runs.
    const auto displayRun = [&](Glyph glyph, const QString& heading, const QString& detail) {
        if (records && !m_runs.prompt().isEmpty())
            display(Glyph::Pick, Tone::Accent, m_runs.prompt(), tr("A click here cancels."));
        else if (records && recorder.isPaused)
            display(Glyph::Pause, Tone::Warning, tr("Paused"), detail);
        else if (records)
            display(Glyph::Record, Tone::Bad, tr("Recording"), detail);
        else
            display(glyph, Tone::Accent, heading, detail);
    };
    const QString beforeFirstStep = recorder.caller == ToolRunner::callerName
                                        ? tr("Do the job once, then press Stop.")
                                        : tr("for %1").arg(recorder.caller);
    // The other blocks are numbered after these, whenever they run.
    const qsizetype total = Recording{.steps = replay.request.recording.steps}.allSteps().size();
    if (replay.running != 0)
        displayRun(Glyph::Run,
                   replay.running > total ? tr("Replaying")
                                          : tr("Replaying %1 of %2").arg(replay.running).arg(total),
                   replay.instruction);
    else if (isGuiding)
        displayRun(Glyph::Pointer, tr("Step %1 of %2").arg(guidedRun.step).arg(guidedRun.total),
                   guidedRun.instruction);
    else if (!m_runs.isRecording())
        displayRun(Glyph::Pick, m_runs.prompt(), tr("Esc cancels."));
    else
        displayRun(Glyph::Clock, tr("Finishing…"),
                   recorder.lastStep.isEmpty() ? beforeFirstStep : translated(recorder.lastStep));

    for (QPushButton* button : {m_skip, m_help}) {
        button->setVisible(isGuiding && !question);
        button->setEnabled(!guidedRun.helping);
    }
    m_stop->setVisible(m_runs.isAnyRunning());
    m_stop->setEnabled(records || isGuiding || replay.running != 0 || question);
    m_problem->setText(isGuiding ? translated(guidedRun.problem) : translated(m_pointingProblem));
    m_problem->setTone(question ? Tone::Plain : Tone::Warning);
    m_continue->hide();
    m_decline->hide();
    if (question)
        showQuestion(*question);
    m_problem->setVisible(!m_problem->text().isEmpty());
    fitAndShow(isGuiding || (records && !m_runs.prompt().isEmpty()));
}

void RunBar::fitAndShow(bool isWide) {
    // Measuring text loads the fonts, which a host that never shows the bar can do without.
    m_heading->setMinimumHeight(m_stop->sizeHint().height());
    if (!isVisible())
        setScreen(QGuiApplication::screenAt(QCursor::pos()));
    const QRect room = screen()->availableGeometry();
    const int wanted = std::min(isWide ? 720 : 600, room.width());
    layout()->activate();
    setFixedSize(wanted, m_problem->isHidden() ? sizeHint().height() : heightForWidth(wanted));
    if (!isVisible()) {
        move(candidatePositions().first());
        show();
        raise();
    } else if (room.intersects(geometry())) {
        move(std::min(x(), room.right() + 1 - width()), std::min(y(), room.bottom() + 1 - height()));
    }
}

// The first is the top centre, where the bar mostly covers only a title bar.
QList<QPoint> RunBar::candidatePositions() const {
    const QRect room = screen()->availableGeometry();
    const int right = room.right() + 1 - width();
    QList<QPoint> places;
    for (const int left : {(room.left() + right) / 2, right, room.left()})
        places << QPoint(left, room.top()) << QPoint(left, room.bottom() + 1 - height());
    return places;
}

ScreenRect RunBar::areaAt(QPoint place) const {
    const QPoint corner = screen()->geometry().topLeft();
    const qreal scale = devicePixelRatioF();
    return ScreenRect::from({corner + (place - corner) * scale, size() * scale});
}

void RunBar::avoid(const StepGeometry& stepGeometry) {
    const auto obstructionAt = [&](QPoint place) {
        const ScreenRect covered = areaAt(place);
        const auto share = [&](const ScreenRect& area) {
            return area.isEmpty() ? 0.0
                                  : double(area.grown(8).intersected(covered).area()) / double(area.area());
        };
        const auto hides = [&](const ScreenRect& area) { return share(area) > 0 ? 1 + share(area) : 0; };
        // While the pointer is on the bar, it moves only to uncover a target, so that Stop stays within reach.
        return std::pair(hides(stepGeometry.target) + hides(stepGeometry.drop),
                         !underMouse() && share(stepGeometry.window) > 0);
    };
    move(std::ranges::min(QList{pos()} + candidatePositions(), {}, obstructionAt));
}

bool RunBar::event(QEvent* event) {
    if (QList{QEvent::Show, QEvent::Hide, QEvent::Move, QEvent::Resize}.contains(event->type()))
        placed(isVisible() ? areaAt(pos()) : ScreenRect());
    return QWidget::event(event);
}

void RunBar::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), colourOf(m_tone));
    painter.fillRect(rect().adjusted(2, 2, -2, -2), palette().base());
}

void RunBar::mousePressEvent(QMouseEvent* event) {
    m_dragOffset = event->pos();
}

void RunBar::mouseMoveEvent(QMouseEvent* event) {
    move(event->globalPosition().toPoint() - m_dragOffset);
}

} // namespace clawd
