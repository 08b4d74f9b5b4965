#pragma once

#include <QObject>

#include <functional>
#include <memory>
#include <mutex>

namespace clawd {

// Hands work from any thread to an object that may be deleted at any time, such as a client's socket.
// Work posted after that is dropped. Create it on the object's thread; copies share the one receiver.
class Mailbox {
public:
    explicit Mailbox(QObject* receiver);
    void post(std::function<void()> work) const;

private:
    struct State {
        std::mutex mutex;
        QObject* receiver = nullptr;
    };
    std::shared_ptr<State> m_state;
};

} // namespace clawd
