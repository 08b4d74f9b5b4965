#include "core/backends/x11/XWindowQuery.h"

#include "core/backends/x11/XOverlayRemoval.h"

#include "core/backends/freedesktop/WindowProcess.h"
#include <xcb/res.h>

namespace clawd {
namespace {

QList<xcb_window_t> childrenOfRoot(XConnection& x) {
    const auto tree = x.await(xcb_query_tree_reply, xcb_query_tree(x.raw(), x.root()));
    if (!tree)
        return {};
    const xcb_window_t* first = xcb_query_tree_children(tree.get());
    return {first, first + xcb_query_tree_children_length(tree.get())};
}

// The window and its ancestors, up to the root's child.
QList<xcb_window_t> ancestry(XConnection& x, xcb_window_t window) {
    QList<xcb_window_t> chain;
    while (window != XCB_NONE && window != x.root()) {
        const auto tree = x.await(xcb_query_tree_reply, xcb_query_tree(x.raw(), window));
        if (!tree)
            return {};
        chain << window;
        window = tree->parent;
    }
    return chain;
}

QList<quint32> managedWindows(XConnection& x) {
    return x.numbers(x.requestProperty(x.root(), "_NET_CLIENT_LIST"));
}

// A top-level window as applications know it, with the root's child that holds it.
struct FramedWindow {
    xcb_window_t client;
    xcb_window_t frame;
    bool managed;
};

// Every request about one window, sent before any answer is awaited.
class WindowRequests {
public:
    WindowRequests(XConnection& x, const FramedWindow& framed)
        : m_x(x), m_framed(framed), m_attributes(xcb_get_window_attributes(x.raw(), framed.client)),
          m_size(xcb_get_geometry(x.raw(), framed.client)), m_frame(xcb_get_geometry(x.raw(), framed.frame)),
          m_origin(xcb_translate_coordinates(x.raw(), framed.client, x.root(), 0, 0)) {
        const xcb_res_client_id_spec_t spec{framed.client, XCB_RES_CLIENT_ID_MASK_LOCAL_CLIENT_PID};
        m_owner = xcb_res_query_client_ids(x.raw(), 1, &spec);
        for (const char* name :
             {"_NET_WM_NAME", "WM_NAME", "WM_CLASS", "_NET_WM_PID", "_NET_WM_STATE", "_NET_WM_WINDOW_TYPE",
              "WM_TRANSIENT_FOR", "_GTK_FRAME_EXTENTS", overlayProperty})
            m_properties.insert(name, x.requestProperty(framed.client, name));
    }

    // Every reply is fetched, even for a window that has gone, or xcb would keep it for ever.
    std::optional<Window> answer() {
        Window window{.id = m_framed.client};
        readIdentity(window);
        readKind(window);
        const bool isOverlay = !bytes(overlayProperty).isEmpty();
        return readPlace(window) && !isOverlay ? std::optional(window) : std::nullopt;
    }

private:
    QByteArray bytes(const char* name) const { return m_x.bytes(m_properties.value(name)); }
    QList<quint32> numbers(const char* name) const { return m_x.numbers(m_properties.value(name)); }

    void readIdentity(Window& window) const {
        const QByteArray title = bytes("_NET_WM_NAME");
        const QByteArray oldTitle = bytes("WM_NAME");
        window.title = title.isEmpty() ? QString::fromLatin1(oldTitle) : QString::fromUtf8(title);
        window.appClass = QString::fromUtf8(bytes("WM_CLASS").split('\0').value(1));

        // The pid that the server knows is preferred: _NET_WM_PID may be missing, or be from a sandbox's
        // namespace.
        window.pid = numbers("_NET_WM_PID").value(0);
        if (const auto owner = m_x.await(xcb_res_query_client_ids_reply, m_owner); owner && owner->num_ids > 0)
            window.pid =
                *xcb_res_client_id_value_value(xcb_res_query_client_ids_ids_iterator(owner.get()).data);

        nameProcess(window);
    }

    void readKind(Window& window) const {
        const QList<quint32> types = numbers("_NET_WM_WINDOW_TYPE");
        const auto is = [&](const QByteArray& type) {
            return types.contains(m_x.atom(QByteArray("_NET_WM_WINDOW_TYPE_" + type).constData()));
        };
        window.owner = numbers("WM_TRANSIENT_FOR").value(0);
        window.modal = numbers("_NET_WM_STATE").contains(m_x.atom("_NET_WM_STATE_MODAL"));
        if (is("TOOLTIP") || is("NOTIFICATION") || is("SPLASH") || is("DND"))
            window.kind = WindowKind::Notice;
        else if (is("DOCK") || is("DESKTOP"))
            window.kind = WindowKind::Shell;
        else if (!m_framed.managed)
            window.kind = WindowKind::Popup;
        else if (is("DIALOG") || window.owner != 0)
            window.kind = WindowKind::Dialog;
    }

    bool readPlace(Window& window) const {
        const auto attributes = m_x.await(xcb_get_window_attributes_reply, m_attributes);
        const auto size = m_x.await(xcb_get_geometry_reply, m_size);
        const auto frame = m_x.await(xcb_get_geometry_reply, m_frame);
        const auto origin = m_x.await(xcb_translate_coordinates_reply, m_origin);
        QList<quint32> shadow = numbers("_GTK_FRAME_EXTENTS"); // Left, right, top, bottom.
        if (!attributes || !size || !frame || !origin)
            return false;
        shadow.resize(4);
        const auto inset = [&](int side) { return int(std::min(shadow[side], 1000U)); };
        window.minimized = attributes->map_state != XCB_MAP_STATE_VIEWABLE;
        window.surface = {origin->dst_x, origin->dst_y, size->width, size->height};
        window.bounds =
            ScreenRect::from(window.surface.toQRect().adjusted(inset(0), inset(2), -inset(1), -inset(3)));
        window.frame = {frame->x, frame->y, frame->width + 2 * frame->border_width,
                        frame->height + 2 * frame->border_width};
        // Toolkits keep tiny windows for their own use.
        return m_framed.managed || (!window.minimized && size->width > 10 && size->height > 10 &&
                                    window.surface.right() > 0 && window.surface.bottom() > 0);
    }

    XConnection& m_x;
    FramedWindow m_framed;
    xcb_get_window_attributes_cookie_t m_attributes;
    xcb_get_geometry_cookie_t m_size;
    xcb_get_geometry_cookie_t m_frame;
    xcb_translate_coordinates_cookie_t m_origin;
    xcb_res_query_client_ids_cookie_t m_owner{};
    QHash<QByteArray, xcb_get_property_cookie_t> m_properties;
};

QHash<xcb_window_t, xcb_window_t> clientsByFrame(XConnection& x) {
    QHash<xcb_window_t, xcb_window_t> clients;
    for (const xcb_window_t client : managedWindows(x))
        if (const auto chain = ancestry(x, client); !chain.isEmpty())
            clients.insert(chain.last(), client);
    return clients;
}

QList<FramedWindow> framedWindows(XConnection& x) {
    const auto clients = clientsByFrame(x);
    const bool hasManager = !x.numbers(x.requestProperty(x.root(), "_NET_SUPPORTING_WM_CHECK")).isEmpty();
    const QList<xcb_window_t> stack = childrenOfRoot(x);
    QList<xcb_get_window_attributes_cookie_t> cookies;
    for (const xcb_window_t window : stack)
        cookies << xcb_get_window_attributes(x.raw(), window);

    QList<FramedWindow> framed;
    for (qsizetype index = stack.size() - 1; index >= 0; --index) {
        const auto attributes = x.await(xcb_get_window_attributes_reply, cookies[index]);
        const xcb_window_t window = stack[index];
        // wlroots lists menus among its clients.
        const bool managesItself =
            attributes && attributes->override_redirect && clients.value(window) == window;
        if (clients.contains(window) && !managesItself)
            framed << FramedWindow{clients[window], window, true};
        else if (attributes && attributes->map_state == XCB_MAP_STATE_VIEWABLE &&
                 attributes->_class == XCB_WINDOW_CLASS_INPUT_OUTPUT &&
                 (attributes->override_redirect || !hasManager))
            framed << FramedWindow{window, window, !attributes->override_redirect};
    }
    return framed;
}

// A grab on an unmapped window always fails, so asking changes nothing; how it fails is the answer.
bool isKeyboardGrabbed(XConnection& x) {
    const auto reply =
        x.await(xcb_grab_keyboard_reply, xcb_grab_keyboard(x.raw(), 0, x.helperWindow(), XCB_CURRENT_TIME,
                                                           XCB_GRAB_MODE_ASYNC, XCB_GRAB_MODE_ASYNC));
    return reply && reply->status == XCB_GRAB_STATUS_ALREADY_GRABBED;
}

} // namespace

WindowList queryWindows(XConnection& x) {
    std::vector<WindowRequests> requests;
    for (const FramedWindow& framed : framedWindows(x))
        requests.emplace_back(x, framed);
    WindowList list{.focused = queryFocusedWindow(x), .keyboardGrabbed = isKeyboardGrabbed(x)};
    for (WindowRequests& request : requests)
        if (auto window = request.answer()) {
            window->focused = window->id == list.focused;
            list.all << std::move(*window);
        }
    return list;
}

WindowId queryWindowAt(XConnection& x, ScreenPoint point) {
    const auto hit =
        x.await(xcb_translate_coordinates_reply,
                xcb_translate_coordinates(x.raw(), x.root(), x.root(), int16_t(point.x), int16_t(point.y)));
    return hit ? clientsByFrame(x).value(hit->child, hit->child) : 0;
}

WindowId queryFocusedWindow(XConnection& x) {
    const auto focus = x.await(xcb_get_input_focus_reply, xcb_get_input_focus(x.raw()));
    if (focus && focus->focus == XCB_INPUT_FOCUS_POINTER_ROOT) {
        const auto pointer = x.await(xcb_query_pointer_reply, xcb_query_pointer(x.raw(), x.root()));
        return pointer ? queryWindowAt(x, {pointer->root_x, pointer->root_y}) : 0;
    }
    const QList<xcb_window_t> chain = focus ? ancestry(x, focus->focus) : QList<xcb_window_t>();
    const QList<quint32> managed = managedWindows(x);
    const auto client = std::ranges::find_first_of(chain, managed);
    if (client != chain.end())
        return *client;
    return chain.isEmpty() ? 0 : chain.last();
}

} // namespace clawd
