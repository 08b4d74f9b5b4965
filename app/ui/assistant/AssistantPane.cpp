#include "app/ui/assistant/AssistantPane.h"

#include "app/ui/assistant/TurnView.h"

#include <QLineEdit>
#include <QProgressBar>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>
#include <QShortcut>
#include <QToolButton>

#include <cmath>

namespace clawd {

AssistantPane::AssistantPane(Session& session) : m_session(session), m_input(new QLineEdit) {
    m_content = new ContentOrReason(makeTranscript());
    m_input->setObjectName("question");
    m_input->setPlaceholderText(tr("Ask, or give a task…"));
    m_input->setAccessibleName(m_input->placeholderText());
    m_input->setMaxLength(Question::longest);
    m_input->setMinimumHeight(30);
    m_notice->setObjectName("notice");
    m_message->setObjectName("talkProblem");
    setFocusProxy(m_input);

    QVBoxLayout* column = makeColumn(this);
    column->addWidget(m_content, 1);
    column->addWidget(m_message);
    column->addLayout(makeRow({m_notice}, {10, 6, 10, 0}));
    column->addLayout(makeRow({m_input}, {8, 5, 8, 0}));
    column->addLayout(makeControls());

    connect(m_input, &QLineEdit::returnPressed, this, [this] { send(false); });
    connect(m_input, &QLineEdit::textChanged, this, [this] { showControls(); });
    new QShortcut(
        QKeySequence("Ctrl+Return"), m_input, this, [this] { send(true); }, Qt::WidgetShortcut);
    session.conversation.changed.add(this, [this] { showTurns(); });
    session.talk.changed.add(this, [this] {
        m_message->say(Tone::Warning, {});
        showControls();
    });
    session.talk.failed.add(this, [this](const QString& text) { m_message->say(Tone::Warning, text); });
    showTurns();
}

QWidget* AssistantPane::makeTranscript() {
    auto* sheet = new QWidget;
    m_turns = new QVBoxLayout(sheet);
    m_turns->setContentsMargins(10, 10, 10, 10);
    m_turns->setSpacing(14);
    m_turns->addStretch(1);

    auto* area = new QScrollArea;
    area->setAccessibleName(tr("Conversation"));
    area->setFrameShape(QFrame::NoFrame);
    area->setBackgroundRole(QPalette::Base);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setWidgetResizable(true);
    area->setWidget(sheet);
    // It follows a growing reply, unless the person has scrolled away.
    QScrollBar* bar = area->verticalScrollBar();
    connect(bar, &QScrollBar::actionTriggered, this,
            [this, bar] { m_followsEnd = bar->sliderPosition() == bar->maximum(); });
    connect(bar, &QScrollBar::rangeChanged, this, [this, bar] {
        if (m_followsEnd)
            bar->setValue(bar->maximum());
    });
    return area;
}

QLayout* AssistantPane::makeControls() {
    const auto tool = [this](const QString& name, Glyph glyph, const QString& text) {
        auto* action = new QAction(iconOf(glyph), text, this);
        action->setObjectName(name);
        return makeToolButton(action, Qt::ToolButtonIconOnly);
    };
    const auto button = [this](const QString& name, const QString& text, const QString& tip,
                               const std::function<void()>& pressed) {
        auto* made = new QPushButton(text);
        made->setObjectName(name);
        made->setToolTip(tip);
        connect(made, &QPushButton::clicked, this, pressed);
        return made;
    };
    m_talk = tool("talk", Glyph::Microphone, tr("Hold to talk"));
    connect(m_talk, &QToolButton::pressed, this, [this] { m_session.talk.press(); });
    connect(m_talk, &QToolButton::released, this, [this] { m_session.talk.release(); });
    m_clear = tool("newChat", Glyph::Trash, tr("Forget the conversation"));
    connect(m_clear, &QToolButton::clicked, this, [this] { m_session.conversation.clear(); });
    m_level = new QProgressBar;
    m_level->setAccessibleName(tr("Loudness"));
    m_level->setTextVisible(false);
    m_level->setFixedSize(70, 8);
    m_task = button("giveTask", tr("Do it"), tr("Give it to the agent as a task (Ctrl+Enter)"),
                    [this] { send(true); });
    m_ask = button("ask", tr("Ask"), tr("Ask about what is on the screen (Enter)"), [this] { send(false); });
    m_cancel = button("cancelTurn", tr("Cancel"), {}, [this] {
        m_session.talk.cancel();
        m_session.conversation.cancel();
    });
    QHBoxLayout* row = makeRow({m_talk, m_level, m_clear, nullptr, m_task, m_ask, m_cancel}, {6, 6, 8, 8});
    row->setSpacing(4);
    return row;
}

void AssistantPane::send(bool asTask) {
    if (!(asTask ? m_task : m_ask)->isEnabled())
        return;
    const QString text = m_input->text().trimmed();
    m_input->clear();
    m_input->setFocus();
    m_followsEnd = true;
    asTask ? m_session.conversation.giveTask(text) : m_session.conversation.ask(text);
}

void AssistantPane::showTurns() {
    const QList<Turn>& turns = m_session.conversation.turns();
    while (!m_views.isEmpty() && (turns.isEmpty() || m_views.firstKey() < turns.first().id))
        delete m_views.take(m_views.firstKey());
    for (const Turn& turn : turns) {
        TurnView*& view = m_views[turn.id];
        if (!view) {
            view = new TurnView(m_session, turn.id);
            m_turns->insertWidget(m_turns->count() - 1, view);
        }
        view->present(turn);
    }
    const Preferences& preferences = m_session.conversation.preferences();
    const EmptyReason invitation{Glyph::Chat, tr("Ask about what is on the screen"),
                                 tr("From any application, press %1 to write, or hold %2 to talk.")
                                     .arg(preferences.askKey.text(), preferences.talkKey.text())};
    m_content->explain(turns.isEmpty() ? std::optional(invitation) : std::nullopt);
    showControls();
}

void AssistantPane::showControls() {
    const Conversation& conversation = m_session.conversation;
    const PushToTalk::Phase phase = m_session.talk.phase();
    const bool isBusy = conversation.isBusy() || phase != PushToTalk::Phase::Idle;
    const bool maySend = !isBusy && !m_input->text().trimmed().isEmpty();
    m_ask->setEnabled(maySend);
    m_ask->setVisible(!isBusy);
    m_task->setEnabled(maySend);
    m_task->setVisible(!isBusy);
    m_cancel->setVisible(isBusy);
    m_talk->setEnabled(!conversation.isBusy());
    m_clear->setEnabled(!isBusy && !conversation.turns().isEmpty());
    const bool listens = phase == PushToTalk::Phase::Listening;
    m_level->setVisible(listens);
    m_level->setValue(int(std::sqrt(m_session.talk.level()) * 100));
    m_notice->setTone(listens ? Tone::Bad : Tone::Quiet);
    m_notice->setText(notice());
}

// Tells the person what a question will send to the model, before it is sent.
QString AssistantPane::notice() const {
    switch (m_session.talk.phase()) {
    case PushToTalk::Phase::Opening:
        return tr("Opening the microphone…");
    case PushToTalk::Phase::Listening:
        return tr("Listening. Let go to ask.");
    case PushToTalk::Phase::Transcribing:
        return tr("Transcribing…");
    case PushToTalk::Phase::Idle:
        break;
    }
    const Preferences& preferences = m_session.conversation.preferences();
    if (preferences.assistantPictures == "none")
        return tr("Sends the front window's name, and no picture.");
    if (preferences.assistantPictures == "text")
        return tr("Sends the front window's text, and no picture.");
    if (preferences.computerUse == "runtime")
        return tr("Sends a picture of the runtime's front window.");
    return preferences.assistantPictures == "screens"
               ? tr("Sends a picture of every screen, and the front window's text.")
               : tr("Sends a picture of the front window, and its text.");
}

} // namespace clawd
