#include "app/ui/ApprovalDialog.h"

#include "core/base/Text.h"
#include "core/base/Translation.h"

#include "app/ui/kit/Controls.h"

#include <QApplication>
#include <QButtonGroup>
#include <QFormLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QPainter>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QRadioButton>

namespace clawd {
namespace {

// Twice a second, so that the countdown skips no number.
constexpr Millis countdownInterval = 500ms;

constexpr Millis armingDelay = 700ms;
constexpr QSize pictureRoom(480, 200);

constexpr int scrollingTextLines = 5;

QWidget* scrollingText(const QString& text) {
    auto* view = new QPlainTextEdit(text);
    view->setReadOnly(true);
    view->setTabChangesFocus(true);
    view->setFixedHeight(view->fontMetrics().lineSpacing() * scrollingTextLines + 10);
    return view;
}

// Text from callers and from the screen is never markup.
QLabel* plainLabel(const QString& text) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setText(text);
    return label;
}

QPixmap markedPicture(const ApprovalRequest& request, qreal pixelRatio) {
    QImage picture = request.picture;
    if (!request.marked.isEmpty()) {
        QPainter painter(&picture);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(QColor(0xe5, 0x39, 0x35), 3));
        painter.drawRoundedRect(request.marked.adjusted(-3, -3, 3, 3), 5, 5);
    }
    const QSize room = (pictureRoom * pixelRatio).boundedTo(picture.size());
    QPixmap pixmap = QPixmap::fromImage(picture.scaled(room, Qt::KeepAspectRatio, Qt::SmoothTransformation));
    pixmap.setDevicePixelRatio(pixelRatio);
    return pixmap;
}

} // namespace

ApprovalDialog::ApprovalDialog(const ApprovalRequest& request) : m_deadline(request.deadline) {
    setWindowTitle(tr("Approve this action? - clawdcursor"));
    setWindowFlag(Qt::WindowStaysOnTopHint);
    setMinimumWidth(pictureRoom.width() + 44);

    auto* icon = new IconView(iconOf(Glyph::Warning, Tone::Warning), 32);
    QLabel* heading = plainLabel(request.isForRun ? tr("A run needs your approval")
                                                  : tr("%1 asks for your approval").arg(request.caller));
    QFont font = heading->font();
    font.setPointSizeF(font.pointSizeF() * 1.25);
    font.setBold(true);
    heading->setFont(font);
    auto* top = new QHBoxLayout;
    top->addWidget(icon);
    top->addWidget(heading, 1);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(20, 18, 20, 16);
    layout->setSpacing(12);
    layout->addLayout(top);
    layout->addLayout(makeFacts(request));
    if (!request.picture.isNull()) {
        auto* picture = new QLabel;
        picture->setAccessibleName(tr("Picture of the target"));
        picture->setFrameShape(QFrame::StyledPanel);
        picture->setPixmap(markedPicture(request, devicePixelRatioF()));
        layout->addWidget(picture, 0, Qt::AlignHCenter);
    }
    layout->addLayout(makeScopes(request));
    layout->addLayout(makeButtons());

    m_arming.setSingleShot(true);
    m_arming.setInterval(armingDelay);
    m_arming.callOnTimeout(m_approve, [this] { m_approve->setEnabled(true); });
    m_countdown.callOnTimeout(this, [this] { showTimeLeft(); });
    m_countdown.start(countdownInterval);
    showTimeLeft();
    qApp->installEventFilter(this);
    setFocus();
}

QLayout* ApprovalDialog::makeFacts(const ApprovalRequest& request) {
    auto* facts = new QFormLayout;
    facts->setHorizontalSpacing(14);
    // A long command must be readable to its end, so it scrolls instead of being cut.
    constexpr qsizetype longestLabel = 50;
    const QString action = translated(request.action);
    QStringList subjects;
    for (const QString& line : request.appliesTo)
        subjects << translated(line);
    if (request.action.size() > longestLabel) {
        facts->addRow(tr("Action (%n characters):", nullptr, int(request.action.size())),
                      scrollingText(action));
    } else {
        facts->addRow(tr("Action:"), plainLabel(action));
    }
    if (const QString subject = subjects.join('\n'); request.appliesTo.size() > scrollingTextLines)
        facts->addRow(tr("Applies to:"), scrollingText(subject));
    else if (!subject.isEmpty())
        facts->addRow(tr("Applies to:"), plainLabel(subject));
    if (!request.window.isEmpty())
        facts->addRow(tr("Window:"), plainLabel(request.window));
    facts->addRow(tr("Why it asks:"), plainLabel(translated(request.reason)));
    return facts;
}

QLayout* ApprovalDialog::makeScopes(const ApprovalRequest& request) {
    auto* scopes = new QVBoxLayout;
    scopes->setSpacing(4);
    m_scopes = new QButtonGroup(this);
    const auto offer = [&](Answer answer, const QString& text) {
        auto* choice = new QRadioButton(text);
        choice->setChecked(answer == Answer::Once);
        m_scopes->addButton(choice, int(answer));
        scopes->addWidget(choice);
    };
    offer(Answer::Once, request.isForRun ? tr("Only for this run") : tr("Only this once"));
    if (!request.window.isEmpty())
        offer(Answer::ForWindow, tr("Everything in this window for ten minutes"));
    const auto shortened = [this](const QString& name) {
        return fontMetrics().elidedText(oneLine(name.simplified()), Qt::ElideRight, 220).replace('&', "&&");
    };
    if (!request.isForRun)
        offer(Answer::Always, request.window.isEmpty()
                                  ? tr("Always for this exact command")
                                  : tr("Always for “%1” in this application").arg(shortened(request.control)));
    if (!request.recording.isEmpty())
        offer(Answer::ForRecording,
              tr("Always for this job, “%1”, until it is changed").arg(shortened(request.recording)));
    return scopes;
}

QLayout* ApprovalDialog::makeButtons() {
    m_timeLeft = new QLabel;
    m_timeLeft->setForegroundRole(QPalette::PlaceholderText);
    auto* deny = new QPushButton(tr("Deny"));
    m_approve = new QPushButton(tr("Approve"));
    m_approve->setEnabled(false);
    connect(deny, &QPushButton::clicked, this, &QDialog::reject);
    connect(m_approve, &QPushButton::clicked, this, &QDialog::accept);

    auto* buttons = new QHBoxLayout;
    buttons->addWidget(m_timeLeft, 1);
    for (QPushButton* button : {deny, m_approve}) {
        button->setAutoDefault(false);
        button->setMinimumSize(96, 30);
        buttons->addWidget(button);
    }
    return buttons;
}

void ApprovalDialog::showTimeLeft() {
    const auto left = std::chrono::ceil<std::chrono::seconds>(m_deadline - Clock::now());
    m_timeLeft->setText(tr("Denied in %1 s unless you answer").arg(std::max<qint64>(left.count(), 0)));
}

void ApprovalDialog::showEvent(QShowEvent* event) {
    QDialog::showEvent(event);
    m_arming.start();
}

// From the keyboard: Tab to a button, wait a moment, then Space.
bool ApprovalDialog::eventFilter(QObject* watched, QEvent* event) {
    const auto* widget = qobject_cast<QWidget*>(watched);
    if (event->type() != QEvent::KeyPress || !widget || widget->window() != this)
        return false;
    const bool wasArmed = !m_arming.isActive();
    m_arming.start();
    const int key = static_cast<QKeyEvent*>(event)->key();
    return key == Qt::Key_Return || key == Qt::Key_Enter ||
           ((key == Qt::Key_Space || key == Qt::Key_Select) && !wasArmed);
}

Answer ApprovalDialog::answer() const {
    return result() == Accepted ? Answer(m_scopes->checkedId()) : Answer::Deny;
}

} // namespace clawd
