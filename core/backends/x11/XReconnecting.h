#pragma once

#include "core/backends/x11/XConnection.h"

namespace clawd {

// Owns a `Part` of the backend together with its connection, and bounds every call to it. After the server has
// failed to respond, the next call that finds it responding again gets a new connection and a new part.
template <typename Part>
class XReconnecting {
public:
    // The part is constructed from the connection, followed by these arguments. Nothing connects yet.
    template <typename... Arguments>
    explicit XReconnecting(QString display, Arguments&... arguments)
        : m_display(std::move(display)),
          m_makePart([&arguments...](XConnection& x) { return std::make_unique<Part>(x, arguments...); }) {}

    // Calls a method of the part that returns a Result or a Status.
    template <typename Method, typename... Arguments>
    auto call(Method method, const Arguments&... arguments)
        -> std::invoke_result_t<Method, Part&, Arguments...> {
        TRY_SET(const auto connected, connect());
        const auto guard = connected->x->guardAgainstHang();
        auto result = std::invoke(method, *connected->part, arguments...);
        // Without replies the part may have drawn wrong conclusions, such as that a window has closed. An error
        // that already names the cause is kept, since it may also say how much input was sent.
        const Status alive = connected->x->alive();
        if (!alive && (result || !result.error().message.startsWith(alive.error().message)))
            return alive.error();
        return result;
    }

    Status ensureConnected() {
        TRY(connect());
        return {};
    }

private:
    struct Connected {
        std::unique_ptr<XConnection> x;
        std::unique_ptr<Part> part;

        ~Connected() { x->close(); } // The listening thread must end before the part that it calls.
    };

    Result<std::shared_ptr<Connected>> connect() {
        const std::scoped_lock lock(m_mutex);
        if (m_connected && m_connected->x->alive())
            return m_connected;
        TRY_SET(auto x, m_connected ? m_connected->x->reopen() : XConnection::open(m_display));
        m_connected.reset(new Connected{std::move(x)});
        const auto guard = m_connected->x->guardAgainstHang();
        m_connected->part = m_makePart(*m_connected->x);
        TRY(m_connected->x->alive());
        return m_connected;
    }

    const QString m_display;
    const std::function<std::unique_ptr<Part>(XConnection&)> m_makePart;
    std::mutex m_mutex;
    std::shared_ptr<Connected> m_connected;
};

} // namespace clawd
