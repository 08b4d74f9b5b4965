#include "core/backends/x11/XConnection.h"
#include <xcb/randr.h>

namespace clawd {

Result<std::unique_ptr<XConnection>> XConnection::open(const QString& display) {
    const QString hint =
        "Set DISPLAY to a running X server, or start a private desktop with `clawdcursor serve --virtual`.";
    if (display.isEmpty())
        return Error{ErrorCode::Unsupported, "There is no display: DISPLAY is not set.", hint};
    int screenNumber = 0;
    xcb_connection_t* connection = xcb_connect(display.toLocal8Bit().constData(), &screenNumber);
    if (xcb_connection_has_error(connection)) {
        xcb_disconnect(connection);
        return Error{ErrorCode::Unsupported, QString("Cannot open the display %1.").arg(display), hint};
    }
    xcb_screen_iterator_t screen = xcb_setup_roots_iterator(xcb_get_setup(connection));
    for (int skipped = 0; skipped < screenNumber; ++skipped)
        xcb_screen_next(&screen);
    return std::unique_ptr<XConnection>(new XConnection(connection, screen.data->root));
}

XConnection::XConnection(xcb_connection_t* connection, xcb_window_t root)
    : m_connection(connection), m_root(root), m_helper(xcb_generate_id(connection)) {
    const uint32_t events = XCB_EVENT_MASK_PROPERTY_CHANGE;
    xcb_create_window(connection, 0, m_helper, root, -1, -1, 1, 1, 0, XCB_WINDOW_CLASS_INPUT_ONLY,
                      XCB_COPY_FROM_PARENT, XCB_CW_EVENT_MASK, &events);
}

XConnection::~XConnection() {
    stopListening();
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

bool XConnection::hasExtension(const char* name) {
    const auto reply = await(xcb_query_extension_reply, xcb_query_extension(raw(), qstrlen(name), name));
    return reply && reply->present;
}

// Before version 23 it shows only in the names of its outputs.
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
    if (xcb_connection_has_error(m_connection))
        return Error{ErrorCode::Unsupported, "The connection to the display was lost."};
    return {};
}

xcb_get_property_cookie_t XConnection::askProperty(xcb_window_t window, const char* name) {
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

void XConnection::stopListening() {
    if (!m_listener.joinable())
        return;
    m_listener.request_stop();
    sendMessage(m_helper, XCB_EVENT_MASK_NO_EVENT, m_helper, "CLAWDCURSOR_WAKE", {});
    m_listener.join();
}

} // namespace clawd
