#include "core/backends/x11/XConnection.h"

#include <xcb/randr.h>
#include <xcb/xtest.h>

#include <future>
#include <map>
#include <sys/socket.h>

namespace clawd {
namespace {

// A compositor may start XWayland only when the first client connects.
constexpr Millis connectTimeout = 10s;
// Short, because every call waits this long while a server stays frozen.
constexpr Millis reconnectTimeout = 1s;

const Error connectionLost{ErrorCode::Unsupported, "The connection to the display was lost.",
                           "Its X server has ended. Start clawdcursor again on a running desktop."};

Error serverNotResponding(const QString& display) {
    return {ErrorCode::NotResponding, QString("The X server at %1 is not responding.").arg(display),
            "Try again once the desktop responds."};
}

struct Handshake {
    std::unique_ptr<xcb_connection_t, decltype(&xcb_disconnect)> connection{nullptr, xcb_disconnect};
    int screenNumber = 0;
};

Handshake shakeHands(const QByteArray& display, QByteArray cookie) {
    QByteArray scheme("MIT-MAGIC-COOKIE-1");
    xcb_auth_info_t credentials{int(scheme.size()), scheme.data(), int(cookie.size()), cookie.data()};
    Handshake result;
    result.connection.reset(xcb_connect_to_display_with_auth_info(
        display.constData(), cookie.isEmpty() ? nullptr : &credentials, &result.screenNumber));
    return result;
}

// Connecting cannot be interrupted, so it runs on a detached thread. An attempt that times out is taken up by
// the next caller, so that a frozen server does not cost a thread for each call.
std::optional<Handshake> shakeHandsWithin(Millis timeout, const QString& display, const QByteArray& cookie) {
    static std::mutex mutex;
    static std::multimap<QString, std::future<Handshake>> abandoned;
    std::unique_lock lock(mutex);
    // One that has finished meanwhile may lead to a server that has ended since.
    std::erase_if(abandoned, [](const auto& entry) {
        return entry.second.wait_for(Millis::zero()) == std::future_status::ready;
    });
    std::future<Handshake> attempt;
    if (auto earlier = abandoned.extract(display)) {
        attempt = std::move(earlier.mapped());
    } else {
        std::packaged_task task(shakeHands);
        attempt = task.get_future();
        std::thread(std::move(task), display.toLocal8Bit(), cookie).detach();
    }
    lock.unlock();
    if (attempt.wait_for(timeout) == std::future_status::ready)
        return attempt.get();
    lock.lock();
    abandoned.emplace(display, std::move(attempt));
    return std::nullopt;
}

xcb_window_t rootOf(xcb_connection_t* connection, int screenNumber) {
    xcb_screen_iterator_t screen = xcb_setup_roots_iterator(xcb_get_setup(connection));
    for (int skipped = 0; skipped < screenNumber; ++skipped)
        xcb_screen_next(&screen);
    return screen.data->root;
}

int serverPidOf(xcb_connection_t* connection) {
    ucred peer{};
    socklen_t size = sizeof peer;
    getsockopt(xcb_get_file_descriptor(connection), SOL_SOCKET, SO_PEERCRED, &peer, &size);
    return peer.pid;
}

} // namespace

Result<std::unique_ptr<XConnection>> XConnection::open(const QString& display, const QByteArray& cookie) {
    return open(display, cookie, connectTimeout);
}

Result<std::unique_ptr<XConnection>> XConnection::open(const QString& display, const QByteArray& cookie,
                                                       Millis timeout) {
    const QString hint =
        "Set DISPLAY to a running X server, or start a private desktop with `clawdcursor serve --virtual`.";
    if (display.isEmpty())
        return Error{ErrorCode::Unsupported, "There is no display: DISPLAY is not set.", hint};
    auto handshake = shakeHandsWithin(timeout, display, cookie);
    if (!handshake)
        return serverNotResponding(display);
    if (xcb_connection_has_error(handshake->connection.get()))
        return Error{ErrorCode::Unsupported, QString("Cannot open the display %1.").arg(display), hint};
    return std::unique_ptr<XConnection>(
        new XConnection(display, handshake->connection.release(), handshake->screenNumber));
}

Result<std::unique_ptr<XConnection>> XConnection::reopen() const {
    if (!m_watchdog->hasTimedOut())
        return connectionLost;
    auto fresh = open(m_display, {}, reconnectTimeout);
    const bool hasEnded =
        fresh ? (*fresh)->m_serverPid != m_serverPid : fresh.error().code != ErrorCode::NotResponding;
    if (hasEnded)
        return connectionLost;
    return fresh;
}

XConnection::XConnection(QString display, xcb_connection_t* connection, int screenNumber)
    : m_display(std::move(display)), m_connection(connection), m_serverPid(serverPidOf(connection)),
      m_watchdog(xcb_get_file_descriptor(connection)), m_screenNumber(screenNumber),
      m_root(rootOf(connection, screenNumber)), m_helper(xcb_generate_id(connection)) {
    const uint32_t events = XCB_EVENT_MASK_PROPERTY_CHANGE;
    xcb_create_window(connection, 0, m_helper, m_root, -1, -1, 1, 1, 0, XCB_WINDOW_CLASS_INPUT_ONLY,
                      XCB_COPY_FROM_PARENT, XCB_CW_EVENT_MASK, &events);
}

XConnection::~XConnection() {
    close();
    m_watchdog.reset();
    xcb_disconnect(m_connection);
}

xcb_atom_t XConnection::atom(const char* name) {
    const std::scoped_lock lock(m_atomsMutex);
    xcb_atom_t& atom = m_atoms[name];
    if (atom == XCB_NONE)
        if (const auto reply = await(xcb_intern_atom_reply, xcb_intern_atom(raw(), 0, strlen(name), name)))
            atom = reply->atom;
    return atom;
}

xcb_query_extension_reply_t XConnection::extension(xcb_extension_t& id) const {
    const auto* reply = xcb_get_extension_data(m_connection, &id);
    return reply ? *reply : xcb_query_extension_reply_t();
}

bool XConnection::hasExtension(const char* name) {
    const auto reply = await(xcb_query_extension_reply, xcb_query_extension(raw(), qstrlen(name), name));
    return reply && reply->present;
}

// Before version 23, XWayland shows only in the names of its outputs.
bool XConnection::isXWayland() {
    if (hasExtension("XWAYLAND"))
        return true;
    const auto screen = hasExtension("RANDR") ? await(xcb_randr_get_screen_resources_current_reply,
                                                      xcb_randr_get_screen_resources_current(raw(), root()))
                                              : nullptr;
    if (!screen || screen->num_outputs == 0)
        return false;
    const auto output =
        await(xcb_randr_get_output_info_reply,
              xcb_randr_get_output_info(raw(), *xcb_randr_get_screen_resources_current_outputs(screen.get()),
                                        XCB_CURRENT_TIME));
    return output && QByteArrayView(xcb_randr_get_output_info_name(output.get()), output->name_len)
                         .startsWith("XWAYLAND");
}

Status XConnection::alive() const {
    if (m_watchdog->hasTimedOut())
        return serverNotResponding(m_display);
    if (xcb_connection_has_error(m_connection))
        return connectionLost;
    return {};
}

xcb_get_property_cookie_t XConnection::requestProperty(xcb_window_t window, const char* name) {
    constexpr uint32_t maxWords = 4096;
    return xcb_get_property(raw(), 0, window, atom(name), XCB_ATOM_ANY, 0, maxWords);
}

QByteArray XConnection::bytes(xcb_get_property_cookie_t cookie) const {
    const auto reply = await(xcb_get_property_reply, cookie);
    if (!reply)
        return {};
    return {static_cast<const char*>(xcb_get_property_value(reply.get())),
            xcb_get_property_value_length(reply.get())};
}

QList<quint32> XConnection::numbers(xcb_get_property_cookie_t cookie) const {
    const QByteArray data = bytes(cookie);
    const auto* first = reinterpret_cast<const quint32*>(data.constData());
    return {first, first + data.size() / 4};
}

void XConnection::sendMessage(xcb_window_t to, uint32_t mask, xcb_window_t about, const char* type,
                              const std::array<uint32_t, 5>& data) {
    xcb_client_message_event_t message{XCB_CLIENT_MESSAGE, 32, 0, about, atom(type), {}};
    std::ranges::copy(data, message.data.data32);
    xcb_send_event(raw(), 0, to, mask, reinterpret_cast<const char*>(&message));
    xcb_flush(raw());
}

void XConnection::fakeInput(uint8_t type, uint8_t detail, QPoint point) {
    xcb_test_fake_input(raw(), type, detail, XCB_CURRENT_TIME, m_root, int16_t(point.x()), int16_t(point.y()),
                        0);
}

void XConnection::sync() const {
    await(xcb_get_input_focus_reply, xcb_get_input_focus(raw()));
}

void XConnection::listen(std::function<void(const xcb_generic_event_t&)> handler) {
    m_listener = std::jthread([this, handler = std::move(handler)](const std::stop_token& stop) {
        while (const XReply<xcb_generic_event_t> event{xcb_wait_for_event(raw())}) {
            if (stop.stop_requested())
                return;
            handler(*event);
            xcb_flush(raw());
        }
    });
    sync();
}

void XConnection::discardEvents() {
    listen([](const xcb_generic_event_t&) {});
}

void XConnection::close() {
    m_listener.request_stop();

    m_watchdog->disconnect();
    if (m_listener.joinable())
        m_listener.join();
}

} // namespace clawd
