#include "app/ui/recordings/RunBar.h"

#include "recorder/show/Instructions.h"

#include <QGuiApplication>
#include <QMouseEvent>
#include <QPainter>
#include <QPushButton>
#include <QScreen>

namespace clawd {

RunBar::RunBar(Runs& runs, bool onSameDesktop)
    : m_runs(runs), m_skip(new QPushButton(tr("Skip"))), m_help(new QPushButton(tr("Do it for me"))),
      m_stop(makeStopButton(tr("Stop"))) {
    setObjectName("runBar");
    setWindowTitle("clawdcursor bar");
    // Past the window manager, so that not even a full-screen window hides it. As a dock, it is not taken for a
    // menu.
    // Unless it is a tool, sway gives it the keyboard all the same.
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

    connect(m_skip, &QPushButton::clicked, this, [this] { m_runs.ask(GuidedRunController::Wish::Skip); });
    connect(m_help, &QPushButton::clicked, this, [this] { m_runs.ask(GuidedRunController::Wish::Help); });
    connect(m_stop, &QPushButton::clicked, this, [this] { m_runs.stop(); });
    runs.changed.add(this, [this] { showState(); });
    if (onSameDesktop)
        runs.aimed.add(this, [this](const StepGeometry& stepGeometry) { avoid(stepGeometry); });
}

void RunBar::say(Glyph glyph, Tone tone, const QString& heading, const QString& detail) {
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
    const GuidedRunState& lesson = m_runs.lesson();
    const bool records = recorder.phase == Recorder::Phase::Recording;
    const bool teaches = lesson.step != 0 && replay.running == 0;
    // Whatever else runs, it says that input is being recorded.
    const auto sayStep = [&](Glyph glyph, const QString& heading, const QString& detail) {
        say(records ? Glyph::Record : glyph, records ? Tone::Bad : Tone::Accent,
            records ? tr("Recording") : heading, detail);
    };
    if (const Recording& played = replay.request.recording; replay.running != 0)
        sayStep(Glyph::Run, tr("Replaying %1 of %2").arg(replay.running).arg(played.steps.size()),
                Instructions::forStep(played.steps.at(replay.running - 1), played, {}));
    else if (teaches)
        sayStep(Glyph::Pointer, tr("Step %1 of %2").arg(lesson.step).arg(lesson.total), lesson.instruction);
    else if (!m_runs.isRecording())
        sayStep(Glyph::Pick, m_runs.prompt(), tr("Esc cancels."));
    else
        sayStep(Glyph::Clock, tr("Finishing…"),
                recorder.sentences.isEmpty() ? tr("for %1").arg(recorder.caller) : recorder.sentences.last());

    for (QPushButton* button : {m_skip, m_help}) {
        button->setVisible(teaches);
        button->setEnabled(!lesson.helping);
    }
    m_stop->setVisible(m_runs.isAnyRunning());
    m_stop->setEnabled(records || teaches || replay.running != 0);
    m_problem->setText(lesson.problem);
    m_problem->setVisible(teaches && !lesson.problem.isEmpty());

    if (!isVisible())
        setScreen(QGuiApplication::screenAt(QCursor::pos()));
    const QRect room = screen()->availableGeometry();
    const int wanted = std::min(teaches ? 720 : 520, room.width());
    layout()->activate();
    setFixedSize(wanted, m_problem->isHidden() ? sizeHint().height() : heightForWidth(wanted));
    if (!isVisible()) {
        move(berths().first());
        show();
        raise();
    } else if (room.intersects(geometry())) {
        move(std::min(x(), room.right() + 1 - width()), std::min(y(), room.bottom() + 1 - height()));
    }
}

// At the top it mostly lies on a title bar.
QList<QPoint> RunBar::berths() const {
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
    const auto harmAt = [&](QPoint place) {
        const ScreenRect covered = areaAt(place);
        const auto share = [&](const ScreenRect& area) {
            return area.isEmpty() ? 0.0
                                  : double(area.grown(8).intersected(covered).area()) / double(area.area());
        };
        const auto hides = [&](const ScreenRect& area) { return share(area) > 0 ? 1 + share(area) : 0; };
        // Stop must not run from the pointer for the sake of a corner of the window.
        return std::pair(hides(stepGeometry.target) + hides(stepGeometry.drop),
                         !underMouse() && share(stepGeometry.window) > 0);
    };
    move(std::ranges::min(QList{pos()} + berths(), {}, harmAt));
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
    m_grip = event->pos();
}

void RunBar::mouseMoveEvent(QMouseEvent* event) {
    move(event->globalPosition().toPoint() - m_grip);
}

} // namespace clawd
