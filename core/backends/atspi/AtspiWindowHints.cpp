#include "core/backends/atspi/AtspiWindowHints.h"

#include <atspi/atspi-constants.h>
#include <deque>

namespace clawd {

namespace {

// Chromium's menus lie deep in a window that is mostly shadow.
void narrowToMenu(BusConnection& link, const ObjectRef& outer, QRect& extents, int depth = 0) {
    link.call(outer, atspi::accessible, "GetChildAtIndex", {0}, [&, depth](const BusValue& child) {
        link.call(child.object(), atspi::accessible, "GetRole", {},
                  [&, depth, inner = child.object()](const BusValue& role) {
                      if (role.integer() == ATSPI_ROLE_MENU)
                          link.call(inner, atspi::component, "GetExtents", {atspi::screenCoordinates},
                                    [&](const BusValue& box) { extents = box.rect(); });
                      else if (depth < 5)
                          narrowToMenu(link, inner, extents, depth + 1);
                  });
    });
}

} // namespace

bool AtspiWindowHints::Part::isPopup() const {
    if (nativeRole == ATSPI_ROLE_FRAME)
        return name.isEmpty() && !flags.has(atspi::Flag::Active);
    return isInTree || nativeRole == ATSPI_ROLE_WINDOW || nativeRole == ATSPI_ROLE_TOOL_TIP ||
           nativeRole == ATSPI_ROLE_POPUP_MENU ||
           (nativeRole == ATSPI_ROLE_MENU && !flags.has(atspi::Flag::Selectable));
}

bool AtspiWindowHints::noteMenus(WindowId window, const QList<QList<ObjectRef>>& menus) {
    const std::scoped_lock lock(m_mutex);
    const auto before = std::exchange(m_seenMenus[window], menus);
    return m_addsPopups && std::ranges::any_of(menus, [&](const auto& menu) { return !before.contains(menu); });
}

Result<QList<AtspiWindowHints::Part>> AtspiWindowHints::askForParts(const Window& window) {
    TRY_SET(const auto link, m_bus.borrow({}));
    m_menus.ensureWatching({});
    TRY_SET(const QList<ObjectRef> roots, m_bus.rootsOf(*link, window.pid, {}));
    constexpr Millis timeout = 250ms;
    TRY_SET(const QList<TopLevel> topLevels, readTopLevels(*link, roots, m_menus.recentMenus(), {}, timeout));
    QList<Part> parts;
    for (const TopLevel& topLevel : topLevels)
        parts << Part{topLevel};
    for (Part& part : parts)
        link->call(part.object, atspi::accessible, "GetRole", {}, [&](const BusValue& role) {
            part.nativeRole = role.integer();
            if (part.toolkit == Toolkit::Chromium && part.isPopup())
                narrowToMenu(*link, part.object, part.extents);
        });
    const Toolkit toolkit = topLevels.value(0).toolkit;
    std::deque<Part> menus;
    for (const QList<ObjectRef>& span : m_seenMenus.value(window.id)) {
        Part& menu = menus.emplace_back(Part{{span.first(), toolkit}, 0, true});
        link->call(menu.object, atspi::accessible, "GetState", {},
                   [&menu](const BusValue& state) { menu.flags = atspi::Flags::from(state); });
        for (const ObjectRef& object : span)
            link->call(object, atspi::component, "GetExtents", {coordinatesFor(toolkit)},
                       [&menu](const BusValue& extents) { menu.extents |= extents.rect(); });
    }
    TRY(link->finish({}, timeout));
    for (const Part& menu : menus) {
        parts.removeIf([&](const Part& part) { return part.object == menu.object; });
        if (menu.flags.has(toolkit == Toolkit::Gtk4 ? atspi::Flag::Visible : atspi::Flag::Showing))
            parts << menu;
    }
    return parts;
}

// An application that is busy has changed nothing since it last answered.
QList<AtspiWindowHints::Part> AtspiWindowHints::partsOf(const Window& window) {
    if (std::exchange(m_lastPid, window.pid) != window.pid) {
        m_lastParts.clear();
        m_silentUntil = {};
    }
    if (Clock::now() < m_silentUntil)
        return m_lastParts;
    if (const auto parts = askForParts(window))
        m_lastParts = *parts;
    else
        m_silentUntil = Clock::now() + 100ms;
    return m_lastParts;
}

void AtspiWindowHints::complete(WindowList& windows, bool addsPopups) {
    const std::scoped_lock lock(m_mutex);
    m_addsPopups = addsPopups;
    m_seenMenus.removeIf([&](decltype(m_seenMenus)::iterator entry) { return !windows.find(entry.key()); });
    const Window focus = windows.find(windows.focused) ? *windows.find(windows.focused) : Window();
    const bool isAlone = std::ranges::count(windows.all, focus.pid, &Window::pid) == 1;
    // wlroots often erases the state by which an X11 dialog says that it is modal.
    const bool mayBeModal = addsPopups && focus.kind == WindowKind::Dialog && !focus.modal;
    const bool asks = focus.isApplication() && (focus.scale ? addsPopups || !isAlone : mayBeModal);
    const QList<Part> parts = asks ? partsOf(focus) : QList<Part>();

    QList<TopLevel> unclaimed(parts.begin(), parts.end());
    windows.keyboardGrabbed |=
        std::ranges::any_of(parts, &Part::isInTree) && !windows.popupsOf(focus).isEmpty();
    std::optional<Placement> ofFocus;
    QList<Part> unlisted = parts;
    for (Window& window : windows.all) {
        const TopLevel* found = window.pid == focus.pid ? matchTopLevel(unclaimed, window) : nullptr;
        if (!found)
            continue;
        const qsizetype index = found - unclaimed.constData();
        const Part part = unlisted.takeAt(index);
        unclaimed.removeAt(index);
        if (window.id == focus.id)
            ofFocus = Placement::fit(part.extents, window);
        if (window.kind == WindowKind::Popup && part.nativeRole == ATSPI_ROLE_TOOL_TIP)
            window.kind = WindowKind::Notice;
        else if (window.kind == WindowKind::Popup)
            windows.keyboardGrabbed = true;
        else if (part.flags.has(atspi::Flag::Modal) || atspi::roleOf(part.nativeRole) == Role::Dialog)
            m_dialogs[window.id] = part.flags.has(atspi::Flag::Modal);
        // Qt never says whether a dialog is modal, and a click behind one would be lost.
        window.modal |= part.toolkit == Toolkit::Qt && window.focused && m_dialogs.contains(window.id);
    }
    if (addsPopups && ofFocus && focus.scale)
        addPopups(windows, focus, *ofFocus, unlisted);
    markDialogs(windows);
}

void AtspiWindowHints::addPopups(WindowList& windows, const Window& focus, const Placement& placement,
                                 const QList<Part>& parts) {
    QSet<WindowId> fromTree;
    const int slack = int(8 * placement.scale);
    for (const Part& part : parts) {
        // Only a guess, from the corner of the window that it hangs on.
        const ScreenRect area = placement.toScreen(part.extents);
        // A menu may be told of twice: by itself, and by the window around it.
        const auto isSame = [&](const Window& other) {
            return other.owner == focus.id && !(part.isInTree && fromTree.contains(other.id)) &&
                   other.bounds.grown(slack).intersected(area) == area &&
                   area.grown(slack).intersected(other.bounds) == other.bounds;
        };
        if (!part.isPopup() || area.width <= 10 || area.height <= 10 ||
            std::ranges::any_of(windows.all, isSame))
            continue;
        Window popup = focus;
        constexpr WindowId heardOf = WindowId(1) << 51;
        popup.id = heardOf | quint32(qHash(part.object.handle()));
        popup.owner = focus.id;
        popup.title.clear();
        popup.kind = part.nativeRole == ATSPI_ROLE_TOOL_TIP ? WindowKind::Notice : WindowKind::Popup;
        popup.bounds = popup.surface = popup.frame = area;
        popup.focused = popup.modal = false;

        windows.all.prepend(popup);
        if (part.isInTree)
            fromTree << popup.id;
    }
}

void AtspiWindowHints::markDialogs(WindowList& windows) {
    m_dialogs.removeIf([&](decltype(m_dialogs)::iterator entry) { return !windows.find(entry.key()); });
    for (Window& dialog : windows.all) {
        if (!m_dialogs.contains(dialog.id))
            continue;
        dialog.modal |= m_dialogs[dialog.id];
        dialog.kind = WindowKind::Dialog;
        // Where the compositor names no owner, its ids grow with time.
        const bool hasOwner = dialog.owner != 0;
        for (const Window& other : std::as_const(windows.all))
            if (!hasOwner && other.pid == dialog.pid && other.isApplication() && other.id < dialog.id)
                dialog.owner = std::max(dialog.owner, other.id);
    }
}

Result<bool> AtspiWindowHints::ping(const Window& window, const Context& context) {
    const auto link = m_bus.borrow(context);
    const QList<ObjectRef> roots =
        link ? m_bus.rootsOf(**link, window.pid, context).valueOr({}) : QList<ObjectRef>();
    // The first question may overtake the input, but then the application's loop turns before the second.
    for (int round = 0; round < 2 && !roots.isEmpty(); ++round) {
        (*link)->call(roots.first(), atspi::accessible, "GetRole", {}, {});
        if (const Status answered = (*link)->finish(context, 2500ms); !answered)
            return answered.error().code == ErrorCode::NotResponding
                       ? Error{ErrorCode::NotResponding, QString("%1 is not responding.").arg(window.label())}
                       : answered.error();
    }
    TRY(context.check());
    return !roots.isEmpty();
}

} // namespace clawd
