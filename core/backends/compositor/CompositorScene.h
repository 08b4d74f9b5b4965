#pragma once

#include "core/base/Result.h"
#include "core/model/ScreenLayout.h"
#include "core/model/Window.h"

#include <QJsonObject>

namespace clawd {

struct Monitor {
    QRect area;
    qreal density = 1; // Its pixels for one of the compositor's units.
    qreal zoom = 1;    // The compositor's units for one of an application's.
};

// Maps the compositor's units to desktop pixels, which are those of the densest monitor.
class CoordinateMap {
public:
    // The primary monitor comes first.
    explicit CoordinateMap(QList<Monitor> monitors);

    const QList<Monitor>& monitors() const { return m_monitors; }
    QRect extent() const { return m_extent; }
    qreal density() const { return m_density; }
    ScreenLayout layout() const;
    // Desktop pixels for one unit of an application at that place.
    qreal scaleAt(QPoint units) const;

    ScreenPoint toDesktop(QPointF units) const;
    ScreenRect toDesktop(const QRect& units) const;
    QPointF toUnits(ScreenPoint point) const;
    QRectF toUnits(const ScreenRect& rect) const;

private:
    QList<Monitor> m_monitors;
    QRect m_extent;
    qreal m_density = 1;
};

// What a compositor shows at one moment, in its own units.
struct CompositorScene {
    QList<Monitor> monitors;
    WindowList windows;
    QSet<WindowId> onXWayland;
    std::optional<QPointF> pointer;

    // Stands for the compositor's own panels, menus and dialogs.
    static constexpr WindowId shell = 1;
    // Adds a shell window over everything, for when the compositor takes all input itself.
    void coverWithShell(const QString& program, const QString& title);
    // From the JSON that our scripts inside GNOME Shell and KWin send.
    static CompositorScene fromJson(const QJsonObject& json);
    // Adds what only XWayland's own list knows, such as menus. One of its pixels is `ratio` units.
    void mergeXWindows(const WindowList& xWindows, qreal ratio, bool addsPopups);
    Result<CoordinateMap> coordinates() const;
};

// From [x, y, width, height].
QRect rectFromJson(const QJsonValue& json);

} // namespace clawd
