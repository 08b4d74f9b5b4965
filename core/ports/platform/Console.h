#pragma once

#include "core/base/Context.h"

#include <QObject>

namespace clawd {

// The system's requests that this process should end, such as Ctrl+C at the terminal.
class EndRequests {
public:
    virtual ~EndRequests() = default;

    enum class Kinds { Interrupts, InterruptsAndHangUp };
    // From now on these requests are only noted, and no longer end the process.
    virtual void catchRequests(Kinds kinds) = 0;
    virtual void stopCatching() = 0;

    // Makes a request as if the system had. From any thread.
    virtual void raise() = 0;
    virtual bool hasArrived() const = 0;
    // Calls the handler once, from the owner's event loop, even for a request that has already arrived.
    virtual void onArrival(QObject* owner, std::function<void()> handler) = 0;
};

// This process's standard input, and the terminal behind it if there is one.
class Terminal {
public:
    virtual ~Terminal() = default;

    // Whether a person can be asked a question.
    virtual bool isInteractive() const = 0;
    virtual void discardTypedInput() = 0;
    // What is typed is not shown while the result lives.
    virtual Subscription hideTyping() = 0;
    // Passes input on as it arrives, from the owner's event loop. The last call, at its end, passes no bytes.
    virtual void onInput(QObject* owner, std::function<void(const QByteArray&)> handler) = 0;
};

} // namespace clawd
