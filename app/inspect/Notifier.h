#pragma once

#include <QList>
#include <QPointer>

#include <functional>

namespace clawd {

// A signal without moc, for the GUI thread. A listener is dropped with its owner.
template <typename... Arguments>
class Notifier {
public:
    void add(QObject* owner, std::function<void(Arguments...)> listener) {
        m_listeners.append({owner, std::move(listener)});
    }

    void operator()(const Arguments&... arguments) const {
        const auto listeners = m_listeners;
        for (const auto& [owner, listener] : listeners)
            if (owner)
                listener(arguments...);
    }

private:
    QList<std::pair<QPointer<QObject>, std::function<void(Arguments...)>>> m_listeners;
};

} // namespace clawd
