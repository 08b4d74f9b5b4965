#include "app/inspect/InspectorReads.h"

#include <QPainter>

#include <algorithm>

namespace clawd::inspectorReads {
namespace {

// A window that keeps changing, such as a video, is captured as it is after this time.
constexpr Millis repaintTimeout = 700ms;

// More than two frames, so that equal pictures mean that painting has paused.
constexpr Millis repaintPollInterval = 40ms;

Result<Window> targetIn(const WindowList& all, WindowId id) {
    const Window* window = all.find(id);
    if (!window || window->ours)
        return Error{ErrorCode::NotFound, "The window has closed."};
    return *window;
}

// `parts` are a window and its menus, bottom first. The area beside a menu that sticks out stays grey.
Result<Frame> compose(WindowCamera& camera, const QList<Window>& parts) {
    TRY_SET(Frame main, camera.capture(parts.first()));
    if (parts.size() == 1)
        return main;
    ScreenRect area;
    for (const Window& part : parts)
        area = area.united(part.bounds);
    Frame whole{QImage(area.width, area.height, QImage::Format_RGB32), {area.x, area.y}};
    whole.image.fill(qRgb(128, 128, 128));
    QPainter painter(&whole.image);
    for (const Window& part : parts)
        painter.drawImage(part.bounds.x - area.x, part.bounds.y - area.y,
                          part.id == parts.first().id ? main.image : camera.capture(part).valueOr({}).image);
    painter.end();
    return whole;
}

Result<Frame> frameOf(const UiServices& uiServices, const WindowList& all, const Window& window,
                      const Context& context) {
    if (window.minimized)
        return Error{ErrorCode::Covered, "The window is minimized."};
    QList<Window> parts = all.popupsOf(window) << window;
    std::ranges::reverse(parts);
    const auto isNew = uiServices.camera.hold(parts);
    if (!isNew)
        return uiServices.observer.capture(window.bounds);
    if (!*isNew)
        return compose(uiServices.camera, parts);

    // The application has been asked to paint what was covered, and nothing says when it is done.
    (void)uiServices.observer.readPorts().windows.awaitInputTaken(window, context);
    Result<Frame> latest = Frame();
    int unchanged = 0;
    const int enough = coversOf(all, window).isEmpty() ? 1 : 3;
    const auto isStill = [&] {
        const QImage earlier = latest->image;
        latest = compose(uiServices.camera, parts);
        unchanged = latest && latest->image == earlier ? unchanged + 1 : 0;
        return !latest || unchanged >= enough;
    };
    TRY(context.waitUntil(isStill, repaintTimeout, repaintPollInterval));
    return latest;
}

Result<Picture> takePicture(const UiServices& uiServices, WindowId window, const Context& context) {
    TRY_SET(const WindowList all, windows(uiServices));
    TRY_SET(const Window target, targetIn(all, window));
    TRY_SET(const Frame frame, frameOf(uiServices, all, target, context));
    return Picture{frame, QDateTime::currentDateTime(), target.bounds};
}

OcrLine compared(const TextLine& words, const Snapshot& tree) {
    OcrLine line{words, words.text(), words.bounds()};
    for (const TextWord& word : words.words)
        line.confidence += word.confidence / double(words.words.size());
    line.onlyInPixels = line.isMissingFrom(tree);
    return line;
}

} // namespace

QList<ScreenRect> coversOf(const WindowList& all, const Window& window) {
    QList<ScreenRect> covers;
    for (const Window& other : all.all) {
        if (other.id == window.id)
            break;
        if (!other.minimized && all.hostOf(other).id != window.id &&
            !other.frame.intersected(window.bounds).isEmpty())
            covers << other.frame;
    }
    return covers;
}

Result<WindowList> windows(const UiServices& uiServices) {
    TRY(uiServices.permission.mayRead());
    return uiServices.observer.readPorts().windows.windows();
}

Result<Scene> scene(const UiServices& uiServices, WindowId window, const Context& context) {
    const auto started = Clock::now();
    TRY_SET(const WindowList all, windows(uiServices));
    TRY_SET(const Window target, targetIn(all, window));
    Scene read{.view = {target, all.popupsOf(target)}, .covers = coversOf(all, target)};
    TRY_SET(read.layout, uiServices.observer.readPorts().windows.layout());
    read.isFront = windowsInScope(all, target.pid).valueOr({}).value(0).id == window;
    if (auto view = uiServices.observer.view(all, target, TreeScope::Showing, context))
        read.view = std::move(*view);
    else
        read.problem = view.error();
    read.readMs = millisSince(started);
    return read;
}

Picture picture(const UiServices& uiServices, WindowId window, const Context& context) {
    const auto taken = takePicture(uiServices, window, context);
    return taken ? *taken : Picture{.problem = taken.error()};
}

OcrResult text(const UiServices& uiServices, const Frame& frame, const Snapshot& tree, const Context& context) {
    if (const Status allowed = uiServices.permission.mayRead(); !allowed)
        return {{}, true, allowed.error()};
    const auto read = uiServices.observer.readPorts().ocr.recognize(
        frame, uiServices.settings.load().valueOr({}).ocrLanguages, context);
    if (!read)
        return {{}, true, read.error()};
    OcrResult reading{.done = true};
    for (const TextLine& line : *read)
        reading.lines << compared(line, tree);
    return reading;
}

Result<PointerTarget> pointer(const UiServices& uiServices) {
    TRY_SET(const WindowList all, windows(uiServices));
    TRY_SET(const ScreenPoint point, uiServices.camera.pointer());
    TRY_SET(const WindowId surface, uiServices.observer.readPorts().windows.windowAt(point));
    const Window* window = all.find(surface);
    const bool isTarget = window && !window->ours && window->kind != WindowKind::Notice;
    return PointerTarget{point, isTarget ? all.hostOf(*window).id : 0};
}

} // namespace clawd::inspectorReads
