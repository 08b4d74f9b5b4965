#include "core/tools/Common.h"

namespace clawd {
namespace {

struct Place {
    ScreenPoint point;
    double x;
    double y;

    QString text(const char* separator = ", ") const {
        return QString("(%1%2%3)").arg(x).arg(separator).arg(y);
    }
};

Result<Place> placeOf(const ToolServices& services, const Arguments& arguments, const char* xName = "x",
                      const char* yName = "y") {
    const ImagePoint given{arguments[xName].toDouble(), arguments[yName].toDouble()};
    TRY_SET(const ScreenLayout layout, services.layout());
    TRY_SET(const ScreenPoint point, layout.toScreen(given));
    return Place{point, given.x, given.y};
}

Result<ToolReply> perform(const ToolServices& services, const Effect& effect, const QString& firstLine,
                          const Context& context) {
    TRY_SET(const Report report, services.perform(effect, context));
    ToolReply reply = actionReply(firstLine, report);
    reply.data = QJsonObject{{"realX", report.point.x}, {"realY", report.point.y}};
    return reply;
}

Result<ToolReply> mouseClick(const ToolServices& services, const Arguments& arguments, const Context& context) {
    TRY_SET(const Place place, placeOf(services, arguments));
    return perform(
        services, Click{place.point},
        QString("Clicked at %1 → logical (%2, %3)").arg(place.text()).arg(place.point.x).arg(place.point.y),
        context);
}

Result<ToolReply> mouseDoubleClick(const ToolServices& services, const Arguments& arguments,
                                   const Context& context) {
    TRY_SET(const Place place, placeOf(services, arguments));
    return perform(services, Click{place.point, MouseButton::Left, 2}, "Double-clicked at " + place.text(),
                   context);
}

Result<ToolReply> mouseRightClick(const ToolServices& services, const Arguments& arguments,
                                  const Context& context) {
    TRY_SET(const Place place, placeOf(services, arguments));
    return perform(services, Click{place.point, MouseButton::Right}, "Right-clicked at " + place.text(),
                   context);
}

Result<ToolReply> mouseHover(const ToolServices& services, const Arguments& arguments, const Context& context) {
    TRY_SET(const Place place, placeOf(services, arguments));
    return perform(services, Hover{place.point}, "Mouse moved to " + place.text(), context);
}

const QStringList directions{"up", "down", "left", "right"}; // In the order of Direction.

Result<ToolReply> mouseScroll(const ToolServices& services, const Arguments& arguments,
                              const Context& context) {
    TRY_SET(const Place place, placeOf(services, arguments));
    const QString direction = arguments["direction"].toString();
    const int notches = qRound(arguments["amount"].toDouble());
    return perform(services, Scroll{place.point, Direction(directions.indexOf(direction)), notches},
                   QString("Scrolled %1 %2 ticks at %3").arg(direction).arg(notches).arg(place.text()),
                   context);
}

Result<ToolReply> mouseDrag(const ToolServices& services, const Arguments& arguments, const Context& context) {
    TRY_SET(const Place start, placeOf(services, arguments, "startX", "startY"));
    TRY_SET(const Place end, placeOf(services, arguments, "endX", "endY"));
    return perform(services, Drag{start.point, end.point},
                   QString("Dragged %1 → %2").arg(start.text(","), end.text(",")), context);
}

Param dragParam(const QString& name, const QString& alias, const QString& description) {
    Param param = coordinateParam(name, description);
    param.description += QString(" This or %1 is required.").arg(alias);
    param.alias = alias;
    param.publishAlias = true;
    return param;
}

} // namespace

void addMouseTools(ToolRegistry& registry, const ToolServices& services) {
    using enum ToolSpec::Kind;
    const QList<Param> point{coordinateParam("x", "From the left"), coordinateParam("y", "From the top")};
    registry.add({"mouse_click", "mouse", Acts,
                  "Clicks a point. Prefer smart_click where the target has a name.", point,
                  bound(mouseClick, services)},
                 ToolTrait::Clicks);
    registry.add({"mouse_double_click", "mouse", Acts, "Double-clicks a point.", point,
                  bound(mouseDoubleClick, services)},
                 ToolTrait::Clicks);
    registry.add({"mouse_right_click", "mouse", Acts,
                  "Right-clicks a point, which usually opens a context menu.", point,
                  bound(mouseRightClick, services)},
                 ToolTrait::Clicks);
    registry.add({"mouse_hover", "mouse", Arranges, "Moves the pointer to a point.", point,
                  bound(mouseHover, services)});
    registry.add({"mouse_scroll", "mouse", Arranges,
                  "Turns the wheel over a point. smart_click scrolls to its target by itself.",
                  point + QList<Param>{{"direction", ParamType::String, "Where to scroll.", true, directions},
                                       {.name = "amount",
                                        .type = ParamType::Number,
                                        .description = "Notches of the wheel.",
                                        .minimum = 1,
                                        .maximum = 200,
                                        .fallback = 3}},
                  bound(mouseScroll, services)});
    registry.add({"mouse_drag",
                  "mouse",
                  Acts,
                  "Drags in a straight line with the left button.",
                  {dragParam("startX", "x1", "Where it starts"), dragParam("startY", "y1", "Where it starts"),
                   dragParam("endX", "x2", "Where it ends"), dragParam("endY", "y2", "Where it ends")},
                  bound(mouseDrag, services)});
}

} // namespace clawd
