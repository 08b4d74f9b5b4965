#pragma once

#include "core/ports/platform/Console.h"

namespace clawd {

// SIGINT, SIGTERM and SIGHUP.
class PosixEndRequests : public EndRequests {
public:
    void catchRequests(Kinds kinds) override;
    void stopCatching() override;
    void raise() override;
    bool hasArrived() const override;
    void onArrival(QObject* owner, std::function<void()> handler) override;

    // Readable once a request has arrived; -1 until requests are caught.
    static int descriptor();

private:
    QList<int> m_caught;
};

class PosixTerminal : public Terminal {
public:
    bool isInteractive() const override;
    void discardTypedInput() override;
    Subscription hideTyping() override;
    void onInput(QObject* owner, std::function<void(const QByteArray&)> handler) override;
};

} // namespace clawd
