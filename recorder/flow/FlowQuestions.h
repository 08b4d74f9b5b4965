#pragma once

#include "core/base/Context.h"

#include <mutex>

namespace clawd {

struct FlowQuestion {
    enum class Kind {
        Task, // The person does something, and says when they are done.
        Text,
        Secret,
        NewDialog, // Whether they want to show how a dialog is answered.
        Watching,  // They are answering it, and that is being recorded.
    };

    Kind kind = Kind::Task;
    QString flow; // The name of the one that asks.
    QString text; // For the last two kinds, the dialog's title.
    int serial = 0;

    bool wantsValue() const { return kind == Kind::Text || kind == Kind::Secret; }
};

// The question of a flow that waits for the person. Safe to use from any thread.
class FlowQuestions {
public:
    // Blocks the job. Gives nothing if `isOver` has ended the wait, and fails if the person declines or is
    // late.
    Result<std::optional<QString>> ask(FlowQuestion question, Millis timeout, const Context& context,
                                       const std::function<bool()>& isOver = {});

    std::optional<FlowQuestion> pending() const;
    // Without a text, the person declines. False if that question is no longer waiting.
    bool answer(int serial, const std::optional<QString>& text);

    // Called on the job's thread whenever `pending` changes. Set it before any job runs.
    void listen(std::function<void()> listener) { m_listener = std::move(listener); }

private:
    mutable std::mutex m_mutex;
    std::optional<FlowQuestion> m_pending;
    std::optional<QString> m_answer;
    int m_lastSerial = 0;
    std::function<void()> m_listener = [] {};
};

} // namespace clawd
