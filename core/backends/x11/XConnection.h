#pragma once

#include "core/base/Result.h"

#include <QHash>

#include <xcb/xcb.h>

#include <functional>
#include <memory>
#include <mutex>
#include <thread>

namespace clawd {

struct FreeReply {
    void operator()(void* reply) const { free(reply); }
};
template <typename T>
using XReply = std::unique_ptr<T, FreeReply>;

// One connection to an X server. xcb makes requests safe from any thread.
class XConnection {
public:
    static Result<std::unique_ptr<XConnection>> open(const QString& display);
    ~XConnection();

    xcb_connection_t* raw() const { return m_connection; }
    xcb_window_t root() const { return m_root; }
    // An unmapped window of our own, for selections and messages.
    xcb_window_t helperWindow() const { return m_helper; }
    xcb_atom_t atom(const char* name);
    Status alive() const;
    bool hasExtension(const char* name);
    bool isXWayland();

    // Null if the request failed, which is normal: windows vanish at any time.
    template <typename Reply, typename Cookie>
    XReply<Reply> await(Reply* (*fetch)(xcb_connection_t*, Cookie, xcb_generic_error_t**),
                        Cookie cookie) const {
        xcb_generic_error_t* error = nullptr;
        XReply<Reply> reply(fetch(m_connection, cookie, &error));
        free(error);
        return reply;
    }

    xcb_get_property_cookie_t askProperty(xcb_window_t window, const char* name);
    QByteArray bytes(xcb_get_property_cookie_t cookie) const;
    QList<quint32> numbers(xcb_get_property_cookie_t cookie) const;

    void sendMessage(xcb_window_t to, uint32_t mask, xcb_window_t about, const char* type,
                     const std::array<uint32_t, 5>& data);
    // Returns once the server has handled every request so far.
    void sync() const;

    // Passes events to the handler on a thread of its own until `stopListening`.
    void listen(std::function<void(const xcb_generic_event_t&)> handler);
    void stopListening();

private:
    XConnection(xcb_connection_t* connection, xcb_window_t root);

    xcb_connection_t* m_connection;
    xcb_window_t m_root;
    xcb_window_t m_helper;
    std::mutex m_atomsMutex;
    QHash<QByteArray, xcb_atom_t> m_atoms;
    std::jthread m_listener;
};

inline uint8_t eventType(const xcb_generic_event_t& event) {
    return event.response_type & 0x7f;
}

// Keeps every other client waiting, so that a check and the input that relies on it are one step.
class ServerGrab {
public:
    explicit ServerGrab(const XConnection& x) : m_x(x) { xcb_grab_server(x.raw()); }
    ~ServerGrab() {
        xcb_ungrab_server(m_x.raw());
        m_x.sync();
    }
    Q_DISABLE_COPY_MOVE(ServerGrab)

private:
    const XConnection& m_x;
};

} // namespace clawd
