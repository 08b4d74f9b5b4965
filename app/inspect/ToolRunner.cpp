#include "app/inspect/ToolRunner.h"

namespace clawd {

void ToolRunner::run(const QList<ToolCall>& calls, const Done& done) {
    submit({.tool = calls.first().tool, .arguments = calls.first().arguments}, calls.mid(1), done);
}

void ToolRunner::run(const ToolSpec& job, const Done& done) {
    submit({.tool = job.name, .unlisted = job}, {}, done);
}

void ToolRunner::submit(Call call, const QList<ToolCall>& rest, const Done& done) {
    cancel();
    m_busy = true;
    const auto take = [this, done, rest, generation = ++m_generation](const ToolReply& reply) {
        if (generation != m_generation)
            return;
        if (!reply.failure && !rest.isEmpty() && !m_stop.stop_requested())
            return run(rest, done);
        m_busy = false;
        done(reply);
    };
    call.caller = {"window", callerName};
    m_stop = m_dispatcher.submit(std::move(call), [take, mailbox = m_mailbox](const ToolReply& reply) {
        mailbox.post([take, reply] { take(reply); });
    });
}

} // namespace clawd
