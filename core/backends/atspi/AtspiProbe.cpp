#include "core/backends/atspi/AtspiProbe.h"

#include "core/backends/atspi/AccessibilityBus.h"
#include "core/backends/atspi/ElementCalls.h"
#include "core/backends/atspi/Protocol.h"

#include <atomic>
#include <thread>

namespace clawd {

struct AtspiProbe::Parts {
    Parts(const QString& sessionBus, std::function<QString()> announcedAddress)
        : bus(sessionBus.toUtf8(), std::move(announcedAddress)) {}

    AccessibilityBus bus;
    std::mutex mutex;
    std::atomic<qint64> followed = 0;
    std::jthread listener;
};

AtspiProbe::AtspiProbe(const QString& sessionBus, std::function<QString()> announcedAddress)
    : m_parts(std::make_unique<Parts>(sessionBus, std::move(announcedAddress))) {}

AtspiProbe::~AtspiProbe() = default;

Status AtspiProbe::follow(qint64 pid, std::function<void()> changed, const Context& context) {
    const std::scoped_lock lock(m_parts->mutex);
    if (m_parts->followed == pid)
        return {};
    m_parts->listener = {};
    TRY_SET(auto connection, m_parts->bus.connect(context));
    TRY_SET(const auto roots, m_parts->bus.rootsOf(*connection, pid, context));
    QByteArrayList senders;
    for (const ObjectRef& root : roots)
        senders << root.service;
    if (senders.isEmpty())
        return Error{ErrorCode::Unsupported, "The application is not on the accessibility bus."};
    TRY(m_parts->bus.followChanges(*connection, senders, context));

    m_parts->followed = pid;
    m_parts->listener = std::jthread([this, senders, owned = std::move(connection),
                                      changed = std::move(changed)](const std::stop_token& stop) {
        const std::stop_callback onStop(stop, [&] { owned->hangUp(); });
        while (const auto message = owned->nextMessage())
            if (senders.contains(message->source().service))
                changed();
        m_parts->followed = 0;
    });
    return {};
}

void AtspiProbe::stopFollowing() {
    const std::scoped_lock lock(m_parts->mutex);
    m_parts->listener = {};
}

Result<QStringList> AtspiProbe::actionsOf(const Node& node, const Context& context) {
    TRY_SET(const auto connection, m_parts->bus.borrow(context));
    ElementCalls calls(*connection, context);
    TRY_SET(const ObjectRef object, calls.resolve(node));
    TRY_SET(QStringList names, calls.actionNames(object));
    names.removeAll(QString());
    return names;
}

} // namespace clawd
