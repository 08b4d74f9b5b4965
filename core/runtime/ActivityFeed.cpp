#include "core/runtime/ActivityFeed.h"

#include <QDateTime>

namespace clawd {

void ActivityFeed::listen(Listener listener) {
    const std::scoped_lock lock(m_mutex);
    m_listener = std::move(listener);
}

void ActivityFeed::takePictures(bool wanted) {
    const std::scoped_lock lock(m_mutex);
    m_pictures = wanted;
}

Frame ActivityFeed::pictureOf(const View& view) const {
    if (const std::scoped_lock lock(m_mutex); !m_listener || !m_pictures)
        return {};
    return m_observer.capture(view.bounds()).valueOr({});
}

void ActivityFeed::begin(quint64 job, QJsonObject facts, bool acts) {
    facts["timestamp"] = QDateTime::currentMSecsSinceEpoch();
    const std::scoped_lock lock(m_mutex);
    m_running[job] << CallRecord{++m_lastId, facts, acts};
    if (m_listener)
        m_listener(m_running[job].last());
}

void ActivityFeed::noteTarget(const Effect& effect, const Target& target, const Verdict& /*verdict*/,
                              const Context& context) {
    const quint64 job = context.job;
    const bool isClick = std::holds_alternative<Click>(effect);
    std::unique_lock lock(m_mutex);
    if (!m_listener || !m_running.contains(job) || target.view.window.id == 0)
        return;
    // Of a call's several effects, the first on an element tells most, unless a click follows.
    if (const auto& earlier = m_running[job].last().observation;
        earlier && !earlier->handle.isEmpty() && !isClick)
        return;
    lock.unlock();
    auto observation = std::make_shared<TargetObservation>(
        TargetObservation{target.view, target.handle, isClick ? std::optional(target.point) : std::nullopt,
                          pictureOf(target.view)});
    observation->layout = m_observer.readPorts().windows.layout().valueOr(observation->layout);
    lock.lock();
    m_running[job].last().observation = std::move(observation);
}

void ActivityFeed::end(quint64 job, const QJsonObject& facts, const ToolReply& reply) {
    std::unique_lock lock(m_mutex);
    CallRecord record = m_running[job].takeLast();
    if (m_running[job].isEmpty())
        m_running.erase(job);
    if (!m_listener)
        return;
    lock.unlock();

    for (auto fact = facts.begin(); fact != facts.end(); ++fact)
        record.facts[fact.key()] = *fact;
    record.reply = reply;
    record.reply->data.reset();
    if (record.observation && !reply.failure) {
        auto whole = std::make_shared<TargetObservation>(*record.observation);
        whole->after = pictureOf(whole->view);
        record.observation = std::move(whole);
    }
    lock.lock();
    if (m_listener)
        m_listener(record);
}

} // namespace clawd
