#include "app/inspect/ToolRunner.h"

namespace clawd {

void ToolRunner::run(const QList<ToolCall>& calls, const Done& done) {
    cancel();
    m_busy = true;
    const auto take = [this, done, rest = calls.mid(1), generation = ++m_generation](const ToolReply& reply) {
        if (generation != m_generation)
            return;
        if (!reply.failure && !rest.isEmpty() && !m_stop.stop_requested())
            return run(rest, done);
        m_busy = false;
        done(reply);
    };
    m_stop = m_dispatcher.submit(
        {{"window", "clawdcursor window"}, calls.first().tool, calls.first().arguments},
        [take, mailbox = m_mailbox](const ToolReply& reply) { mailbox.post([take, reply] { take(reply); }); });
}

} // namespace clawd
