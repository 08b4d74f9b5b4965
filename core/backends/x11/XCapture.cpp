#include "core/backends/x11/XCapture.h"

#include <sys/mman.h>
#include <sys/socket.h>
#include <unistd.h>
#include <xcb/shm.h>

namespace clawd {
namespace {

bool canPassFiles(xcb_connection_t* connection) {
    sockaddr_storage address{};
    socklen_t size = sizeof address;
    return getsockname(xcb_get_file_descriptor(connection), reinterpret_cast<sockaddr*>(&address), &size) ==
               0 &&
           address.ss_family == AF_UNIX;
}

} // namespace

QImage opaqueImage(const void* pixels, QSize size) {
    QImage image(size, QImage::Format_RGB32);
    const auto* source = static_cast<const quint32*>(pixels);
    std::transform(source, source + image.sizeInBytes() / 4, reinterpret_cast<quint32*>(image.bits()),
                   [](quint32 pixel) { return pixel | 0xff000000; });
    return image;
}

Result<Frame> XCapture::grab(const ScreenRect& area) {
    const auto root = m_x.await(xcb_get_geometry_reply, xcb_get_geometry(m_x.raw(), m_x.root()));
    TRY(m_x.alive());
    if (!root || root->depth != 24)
        return Error{ErrorCode::Unsupported, "Screenshots need a display with 24-bit colour."};
    const ScreenRect part = area.intersected({0, 0, root->width, root->height});
    if (part.isEmpty())
        return Error{ErrorCode::InvalidArgument, "The area is on no screen."};

    const std::scoped_lock lock(m_mutex);
    const auto x = int16_t(part.x);
    const auto y = int16_t(part.y);
    if (reserve(part.area() * 4)) {
        if (m_x.await(xcb_shm_get_image_reply,
                      xcb_shm_get_image(m_x.raw(), m_x.root(), x, y, part.width, part.height, ~0U,
                                        XCB_IMAGE_FORMAT_Z_PIXMAP, m_segment, 0)))
            return Frame{opaqueImage(m_memory, {part.width, part.height}), {x, y}};
    } else if (const auto image = m_x.await(xcb_get_image_reply,
                                            xcb_get_image(m_x.raw(), XCB_IMAGE_FORMAT_Z_PIXMAP, m_x.root(), x,
                                                          y, part.width, part.height, ~0U))) {
        return Frame{opaqueImage(xcb_get_image_data(image.get()), {part.width, part.height}), {x, y}};
    }
    return Error{ErrorCode::Unsupported, "The display refused to give its pixels."};
}

bool XCapture::reserve(size_t size) {
    if (size <= m_size)
        return true;
    release();
    if (!canPassFiles(m_x.raw()) || !m_x.extension(xcb_shm_id).present)
        return false;
    const uint32_t segment = xcb_generate_id(m_x.raw());
    const auto reply =
        m_x.await(xcb_shm_create_segment_reply, xcb_shm_create_segment(m_x.raw(), segment, size, 0));
    if (!reply)
        return false;
    const int file = *xcb_shm_create_segment_reply_fds(m_x.raw(), reply.get());
    void* memory = mmap(nullptr, size, PROT_READ, MAP_SHARED, file, 0);
    close(file);
    if (memory == MAP_FAILED) { // NOLINT(performance-no-int-to-ptr)
        xcb_shm_detach(m_x.raw(), segment);
        return false;
    }
    m_segment = segment;
    m_memory = memory;
    m_size = size;
    return true;
}

void XCapture::release() {
    if (m_size == 0)
        return;
    xcb_shm_detach(m_x.raw(), m_segment);
    munmap(m_memory, std::exchange(m_size, 0));
}

} // namespace clawd
