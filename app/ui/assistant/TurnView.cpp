#include "app/ui/assistant/TurnView.h"

#include "app/ui/kit/Icons.h"
#include "app/ui/kit/Theme.h"

#include <QFontDatabase>
#include <QPainter>
#include <QPlainTextEdit>
#include <QPushButton>

namespace clawd {

namespace {

Label* makeParagraph(const QString& name, Tone tone) {
    auto* label = new Label({}, tone, Label::Fit::Wrap);
    label->setObjectName(name);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    // A long word must not widen the pane.
    label->setMinimumWidth(1);
    return label;
}

void showText(Label* label, const QString& text) {
    label->setText(text);
    label->setVisible(!text.isEmpty());
}

} // namespace

TurnView::TurnView(Session& session, quint64 turn)
    : m_conversation(session.conversation), m_asked(makeParagraph("asked", Tone::Plain)),
      m_reply(makeParagraph("reply", Tone::Plain)), m_place(makeParagraph("place", Tone::Quiet)),
      m_offered(new QPlainTextEdit), m_problem(makeParagraph("trouble", Tone::Bad)),
      m_footer(makeParagraph("footer", Tone::Quiet)) {
    const auto button = [this](const QString& name, const QString& text, const std::function<void()>& pressed) {
        auto* made = new QPushButton(text);
        made->setObjectName(name);
        connect(made, &QPushButton::clicked, this, pressed);
        return made;
    };
    m_accept = button("acceptTyping", tr("Type it"),
                      [&session, turn] { session.conversation.answerOffer(turn, true); });
    m_decline =
        button("declineTyping", tr("No"), [&session, turn] { session.conversation.answerOffer(turn, false); });
    m_again =
        button("pointAgain", tr("Point at it"), [&session, turn] { session.conversation.pointAgain(turn); });
    m_showMe = button("showLesson", tr("Show me"), [&session, turn] {
        for (const Turn& one : session.conversation.turns())
            if (const auto lesson = one.advice.lesson; one.id == turn && lesson)
                return session.lessonWanted(lesson->guide, lesson->flow);
    });
    m_setUp = button("setUpModel", tr("Choose a model…"), [&session] { session.settingsWanted("modelPage"); });
    m_accept->setIcon(iconOf(Glyph::Keyboard));
    m_again->setIcon(iconOf(Glyph::Pointer, Tone::Accent));

    m_asked->setContentsMargins(10, 7, 10, 7);
    m_closeUp->setObjectName("closeUp");
    m_closeUp->setMinimumWidth(1);
    m_closeUp->setFrameShape(QFrame::StyledPanel);
    m_offered->setObjectName("offered");
    m_offered->setAccessibleName(tr("Text to type"));
    m_offered->setReadOnly(true);
    m_offered->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    m_steps->setSpacing(3);
    QFont small = m_footer->font();
    small.setPointSizeF(small.pointSizeF() * 0.88);
    m_footer->setFont(small);

    auto* answer = new QVBoxLayout;
    answer->setContentsMargins(10, 8, 4, 0);
    answer->setSpacing(6);
    answer->addLayout(m_steps);
    for (QWidget* part : QList<QWidget*>{m_reply, m_closeUp, m_place, m_offered, m_problem})
        answer->addWidget(part, 0, part == m_closeUp ? Qt::AlignLeft : Qt::Alignment());
    answer->addLayout(makeRow({m_accept, m_decline, m_again, m_showMe, m_setUp, nullptr}, {}));
    answer->addWidget(m_footer);
    QVBoxLayout* column = makeColumn(this);
    column->addWidget(m_asked);
    column->addLayout(answer);
}

void TurnView::paintEvent(QPaintEvent* /*event*/) {
    QColor tint = colourOf(Tone::Accent);
    tint.setAlpha(34);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(tint);
    painter.drawRoundedRect(m_asked->geometry(), 8, 8);
}

void TurnView::present(const Turn& turn) {
    m_asked->setText(turn.asked);
    showText(m_reply, turn.task ? turn.task->summary : turn.shownText());
    const bool wasStopped = turn.problem && turn.problem->code == ErrorCode::Stopped;
    m_problem->setTone(wasStopped ? Tone::Quiet : Tone::Bad);
    const QString problem = turn.problem ? turn.problem->sentence() : QString();
    showText(m_problem, wasStopped ? tr("Stopped") : problem);
    m_setUp->setVisible(turn.modelFailed);
    showText(m_footer, turn.task ? footerOf(*turn.task) : footerOf(turn));
    presentAdvice(turn);
    if (turn.task)
        presentTask(*turn.task);
}

void TurnView::presentAdvice(const Turn& turn) {
    const AssistantReply& advice = turn.advice;
    const bool isOffered = turn.offer == Turn::Offer::Open || turn.offer == Turn::Offer::Typing;
    const bool hasOverlay = !advice.notShown || advice.notShown->code == ErrorCode::Covered;
    m_closeUp->setVisible((advice.notShown || isOffered) && !advice.closeUp.isNull());
    if (std::exchange(m_closeUpKey, advice.closeUp.cacheKey()) != advice.closeUp.cacheKey()) {
        QPixmap picture = QPixmap::fromImage(advice.closeUp);
        picture.setDevicePixelRatio(std::max({picture.width() / 280.0, picture.height() / 200.0, 1.0}));
        m_closeUp->setPixmap(picture);
    }

    // The place is named by what is there, never by the model's label.
    const MarkedTarget marked = advice.marked.value_or(MarkedTarget());
    const QString window =
        marked.window.title.isEmpty() ? marked.window.process : marked.window.title.simplified().left(80);
    QStringList lines;
    if (!window.isEmpty())
        lines << (marked.elementLabel.isEmpty() ? tr("In “%1”").arg(window)
                                                : tr("%1 in “%2”").arg(marked.elementLabel, window));
    if (advice.notShown && advice.notShown->code != ErrorCode::Unsupported)
        lines << (hasOverlay ? tr("Another window covers it.") : advice.notShown->message);
    if (advice.lesson)
        lines << tr("The job “%1”").arg(advice.lesson->flow);
    showText(m_place, lines.join('\n'));

    const QString text = advice.toType.value_or("");
    m_offered->setVisible(!text.isEmpty());
    if (m_offered->document()->isEmpty() && !text.isEmpty()) {
        m_offered->setPlainText(text);
        const int rows = std::clamp(int(text.count('\n') + text.size() / 32) + 1, 1, 8);
        m_offered->setFixedHeight(rows * m_offered->fontMetrics().lineSpacing() + 14);
    }
    m_accept->setText(text.isEmpty() ? tr("Click there") : tr("Type it"));
    m_accept->setVisible(isOffered);
    m_decline->setVisible(isOffered);
    m_showMe->setVisible(advice.lesson.has_value());
    m_again->setVisible(advice.marked && hasOverlay && !advice.toType);
    for (QPushButton* button : {m_accept, m_decline, m_again, m_showMe})
        button->setEnabled(!m_conversation.isBusy());
}

void TurnView::presentTask(const TaskState& task) {
    m_reply->setTone(task.succeeded() || task.outcome == TaskState::Outcome::Aborted ? Tone::Plain : Tone::Bad);
    for (int index = 0; index < task.steps.size(); ++index) {
        const TaskStep& step = task.steps[index];
        if (index == m_steps->count()) {
            const Tone toneIfDone = step.result == "unverified" ? Tone::Warning : Tone::Good;
            const Tone tone = step.hasFailed() ? Tone::Bad : toneIfDone;
            QHBoxLayout* row = makeRow({}, {});
            row->addWidget(new IconView(iconOf(tone == Tone::Good ? Glyph::Good : Glyph::Warning, tone), 16), 0,
                           Qt::AlignTop);
            row->addWidget(makeParagraph("taskStep", Tone::Plain), 1);
            m_steps->addLayout(row);
        }
        // A secret is taken out of earlier steps once it is known.
        static_cast<QLabel*>(m_steps->itemAt(index)->layout()->itemAt(1)->widget())
            ->setText(step.hasFailed() ? step.description + ": " + step.result : step.description);
    }
}

QString TurnView::footerOf(const Turn& turn) {
    if (turn.isRunning)
        return turn.advice.text.isEmpty() ? tr("Asking the model…") : QString();
    QStringList parts;
    if (turn.advice.isCutOff)
        parts << tr("The reply was cut off");
    if (turn.offer == Turn::Offer::Typed || turn.offer == Turn::Offer::Declined)
        parts << (turn.offer == Turn::Offer::Typed ? tr("Done") : tr("Declined"));
    if (turn.advice.tokens > 0)
        parts << tr("Tokens: %L1").arg(turn.advice.tokens);
    return parts.join(" · ");
}

QString TurnView::footerOf(const TaskState& task) {
    using enum TaskState::Outcome;
    const QMap<TaskState::Outcome, QString> outcomes{{Running, task.doing + "…"},
                                                     {Verified, tr("Done, and seen to have worked")},
                                                     {Unverified, tr("Done, but not verified")},
                                                     {Aborted, tr("Stopped")}};
    const QStringList stages{tr("Stage 1: no model"), tr("Stage 2: text"), tr("Stage 3: pictures")};
    QStringList lines{outcomes.value(task.outcome, tr("Not done")),
                      QStringList{stages.value(task.stage - 1), tr("Model calls: %1").arg(task.modelCalls),
                                  tr("Tokens: %L1").arg(task.inputTokens + task.outputTokens)}
                          .join(" · ")};
    if (!task.savedAs.isEmpty())
        lines << tr("Saved as the recording “%1”").arg(task.savedAs);
    return lines.join('\n');
}

} // namespace clawd
