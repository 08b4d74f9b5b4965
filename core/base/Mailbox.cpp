#include "core/base/Mailbox.h"

namespace clawd {

Mailbox::Mailbox(QObject* receiver) : m_state(std::make_shared<State>()) {
    m_state->receiver = receiver;
    // Qt discards an object's queued calls after `destroyed`, so nothing posted before it can run late.
    QObject::connect(receiver, &QObject::destroyed, [state = m_state] {
        const std::scoped_lock lock(state->mutex);
        state->receiver = nullptr;
    });
}

void Mailbox::post(std::function<void()> work) const {
    const std::scoped_lock lock(m_state->mutex);
    if (m_state->receiver)
        QMetaObject::invokeMethod(m_state->receiver, std::move(work), Qt::QueuedConnection);
}

} // namespace clawd
