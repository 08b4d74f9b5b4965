#pragma once

#include "core/backends/compositor/Compositor.h"
#include "core/backends/compositor/PopupSearch.h"
#include "core/ports/reading/WindowCamera.h"
#include "core/ports/reading/WindowReader.h"
#include <mutex>

namespace clawd {

// Other sources for what a compositor does not know about windows.
struct WindowSources {
    // XWayland's windows and the width of its screen, in its own pixels.
    std::function<std::pair<WindowList, int>()> xWindows;
    // Adds what applications say of their own windows: which are modal, and which menus are open.
    std::function<void(WindowList&, bool addsPopups)> addApplicationHints;
    // Returns once the application has answered; false if there is no way to ask it.
    std::function<Result<bool>(const Window&, const Context&)> ping;
    // Returns once an X11 application has read all that XWayland has sent it.
    std::function<Status(const Window&, const Context&)> pingThroughXWayland;
};

// Screens, windows and pixels of a Wayland desktop, in desktop pixels.
class CompositorWindows : public WindowReader,
                          public WindowController,
                          public WindowCamera,
                          public OverlayCanvas {
public:
    CompositorWindows(Compositor& compositor, WindowSources sources)
        : m_compositor(compositor), m_sources(std::move(sources)) {}

    Result<CoordinateMap> coordinates() { return m_compositor.coordinates(); }

    Result<ScreenLayout> layout() override;
    Result<WindowList> windows() override;
    Result<CursorArtifact> findCursorArtifact() override;
    Result<WindowId> windowAt(ScreenPoint point) override;
    Status awaitInputTaken(const Window& window, const Context& context) override;
    // For an X11 window. Unlike the accessibility bus, this ping queues behind the input and cannot overtake
    // it.
    Status awaitXEventsRead(const Window& window, const Context& context) {
        return m_sources.pingThroughXWayland(window, context);
    }
    Result<Frame> capture(const ScreenRect& area) override;

    Status activate(const Window& window) override { return m_compositor.activate(window.id); }
    Status minimize(const Window& window) override { return m_compositor.minimize(window.id); }

    Result<bool> hold(const QList<Window>& windows) override;
    Result<Frame> capture(const Window& window) override;
    Result<ScreenPoint> pointer() override;

    Result<Surroundings> surroundings() override;
    void show(const QList<Sprite>& sprites) override;

private:
    Result<CompositorScene> sceneInPixels();
    std::optional<ScreenRect> outlineOf(const ScreenRect& guess, const Window& host,
                                        const QList<ScreenRect>& taken);

    Compositor& m_compositor;
    const WindowSources m_sources;
    std::optional<CoordinateMap> m_spriteCoordinates;
    std::mutex m_mutex;
    QHash<WindowId, PopupPlace> m_popupPlaces;
};

} // namespace clawd
