#pragma once

#include <QList>
#include <QPointer>

#include <functional>

namespace clawd {

// Like a Qt signal, for the GUI thread; a listener is no longer called once its owner is gone. Qt's own would
// need its holder to be a QObject, which `Inspection` and `Session` are not, and a moc run for each header,
// which this build otherwise does without.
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
