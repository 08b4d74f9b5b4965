#include "core/backends/compositor/CompositorWindows.h"

#include "core/backends/freedesktop/WindowProcess.h"

#include <QPainter>

namespace clawd {

namespace {

// How long an application that cannot be pinged is given to read its input.
constexpr Millis unpingedReadTime = 40ms;

Result<Frame> assemble(const QList<Compositor::Picture>& pictures, const CoordinateMap& coordinates,
                       const ScreenRect& area) {
    Frame frame{QImage(area.width, area.height, QImage::Format_RGB32), {area.x, area.y}};
    if (frame.image.isNull())
        return Error{ErrorCode::InvalidArgument, "That area is empty or too large."};
    frame.image.fill(Qt::black);
    QPainter painter(&frame.image);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    for (const Compositor::Picture& picture : pictures)
        painter.drawImage(coordinates.toDesktop(picture.area.toRect()).toQRect().translated(-area.x, -area.y),
                          picture.image);
    painter.end();
    return frame;
}

CursorArtifact cursorArtifactAt(QPointF pointer, const CoordinateMap& coordinates) {
    return {coordinates.toDesktop(pointer),
            coordinates.toDesktop(QRect(pointer.toPoint() - QPoint(12, 12), QSize(36, 36)))};
}

} // namespace

Result<ScreenLayout> CompositorWindows::layout() {
    TRY_SET(const CoordinateMap now, coordinates());
    return now.layout();
}

Result<CompositorScene> CompositorWindows::sceneInPixels() {
    TRY_SET(CompositorScene scene, m_compositor.scene());
    TRY_SET(const CoordinateMap coordinates, scene.coordinates());
    if (!m_compositor.traits().knowsXWayland) {
        const auto [xWindows, width] = m_sources.xWindows();
        scene.mergeXWindows(xWindows, coordinates.extent().width() / qreal(std::max(width, 1)),
                            !m_compositor.traits().listsXPopups);
    }
    for (Window& window : scene.windows.all) {
        nameProcess(window);
        window.focused = window.id == scene.windows.focused;
        if (!scene.onXWayland.contains(window.id))
            window.scale = coordinates.scaleAt(window.bounds.toQRect().center());
        for (ScreenRect* rect : {&window.bounds, &window.surface, &window.frame})
            *rect = coordinates.toDesktop(rect->toQRect());
    }
    if (scene.pointer && m_compositor.traits().paintsPointer)
        scene.windows.cursorArtifact = cursorArtifactAt(*scene.pointer, coordinates);
    // Leave out our own layer surfaces, which carry the overlay or catch the pointer.
    scene.windows.all.removeIf([](const Window& window) {
        return window.ours && window.scale && window.title.isEmpty() && window.owner == 0;
    });
    return scene;
}

Result<WindowList> CompositorWindows::windows() {
    TRY_SET(CompositorScene scene, sceneInPixels());
    WindowList listed = scene.windows;
    m_sources.addApplicationHints(listed, !m_compositor.traits().listsPopups);
    // A popup that only its application reports is listed once its outline has been found on the screen.
    const std::scoped_lock lock(m_mutex);
    m_popupPlaces.removeIf([&](decltype(m_popupPlaces)::iterator entry) { return !listed.find(entry.key()); });
    QList<ScreenRect> taken;
    for (qsizetype index = listed.all.size() - 1; index >= 0; --index) {
        Window& popup = listed.all[index];
        const Window* host = scene.windows.find(popup.owner);
        if (!host || scene.windows.find(popup.id))
            continue;
        const auto search = [&] { return outlineOf(popup.bounds, *host, taken); };
        if (const auto place = m_popupPlaces[popup.id].find(popup.bounds, host->scale.value_or(1), search)) {
            taken << (popup.bounds = popup.surface = popup.frame = *place);
            listed.keyboardGrabbed |= popup.kind == WindowKind::Popup;
        } else {
            listed.all.removeAt(index);
        }
    }
    return listed;
}

std::optional<ScreenRect> CompositorWindows::outlineOf(const ScreenRect& guess, const Window& host,
                                                       const QList<ScreenRect>& taken) {
    const double scale = host.scale.value_or(1);
    // A capture is black beyond the screens, so a popup at their edge has an outline there too.
    const ScreenRect anywhere =
        host.bounds.united(guess).grown(std::min(std::max(guess.width, guess.height), 400));
    for (const ScreenRect& area : {guess.grown(int(48 * scale)), anywhere}) {
        const auto frame = capture(area);
        if (const auto found = frame ? findOutline(*frame, guess, scale, taken) : std::nullopt)
            return found;
    }
    return std::nullopt;
}

Result<CursorArtifact> CompositorWindows::findCursorArtifact() {
    if (!m_compositor.traits().paintsPointer)
        return CursorArtifact();
    TRY_SET(const CoordinateMap now, coordinates());
    TRY_SET(const QPointF point, m_compositor.pointer());
    return cursorArtifactAt(point, now);
}

Result<WindowId> CompositorWindows::windowAt(ScreenPoint point) {
    TRY_SET(const CoordinateMap now, coordinates());
    TRY_SET(const auto hit, m_compositor.hit(now.toUnits(point)));
    if (hit)
        return *hit;
    TRY_SET(const WindowList list, windows());
    for (const Window& window : list.all)
        if (!window.minimized && window.frame.contains(point))
            return window.id;
    return 0;
}

// Nobody but the compositor may ping a Wayland client, so its accessibility is asked instead.
Status CompositorWindows::awaitInputTaken(const Window& window, const Context& context) {
    TRY_SET(const bool answered, m_sources.ping(window, context));
    return answered ? Status() : context.pause(unpingedReadTime);
}

Result<Frame> CompositorWindows::capture(const ScreenRect& area) {
    TRY_SET(const CoordinateMap now, coordinates());
    const QRect shown = now.toUnits(area).toAlignedRect() & now.extent();
    TRY_SET(const auto pictures, shown.isEmpty() ? QList<Compositor::Picture>() : m_compositor.capture(shown));
    return assemble(pictures, now, area);
}

// A compositor has every window's pixels at all times.
Result<bool> CompositorWindows::hold(const QList<Window>& /*windows*/) {
    TRY(m_compositor.canCaptureWindows());
    return false;
}

Result<Frame> CompositorWindows::capture(const Window& window) {
    TRY_SET(const CoordinateMap now, coordinates());
    const auto picture = m_compositor.captureWindow(window.id);
    // A menu that only XWayland lists lies on top anyway.
    if (!picture && window.kind == WindowKind::Popup)
        return capture(window.bounds);
    TRY(picture);
    return assemble({*picture}, now, window.bounds);
}

Result<ScreenPoint> CompositorWindows::pointer() {
    TRY_SET(const CoordinateMap now, coordinates());
    TRY_SET(const QPointF point, m_compositor.pointer());
    return now.toDesktop(point);
}

Result<OverlayCanvas::Surroundings> CompositorWindows::surroundings() {
    TRY_SET(const CompositorScene scene, sceneInPixels());
    const CoordinateMap& now = m_spriteCoordinates.emplace(scene.monitors);
    const ScreenPoint pointer = now.toDesktop(scene.pointer.value_or(scene.monitors.first().area.center()));
    Surroundings found{.pointer = {pointer.x, pointer.y}};
    for (const Monitor& monitor : scene.monitors)
        found.displays << Display{now.toDesktop(monitor.area).toQRect(), now.scaleAt(monitor.area.center())};
    for (const Window& window : scene.windows.all)
        if (window.ours && !window.minimized && window.kind != WindowKind::Normal)
            found.keepClear += window.frame.toQRect();
    return found;
}

void CompositorWindows::show(const QList<Sprite>& sprites) {
    QList<Compositor::Picture> pictures;
    for (const Sprite& sprite : m_spriteCoordinates ? sprites : QList<Sprite>())
        pictures << Compositor::Picture{
            sprite.image, m_spriteCoordinates->toUnits(ScreenRect::from({sprite.corner, sprite.image.size()}))};
    m_compositor.show(pictures);
}

} // namespace clawd
