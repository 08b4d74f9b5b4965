#pragma once

#include "core/ports/platform/Console.h"

namespace clawd::win {

// Ctrl+C, the closing of the console, signing out, WM_CLOSE as `taskkill` and QProcess::terminate send it, and
// the end of the parent that started us with native::endWithParent.
class ConsoleEndRequests : public EndRequests {
public:
    void catchRequests(Kinds kinds) override;
    void stopCatching() override;
    void raise() override;
    bool hasArrived() const override;
    void onArrival(QObject* owner, std::function<void()> handler) override;

    // Call it once, as the process starts.
    static void followParent();

private:
    Subscription m_window;
};

class ConsoleTerminal : public Terminal {
public:
    bool isInteractive() const override;
    void discardTypedInput() override;
    Subscription hideTyping() override;
    void onInput(QObject* owner, std::function<void(const QByteArray&)> handler) override;
};

// UTF-8 without changed line ends, and streams that children do not inherit.
void prepareStandardStreams();

} // namespace clawd::win
