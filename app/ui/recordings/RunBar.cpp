#include "app/ui/recordings/RunBar.h"

#include "recorder/show/Instructions.h"

#include <QGuiApplication>
#include <QMouseEvent>
#include <QPainter>
#include <QPushButton>
#include <QScreen>

namespace clawd {

RunBar::RunBar(RunMonitor& runs, bool onSameDesktop)
    : m_runs(runs), m_skip(new QPushButton(tr("Skip"))), m_help(new QPushButton(tr("Do it for me"))),
      m_stop(makeStopButton(tr("Stop"))) {
    setObjectName("runBar");
    setWindowTitle("clawdcursor bar");
    // It bypasses the window manager, so that not even a full-screen window hides it. The dock type keeps it
    // from being taken for a menu, and Qt::Tool keeps sway from giving it the keyboard.
    setWindowFlags(Qt::Tool | Qt::FramelessWindowHint | Qt::BypassWindowManagerHint | Qt::WindowStaysOnTopHint |
                   Qt::WindowDoesNotAcceptFocus);

    setAttribute(Qt::WA_X11NetWmWindowTypeDock);
    setAttribute(Qt::WA_ShowWithoutActivating);
    m_heading->makeHeading();
    m_heading->setMinimumHeight(m_stop->sizeHint().height());
    m_detail->setObjectName("barDetail");
    m_skip->setObjectName("skip");
    m_help->setObjectName("help");
    m_heading->setObjectName("barHeading");
    m_problem->setContentsMargins(38, 0, 10, 8);
    QVBoxLayout* column = makeColumn(this);
    column->addLayout(makeRow({m_icon, m_heading, m_detail, m_skip, m_help, m_stop}, {12, 5, 5, 5}));
    column->addWidget(m_problem);

    connect(m_skip, &QPushButton::clicked, this,
            [this] { m_runs.ask(GuidedRunController::StepRequest::Skip); });
    connect(m_help, &QPushButton::clicked, this,
            [this] { m_runs.ask(GuidedRunController::StepRequest::Help); });
    connect(m_stop, &QPushButton::clicked, this, [this] { m_runs.stop(); });
    runs.changed.add(this, [this] { showState(); });
    if (onSameDesktop)
        runs.targetFound.add(this, [this](const StepGeometry& stepGeometry) { avoid(stepGeometry); });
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
    if (!m_runs.isAnyRunning() && m_runs.prompt().isEmpty())
        return hide();
    const Recorder::State& recorder = m_runs.recorder();
    const ReplayState& replay = m_runs.replay();
    const GuidedRunState& guidedRun = m_runs.guidedRun();
    const bool records = recorder.phase == Recorder::Phase::Recording;
    const bool isGuiding = guidedRun.step != 0 && replay.running == 0;
    // During a recording the heading always says so, whatever else runs.
    const auto displayRun = [&](Glyph glyph, const QString& heading, const QString& detail) {
        if (records)
            display(Glyph::Record, Tone::Bad, tr("Recording"), detail);
        else
            display(glyph, Tone::Accent, heading, detail);
    };
    if (const Recording& played = replay.request.recording; replay.running != 0)
        displayRun(Glyph::Run, tr("Replaying %1 of %2").arg(replay.running).arg(played.steps.size()),
                   Instructions::forStep(played.steps.at(replay.running - 1), played, {}));
    else if (isGuiding)
        displayRun(Glyph::Pointer, tr("Step %1 of %2").arg(guidedRun.step).arg(guidedRun.total),
                   guidedRun.instruction);
    else if (!m_runs.isRecording())
        displayRun(Glyph::Pick, m_runs.prompt(), tr("Esc cancels."));
    else
        displayRun(Glyph::Clock, tr("Finishing…"),
                   recorder.lastStep.isEmpty() ? tr("for %1").arg(recorder.caller) : recorder.lastStep);

    for (QPushButton* button : {m_skip, m_help}) {
        button->setVisible(isGuiding);
        button->setEnabled(!guidedRun.helping);
    }
    m_stop->setVisible(m_runs.isAnyRunning());
    m_stop->setEnabled(records || isGuiding || replay.running != 0);
    m_problem->setText(guidedRun.problem);
    m_problem->setVisible(isGuiding && !guidedRun.problem.isEmpty());

    if (!isVisible())
        setScreen(QGuiApplication::screenAt(QCursor::pos()));
    const QRect room = screen()->availableGeometry();
    const int wanted = std::min(isGuiding ? 720 : 520, room.width());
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
