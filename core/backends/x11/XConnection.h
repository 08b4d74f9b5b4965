#pragma once

#include "core/backends/x11/XWatchdog.h"
#include "core/base/Clock.h"
#include "core/base/Result.h"

#include <QHash>
#include <QPoint>

#include <xcb/xcb.h>

#include <functional>
#include <memory>
#include <optional>

namespace clawd {

struct FreeReply {
    void operator()(void* reply) const { free(reply); }
};
template <typename T>
using XReply = std::unique_ptr<T, FreeReply>;

// One connection to an X server. xcb makes requests safe from any thread.
class XConnection {
public:
    // A `cookie` takes the place of the one in the user's Xauthority file.
    static Result<std::unique_ptr<XConnection>> open(const QString& display, const QByteArray& cookie = {});
    // Replaces a connection that has timed out. Fails if the server has ended, even if another one now has its
    // display number, since that is someone else's desktop.
    Result<std::unique_ptr<XConnection>> reopen() const;
    ~XConnection();

    // While the returned object lives, a server that stops replying breaks the connection instead of blocking
    // its threads. Hold it only for work that awaits a reply every few seconds.
    [[nodiscard]] XWatchdog::Guard guardAgainstHang() { return XWatchdog::Guard(*m_watchdog); }
    // Fails once the connection is broken, and says why.
    Status alive() const;
    // Breaks the connection and ends the listening thread, without waiting for the server.
    void close();

    xcb_connection_t* raw() const { return m_connection; }
    int screenNumber() const { return m_screenNumber; }
    xcb_window_t root() const { return m_root; }
    // An unmapped window of our own, for selections and messages.
    xcb_window_t helperWindow() const { return m_helper; }
    // What RECORD calls this client. The server derives all of a client's resource ids from it.
    uint32_t clientId() const { return m_clientId; }
    xcb_atom_t atom(const char* name);
    // All zero if the server lacks it.
    xcb_query_extension_reply_t extension(xcb_extension_t& id) const;
    bool hasExtension(const char* name);
    bool isXWayland();

    // Null if the request failed, which is normal: windows vanish at any time.
    template <typename Reply, typename Cookie>
    XReply<Reply> await(Reply* (*fetch)(xcb_connection_t*, Cookie, xcb_generic_error_t**),
                        Cookie cookie) const {
        xcb_generic_error_t* error = nullptr;
        XReply<Reply> reply(fetch(m_connection, cookie, &error));
        free(error);
        m_watchdog->noteReply();
        return reply;
    }

    xcb_get_property_cookie_t requestProperty(xcb_window_t window, const char* name);
    QByteArray bytes(xcb_get_property_cookie_t cookie) const;
    QList<quint32> numbers(xcb_get_property_cookie_t cookie) const;

    void sendMessage(xcb_window_t to, uint32_t mask, xcb_window_t about, const char* type,
                     const std::array<uint32_t, 5>& data);
    // Sends a key, button or motion event through XTEST.
    void fakeInput(uint8_t type, uint8_t detail, QPoint point = {});
    // Returns once the server has handled every request so far.
    void sync() const;

    // Passes events to the handler on a thread of its own until `close`.
    void listen(std::function<void(const xcb_generic_event_t&)> handler);
    // For a connection that has no use for events, which would otherwise pile up.
    void discardEvents();

private:
    static Result<std::unique_ptr<XConnection>> open(const QString& display, const QByteArray& cookie,
                                                     Millis timeout);
    XConnection(QString display, xcb_connection_t* connection, int screenNumber);

    const QString m_display;
    xcb_connection_t* m_connection;
    const int m_serverPid; // 0 for a server on another machine.
    mutable std::optional<XWatchdog> m_watchdog;
    const int m_screenNumber;
    xcb_window_t m_root;
    xcb_window_t m_helper;
    const uint32_t m_clientId = xcb_get_setup(m_connection)->resource_id_base;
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
