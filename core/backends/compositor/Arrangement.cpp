#include "core/backends/compositor/Arrangement.h"

#include <QJsonArray>

#include <cmath>

namespace clawd {

Space::Space(QList<Monitor> monitors) : m_monitors(std::move(monitors)) {
    for (const Monitor& monitor : std::as_const(m_monitors)) {
        m_extent |= monitor.area;
        m_density = std::max(m_density, monitor.density);
    }
}

ScreenLayout Space::layout() const {
    QList<ScreenRect> screens;
    for (const Monitor& monitor : m_monitors)
        if (!screens.contains(toDesktop(monitor.area)))
            screens << toDesktop(monitor.area);
    return ScreenLayout(screens);
}

qreal Space::scaleAt(QPoint units) const {
    const auto found =
        std::ranges::find_if(m_monitors, [&](const Monitor& monitor) { return monitor.area.contains(units); });
    return m_density * (found == m_monitors.end() ? m_monitors.first() : *found).zoom;
}

ScreenPoint Space::toDesktop(QPointF units) const {
    const QPoint pixel = ((units - m_extent.topLeft()) * m_density).toPoint();
    return {pixel.x(), pixel.y()};
}

ScreenRect Space::toDesktop(const QRect& units) const {
    const ScreenPoint from = toDesktop(QPointF(units.topLeft()));
    const ScreenPoint to = toDesktop(QRectF(units).bottomRight());
    return {from.x, from.y, to.x - from.x, to.y - from.y};
}

QPointF Space::toUnits(ScreenPoint point) const {
    return QPointF(point.x, point.y) / m_density + m_extent.topLeft();
}

QRectF Space::toUnits(const ScreenRect& rect) const {
    return {toUnits(ScreenPoint{rect.x, rect.y}), toUnits(ScreenPoint{rect.right(), rect.bottom()})};
}

QRect rectFromJson(const QJsonValue& json) {
    return QRectF(json[0].toDouble(), json[1].toDouble(), json[2].toDouble(), json[3].toDouble()).toRect();
}

Arrangement Arrangement::fromJson(const QJsonObject& json) {
    static const QHash<QString, WindowKind> kinds{{"dialog", WindowKind::Dialog},
                                                  {"popup", WindowKind::Popup},
                                                  {"shell", WindowKind::Shell},
                                                  {"notice", WindowKind::Notice}};
    Arrangement scene{.windows = {.focused = WindowId(json["focused"].toInteger()),
                                  .keyboardGrabbed = json["grabbed"].toBool()},
                      .pointer = QPointF(json["pointer"][0].toDouble(), json["pointer"][1].toDouble())};
    for (const QJsonValue monitor : json["monitors"].toArray())
        scene.monitors << Monitor{rectFromJson(monitor["area"]), monitor["density"].toDouble(1),
                                  monitor["zoom"].toDouble(1)};
    for (const QJsonValue window : json["windows"].toArray()) {
        scene.windows.all << Window{.id = WindowId(window["id"].toInteger()),
                                    .owner = WindowId(window["owner"].toInteger()),
                                    .pid = std::max<qint64>(window["pid"].toInteger(), 0),
                                    .appClass = window["class"].toString(),
                                    .title = window["title"].toString(),
                                    .kind = kinds.value(window["kind"].toString(), WindowKind::Normal),
                                    .bounds = ScreenRect::from(rectFromJson(window["bounds"])),
                                    .surface = ScreenRect::from(rectFromJson(window["surface"])),
                                    .frame = ScreenRect::from(rectFromJson(window["frame"])),
                                    .minimized = window["minimized"].toBool(),
                                    .modal = window["modal"].toBool()};
        if (window["x11"].toBool())
            scene.onXWayland << scene.windows.all.last().id;
    }
    return scene;
}

void Arrangement::coverWithShell(const QString& program, const QString& title) {
    const ScreenRect everywhere = ScreenRect::from(Space(monitors).extent());
    windows.all.prepend({.id = shell,
                         .appClass = program,
                         .title = title,
                         .kind = WindowKind::Shell,
                         .bounds = everywhere,
                         .surface = everywhere,
                         .frame = everywhere});
    windows.focused = shell;
}

void Arrangement::takeFrom(const WindowList& xWindows, qreal ratio, bool addsPopups) {
    QHash<WindowId, WindowId> twins;
    for (Window& window : windows.all) {
        const Window* twin = nullptr;
        const auto distance = [&](const Window& other) {
            return (QPointF(other.bounds.toQRect().center()) * ratio - window.bounds.toQRect().center())
                .manhattanLength();
        };
        for (const Window& other : xWindows.all)
            if ((onXWayland.contains(window.id) || distance(other) < 60) &&
                other.minimized == window.minimized && !other.title.isEmpty() &&
                other.kind != WindowKind::Popup && !twins.contains(other.id) &&
                window.title.startsWith(other.title) &&
                (window.pid <= 0 || window.pid == other.pid || onXWayland.contains(window.id)) &&
                (!twin || distance(other) < distance(*twin)))
                twin = &other;
        if (!twin)
            continue;
        twins.insert(twin->id, window.id);
        // KWin does not say which windows are of X11.
        onXWayland << window.id;
        window.pid = twin->pid;
        window.modal = twin->modal;
    }
    for (Window& window : windows.all)
        if (const Window* twin = xWindows.find(twins.key(window.id)); twin && twins.contains(twin->owner)) {
            window.owner = twins[twin->owner];
            window.kind = window.kind == WindowKind::Normal ? WindowKind::Dialog : window.kind;
        }
    windows.keyboardGrabbed |= xWindows.keyboardGrabbed && onXWayland.contains(windows.focused);

    constexpr WindowId ofXWayland = WindowId(1) << 50;
    qsizetype added = 0;
    for (Window popup : addsPopups ? xWindows.all : QList<Window>()) {
        if (twins.contains(popup.id) || popup.minimized ||
            (popup.kind != WindowKind::Popup && popup.kind != WindowKind::Notice && !popup.ours))
            continue;
        const QRectF area = popup.bounds.toQRect();
        popup.bounds = popup.surface = popup.frame =
            ScreenRect::from(QRectF(area.topLeft() * ratio, area.size() * ratio).toRect());
        popup.id |= ofXWayland;
        popup.owner = twins.value(popup.owner);
        onXWayland << popup.id;
        windows.all.insert(added++, popup);
    }
}

Result<Space> Arrangement::space() const {
    if (monitors.isEmpty())
        return Error{ErrorCode::Unsupported, "No monitor is switched on."};
    return Space(monitors);
}

} // namespace clawd
