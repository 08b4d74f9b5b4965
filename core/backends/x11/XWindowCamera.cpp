#include "core/backends/x11/XWindowCamera.h"

#include "core/backends/x11/XCapture.h"
#include "core/backends/x11/XReconnecting.h"

#include <QSet>

#include <xcb/composite.h>

namespace clawd {

// The windows that one connection has had redirected into pixmaps.
class XWindowCamera::Pixmaps {
public:
    explicit Pixmaps(XConnection& x)
        : m_x(x), m_hasComposite(
                      x.extension(xcb_composite_id).present &&
                      x.await(xcb_composite_query_version_reply, xcb_composite_query_version(x.raw(), 0, 4))) {
        // Errors about windows that have gone arrive as events.
        x.discardEvents();
    }

    Result<bool> hold(const QList<Window>& windows);
    Result<Frame> capture(const Window& window);
    Result<ScreenPoint> pointer();

private:
    XConnection& m_x;
    const bool m_hasComposite;
    std::mutex m_mutex;
    QSet<WindowId> m_held;
};

Result<bool> XWindowCamera::Pixmaps::hold(const QList<Window>& windows) {
    const std::scoped_lock lock(m_mutex);
    if (!m_hasComposite)
        return Error{ErrorCode::Unsupported, "The display has no Composite extension."};
    QSet<WindowId> wanted;
    for (const Window& window : windows)
        wanted << window.id;
    const QSet<WindowId> added = wanted - m_held;
    for (const WindowId id : m_held - wanted)
        xcb_composite_unredirect_window(m_x.raw(), id, XCB_COMPOSITE_REDIRECT_AUTOMATIC);
    for (const WindowId id : added)
        xcb_composite_redirect_window(m_x.raw(), id, XCB_COMPOSITE_REDIRECT_AUTOMATIC);
    m_held = wanted;
    m_x.sync();
    return !added.isEmpty();
}

Result<Frame> XWindowCamera::Pixmaps::capture(const Window& window) {
    const std::scoped_lock lock(m_mutex);
    const Error gone{ErrorCode::NotFound, QString("%1 is not on the screen.").arg(window.label())};
    if (!m_held.contains(window.id))
        return gone;
    // The pixmap, unlike the window, can be read where it reaches past the screen's edge.
    const xcb_pixmap_t pixmap = xcb_generate_id(m_x.raw());
    xcb_composite_name_window_pixmap(m_x.raw(), window.id, pixmap);
    const ScreenRect& bounds = window.bounds;
    const auto reply =
        m_x.await(xcb_get_image_reply,
                  xcb_get_image(m_x.raw(), XCB_IMAGE_FORMAT_Z_PIXMAP, pixmap, bounds.x - window.surface.x,
                                bounds.y - window.surface.y, bounds.width, bounds.height, ~0U));
    xcb_free_pixmap(m_x.raw(), pixmap);
    xcb_flush(m_x.raw());
    if (!reply || bounds.isEmpty())
        return gone;
    if (xcb_get_image_data_length(reply.get()) != bounds.area() * 4)
        return Error{ErrorCode::Unsupported, "Screenshots need a display with 24-bit colour."};
    return Frame{opaqueImage(xcb_get_image_data(reply.get()), {bounds.width, bounds.height}),
                 {bounds.x, bounds.y}};
}

Result<ScreenPoint> XWindowCamera::Pixmaps::pointer() {

    const auto reply = m_x.await(xcb_query_pointer_reply, xcb_query_pointer(m_x.raw(), m_x.root()));
    if (!reply)
        return Error{ErrorCode::Unsupported, "The display did not say where the pointer is."};
    return ScreenPoint{reply->root_x, reply->root_y};
}

XWindowCamera::XWindowCamera(QString display)
    : m_pixmaps(std::make_unique<XReconnecting<Pixmaps>>(std::move(display))) {}

XWindowCamera::~XWindowCamera() = default;

Result<bool> XWindowCamera::hold(const QList<Window>& windows) {
    return m_pixmaps->call(&Pixmaps::hold, windows);
}

Result<Frame> XWindowCamera::capture(const Window& window) {
    return m_pixmaps->call(&Pixmaps::capture, window);
}

Result<ScreenPoint> XWindowCamera::pointer() {
    return m_pixmaps->call(&Pixmaps::pointer);
}

} // namespace clawd
