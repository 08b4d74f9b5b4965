#include "core/backends/compositor/MenuFollower.h"

namespace clawd {

namespace {

// About once a frame, so that a menu is seen even if it is open only briefly.
constexpr Millis menuPollInterval = 15ms;
// An item loses its highlight just before its menu closes, so the last highlight is remembered for this long.
constexpr Millis highlightMemory = 250ms;

} // namespace

MenuFollower::MenuFollower(Compositor& compositor, CompositorWindows& windows, TreeReader& trees,
                           std::function<void(const InputEvent&)> onEvent,
                           std::function<bool(Clock::time_point)> isExplained)
    : m_compositor(compositor), m_windows(windows), m_trees(trees), m_onEvent(std::move(onEvent)),
      m_isExplained(std::move(isExplained)),
      m_thread([this](const std::stop_token& stop) { follow({.stop = stop}); }) {}

// If the compositor does not say where the pointer is, the highlighted item shows it.
std::optional<ScreenPoint> MenuFollower::pointerIn(const WindowList& windows, const QList<Window>& menus,
                                                   const Context& context) {
    if (m_compositor.traits().listsPopups) {
        const auto pointer = m_windows.pointer();
        return pointer ? std::optional(*pointer) : std::nullopt;
    }
    const Snapshot tree =
        m_trees.read(windows.hostOf(menus.first()), menus, TreeScope::Showing, context).valueOr({});
    for (const Window& menu : menus)
        if (const Node* item = tree.first([&](const Node& node) {
                return node.window == menu.id && !node.name.isEmpty() && !node.visible.isEmpty() &&
                       node.visible.height < menu.bounds.height &&
                       (node.is(State::Selected) || node.is(State::Focused));
            }))
            return item->visible.centre();
    return std::nullopt;
}

void MenuFollower::reportClick(ScreenPoint point, Clock::time_point time) {
    for (const auto kind : {InputEvent::Kind::Down, InputEvent::Kind::Up})
        m_onEvent({.kind = kind, .time = time, .point = point});
}

void MenuFollower::follow(const Context& context) {
    Subscription suspension;
    QList<Window> before;
    std::optional<ScreenPoint> pointer;

    Clock::time_point pointed;
    for (auto seen = Clock::now(); context.pause(menuPollInterval);) {
        const auto now = Clock::now();
        const WindowList windows = m_windows.windows().valueOr({});
        QList<Window> menus = windows.all;
        menus.removeIf([](const Window& window) { return window.kind != WindowKind::Popup || window.ours; });
        const bool opened = std::ranges::any_of(menus, [&](const Window& menu) {
            return std::ranges::find(before, menu.id, &Window::id) == before.end();
        });
        if (menus.isEmpty() != !suspension)
            suspension = menus.isEmpty() ? nullptr : m_compositor.seat().suspendPointerWatch();
        if (!before.isEmpty() && (opened || menus.isEmpty()) && !m_isExplained(seen)) {
            if (m_compositor.traits().listsPopups)
                pointer = pointerIn(windows, before, context);
            const bool wasInMenu = pointer && std::ranges::any_of(before, [&](const Window& menu) {
                                       return menu.bounds.contains(*pointer);
                                   });
            if (pointer && (opened || wasInMenu))
                reportClick(*pointer, std::min(seen, pointed));
            else if (!opened && windows.focused == before.first().owner)
                m_onEvent({.kind = InputEvent::Kind::Key, .time = seen, .chord = {{}, "Escape"}});
        }
        if (const auto found = menus.isEmpty() ? std::nullopt : pointerIn(windows, menus, context);
            found || now - pointed > highlightMemory || menus.isEmpty()) {
            pointer = found;
            pointed = now;
        }
        before = menus;
        seen = now;
    }
}

} // namespace clawd
