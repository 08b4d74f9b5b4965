#include "app/inspect/assistant/Conversation.h"

namespace clawd {

namespace {

// Notes whether an error came from the model, as opposed to the desktop.
struct WatchedModel : LanguageModel {
    explicit WatchedModel(LanguageModel& watched) : model(watched) {}

    Result<Completion> complete(const Prompt& prompt, const Context& context) override {
        auto completion = model.complete(prompt, context);
        hasFailed = !completion && completion.error().code != ErrorCode::Stopped;
        // The hint is dropped, since it names command-line flags.
        return hasFailed ? Error{completion.error().code, completion.error().message} : completion;
    }

    LanguageModel& model;
    bool hasFailed = false;
};

Pictures picturesNamed(const QString& setting) {
    if (setting == "none")
        return Pictures::None;
    if (setting == "text")
        return Pictures::OnlyText;
    return setting == "screens" ? Pictures::Screens : Pictures::Window;
}

std::optional<Error> failureIn(const ToolReply& reply) {
    return reply.failure ? std::optional(Error{*reply.failure, reply.text}) : std::nullopt;
}

} // namespace

Conversation::Conversation(const UiServices& uiServices) : m_uiServices(uiServices) {
    for (Agent* agent : {&uiServices.assistant.agent, &uiServices.assistant.runtimeAgent})
        agent->listen([this, mailbox = Mailbox(this)](const TaskState& state) {
            mailbox.post([this, state] { follow(state); });
        });
}

Conversation::~Conversation() {
    m_uiServices.assistant.agent.listen({});
    m_uiServices.assistant.runtimeAgent.listen({});
    cancel();
}

void Conversation::setPreferences(const Preferences& preferences) {
    m_preferences = preferences;
    changed();
}

quint64 Conversation::begin(const QString& asked) {
    if (m_turns.size() == mostTurns)
        m_turns.removeFirst();
    m_turns << Turn{++m_lastId, asked};
    return m_lastId;
}

void Conversation::change(quint64 turn, const std::function<void(Turn&)>& edit) {
    if (const auto found = std::ranges::find(m_turns, turn, &Turn::id); found != m_turns.end())
        edit(*found);
    changed();
}

Result<AssistantPort*> Conversation::chosenPlace() const {
    // What was meant for a private desktop must never happen on the real one.
    if (m_preferences.computerUse == "private" && m_uiServices.privateName.isEmpty())
        return Error{
            ErrorCode::Busy,
            tr("The private desktop is not running. If it has ended, saving the settings starts it again.")};
    return m_preferences.computerUse == "runtime" ? &m_uiServices.assistant.runtime
                                                  : &m_uiServices.assistant.desktop;
}

void Conversation::ask(const QString& text) {
    if (isBusy())
        return;
    cancel();
    Question question{text};
    question.pictures = picturesNamed(m_preferences.assistantPictures);
    for (const Turn& turn : std::as_const(m_turns))
        if (turn.isAnswered)
            question.earlier.append({turn.asked, turn.advice.text});
    const quint64 id = begin(text);
    question.onText = [this, id, mailbox = Mailbox(this)](const QString& sofar) {
        mailbox.post([this, id, sofar] { change(id, [&](Turn& turn) { turn.advice.text = sofar; }); });
    };

    const auto place = chosenPlace();
    const auto model = std::make_shared<WatchedModel>(m_uiServices.assistant.model);
    const auto advice = std::make_shared<AssistantReply>();
    const auto work = [question, place, model, advice](const Arguments&,
                                                       const Context& context) -> Result<ToolReply> {
        TRY(place);
        TRY_SET(*advice, answerQuestion(question, **place, *model, context));
        return ToolReply("The assistant answered.");
    };
    m_runner.run(ToolSpec{.name = "ask", .run = work, .traits = ToolTrait::LongRunning},
                 [this, id, model, advice](const ToolReply& reply) {
                     change(id, [&](Turn& turn) {
                         turn.isRunning = false;
                         turn.problem = failureIn(reply);
                         turn.modelFailed = model->hasFailed;
                     });
                     if (!reply.failure)
                         take(id, *advice);
                 });
    change(id, [&](Turn& turn) { turn.place = place.valueOr(nullptr); });
}

void Conversation::take(quint64 turn, const AssistantReply& advice) {
    QString spoken;
    change(turn, [&](Turn& answered) {
        answered.isAnswered = true;
        answered.advice = advice;
        answered.offer = advice.toType ? Turn::Offer::Open : Turn::Offer::None;
        spoken = answered.spokenText();
    });
    if (!m_preferences.speakReplies || spoken.isEmpty())
        return;
    m_speaker.run([&voice = m_uiServices.assistant.voice,
                   spoken](const Context& context) { return voice.say(spoken, true, context); },
                  [this, turn](const Status& said) {
                      if (!said && said.error().code != ErrorCode::Stopped)
                          change(turn, [&](Turn& unspoken) { unspoken.problem = said.error(); });
                  });
}

void Conversation::giveTask(const QString& text) {
    if (isBusy())
        return;
    const auto place = chosenPlace();
    if (!place)
        return refuse(text, place.error());
    if (*place == &m_uiServices.assistant.runtime)
        return start(m_uiServices.assistant.runtimeAgent, text);
    // A task begins at the active window, which is ours while the person writes it.
    const auto work = [&desktop = m_uiServices.assistant.desktop](const Arguments&,
                                                                  const Context& context) -> Result<ToolReply> {
        TRY(desktop.returnFocus(context));
        return ToolReply("The application has the keyboard.");
    };
    m_runner.run(ToolSpec{.name = "return_focus", .kind = ToolSpec::Kind::Arranges, .run = work},
                 [this, text](const ToolReply& reply) {
                     if (reply.failure)
                         return refuse(text, {*reply.failure, reply.text});
                     start(m_uiServices.assistant.agent, text);
                 });
    changed();
}

void Conversation::start(Agent& agent, const QString& task) {
    const auto started = agent.start(task, false, {"window", "clawdcursor window"});
    if (!started)
        return refuse(task, started.error());
    m_task = *started;
    changed();
}

void Conversation::refuse(const QString& asked, const Error& error) {
    change(begin(asked), [&](Turn& turn) {
        turn.isRunning = false;
        turn.problem = error;
    });
}

// Other callers' tasks show too.
void Conversation::follow(const TaskState& state) {
    const bool isRunning = state.outcome == TaskState::Outcome::Running;
    if (!isRunning)
        m_task.reset();
    const auto known = std::ranges::find_if(
        m_turns, [&](const Turn& turn) { return turn.task && turn.task->began == state.began; });
    if (known == m_turns.end() && !Permission::hasConsent())
        return changed();
    change(known == m_turns.end() ? begin({}) : known->id, [&](Turn& turn) {
        turn.asked = state.task;
        turn.task = state;
        turn.isRunning = isRunning;
    });
}

void Conversation::actOn(quint64 turn, const QString& name,
                         const std::function<Status(const Turn&, const Context&)>& work,
                         const std::function<void(Turn&)>& done) {
    const auto found = std::ranges::find(m_turns, turn, &Turn::id);
    if (isBusy() || found == m_turns.end() || !found->advice.marked)
        return;
    found->problem.reset();
    const auto job = [work, copy = *found](const Arguments&, const Context& context) -> Result<ToolReply> {
        TRY(work(copy, context));
        return ToolReply("Done, as the person asked.");
    };
    m_runner.run(
        ToolSpec{.name = name, .kind = ToolSpec::Kind::Acts, .run = job, .traits = ToolTrait::LongRunning},
        [this, turn, done](const ToolReply& reply) {
            change(turn, [&](Turn& acted) {
                acted.problem = failureIn(reply);
                done(acted);
            });
        });
}

void Conversation::answerOffer(quint64 turn, bool accepted) {
    if (isBusy())
        return;
    if (accepted)
        actOn(
            turn, "type_reply",
            [](const Turn& offered, const Context& context) {
                return offered.place->type(*offered.advice.marked, offered.advice.toType.value_or(""), context);
            },
            [](Turn& typed) { typed.offer = typed.problem ? Turn::Offer::Open : Turn::Offer::Typed; });
    change(turn,
           [&](Turn& answered) { answered.offer = accepted ? Turn::Offer::Typing : Turn::Offer::Declined; });
}

void Conversation::pointAgain(quint64 turn) {
    actOn(
        turn, "point_again",
        [](const Turn& pointed, const Context& context) {
            return pointed.place->point(*pointed.advice.marked, true, context);
        },
        [](Turn& pointed) {
            if (!pointed.problem)
                pointed.advice.notShown.reset();
        });
    changed();
}

void Conversation::cancel() {
    m_runner.cancel();
    if (m_task)
        m_task->request_stop();
    m_speaker.cancel();
    if (m_preferences.speakReplies)
        m_uiServices.assistant.voice.hush();
}

void Conversation::clear() {
    cancel();
    m_turns.clear();
    changed();
}

} // namespace clawd
