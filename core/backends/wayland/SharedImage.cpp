#include "core/backends/wayland/SharedImage.h"

#include <sys/mman.h>

namespace clawd {

Status openMemoryFile(QFile& file, qint64 size) {
    if (!file.open(memfd_create("clawdcursor", MFD_CLOEXEC), QIODevice::ReadWrite | QIODevice::Unbuffered,
                   QFile::AutoCloseHandle) ||
        !file.resize(size) || file.size() != size)
        return Error{ErrorCode::Unsupported,
                     QString("Cannot share memory with the compositor: %1.").arg(file.errorString())};
    return {};
}

Result<std::unique_ptr<SharedImage>> SharedImage::make(WaylandConnection& link, QSize size, uint32_t format,
                                                       int stride) {
    static const QHash<uint32_t, QImage::Format> formats{
        {WL_SHM_FORMAT_ARGB8888, QImage::Format_ARGB32_Premultiplied},
        {WL_SHM_FORMAT_XRGB8888, QImage::Format_RGB32},
        {WL_SHM_FORMAT_ABGR8888, QImage::Format_RGBA8888_Premultiplied},
        {WL_SHM_FORMAT_XBGR8888, QImage::Format_RGBX8888},
        {WL_SHM_FORMAT_XRGB2101010, QImage::Format_RGB30},
        {WL_SHM_FORMAT_XBGR2101010, QImage::Format_BGR30},
        {WL_SHM_FORMAT_BGR888, QImage::Format_RGB888},
        {WL_SHM_FORMAT_RGB888, QImage::Format_BGR888}};
    if (!formats.contains(format))
        return Error{ErrorCode::Unsupported,
                     QString("The compositor's pixel format 0x%1 is unknown to us.").arg(format, 0, 16)};
    stride = stride > 0 ? stride : size.width() * 4;
    const int bytes = stride * size.height();
    auto shared = std::make_unique<SharedImage>();
    TRY(openMemoryFile(shared->m_file, bytes));
    uchar* pixels = shared->m_file.map(0, bytes);
    if (!pixels)
        return Error{ErrorCode::Unsupported, "There is no memory for a picture of that size."};
    shared->m_image = QImage(pixels, size.width(), size.height(), stride, formats[format]);
    const Proxy<wl_shm_pool> pool(wl_shm_create_pool(link.memory(), shared->m_file.handle(), bytes),
                                  wl_shm_pool_destroy);
    shared->m_buffer.reset(
        wl_shm_pool_create_buffer(pool.get(), 0, size.width(), size.height(), stride, format));
    return shared;
}

} // namespace clawd
