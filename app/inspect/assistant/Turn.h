#pragma once

#include "core/agent/TaskState.h"
#include "core/agent/assistant/QuestionAnswering.h"

namespace clawd {

// A question with its reply, or a task with its steps.
struct Turn {
    enum class Offer { None, Open, Typing, Typed, Declined };

    quint64 id = 0;
    QString asked;
    bool isRunning = true;
    std::optional<Error> problem;
    bool modelFailed = false; // Its settings may be the cause.

    bool isAnswered = false;
    AssistantReply advice;
    AssistantPort* place = nullptr; // Where it was asked, whatever is chosen later.
    Offer offer = Offer::None;

    std::optional<TaskState> task;

    // The reply without its fences, and without the block that is on offer.
    QString shownText() const;
    // Without any code.
    QString spokenText() const;
};

} // namespace clawd
