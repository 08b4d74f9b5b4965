#include "core/backends/x11/XOverlayAid.h"

#include "core/backends/x11/XOverlayRemoval.h"
#include "core/backends/x11/XReconnecting.h"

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

class SurroundingsReader {
public:
    explicit SurroundingsReader(XConnection& x) : m_x(x) {}

    Result<OverlayAid::Surroundings> read() {
        OverlayAid::Surroundings found{hasCompositor(m_x)};
        const QList<quint32> clients = m_x.numbers(m_x.requestProperty(m_x.root(), "_NET_CLIENT_LIST"));
        QList<xcb_get_property_cookie_t> classes;
        for (const xcb_window_t client : clients)
            classes << m_x.requestProperty(client, "WM_CLASS");
        for (qsizetype index = 0; index < clients.size(); ++index)
            if (m_x.bytes(classes[index]).split('\0').value(1).toLower() == "clawdcursor")
                found.keepClear += areaOfDialog(clients[index]);
        return found;
    }

private:
    QRect areaOfDialog(xcb_window_t client) {
        const QList<quint32> types = m_x.numbers(m_x.requestProperty(client, "_NET_WM_WINDOW_TYPE"));
        if (!types.contains(m_x.atom("_NET_WM_WINDOW_TYPE_DIALOG")))
            return {};
        const auto size = m_x.await(xcb_get_geometry_reply, xcb_get_geometry(m_x.raw(), client));
        const auto origin = m_x.await(xcb_translate_coordinates_reply,
                                      xcb_translate_coordinates(m_x.raw(), client, m_x.root(), 0, 0));
        if (!size || !origin)
            return {};
        const QList<quint32> frame = m_x.numbers(m_x.requestProperty(client, "_NET_FRAME_EXTENTS"));
        const auto side = [&](int index) { return int(std::min(frame.value(index), 1000U)); };
        return QRect(origin->dst_x, origin->dst_y, size->width, size->height) +
               QMargins(side(0), side(2), side(1), side(3));
    }

    XConnection& m_x;
};

// Changes go by Qt's connection, so that they keep their order with its painting.
class XOverlayAid : public OverlayAid {
public:
    XOverlayAid(const QString& display, XConnection& x, xcb_connection_t* qt)
        : m_reader(display), m_qt(qt), m_root(x.root()), m_windowType(x.atom("_NET_WM_WINDOW_TYPE")),
          m_dragIconType(x.atom("_NET_WM_WINDOW_TYPE_DND")), m_shadow(x.atom("_COMPTON_SHADOW")),
          m_footprint(x.atom(overlayProperty)) {}

    Surroundings surroundings() override { return m_reader.call(&SurroundingsReader::read).valueOr({}); }

    void adopt(WindowId window) override {
        // Each window gets a pixmap of its own, so that what lies under the overlay is still drawn somewhere.
        if (m_adopted++ == 0)
            xcb_composite_redirect_subwindows(m_qt, m_root, XCB_COMPOSITE_REDIRECT_AUTOMATIC);
        setFootprint(window, {});
        // A compositor's shadow for a window of this size would darken the whole screen.
        setNumber(window, m_windowType, XCB_ATOM_ATOM, m_dragIconType);
        setNumber(window, m_shadow, XCB_ATOM_CARDINAL, 0);
    }

    void release(WindowId window) override {
        xcb_unmap_window(m_qt, window);
        if (--m_adopted == 0)
            xcb_composite_unredirect_subwindows(m_qt, m_root, XCB_COMPOSITE_REDIRECT_AUTOMATIC);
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
        xcb_change_property(m_qt, XCB_PROP_MODE_REPLACE, window, m_footprint, XCB_ATOM_INTEGER, 16,
                            rectangles.size() * 4, rectangles.constData());
    }

private:
    void setNumber(WindowId window, xcb_atom_t name, xcb_atom_t type, uint32_t value) {
        xcb_change_property(m_qt, XCB_PROP_MODE_REPLACE, window, name, type, 32, 1, &value);
    }

    XReconnecting<SurroundingsReader> m_reader;
    xcb_connection_t* const m_qt;
    const xcb_window_t m_root;
    const xcb_atom_t m_windowType;
    const xcb_atom_t m_dragIconType;
    const xcb_atom_t m_shadow;
    const xcb_atom_t m_footprint;
    int m_adopted = 0;
};

} // namespace

Result<std::unique_ptr<OverlayAid>> openXOverlayAid(const QString& display) {
    TRY_SET(const auto x, XConnection::open(display));
    const auto guard = x->guardAgainstHang();
    const bool hasExtensions = x->extension(xcb_composite_id).present && x->extension(xcb_shape_id).present;
    std::unique_ptr<OverlayAid> aid = std::make_unique<XOverlayAid>(
        display, *x, qGuiApp->nativeInterface<QNativeInterface::QX11Application>()->connection());
    TRY(x->alive());
    if (!hasExtensions)
        return Error{ErrorCode::Unsupported,
                     "The overlay needs the X server's Composite and SHAPE extensions."};
    return aid;
}

} // namespace clawd
