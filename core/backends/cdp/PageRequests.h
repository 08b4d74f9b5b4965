#pragma once

#include "core/base/Clock.h"

#include <QJsonObject>
#include <QSet>

namespace clawd {

// The requests by which a page stores what an action of ours has asked for. It may show success at once, and
// say nothing when one of them then fails.
class PageRequests {
public:
    void beginAction() { m_causedUntil = Clock::time_point::max(); }
    // A request that starts within `delay` is taken to be caused by it.
    void endAction(Millis delay);
    // One of the protocol's domain Network. The load of the tab's own document is followed elsewhere.
    void take(const QString& event, const QJsonObject& parameters, bool isOfFrame);

    const QSet<QString>& unanswered() const { return m_unanswered; }
    // As sentences, the oldest first.
    const QStringList& failures() const { return m_failures; }

private:
    Clock::time_point m_causedUntil;
    QSet<QString> m_unanswered; // By their ids.
    QStringList m_failures;
};

} // namespace clawd
