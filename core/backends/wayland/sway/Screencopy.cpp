#include "core/backends/wayland/sway/Screencopy.h"

#include "core/backends/wayland/SharedImage.h"

#include <QTransform>
#include <span>

namespace clawd {

namespace {

struct Copy {
    uint32_t format = 0;
    QSize size;
    int stride = 0;
    bool isUpsideDown = false;
    bool isReady = false;
    bool hasFailed = false;
};

Result<QImage> copyScreen(WaylandConnection& link, WaylandConnection::Lock& lock,
                          zwlr_screencopy_manager_v1* manager, const WaylandConnection::Output& output) {
    static const zwlr_screencopy_frame_v1_listener listener{
        [](void* copy, zwlr_screencopy_frame_v1*, uint32_t format, uint32_t width, uint32_t height,
           uint32_t stride) {
            *static_cast<Copy*>(copy) = {format, QSize(int(width), int(height)), int(stride)};
        },
        [](void* copy, zwlr_screencopy_frame_v1*, uint32_t flags) {
            static_cast<Copy*>(copy)->isUpsideDown = flags & ZWLR_SCREENCOPY_FRAME_V1_FLAGS_Y_INVERT;
        },
        [](void* copy, auto...) { static_cast<Copy*>(copy)->isReady = true; },
        [](void* copy, auto...) { static_cast<Copy*>(copy)->hasFailed = true; }};
    const Error refused{ErrorCode::Unsupported, "The compositor gave no picture of the screen.",
                        "Is the monitor switched off?"};
    Copy copy;
    const Proxy<zwlr_screencopy_frame_v1> frame(
        zwlr_screencopy_manager_v1_capture_output(manager, 0, output.output), zwlr_screencopy_frame_v1_destroy);
    zwlr_screencopy_frame_v1_add_listener(frame.get(), &listener, &copy);
    TRY(link.await(lock, [&] { return copy.stride > 0 || copy.hasFailed; }));
    if (copy.hasFailed)
        return refused;
    TRY_SET(const auto shared, SharedImage::make(link, copy.size, copy.format, copy.stride));
    zwlr_screencopy_frame_v1_copy(frame.get(), shared->buffer());
    TRY(link.await(lock, [&] { return copy.isReady || copy.hasFailed; }));
    if (copy.hasFailed)
        return refused;
    QImage image =
        copy.isUpsideDown ? shared->image().transformed(QTransform::fromScale(1, -1)) : shared->image().copy();
    // The byte beside the colours may hold anything.
    if (image.format() == QImage::Format_RGB32)
        for (QRgb& pixel : std::span(reinterpret_cast<QRgb*>(image.bits()), image.sizeInBytes() / 4))
            pixel |= 0xff000000;
    const bool isFlipped = output.transform & WL_OUTPUT_TRANSFORM_FLIPPED;
    return image.transformed(QTransform().rotate(90 * (output.transform & 3)) *
                             QTransform::fromScale(isFlipped ? -1 : 1, 1));
}

} // namespace

Result<QList<Compositor::Picture>> copyScreens(WaylandConnection& link, zwlr_screencopy_manager_v1* manager,
                                               const QRect& area) {
    if (!manager)
        return Error{ErrorCode::Unsupported, "The compositor offers no screencopy.",
                     "Run clawdcursor outside any sandbox."};
    auto lock = link.lock();
    QList<Compositor::Picture> pictures;
    for (const WaylandConnection::Output& output : link.outputs()) {
        if (!output.area.intersects(area))
            continue;
        TRY_SET(const QImage image, copyScreen(link, lock, manager, output));
        pictures << Compositor::Picture{image, output.area};
    }
    return pictures;
}

} // namespace clawd
