#include "core/backends/x11/XWindowCamera.h"

#include "core/backends/x11/XConnection.h"

#include <xcb/composite.h>

#include <algorithm>

namespace clawd {

XWindowCamera::XWindowCamera(QString display) : m_display(std::move(display)) {}

XWindowCamera::~XWindowCamera() = default;

Status XWindowCamera::ensureConnected() {
    if (!m_x) {
        TRY_SET(m_x, XConnection::open(m_display));
        const auto* extension = xcb_get_extension_data(m_x->raw(), &xcb_composite_id);
        m_hasComposite =
            extension && extension->present &&
            m_x->await(xcb_composite_query_version_reply, xcb_composite_query_version(m_x->raw(), 0, 4));
    }
    // Errors about windows that have gone arrive as events, which would pile up.
    while (const XReply<xcb_generic_event_t> event{xcb_poll_for_event(m_x->raw())})
        continue;
    return m_x->alive();
}

Result<bool> XWindowCamera::hold(const QList<Window>& windows) {
    const std::scoped_lock lock(m_mutex);
    TRY(ensureConnected());
    if (!m_hasComposite)
        return Error{ErrorCode::Unsupported, "The display has no Composite extension."};
    QSet<WindowId> wanted;
    for (const Window& window : windows)
        wanted << window.id;
    const QSet<WindowId> added = wanted - m_held;
    for (const WindowId id : m_held - wanted)
        xcb_composite_unredirect_window(m_x->raw(), id, XCB_COMPOSITE_REDIRECT_AUTOMATIC);
    for (const WindowId id : added)
        xcb_composite_redirect_window(m_x->raw(), id, XCB_COMPOSITE_REDIRECT_AUTOMATIC);
    m_held = wanted;
    m_x->sync();
    return !added.isEmpty();
}

Result<Frame> XWindowCamera::capture(const Window& window) {
    const std::scoped_lock lock(m_mutex);
    TRY(ensureConnected());
    const Error gone{ErrorCode::NotFound, QString("%1 is not on the screen.").arg(window.label())};
    if (!m_held.contains(window.id))
        return gone;
    // The pixmap, unlike the window, can be read where it reaches past the screen's edge.
    const xcb_pixmap_t pixmap = xcb_generate_id(m_x->raw());
    xcb_composite_name_window_pixmap(m_x->raw(), window.id, pixmap);
    const ScreenRect& bounds = window.bounds;
    const auto reply =
        m_x->await(xcb_get_image_reply,
                   xcb_get_image(m_x->raw(), XCB_IMAGE_FORMAT_Z_PIXMAP, pixmap, bounds.x - window.surface.x,
                                 bounds.y - window.surface.y, bounds.width, bounds.height, ~0U));
    xcb_free_pixmap(m_x->raw(), pixmap);
    xcb_flush(m_x->raw());
    if (!reply || bounds.isEmpty())
        return gone;
    QImage image(bounds.width, bounds.height, QImage::Format_RGB32);
    if (image.isNull() || xcb_get_image_data_length(reply.get()) != bounds.area() * 4)
        return Error{ErrorCode::Unsupported, "Screenshots need a display with 24-bit colour."};
    const auto* source = reinterpret_cast<const quint32*>(xcb_get_image_data(reply.get()));
    std::transform(source, source + bounds.area(), reinterpret_cast<quint32*>(image.bits()),
                   [](quint32 pixel) { return pixel | 0xff000000; });
    return Frame{image, {bounds.x, bounds.y}};
}

Result<ScreenPoint> XWindowCamera::pointer() {
    const std::scoped_lock lock(m_mutex);
    TRY(ensureConnected());
    const auto reply = m_x->await(xcb_query_pointer_reply, xcb_query_pointer(m_x->raw(), m_x->root()));
    if (!reply)
        return Error{ErrorCode::Unsupported, "The display did not say where the pointer is."};
    return ScreenPoint{reply->root_x, reply->root_y};
}

} // namespace clawd
