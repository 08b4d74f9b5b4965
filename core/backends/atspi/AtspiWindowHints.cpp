#include "core/backends/atspi/AtspiWindowHints.h"

#include <atspi/atspi-constants.h>
#include <deque>

namespace clawd {

namespace {

// Every window list waits for the hints, so a busy application is given up on early.
constexpr Millis hintTimeout = 250ms;
// After that it is not asked again for this long, so that polling for windows keeps its pace.
constexpr Millis retryDelay = 100ms;
// An application that has not answered a ping after this long counts as hung.
constexpr Millis pingTimeout = 2500ms;

// Chromium's menus lie deep in a window that is mostly shadow.
void narrowToMenu(BusConnection& connection, const ObjectRef& outer, QRect& extents, int depth = 0) {
    connection.call(outer, atspi::accessible, "GetChildAtIndex", {0}, [&, depth](const BusValue& child) {
        connection.call(child.object(), atspi::accessible, "GetRole", {},
                        [&, depth, inner = child.object()](const BusValue& role) {
                            if (role.integer() == ATSPI_ROLE_MENU)
                                connection.call(inner, atspi::component, "GetExtents",
                                                {atspi::screenCoordinates},
                                                [&](const BusValue& box) { extents = box.rect(); });
                            else if (depth < 5)
                                narrowToMenu(connection, inner, extents, depth + 1);
                        });
    });
}

} // namespace

bool AtspiWindowHints::ReportedWindow::isPopup() const {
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

Result<QList<AtspiWindowHints::ReportedWindow>> AtspiWindowHints::askForWindows(const Window& window) {
    TRY_SET(const auto connection, m_bus.borrow({}));
    m_unlisted.ensureWatching({});
    TRY_SET(const QList<ObjectRef> roots, m_bus.rootsOf(*connection, window.pid, {}));

    TRY_SET(const QList<TopLevel> topLevels,
            readTopLevels(*connection, roots, m_unlisted.recentMenus(), {}, hintTimeout));
    QList<ReportedWindow> parts;
    for (const TopLevel& topLevel : topLevels)
        parts << ReportedWindow{topLevel};
    for (ReportedWindow& part : parts)
        connection->call(part.object, atspi::accessible, "GetRole", {}, [&](const BusValue& role) {
            part.nativeRole = role.integer();
            if (part.toolkit == Toolkit::Chromium && part.isPopup())
                narrowToMenu(*connection, part.object, part.extents);
        });
    const Toolkit toolkit = topLevels.value(0).toolkit;
    std::deque<ReportedWindow> menus;
    for (const QList<ObjectRef>& span : m_seenMenus.value(window.id)) {
        ReportedWindow& menu = menus.emplace_back(ReportedWindow{{span.first(), toolkit}, 0, true});
        connection->call(menu.object, atspi::accessible, "GetState", {},
                         [&menu](const BusValue& state) { menu.flags = atspi::Flags::from(state); });
        for (const ObjectRef& object : span)
            connection->call(object, atspi::component, "GetExtents", {coordinatesFor(toolkit)},
                             [&menu](const BusValue& extents) { menu.extents |= extents.rect(); });
    }
    TRY(connection->finish({}, hintTimeout));
    for (const ReportedWindow& menu : menus) {
        parts.removeIf([&](const ReportedWindow& part) { return part.object == menu.object; });
        if (menu.flags.has(toolkit == Toolkit::Gtk4 ? atspi::Flag::Visible : atspi::Flag::Showing))
            parts << menu;
    }
    return parts;
}

// While an application is too busy to answer, its windows cannot have changed, so its last answer is used.
QList<AtspiWindowHints::ReportedWindow> AtspiWindowHints::windowsOf(const Window& window) {
    if (std::exchange(m_lastPid, window.pid) != window.pid) {
        m_lastReported.clear();
        m_retryAt = {};
    }
    if (Clock::now() < m_retryAt)
        return m_lastReported;
    if (const auto parts = askForWindows(window))
        m_lastReported = *parts;
    else
        m_retryAt = Clock::now() + retryDelay;
    return m_lastReported;
}

void AtspiWindowHints::complete(WindowList& windows, bool addsPopups) {
    const std::scoped_lock lock(m_mutex);
    m_addsPopups = addsPopups;
    m_seenMenus.removeIf([&](decltype(m_seenMenus)::iterator entry) { return !windows.find(entry.key()); });
    const Window focus = windows.find(windows.focused) ? *windows.find(windows.focused) : Window();
    const bool isAlone = std::ranges::count(windows.all, focus.pid, &Window::pid) == 1;
    // wlroots often erases the state by which an X11 dialog says that it is modal.
    const bool mayBeModal = addsPopups && focus.kind == WindowKind::Dialog && !focus.modal;
    const bool needsHints = focus.isApplication() && (focus.scale ? addsPopups || !isAlone : mayBeModal);
    const QList<ReportedWindow> parts = needsHints ? windowsOf(focus) : QList<ReportedWindow>();

    QList<TopLevel> unclaimed(parts.begin(), parts.end());
    windows.keyboardGrabbed |=
        std::ranges::any_of(parts, &ReportedWindow::isInTree) && !windows.popupsOf(focus).isEmpty();
    std::optional<Placement> ofFocus;
    QList<ReportedWindow> unlisted = parts;
    for (Window& window : windows.all) {
        const TopLevel* found = window.pid == focus.pid ? matchTopLevel(unclaimed, window) : nullptr;
        if (!found)
            continue;
        const qsizetype index = found - unclaimed.constData();
        const ReportedWindow part = unlisted.takeAt(index);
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
                                 const QList<ReportedWindow>& parts) {
    QSet<WindowId> fromTree;
    const int slack = int(8 * placement.scale);
    for (const ReportedWindow& part : parts) {
        // The toolkit only guesses this place, relative to the corner of the popup's parent window.
        const ScreenRect area = placement.toScreen(part.extents);
        // A menu may be reported twice: as a menu, and as the window around it.
        const auto isSame = [&](const Window& other) {
            return other.owner == focus.id && !(part.isInTree && fromTree.contains(other.id)) &&
                   other.bounds.grown(slack).intersected(area) == area &&
                   area.grown(slack).intersected(other.bounds) == other.bounds;
        };
        if (!part.isPopup() || area.width <= 10 || area.height <= 10 ||
            std::ranges::any_of(windows.all, isSame))
            continue;
        Window popup = focus;
        constexpr WindowId hintedIdBit = WindowId(1) << 51;
        popup.id = hintedIdBit | quint32(qHash(part.object.handle()));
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
        // Where the compositor names no owner, take the newest older window of the process. Ids grow with time.
        const bool hasOwner = dialog.owner != 0;
        for (const Window& other : std::as_const(windows.all))
            if (!hasOwner && other.pid == dialog.pid && other.isApplication() && other.id < dialog.id)
                dialog.owner = std::max(dialog.owner, other.id);
    }
}

Result<bool> AtspiWindowHints::ping(const Window& window, const Context& context) {
    const auto connection = m_bus.borrow(context);
    const QList<ObjectRef> roots =
        connection ? m_bus.rootsOf(**connection, window.pid, context).valueOr({}) : QList<ObjectRef>();
    // The first question may overtake the input. But the application's event loop then runs before the second.
    for (int round = 0; round < 2 && !roots.isEmpty(); ++round) {
        (*connection)->call(roots.first(), atspi::accessible, "GetRole", {}, {});
        const Status answered = (*connection)->finish(context, pingTimeout);
        if (!answered && answered.error().code == ErrorCode::NotResponding)
            return Error{ErrorCode::NotResponding, QString("%1 is not responding.").arg(window.label())};
        TRY(answered);
    }
    TRY(context.check());
    return !roots.isEmpty();
}

} // namespace clawd
