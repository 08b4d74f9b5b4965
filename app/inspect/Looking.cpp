#include "app/inspect/Looking.h"

#include <QPainter>

#include <algorithm>

namespace clawd::looking {
namespace {

Result<Window> targetIn(const WindowList& all, WindowId id) {
    const Window* window = all.find(id);
    if (!window || window->ours)
        return Error{ErrorCode::NotFound, "The window has closed."};
    return *window;
}

// `parts` go from the bottom up. Where only a menu reaches out, the rest stays grey.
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

Result<Frame> frameOf(const Desk& desk, const WindowList& all, const Window& window, const Context& context) {
    if (window.minimized)
        return Error{ErrorCode::Covered, "The window is minimized."};
    QList<Window> parts = all.popupsOf(window) << window;
    std::ranges::reverse(parts);
    const auto isNew = desk.camera.hold(parts);
    if (!isNew)
        return desk.observer.capture(window.bounds);
    if (!*isNew)
        return compose(desk.camera, parts);

    // The application has been asked to paint what was covered, and nothing says when it is done.
    (void)desk.observer.senses().windows.awaitInputTaken(window, context);
    Result<Frame> latest = Frame();
    int unchanged = 0;
    const int enough = coversOf(all, window).isEmpty() ? 1 : 3;
    const auto isStill = [&] {
        const QImage earlier = latest->image;
        latest = compose(desk.camera, parts);
        unchanged = latest && latest->image == earlier ? unchanged + 1 : 0;
        return !latest || unchanged >= enough;
    };
    TRY(context.waitUntil(isStill, 700ms, 40ms));
    return latest;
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

Result<WindowList> windows(const Desk& desk) {
    TRY(desk.permission.mayRead());
    return desk.observer.senses().windows.windows();
}

Result<Scene> scene(const Desk& desk, WindowId window, const Context& context) {
    const auto started = Clock::now();
    TRY_SET(const WindowList all, windows(desk));
    TRY_SET(const Window target, targetIn(all, window));
    Scene read{.view = {target, all.popupsOf(target)}, .covers = coversOf(all, target)};
    TRY_SET(read.layout, desk.observer.senses().windows.layout());
    read.isFront = windowsInScope(all, target.pid).valueOr({}).value(0).id == window;
    if (auto view = desk.observer.view(all, target, Reach::Showing, context))
        read.view = std::move(*view);
    else
        read.problem = view.error();
    read.readMs = millisSince(started);
    return read;
}

Picture picture(const Desk& desk, WindowId window, const Context& context) {
    const auto taken = [&]() -> Result<Picture> {
        TRY_SET(const WindowList all, windows(desk));
        TRY_SET(const Window target, targetIn(all, window));
        TRY_SET(const Frame frame, frameOf(desk, all, target, context));
        return Picture{frame, QDateTime::currentDateTime(), target.bounds};
    }();
    return taken ? *taken : Picture{.problem = taken.error()};
}

Reading text(const Desk& desk, const Frame& frame, const Snapshot& tree, const Context& context) {
    if (const Status allowed = desk.permission.mayRead(); !allowed)
        return {{}, true, allowed.error()};
    const auto read =
        desk.observer.senses().ocr.recognize(frame, desk.settings.load().valueOr({}).ocrLanguages, context);
    if (!read)
        return {{}, true, read.error()};
    Reading reading{.done = true};
    for (const TextLine& line : *read)
        reading.lines << compared(line, tree);
    return reading;
}

Result<Pointed> pointer(const Desk& desk) {
    TRY_SET(const WindowList all, windows(desk));
    TRY_SET(const ScreenPoint point, desk.camera.pointer());
    TRY_SET(const WindowId surface, desk.observer.senses().windows.windowAt(point));
    const Window* window = all.find(surface);
    const bool isTarget = window && !window->ours && window->kind != WindowKind::Notice;
    return Pointed{point, isTarget ? all.hostOf(*window).id : 0};
}

} // namespace clawd::looking
