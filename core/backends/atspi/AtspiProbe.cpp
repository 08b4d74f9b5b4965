#include "core/backends/atspi/AtspiProbe.h"

#include "core/backends/atspi/AccessibilityBus.h"
#include "core/backends/atspi/ElementCalls.h"
#include "core/backends/atspi/Protocol.h"

#include <atomic>
#include <thread>

namespace clawd {
namespace {

// Applications send only the kinds that someone has registered for, until that connection closes.
Status subscribeToChanges(BusConnection& link, const QByteArrayList& senders, const Context& context) {
    for (const QByteArray& sender : senders)
        link.subscribe(atspi::objectEvents + (",sender='" + sender + '\''));
    for (const char* kind : {"object:children-changed", "object:state-changed", "object:property-change",
                             "object:text-changed", "object:selection-changed", "object:bounds-changed",
                             "object:visible-data-changed", "object:active-descendant-changed"})
        link.call(atspi::registryObject, atspi::registry, "RegisterEvent", {kind}, {});
    return link.finish(context);
}

} // namespace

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
    TRY_SET(auto link, m_parts->bus.connect(context));
    TRY_SET(const auto clients, m_parts->bus.clients(*link, context));
    QByteArrayList senders;
    for (const auto& client : clients)
        if (client.pid == pid)
            senders << client.root.service;
    if (senders.isEmpty())
        return Error{ErrorCode::Unsupported, "The application is not on the accessibility bus."};
    TRY(subscribeToChanges(*link, senders, context));

    m_parts->followed = pid;
    m_parts->listener = std::jthread(
        [this, senders, owned = std::move(link), changed = std::move(changed)](const std::stop_token& stop) {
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
    TRY_SET(const auto link, m_parts->bus.borrow(context));
    TRY_SET(const ObjectRef object, ElementCalls(*link, context).resolve(node));
    constexpr int mostActions = 16;
    QStringList names;
    link->get(object, atspi::action, "NActions", [&](const BusValue& count) {
        for (int index = 0; index < std::min(count.integer(), mostActions); ++index)
            link->call(object, atspi::action, "GetName", {index},
                       [&](const BusValue& name) { names << name.text(); });
    });
    TRY(link->finish(context));
    names.removeAll(QString());
    return names;
}

} // namespace clawd
