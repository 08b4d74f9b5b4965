#pragma once

#include "core/base/Context.h"

#include <QCache>
#include <QStringList>
#include <mutex>

namespace clawd {

// The lines of a read that are new or changed, each after "+ ", and then those that have gone, after "- ".
QStringList changedLines(const QStringList& before, const QStringList& after);

// What each caller has read last, for reads of only what changed. Safe to use from any thread.
class LastReads {
public:
    // Notes this read. Gives what differs from the caller's last one, if that was of the same view.
    std::optional<QStringList> changesIn(const QString& view, const QStringList& lines, const Context& context);

private:
    std::mutex m_mutex;
    QCache<QString, std::pair<QString, QStringList>> m_byCaller{64};
};

} // namespace clawd
