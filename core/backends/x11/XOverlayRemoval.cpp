#include "core/backends/x11/XOverlayRemoval.h"

#include "core/backends/x11/XCapture.h"

#include <QPainter>
#include <QRegion>

#include <xcb/shape.h>

#include <span>

namespace clawd {
namespace {

// A visible child of the root window.
struct StackedWindow {
    xcb_window_t id;
    QPoint origin; // Inside its border.
    QRect area;
    bool hasAlpha;
};

struct Stack {
    QList<StackedWindow> windows; // Topmost first, without overlays.
    QRegion footprint;
};

QRegion unionOf(std::span<const xcb_rectangle_t> rectangles) {
    QRegion region;
    for (const xcb_rectangle_t& one : rectangles)
        region += QRect(one.x, one.y, one.width, one.height);
    return region;
}

Stack readStack(XConnection& x) {
    const auto tree = x.await(xcb_query_tree_reply, xcb_query_tree(x.raw(), x.root()));
    if (!tree)
        return {};
    struct PendingReplies {
        xcb_window_t id;
        xcb_get_window_attributes_cookie_t attributes;
        xcb_get_geometry_cookie_t geometry;
        xcb_get_property_cookie_t footprint;
    };
    constexpr uint32_t mostWords = 1 << 20;
    QList<PendingReplies> requests;
    for (const xcb_window_t id : std::span(xcb_query_tree_children(tree.get()), tree->children_len))
        requests.prepend(
            {id, xcb_get_window_attributes(x.raw(), id), xcb_get_geometry(x.raw(), id),
             xcb_get_property(x.raw(), 0, id, x.atom(overlayProperty), XCB_ATOM_ANY, 0, mostWords)});

    Stack stack;
    for (const PendingReplies& pending : std::as_const(requests)) {
        const auto attributes = x.await(xcb_get_window_attributes_reply, pending.attributes);
        const auto place = x.await(xcb_get_geometry_reply, pending.geometry);
        const QByteArray footprint = x.bytes(pending.footprint);
        if (!attributes || !place || attributes->map_state != XCB_MAP_STATE_VIEWABLE || place->depth < 24)
            continue;
        const int border = place->border_width;
        if (footprint.isEmpty())
            stack.windows << StackedWindow{
                pending.id,
                {place->x + border, place->y + border},
                {place->x, place->y, place->width + 2 * border, place->height + 2 * border},
                place->depth == 32};
        stack.footprint += unionOf({reinterpret_cast<const xcb_rectangle_t*>(footprint.constData()),
                                    footprint.size() / sizeof(xcb_rectangle_t)});
    }
    return stack;
}

QRegion shapeOf(XConnection& x, const StackedWindow& window) {
    const auto shape = x.await(xcb_shape_get_rectangles_reply,
                               xcb_shape_get_rectangles(x.raw(), window.id, XCB_SHAPE_SK_BOUNDING));
    if (!shape)
        return {};
    return unionOf({xcb_shape_get_rectangles_rectangles(shape.get()), shape->rectangles_len})
               .translated(window.origin) &
           window.area;
}

QImage pixelsOf(XConnection& x, xcb_drawable_t drawable, const QRect& part, bool blends) {
    const auto reply = x.await(xcb_get_image_reply,
                               xcb_get_image(x.raw(), XCB_IMAGE_FORMAT_Z_PIXMAP, drawable, int16_t(part.x()),
                                             int16_t(part.y()), part.width(), part.height(), ~0U));
    if (!reply || xcb_get_image_data_length(reply.get()) != qsizetype(part.width()) * part.height() * 4)
        return {};
    const uchar* pixels = xcb_get_image_data(reply.get());
    if (blends)
        return QImage(pixels, part.width(), part.height(), QImage::Format_ARGB32_Premultiplied).copy();
    return opaqueImage(pixels, part.size());
}

// The root window has no pixels of its own under another window. Wallpaper setters publish theirs; without
// that, the background is taken to be one colour, which is read where it shows.
QBrush backgroundOf(XConnection& x, const Stack& stack, const QRect& part) {
    const auto sizeOf = [&x](xcb_drawable_t drawable) {
        const auto size = x.await(xcb_get_geometry_reply, xcb_get_geometry(x.raw(), drawable));
        return size ? QRect(0, 0, size->width, size->height) : QRect();
    };
    if (const xcb_pixmap_t wallpaper = x.numbers(x.requestProperty(x.root(), "_XROOTPMAP_ID")).value(0)) {
        const QRect tile = sizeOf(wallpaper);
        const QRect wanted = tile.contains(part) ? part : tile;
        if (const QImage pixels = pixelsOf(x, wallpaper, wanted, false); !pixels.isNull()) {
            QBrush brush(pixels);
            brush.setTransform(QTransform::fromTranslate(wanted.x(), wanted.y()));
            return brush;
        }
    }
    QRegion uncovered = QRegion(sizeOf(x.root())) - stack.footprint;
    for (const StackedWindow& window : stack.windows)
        uncovered -= window.area;
    if (uncovered.isEmpty())
        return Qt::black;
    const QPoint sample = std::ranges::max(uncovered, {}, [](const QRect& rect) {
                              return rect.width() * rect.height();
                          }).center();
    return {pixelsOf(x, x.root(), {sample, sample}, false)};
}

} // namespace

bool hasCompositor(XConnection& x) {

    const xcb_atom_t selection =
        x.atom(QByteArray("_NET_WM_CM_S" + QByteArray::number(x.screenNumber())).constData());
    const auto owner = x.await(xcb_get_selection_owner_reply, xcb_get_selection_owner(x.raw(), selection));
    return owner && owner->owner != XCB_NONE;
}

void removeOverlays(XConnection& x, Frame& frame) {
    const Stack stack = readStack(x);
    const QPoint origin(frame.origin.x, frame.origin.y);
    QRegion unfilled = stack.footprint & frame.image.rect().translated(origin);
    if (unfilled.isEmpty())
        return;

    const bool composited = hasCompositor(x);
    QList<std::pair<QRegion, QImage>> patches; // From the bottom up.
    for (const StackedWindow& window : stack.windows) {
        const QRegion shown = unfilled.intersects(window.area) ? shapeOf(x, window) & unfilled : QRegion();
        if (shown.isEmpty())
            continue;
        const QImage pixels = pixelsOf(x, window.id, shown.boundingRect().translated(-window.origin),
                                       composited && window.hasAlpha);
        patches.prepend({shown, pixels});
        if (!pixels.isNull() && !pixels.hasAlphaChannel())
            unfilled -= shown;
    }

    QPainter painter(&frame.image);
    painter.translate(-origin);
    if (!unfilled.isEmpty()) {
        painter.setClipRegion(unfilled);
        painter.fillRect(unfilled.boundingRect(), backgroundOf(x, stack, unfilled.boundingRect()));
    }
    for (const auto& [shown, pixels] : std::as_const(patches)) {
        painter.setClipRegion(shown);
        painter.drawImage(shown.boundingRect().topLeft(), pixels);
    }
}

} // namespace clawd
