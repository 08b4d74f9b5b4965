#pragma once

#include "core/backends/wayland/WaylandConnection.h"

#include <QFile>
#include <QImage>

namespace clawd {

// Pixels that the compositor can read or fill, transparent at first. Hold the connection's lock to use or
// destroy it.
class SharedImage {
public:
    // `format` is one of wl_shm's.
    static Result<std::unique_ptr<SharedImage>> make(WaylandConnection& link, QSize size,
                                                     uint32_t format = WL_SHM_FORMAT_ARGB8888, int stride = 0);

    wl_buffer* buffer() const { return m_buffer.get(); }
    QImage& image() { return m_image; }

private:
    QFile m_file;
    Proxy<wl_buffer> m_buffer{nullptr, wl_buffer_destroy};
    QImage m_image;
};

// Opens `file` on memory that can be handed to another process.
Status openMemoryFile(QFile& file, qint64 size);

} // namespace clawd
