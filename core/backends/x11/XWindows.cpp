#include "core/backends/x11/XWindows.h"

#include "core/backends/x11/XOverlayRemoval.h"
#include "core/backends/x11/XWindowQuery.h"

#include <QScopeGuard>

#include <xcb/randr.h>

namespace clawd {

namespace {

// An application that has not read its events after this long counts as hung.
constexpr Millis pingTimeout = 2500ms;
// Typing waits for a ping between runs of keys, so the answer must be noticed at once.
constexpr Millis pingPollInterval = 1ms;

} // namespace

XWindows::XWindows(XConnection& x) : m_x(x), m_capture(m_x) {
    // Applications send their answers to pings to the root window, Qt under another mask than the rest.
    const uint32_t events = XCB_EVENT_MASK_SUBSTRUCTURE_NOTIFY | XCB_EVENT_MASK_STRUCTURE_NOTIFY;
    xcb_change_window_attributes(m_x.raw(), m_x.root(), XCB_CW_EVENT_MASK, &events);
    m_x.listen([this, ping = m_x.atom("_NET_WM_PING")](const xcb_generic_event_t& event) {
        const auto& message = reinterpret_cast<const xcb_client_message_event_t&>(event);
        if (eventType(event) == XCB_CLIENT_MESSAGE && message.data.data32[0] == ping) {
            const std::scoped_lock lock(m_mutex);
            m_unansweredPings.remove(message.data.data32[1]);
        }
    });
}

Result<ScreenLayout> XWindows::layout() {
    QList<ScreenRect> screens;
    if (const auto monitors =
            m_x.await(xcb_randr_get_monitors_reply, xcb_randr_get_monitors(m_x.raw(), m_x.root(), 1))) {
        for (auto next = xcb_randr_get_monitors_monitors_iterator(monitors.get()); next.rem > 0;
             xcb_randr_monitor_info_next(&next)) {
            const ScreenRect screen{next.data->x, next.data->y, next.data->width, next.data->height};
            if (!screen.isEmpty() && !screens.contains(screen))
                screens.insert(next.data->primary ? 0 : screens.size(), screen);
        }
    }
    if (screens.isEmpty()) {
        const auto root = m_x.await(xcb_get_geometry_reply, xcb_get_geometry(m_x.raw(), m_x.root()));
        if (!root)
            return Error{ErrorCode::Unsupported, "The display did not say how large it is."};
        screens << ScreenRect{0, 0, root->width, root->height};
    }
    return ScreenLayout(screens);
}

Result<int> XWindows::rootWidth() {
    const auto root = m_x.await(xcb_get_geometry_reply, xcb_get_geometry(m_x.raw(), m_x.root()));
    return root ? int(root->width) : 0;
}

Result<WindowList> XWindows::windows() {
    return queryWindows(m_x);
}

Result<WindowId> XWindows::windowAt(ScreenPoint point) {
    return queryWindowAt(m_x, point);
}

Result<bool> XWindows::answersPings(const Window& window) {
    return m_x.numbers(m_x.requestProperty(window.id, "WM_PROTOCOLS")).contains(m_x.atom("_NET_WM_PING"));
}

// Events reach a client in order, so its answer to a ping shows that it has read everything before it.
Status XWindows::awaitInputTaken(const Window& window, const Context& context) {
    if (!*answersPings(window))
        return {};
    std::unique_lock lock(m_mutex);
    const uint32_t stamp = ++m_lastPing;
    m_unansweredPings << stamp;
    lock.unlock();
    const auto forget = qScopeGuard([&] {
        const std::scoped_lock again(m_mutex);
        m_unansweredPings.remove(stamp);
    });

    const auto target = xcb_window_t(window.id);
    m_x.sendMessage(target, XCB_EVENT_MASK_NO_EVENT, target, "WM_PROTOCOLS",
                    {m_x.atom("_NET_WM_PING"), stamp, target});
    const auto answeredOrGone = [&] {
        const auto state =
            m_x.await(xcb_get_window_attributes_reply, xcb_get_window_attributes(m_x.raw(), target));
        const std::scoped_lock again(m_mutex);
        return !m_unansweredPings.contains(stamp) || !state || state->map_state != XCB_MAP_STATE_VIEWABLE;
    };
    TRY_SET(const bool answered, context.waitUntil(answeredOrGone, pingTimeout, pingPollInterval));
    if (!answered)
        return Error{ErrorCode::NotResponding, QString("%1 is not responding.").arg(window.label())};
    return {};
}

Result<Frame> XWindows::capture(const ScreenRect& area) {
    TRY_SET(Frame frame, m_capture.grab(area));
    removeOverlays(m_x, frame);
    return frame;
}

void XWindows::sendToWindowManager(const Window& window, const char* message,
                                   const std::array<uint32_t, 5>& data) {
    m_x.sendMessage(m_x.root(), XCB_EVENT_MASK_SUBSTRUCTURE_NOTIFY | XCB_EVENT_MASK_SUBSTRUCTURE_REDIRECT,
                    xcb_window_t(window.id), message, data);
}

Status XWindows::activate(const Window& window) {
    TRY_SET(const ScreenLayout screens, layout());
    const bool isOffScreen = screens.onScreen(window.bounds).isEmpty();
    const auto x = uint32_t(screens.primary().x + 40);
    const auto y = uint32_t(screens.primary().y + 40);
    if (!*hasWindowManager()) {
        const std::array<uint32_t, 3> values{x, y, XCB_STACK_MODE_ABOVE};
        const uint16_t place = isOffScreen ? XCB_CONFIG_WINDOW_X | XCB_CONFIG_WINDOW_Y : 0;
        xcb_configure_window(m_x.raw(), window.id, place | XCB_CONFIG_WINDOW_STACK_MODE,
                             &values[isOffScreen ? 0 : 2]);
        xcb_set_input_focus(m_x.raw(), XCB_INPUT_FOCUS_POINTER_ROOT, window.id, XCB_CURRENT_TIME);
        m_x.sync();
        return {};
    }

    // As a pager, which acts for the user, we are exempt from focus-stealing prevention.
    constexpr uint32_t fromPager = 2;
    constexpr uint32_t everyWorkspace = 0xffffffff;
    constexpr uint32_t setsXAndY = 3 << 8;
    const uint32_t workspace =
        m_x.numbers(m_x.requestProperty(window.id, "_NET_WM_DESKTOP")).value(0, everyWorkspace);
    if (window.minimized && workspace != everyWorkspace)
        sendToWindowManager(Window{.id = m_x.root()}, "_NET_CURRENT_DESKTOP", {workspace});
    if (isOffScreen)
        sendToWindowManager(window, "_NET_MOVERESIZE_WINDOW",
                            {XCB_GRAVITY_NORTH_WEST | setsXAndY | fromPager << 12, x, y});
    sendToWindowManager(window, "_NET_ACTIVE_WINDOW", {fromPager, XCB_CURRENT_TIME});
    return {};
}

Status XWindows::minimize(const Window& window) {
    if (!*hasWindowManager())
        return Error{ErrorCode::Unsupported, "No window manager is running, so windows cannot be minimized."};
    constexpr uint32_t iconic = 3;
    sendToWindowManager(window, "WM_CHANGE_STATE", {iconic});
    return {};
}

Result<bool> XWindows::hasWindowManager() {
    return !m_x.numbers(m_x.requestProperty(m_x.root(), "_NET_SUPPORTING_WM_CHECK")).isEmpty();
}

Result<QString> XWindows::accessibilityBus() {
    return QString::fromUtf8(m_x.bytes(m_x.requestProperty(m_x.root(), "AT_SPI_BUS")));
}

} // namespace clawd
