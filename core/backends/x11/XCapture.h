#pragma once

#include "core/backends/x11/XConnection.h"
#include "core/model/Frame.h"

namespace clawd {

// Copies 32-bit pixels. The server leaves their fourth byte undefined, and Qt expects it to be opaque.
QImage opaqueImage(const void* pixels, QSize size);

// Copies pixels from the root window, through shared memory where the server is local.
class XCapture {
public:
    explicit XCapture(XConnection& x) : m_x(x) {}
    ~XCapture() { release(); }
    Q_DISABLE_COPY_MOVE(XCapture)

    Result<Frame> grab(const ScreenRect& area);

private:
    bool reserve(size_t size);
    void release();

    XConnection& m_x;
    std::mutex m_mutex;
    uint32_t m_segment = 0;
    void* m_memory = nullptr;
    size_t m_size = 0;
};

} // namespace clawd
