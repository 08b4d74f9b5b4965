#pragma once

#include "app/inspect/CallLine.h"
#include "core/base/Mailbox.h"
#include "core/runtime/Dispatcher.h"

namespace clawd {

// Makes the window's tool calls, which pass the gate and are logged like any caller's. Lives on the GUI thread.
class ToolRunner : public QObject {
public:
    explicit ToolRunner(Dispatcher& dispatcher) : m_dispatcher(dispatcher), m_mailbox(this) {}
    ~ToolRunner() override { m_stop.request_stop(); }

    using Done = std::function<void(const ToolReply&)>;
    // In order, up to the first failure; `done` gets the last reply. Calls still running are stopped.
    void run(const QList<ToolCall>& calls, const Done& done);
    // Runs a job that is not a registered tool.
    void run(const ToolSpec& job, const Done& done);
    // `done` is still called, with `stopped`.
    void cancel() { m_stop.request_stop(); }
    bool isBusy() const { return m_busy; }

    static inline const QString callerName = "clawdcursor window";

private:
    void submit(Call call, const QList<ToolCall>& rest, const Done& done);

    Dispatcher& m_dispatcher;
    const Mailbox m_mailbox;
    std::stop_source m_stop;
    quint64 m_generation = 0;
    bool m_busy = false;
};

} // namespace clawd
