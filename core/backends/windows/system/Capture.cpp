#include "core/backends/windows/system/Capture.h"

#include "core/backends/windows/system/WindowQuery.h"

#include <QPainter>
#include <QScopeGuard>

#include <ranges>

namespace clawd::win {
namespace {

// What `draw` puts on a black surface of that size. Null if it fails.
QImage drawnBy(const ScreenRect& area, const std::function<bool(HDC)>& draw) {
    const BITMAPINFO format{{sizeof(BITMAPINFOHEADER), area.width, -area.height, 1, 32, BI_RGB}};
    void* pixels = nullptr;
    HDC surface = CreateCompatibleDC(nullptr);
    HBITMAP bitmap = CreateDIBSection(surface, &format, DIB_RGB_COLORS, &pixels, nullptr, 0);
    const auto release = qScopeGuard([&] {
        DeleteDC(surface);
        DeleteObject(bitmap);
    });
    if (!bitmap || !SelectObject(surface, bitmap) || !draw(surface))
        return {};
    GdiFlush();
    // GDI leaves the fourth byte undefined, and the conversion sets it.
    return QImage(static_cast<const uchar*>(pixels), area.width, area.height, QImage::Format_ARGB32)
        .convertToFormat(QImage::Format_RGB32);
}

// Of the screen for a null window.
QImage copiedFrom(HWND window, const ScreenRect& area) {
    HDC source = GetWindowDC(window);
    const auto release = qScopeGuard([&] { ReleaseDC(window, source); });
    return drawnBy(area, [&](HDC surface) {
        return BitBlt(surface, 0, 0, area.width, area.height, source, area.x, area.y, SRCCOPY);
    });
}

bool isAllBlack(const QImage& image) {
    const auto* first = reinterpret_cast<const QRgb*>(image.constBits());
    return std::all_of(first, first + image.sizeInBytes() / 4,
                       [](QRgb pixel) { return pixel == qRgb(0, 0, 0); });
}

Frame ownPixelsOf(const Window& window) {
    constexpr UINT withGpuContent = 2; // PW_RENDERFULLCONTENT
    HWND handle = handleOf(window.id);
    const ScreenRect whole{0, 0, window.surface.width, window.surface.height};
    // PrintWindow waits for the application, and gives black for some.
    constexpr UINT patienceMs = 100;
    QImage image;
    if (SendMessageTimeoutW(handle, WM_NULL, 0, 0, SMTO_ABORTIFHUNG, patienceMs, nullptr))
        image = drawnBy(whole, [&](HDC surface) { return PrintWindow(handle, surface, withGpuContent); });
    return {isAllBlack(image) ? copiedFrom(handle, whole) : image, {window.surface.x, window.surface.y}};
}

// Where the overlays that Windows does not keep out of captures are drawn.
QRegion capturedOverlays() {
    QRegion covered;
    for (HWND window : topLevelWindows()) {
        RECT place{};
        if (overlayMarkOf(window) != OverlayMark::Captured || !GetWindowRect(window, &place))
            continue;
        HRGN shape = CreateRectRgn(0, 0, 0, 0);
        GetWindowRgn(window, shape);
        std::vector<RECT> storage(GetRegionData(shape, 0, nullptr) / sizeof(RECT) + 1);
        auto* data = reinterpret_cast<RGNDATA*>(storage.data());
        if (GetRegionData(shape, DWORD(storage.size() * sizeof(RECT)), data))
            for (const RECT& part : std::span(reinterpret_cast<const RECT*>(data->Buffer), data->rdh.nCount))
                covered += rectOf(part).toQRect().translated(place.left, place.top);
        DeleteObject(shape);
    }
    return covered;
}

void removeOverlays(Frame& frame) {
    const QRegion covered = capturedOverlays() & frame.bounds().toQRect();
    if (covered.isEmpty())
        return;
    QPainter painter(&frame.image);
    painter.translate(-frame.origin.x, -frame.origin.y);
    const WindowList windows = queryWindows();
    for (const Window& window : windows.all | std::views::reverse) {
        if (window.minimized || !covered.intersects(window.frame.toQRect()))
            continue;
        painter.setClipRegion(covered & window.frame.toQRect());
        const Frame own = ownPixelsOf(window);
        painter.drawImage(own.origin.x, own.origin.y, own.image);
    }
}

} // namespace

Result<Frame> captureScreen(const ScreenRect& area) {
    TRY(checkDesktopIsShown());
    TRY_SET(const ScreenLayout layout, queryLayout());
    const ScreenRect part = area.intersected(layout.extent());
    if (part.isEmpty())
        return Error{ErrorCode::InvalidArgument, "The area is on no screen."};
    Frame frame{copiedFrom(nullptr, part), {part.x, part.y}};
    if (frame.image.isNull())
        return Error{ErrorCode::Unsupported,
                     QString("Windows gave no picture of the screen: %1.").arg(lastError())};
    removeOverlays(frame);
    return frame;
}

Result<Frame> Camera::capture(const Window& window) {
    Frame frame = ownPixelsOf(window).cropped(window.bounds);
    if (frame.image.isNull())
        return Error{ErrorCode::NotFound, QString("%1 has closed.").arg(window.label())};
    return frame;
}

Result<ScreenPoint> Camera::pointer() {
    TRY(checkDesktopIsShown());
    POINT point{};
    GetCursorPos(&point);
    return ScreenPoint{int(point.x), int(point.y)};
}

} // namespace clawd::win
