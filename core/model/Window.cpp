#include "core/model/Window.h"

#include "core/base/Text.h"

namespace clawd {

QString Window::label() const {
    return QString("[%1] %2").arg(oneLine(process).replace('[', '(').replace(']', ')').replace('"', '\''),
                                  quoted(title));
}

const Window* WindowList::find(WindowId id) const {
    const auto found = std::ranges::find(all, id, &Window::id);
    return found == all.end() ? nullptr : &*found;
}

const Window* WindowList::active() const {
    // A tray icon's menu has no window to belong to, and takes all input.
    for (const Window& menu : all)
        if (keyboardGrabbed && menu.kind == WindowKind::Popup && !menu.ours && menu.pid != 0 &&
            &hostOf(menu) == &menu)
            return &menu;
    const Window* window = find(focused);
    return window && !window->ours ? &hostOf(*window) : nullptr;
}

QList<Window> WindowList::popupsOf(const Window& window) const {
    QList<Window> popups;
    for (const Window& other : all)
        if (other.kind == WindowKind::Popup && other.id != window.id && hostOf(other).id == window.id)
            popups << other;
    return popups;
}

const Window& WindowList::hostOf(const Window& window) const {
    if (window.kind != WindowKind::Popup)
        return window;
    const auto isHost = [&](const Window& other) {
        return other.pid == window.pid && !other.minimized && other.kind != WindowKind::Popup &&
               other.kind != WindowKind::Notice;
    };
    for (const WindowId likely : {focused, window.owner})
        if (const Window* other = find(likely); other && isHost(*other))
            return *other;
    const auto topmost = std::ranges::find_if(all, isHost);
    return topmost == all.end() ? window : *topmost;
}

QRegion WindowList::coveredPartOf(const Window& window) const {
    QRegion covered;
    for (const Window& other : all) {
        if (other.id == window.id)
            break;
        if (!other.minimized)
            covered += (other.bounds == other.surface ? other.frame : other.bounds).toQRect();
    }
    return covered;
}

const Window* WindowList::blockerOf(const Window& window) const {
    // Dialogs mostly stack above their owners, so the first match is the innermost one.
    for (const Window& other : all) {
        // A drop-down's list may call itself modal.
        if (other.id == window.id || !other.modal || other.minimized || other.kind == WindowKind::Popup)
            continue;
        const Window* owner = &other;
        for (qsizetype step = 0; owner && step < all.size(); ++step) {
            owner = find(owner->owner);
            if (owner && owner->id == window.id)
                return &other;
        }
    }
    return nullptr;
}

std::optional<ScreenPoint> WindowList::placeAside(const QList<Window>& parts,
                                                  std::optional<ScreenPoint> next) const {
    const auto isNext = [&](const Window& part) { return next && part.bounds.contains(*next); };
    const auto isMenu = [](const Window& part) { return part.kind == WindowKind::Popup; };
    const auto nextMenu =
        std::ranges::find_if(parts, [&](const Window& part) { return isMenu(part) && isNext(part); });
    for (const Window& hidden : parts) {
        if (cursorArtifact.area.intersected(hidden.bounds).isEmpty() ||
            (isMenu(hidden) && !isNext(hidden) && !hidden.bounds.contains(cursorArtifact.pointer)))
            continue;
        // A submenu may close when the pointer goes anywhere but into it, even to its parent's left border.
        const Window& part = nextMenu != parts.end() ? *nextMenu : hidden;
        const ScreenRect& area = part.bounds;
        const int row = isNext(part) ? next->y : qBound(area.y, cursorArtifact.pointer.y, area.bottom() - 1);
        QList<ScreenPoint> places{{area.right() - 3, row}};
        if (!isMenu(part))
            places << ScreenPoint{area.x, row};
        // Over another window it might take the focus there.
        for (const ScreenPoint place : places) {
            const auto top = std::ranges::find_if(
                all, [&](const Window& window) { return !window.minimized && window.frame.contains(place); });
            if (top != all.end() && top->id == part.id)
                return place.x == cursorArtifact.pointer.x ? std::nullopt : std::optional(place);
        }
    }
    return std::nullopt;
}

} // namespace clawd
