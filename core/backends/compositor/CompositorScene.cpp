#include "core/backends/compositor/CompositorScene.h"

#include <QJsonArray>

#include <cmath>

namespace clawd {

CoordinateMap::CoordinateMap(QList<Monitor> monitors) : m_monitors(std::move(monitors)) {
    for (const Monitor& monitor : std::as_const(m_monitors)) {
        m_extent |= monitor.area;
        m_density = std::max(m_density, monitor.density);
    }
}

ScreenLayout CoordinateMap::layout() const {
    QList<ScreenRect> screens;
    for (const Monitor& monitor : m_monitors)
        if (!screens.contains(toDesktop(monitor.area)))
            screens << toDesktop(monitor.area);
    return ScreenLayout(screens);
}

qreal CoordinateMap::scaleAt(QPoint units) const {
    const auto found =
        std::ranges::find_if(m_monitors, [&](const Monitor& monitor) { return monitor.area.contains(units); });
    return m_density * (found == m_monitors.end() ? m_monitors.first() : *found).zoom;
}

ScreenPoint CoordinateMap::toDesktop(QPointF units) const {
    const QPoint pixel = ((units - m_extent.topLeft()) * m_density).toPoint();
    return {pixel.x(), pixel.y()};
}

ScreenRect CoordinateMap::toDesktop(const QRect& units) const {
    const ScreenPoint from = toDesktop(QPointF(units.topLeft()));
    const ScreenPoint to = toDesktop(QRectF(units).bottomRight());
    return {from.x, from.y, to.x - from.x, to.y - from.y};
}

QPointF CoordinateMap::toUnits(ScreenPoint point) const {
    return QPointF(point.x, point.y) / m_density + m_extent.topLeft();
}

QRectF CoordinateMap::toUnits(const ScreenRect& rect) const {
    return {toUnits(ScreenPoint{rect.x, rect.y}), toUnits(ScreenPoint{rect.right(), rect.bottom()})};
}

QRect rectFromJson(const QJsonValue& json) {
    return QRectF(json[0].toDouble(), json[1].toDouble(), json[2].toDouble(), json[3].toDouble()).toRect();
}

CompositorScene CompositorScene::fromJson(const QJsonObject& json) {
    static const QHash<QString, WindowKind> kinds{{"dialog", WindowKind::Dialog},
                                                  {"popup", WindowKind::Popup},
                                                  {"shell", WindowKind::Shell},
                                                  {"notice", WindowKind::Notice}};
    CompositorScene scene{.windows = {.focused = WindowId(json["focused"].toInteger()),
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

void CompositorScene::coverWithShell(const QString& program, const QString& title) {
    const ScreenRect everywhere = ScreenRect::from(CoordinateMap(monitors).extent());
    windows.all.prepend({.id = shell,
                         .appClass = program,
                         .title = title,
                         .kind = WindowKind::Shell,
                         .bounds = everywhere,
                         .surface = everywhere,
                         .frame = everywhere});
    windows.focused = shell;
}

void CompositorScene::mergeXWindows(const WindowList& xWindows, qreal ratio, bool addsPopups) {
    const auto isUnmanaged = [](const Window& window) {
        return !window.minimized &&
               (window.kind == WindowKind::Popup || window.kind == WindowKind::Notice || window.ours);
    };
    const auto boundsOf = [ratio](const Window& xWindow) {
        const QRectF area = xWindow.bounds.toQRect();
        return ScreenRect::from(QRectF(area.topLeft() * ratio, area.size() * ratio).toRect());
    };
    QHash<WindowId, WindowId> idsByXId;
    for (Window& window : windows.all) {
        const Window* xWindow = nullptr;
        const auto distance = [&](const Window& other) {
            return (QPointF(other.bounds.toQRect().center()) * ratio - window.bounds.toQRect().center())
                .manhattanLength();
        };
        // KWin 6 lists the windows that it does not manage, such as menus and our bar, but without their
        // titles.
        for (const Window& other : xWindows.all)
            if (!addsPopups && !xWindow && window.title.isEmpty() && isUnmanaged(other) &&
                !idsByXId.contains(other.id) && distance(other) < 4 &&
                std::abs(other.bounds.width * ratio - window.bounds.width) < 4) {
                xWindow = &other;
                window.title = other.title;
                window.kind = other.kind;
            }
        for (const Window& other : xWindows.all)
            if ((onXWayland.contains(window.id) || distance(other) < 60) &&
                other.minimized == window.minimized && !other.title.isEmpty() &&
                other.kind != WindowKind::Popup && !idsByXId.contains(other.id) &&
                window.title.startsWith(other.title) &&
                (window.pid <= 0 || window.pid == other.pid || onXWayland.contains(window.id)) &&
                (!xWindow || distance(other) < distance(*xWindow)))
                xWindow = &other;
        if (!xWindow)
            continue;
        idsByXId.insert(xWindow->id, window.id);
        // KWin does not say which windows are of X11.
        onXWayland << window.id;
        window.pid = xWindow->pid;
        window.modal = xWindow->modal;
        // KWin 5 gives only the frame of a window of X11, with its title bar.
        if (const ScreenRect inner = boundsOf(*xWindow); addsPopups && window.frame == window.bounds &&
                                                         inner.height < window.frame.height - 2 &&
                                                         window.frame.grown(2).intersected(inner) == inner)
            window.bounds = window.surface = inner;
    }
    for (Window& window : windows.all)
        if (const Window* xWindow = xWindows.find(idsByXId.key(window.id));
            xWindow && idsByXId.contains(xWindow->owner)) {
            window.owner = idsByXId[xWindow->owner];
            if (window.kind == WindowKind::Normal)
                window.kind = WindowKind::Dialog;
        }
    windows.keyboardGrabbed |= xWindows.keyboardGrabbed && onXWayland.contains(windows.focused);

    constexpr WindowId xWaylandIdBit = WindowId(1) << 50;
    qsizetype added = 0;
    for (Window popup : addsPopups ? xWindows.all : QList<Window>()) {
        if (idsByXId.contains(popup.id) || !isUnmanaged(popup))
            continue;
        popup.bounds = popup.surface = popup.frame = boundsOf(popup);
        popup.id |= xWaylandIdBit;
        popup.owner = idsByXId.value(popup.owner);
        onXWayland << popup.id;
        windows.all.insert(added++, popup);
    }
}

Result<CoordinateMap> CompositorScene::coordinates() const {
    if (monitors.isEmpty())
        return Error{ErrorCode::Unsupported, "No monitor is switched on."};
    return CoordinateMap(monitors);
}

} // namespace clawd
