#pragma once

#include "core/model/Effect.h"
#include "core/runtime/Tool.h"
#include "core/safety/Policy.h"

#include <map>
#include <memory>
#include <mutex>

namespace clawd {

// What the gate saw when it judged an action, and what that looked like afterwards.
struct TargetObservation {
    View view;
    QString handle; // The element that was hit.
    std::optional<ScreenPoint> click;
    Frame before;
    Frame after;
    ScreenLayout layout{{ScreenRect{0, 0, 1, 1}}};
};

struct CallRecord {
    quint64 id = 0;
    QJsonObject facts; // As in the activity log; without "result" while it runs.
    bool acts = false;
    std::optional<ToolReply> reply;
    std::shared_ptr<const TargetObservation> observation;
};

// Tells one listener of each call as it begins and ends. Unlike the log it carries what was on the screen,
// so nothing is kept here or written anywhere, and without a listener nothing is captured.
class ActivityFeed {
public:
    explicit ActivityFeed(const Observer& observer) : m_observer(observer) {}

    // Called on the job's thread, and must not wait. An empty one ends the listening.
    using Listener = std::function<void(const CallRecord&)>;
    void listen(Listener listener);
    void takePictures(bool wanted);

    // On the job's thread. The steps of a batch begin and end inside it.
    void begin(quint64 job, QJsonObject facts, bool acts);
    void noteTarget(const Effect& effect, const Target& target, const Verdict& verdict, const Context& context);
    void end(quint64 job, const QJsonObject& facts, const ToolReply& reply);

private:
    Frame pictureOf(const View& view) const;

    const Observer& m_observer;
    mutable std::mutex m_mutex;
    Listener m_listener;
    bool m_pictures = false;
    quint64 m_lastId = 0;
    std::map<quint64, QList<CallRecord>> m_running;
};

} // namespace clawd
