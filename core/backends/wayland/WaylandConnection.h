#pragma once

#include "core/backends/compositor/CompositorScene.h"
#include "core/base/Context.h"

#include <wayland-client.h>

#include <condition_variable>
#include <list>
#include <mutex>
#include <thread>
#include <xdg-output-unstable-v1.h>

namespace clawd {

// The handler for an event that is of no interest.
inline constexpr auto ignoreEvent = [](auto...) {};

// A connection to the compositor, with a thread that reads it. Whoever makes requests holds the lock, and so do
// the handlers of events. Objects that are left at the end go with the connection.
class WaylandConnection {
public:
    static Result<std::unique_ptr<WaylandConnection>> open(const QString& socket);
    ~WaylandConnection();
    Q_DISABLE_COPY_MOVE(WaylandConnection)

    // A compositor answers within a frame or two, unless it has hung.
    static constexpr Millis replyTimeout = 5s;

    using Lock = std::unique_lock<std::mutex>;
    Lock lock() { return Lock(m_mutex); }
    // Sends the requests, and waits for events to make the condition true.
    Status await(Lock& lock, const std::function<bool()>& condition, Millis timeout = replyTimeout);
    // Waits until the compositor has carried out every request so far.
    Status sync(Lock& lock);

    // Null if the compositor does not offer it to us. `alias` is another name for the same wire format.
    template <typename Global>
    Global* bind(const wl_interface& interface, uint32_t version, const char* alias = nullptr) {
        return static_cast<Global*>(bindAny(interface, version, alias));
    }
    wl_seat* seat() const { return m_seat; }
    wl_shm* memory() const { return m_memory; }

    struct Output {
        uint32_t name = 0;
        wl_output* output = nullptr;
        zxdg_output_v1* logical = nullptr;
        QRect area;
        QSize pixels;
        int transform = 0;

        qreal density() const;
    };
    // From left to right.
    QList<Output> outputs() const;

private:
    explicit WaylandConnection(wl_display* display);
    void* bindAny(const wl_interface& interface, uint32_t version, const char* alias);
    void addGlobal(uint32_t name, const char* interface, uint32_t version);
    void describe(Output& output);
    void read(const std::stop_token& stop);

    wl_display* const m_display;
    wl_registry* const m_registry;
    QHash<QByteArray, std::pair<uint32_t, uint32_t>> m_globals; // Name and version.
    QList<void*> m_bound;
    wl_seat* m_seat = nullptr;
    wl_shm* m_memory = nullptr;
    zxdg_output_manager_v1* m_outputManager = nullptr;
    std::list<Output> m_outputs;
    std::mutex m_mutex;
    std::condition_variable m_onEvent;
    bool m_broken = false;
    std::jthread m_reader;
};

// An object of the compositor's, which is destroyed under the connection's lock.
template <typename Object>
using Proxy = std::unique_ptr<Object, void (*)(Object*)>;

// Reads a pipe until its other end closes, and then closes the descriptor.
Result<QByteArray> readPipe(int descriptor, qsizetype limit, const Context& context);

} // namespace clawd
