#pragma once

#include "app/inspect/Notifier.h"
#include "app/inspect/Preferences.h"
#include "app/inspect/ToolRunner.h"
#include "app/inspect/UiServices.h"
#include "app/inspect/Worker.h"
#include "app/inspect/assistant/Turn.h"

#include <QCoreApplication>

namespace clawd {

// The person's questions and the agent's tasks, in memory only. Each is a job of the dispatcher, so consent,
// Stop and the log apply. Lives on the GUI thread.
class Conversation : public QObject {
    Q_DECLARE_TR_FUNCTIONS(Conversation)

public:
    explicit Conversation(const UiServices& uiServices);
    ~Conversation() override;

    const QList<Turn>& turns() const { return m_turns; }
    bool isBusy() const { return m_runner.isBusy() || m_task; }
    const Preferences& preferences() const { return m_preferences; }
    void setPreferences(const Preferences& preferences);

    void ask(const QString& text);
    void giveTask(const QString& text);
    void answerOffer(quint64 turn, bool accepted);
    // Brings the window forward first.
    void pointAgain(quint64 turn);
    // Ends the question, the task that was given here, and the speech.
    void cancel();
    void clear();

    Notifier<> changed;

    static constexpr qsizetype mostTurns = 50;

private:
    quint64 begin(const QString& asked);
    // Nothing happens if the turn is gone.
    void change(quint64 turn, const std::function<void(Turn&)>& edit);
    Result<AssistantPort*> chosenPlace() const;
    void take(quint64 turn, const AssistantReply& advice);
    void start(Agent& agent, const QString& task);
    void refuse(const QString& asked, const Error& error);
    void follow(const TaskState& state);
    void actOn(quint64 turn, const QString& name,
               const std::function<Status(const Turn&, const Context&)>& work,
               const std::function<void(Turn&)>& done);

    const UiServices& m_uiServices;
    Preferences m_preferences;
    QList<Turn> m_turns;
    quint64 m_lastId = 0;
    std::optional<std::stop_source> m_task;
    ToolRunner m_runner{m_uiServices.dispatcher};
    Worker m_speaker;
};

} // namespace clawd
