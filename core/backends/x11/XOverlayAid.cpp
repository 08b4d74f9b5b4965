#include "core/backends/x11/XOverlayAid.h"

#include "core/backends/x11/XUnderlay.h"

#include <QGuiApplication>

#include <xcb/composite.h>
#include <xcb/shape.h>

namespace clawd {
namespace {

QList<xcb_rectangle_t> rectanglesOf(const QRegion& region) {
    QList<xcb_rectangle_t> rectangles;
    for (const QRect& rect : region& QRect(0, 0, INT16_MAX, INT16_MAX))
        rectangles << xcb_rectangle_t{int16_t(rect.x()), int16_t(rect.y()), uint16_t(rect.width()),
                                      uint16_t(rect.height())};
    return rectangles;
}

// Changes go by Qt's connection, so that they keep their order with its painting.
class XOverlayAid : public OverlayAid {
public:
    XOverlayAid(std::unique_ptr<XConnection> x, xcb_connection_t* qt) : m_x(std::move(x)), m_qt(qt) {}

    Surroundings surroundings() override {
        Surroundings found{hasCompositor(*m_x)};
        const QList<quint32> clients = m_x->numbers(m_x->askProperty(m_x->root(), "_NET_CLIENT_LIST"));
        QList<xcb_get_property_cookie_t> classes;
        for (const xcb_window_t client : clients)
            classes << m_x->askProperty(client, "WM_CLASS");
        for (qsizetype index = 0; index < clients.size(); ++index)
            if (m_x->bytes(classes[index]).split('\0').value(1).toLower() == "clawdcursor")
                found.keepClear += areaOfDialog(clients[index]);
        return found;
    }

    void adopt(WindowId window) override {
        // Each window gets a pixmap of its own, so that what lies under the overlay is still drawn somewhere.
        if (m_adopted++ == 0)
            xcb_composite_redirect_subwindows(m_qt, m_x->root(), XCB_COMPOSITE_REDIRECT_AUTOMATIC);
        setFootprint(window, {});
        // A compositor's shadow for a window of this size would darken the whole screen.
        setNumber(window, "_NET_WM_WINDOW_TYPE", XCB_ATOM_ATOM, m_x->atom("_NET_WM_WINDOW_TYPE_DND"));
        setNumber(window, "_COMPTON_SHADOW", XCB_ATOM_CARDINAL, 0);
    }

    void release(WindowId window) override {
        xcb_unmap_window(m_qt, window);
        if (--m_adopted == 0)
            xcb_composite_unredirect_subwindows(m_qt, m_x->root(), XCB_COMPOSITE_REDIRECT_AUTOMATIC);
    }

    // QWindow::setMask counts in logical pixels, and takes an empty mask for the whole window.
    void cutTo(WindowId window, const QRegion& shape) override {
        const auto rectangles = rectanglesOf(shape);
        xcb_shape_rectangles(m_qt, XCB_SHAPE_SO_SET, XCB_SHAPE_SK_BOUNDING, XCB_CLIP_ORDERING_YX_BANDED, window,
                             0, 0, rectangles.size(), rectangles.constData());
    }

    void setFootprint(WindowId window, const QRegion& footprint) override {
        // The first rectangle has no size; with it, the property is never empty.
        const auto rectangles = QList<xcb_rectangle_t>(1) + rectanglesOf(footprint);
        xcb_change_property(m_qt, XCB_PROP_MODE_REPLACE, window, m_x->atom(overlayProperty), XCB_ATOM_INTEGER,
                            16, rectangles.size() * 4, rectangles.constData());
    }

private:
    void setNumber(WindowId window, const char* name, xcb_atom_t type, uint32_t value) {
        xcb_change_property(m_qt, XCB_PROP_MODE_REPLACE, window, m_x->atom(name), type, 32, 1, &value);
    }

    QRect areaOfDialog(xcb_window_t client) {
        const QList<quint32> types = m_x->numbers(m_x->askProperty(client, "_NET_WM_WINDOW_TYPE"));
        if (!types.contains(m_x->atom("_NET_WM_WINDOW_TYPE_DIALOG")))
            return {};
        const auto size = m_x->await(xcb_get_geometry_reply, xcb_get_geometry(m_x->raw(), client));
        const auto origin = m_x->await(xcb_translate_coordinates_reply,
                                       xcb_translate_coordinates(m_x->raw(), client, m_x->root(), 0, 0));
        if (!size || !origin)
            return {};
        const QList<quint32> frame = m_x->numbers(m_x->askProperty(client, "_NET_FRAME_EXTENTS"));
        const auto side = [&](int index) { return int(std::min(frame.value(index), 1000U)); };
        return QRect(origin->dst_x, origin->dst_y, size->width, size->height) +
               QMargins(side(0), side(2), side(1), side(3));
    }

    const std::unique_ptr<XConnection> m_x;
    xcb_connection_t* const m_qt;
    int m_adopted = 0;
};

} // namespace

Result<std::unique_ptr<OverlayAid>> openXOverlayAid(const QString& display) {
    TRY_SET(auto x, XConnection::open(display));
    for (xcb_extension_t* extension : {&xcb_composite_id, &xcb_shape_id})
        if (const auto* data = xcb_get_extension_data(x->raw(), extension); !data || !data->present)
            return Error{ErrorCode::Unsupported,
                         "The overlay needs the X server's Composite and SHAPE extensions."};
    return std::unique_ptr<OverlayAid>(std::make_unique<XOverlayAid>(
        std::move(x), qGuiApp->nativeInterface<QNativeInterface::QX11Application>()->connection()));
}

} // namespace clawd
