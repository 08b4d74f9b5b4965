#include "WaylandStage.h"

#include "core/backends/gnome/Gnome.h"
#include "core/backends/session/WindowSystem.h"
#include "core/backends/wayland/kwin/KWin.h"
#include "core/backends/wayland/sway/Sway.h"

namespace clawd::test {

QPoint placeOf(TestDesktop& desktop, const QString& name) {
    const WindowSystem::Ports ports = desktop.system().ports();
    QRect found;
    const auto standsStill = [&] {
        const WindowList windows = ports.windows.windows().valueOr({});
        const Window* active = windows.active();
        const Snapshot tree =
            active ? ports.trees.read(*active, windows.popupsOf(*active), TreeScope::Showing, {}).valueOr({})
                   : Snapshot();
        const Node* node = tree.first([&](const Node& one) {
            return one.name == name && isInteractive(one.role) && !one.visible.isEmpty();
        });
        const QRect now = node ? node->visible.toQRect() : QRect();
        return std::exchange(found, now) == now && now.isValid();
    };
    require(eventually(standsStill), "There is no " + name);
    return found.center();
}

Hand::Hand(const TestDesktop& desktop) {
    const QString name = desktop.environment.value("XDG_CURRENT_DESKTOP");
    auto opened = (name == "GNOME" ? openGnome : name == "KDE" ? openKWin : openSway)(desktop.environment);
    require(opened, "Cannot reach the compositor");
    m_compositor = std::move(*opened);
}

void Hand::moveTo(QPoint place) {
    const CoordinateMap coordinates(m_compositor->scene()->monitors);
    for (const int offset : {2, 0})
        require(seat().moveTo(coordinates.toUnits(ScreenPoint{place.x() + offset, place.y()}), coordinates) &&
                    Context().pause(300ms),
                "The pointer did not move");
}

// A busy compositor would draw between a press and its release, and GTK closes a menu after so long a press.
void Hand::click(QPoint place, InputEvent::Button button) {
    moveTo(place);
    require(seat().sendButton(button, {true, false}) && Context().pause(600ms), "The button did not move");
}

void Hand::press(const QList<Keycode>& keys) {
    for (const Keycode key : keys)
        require(seat().send({{key, true}, {key, false}}), "The key did not move");
}

INSTANTIATE_TEST_SUITE_P(Each, Wayland, testing::Values("gnome", "sway", "kwin"),
                         [](const auto& info) { return std::string(info.param); });

} // namespace clawd::test
