#pragma once

#include "core/locate/Observer.h"

#include <QCache>

#include <atomic>
#include <mutex>

namespace clawd {

// The ids that callers see. One of ours ("e12") is never given to a second element, nor kept by an element
// whose name or row changes: toolkits reuse their objects for other rows.
class ElementIds {
public:
    QString idOf(const View& view, const Node& node);

    struct Known {
        WindowId window = 0;
        QString identity;
    };
    std::optional<Known> lookUp(const QString& id);

    static QString identityOf(const Node& node, const Snapshot& tree);
    static bool isGenerated(const QString& id);
    // As a compact reply has it after a name, with the space between.
    static QString inBrief(const QString& id);
    // Pages take theirs from here too, so that an id says where its element is.
    QString newId() { return QString("e%1").arg(++m_lastNumber); }

private:
    static constexpr qsizetype capacity = 100'000;

    std::mutex m_mutex;
    std::atomic<quint64> m_lastNumber = 0;
    QCache<QString, QString> m_idByIdentity{capacity};
    QCache<QString, Known> m_knownById{capacity};
};

} // namespace clawd
