#include "core/backends/x11/XClipboard.h"

#include <xcb/xfixes.h>

namespace clawd {
namespace {

// The clipboard's owner counts as hung if it has not sent its text after this long.
constexpr Millis ownerTimeout = 2500ms;
// Most owners answer within a millisecond or two.
constexpr Millis ownerPollInterval = 1ms;

constexpr qsizetype partSize = 128 * 1024;
constexpr qsizetype largestClipboard = 32 * 1024 * 1024;
constexpr const char* transferProperty = "CLAWDCURSOR_CLIPBOARD";

} // namespace

XClipboard::XClipboard(XConnection& x, std::atomic<quint64>& generation) : m_x(x), m_generation(generation) {
    m_x.await(xcb_xfixes_query_version_reply, xcb_xfixes_query_version(m_x.raw(), 5, 0));
    xcb_xfixes_select_selection_input(m_x.raw(), m_x.helperWindow(), m_x.atom("CLIPBOARD"),
                                      XCB_XFIXES_SELECTION_EVENT_MASK_SET_SELECTION_OWNER);
    m_x.listen([this](const xcb_generic_event_t& event) { handle(event); });
}

Result<QString> XClipboard::text(const Context& context) {
    const std::scoped_lock lock(m_fetchMutex);
    TRY_SET(const auto utf8, fetch("UTF8_STRING", context));
    if (utf8)
        return QString::fromUtf8(*utf8);
    TRY_SET(const auto latin1, fetch("STRING", context));
    return QString::fromLatin1(latin1.value_or(QByteArray()));
}

Result<std::optional<QByteArray>> XClipboard::fetch(const char* format, const Context& context) {
    std::unique_lock lock(m_mutex);
    m_incoming = Incoming::Requested;
    m_received.clear();
    lock.unlock();
    xcb_convert_selection(m_x.raw(), m_x.helperWindow(), m_x.atom("CLIPBOARD"), m_x.atom(format),
                          m_x.atom(transferProperty), XCB_CURRENT_TIME);
    m_x.sync();
    const auto ended = [this] {
        const std::scoped_lock again(m_mutex);
        return m_incoming != Incoming::Requested && m_incoming != Incoming::InParts;
    };
    TRY_SET(const bool answered, context.waitUntil(ended, ownerTimeout, ownerPollInterval));
    if (!answered)
        return Error{ErrorCode::NotResponding, "The application that holds the clipboard is not responding."};
    lock.lock();
    if (m_incoming == Incoming::TooLarge)
        return Error{ErrorCode::Unsupported, "The clipboard holds more than 32 MiB of text."};
    return m_incoming == Incoming::Refused ? std::nullopt : std::optional(std::exchange(m_received, {}));
}

Status XClipboard::setText(const QString& text) {
    {
        const std::scoped_lock lock(m_mutex);
        m_offered = text.toUtf8();
        m_outgoing.clear();
    }
    const xcb_atom_t clipboard = m_x.atom("CLIPBOARD");
    xcb_set_selection_owner(m_x.raw(), m_x.helperWindow(), clipboard, XCB_CURRENT_TIME);
    const auto owner = m_x.await(xcb_get_selection_owner_reply, xcb_get_selection_owner(m_x.raw(), clipboard));
    if (!owner || owner->owner == XCB_NONE)
        return Error{ErrorCode::Unsupported, "The display did not hand over the clipboard."};
    return {};
}

void XClipboard::handle(const xcb_generic_event_t& event) {
    const std::scoped_lock lock(m_mutex);
    const uint8_t type = eventType(event);
    if (type == XCB_SELECTION_REQUEST) {
        serve(reinterpret_cast<const xcb_selection_request_event_t&>(event));
    } else if (type == XCB_SELECTION_NOTIFY && m_incoming == Incoming::Requested) {
        if (reinterpret_cast<const xcb_selection_notify_event_t&>(event).property == XCB_NONE)
            m_incoming = Incoming::Refused;
        else
            receivePart();
    } else if (type == XCB_PROPERTY_NOTIFY) {
        const auto& change = reinterpret_cast<const xcb_property_notify_event_t&>(event);
        if (change.state == XCB_PROPERTY_DELETE)
            sendNextPart(change);
        else if (change.window == m_x.helperWindow() && m_incoming == Incoming::InParts)
            receivePart();
    } else if (type == m_x.extension(xcb_xfixes_id).first_event + XCB_XFIXES_SELECTION_NOTIFY) {
        ++m_generation;
    }
}

void XClipboard::receivePart() {
    const auto part = m_x.await(xcb_get_property_reply,
                                xcb_get_property(m_x.raw(), 1, m_x.helperWindow(), m_x.atom(transferProperty),
                                                 XCB_ATOM_ANY, 0, largestClipboard / 4));
    if (part && part->type == m_x.atom("INCR")) {
        m_incoming = Incoming::InParts;
        return;
    }
    // Some owners answer every request with whatever they hold, a picture too.
    if (!part || (part->type != m_x.atom("UTF8_STRING") && part->type != XCB_ATOM_STRING)) {
        m_incoming = Incoming::Refused;
        return;
    }
    const int length = xcb_get_property_value_length(part.get());
    m_received.append(static_cast<const char*>(xcb_get_property_value(part.get())), length);
    if (part->bytes_after > 0 || m_received.size() > largestClipboard)
        m_incoming = Incoming::TooLarge;
    else if (m_incoming == Incoming::Requested || length == 0)
        m_incoming = Incoming::Complete;
}

void XClipboard::serve(const xcb_selection_request_event_t& request) {
    const std::array<xcb_atom_t, 5> formats{m_x.atom("TARGETS"), m_x.atom("UTF8_STRING"),
                                            m_x.atom("text/plain;charset=utf-8"), m_x.atom("TEXT"),
                                            XCB_ATOM_STRING};
    xcb_atom_t property = request.property == XCB_NONE ? request.target : request.property;
    const auto put = [&](xcb_atom_t type, uint8_t bits, qsizetype count, const void* data) {
        xcb_change_property(m_x.raw(), XCB_PROP_MODE_REPLACE, request.requestor, property, type, bits, count,
                            data);
    };
    if (request.target == formats[0]) {
        put(XCB_ATOM_ATOM, 32, formats.size(), formats.data());
    } else if (std::ranges::find(formats, request.target) == formats.end()) {
        property = XCB_NONE;
    } else {
        const QByteArray data =
            request.target == XCB_ATOM_STRING ? QString::fromUtf8(m_offered).toLatin1() : m_offered;
        const xcb_atom_t type = request.target == formats[3] ? formats[1] : request.target;
        if (data.size() <= partSize) {
            put(type, 8, data.size(), data.constData());
        } else {
            const uint32_t events = XCB_EVENT_MASK_PROPERTY_CHANGE;
            const auto size = uint32_t(data.size());
            xcb_change_window_attributes(m_x.raw(), request.requestor, XCB_CW_EVENT_MASK, &events);
            put(m_x.atom("INCR"), 32, 1, &size);
            m_outgoing[{request.requestor, property}] = {type, data};
        }
    }
    // The server reads 32 bytes, whatever the event's own size.
    const struct {
        xcb_selection_notify_event_t event;
        std::array<char, 8> padding;
    } notice{{XCB_SELECTION_NOTIFY, 0, 0, request.time, request.requestor, request.selection, request.target,
              property}};
    xcb_send_event(m_x.raw(), 0, request.requestor, XCB_EVENT_MASK_NO_EVENT,
                   reinterpret_cast<const char*>(&notice));
}

void XClipboard::sendNextPart(const xcb_property_notify_event_t& taken) {
    const auto transfer = m_outgoing.find({taken.window, taken.atom});
    if (transfer == m_outgoing.end())
        return;
    auto& [type, rest] = transfer->second;
    const qsizetype length = std::min(rest.size(), partSize);
    xcb_change_property(m_x.raw(), XCB_PROP_MODE_REPLACE, taken.window, taken.atom, type, 8, length,
                        rest.constData());
    rest.remove(0, length);
    if (length == 0)
        m_outgoing.erase(transfer);
}

} // namespace clawd
