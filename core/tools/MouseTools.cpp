#include "core/runtime/ArgumentCheck.h"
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

QList<Param> pointParams() {
    return {coordinateParam("x", "From the left"), coordinateParam("y", "From the top")};
}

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
    if (arguments["gesture"] == "hover")
        return perform(services, Hover{place.point}, "Mouse moved to " + place.text(), context);
    TRY_SET(Click click, clickOf(arguments));
    click.point = place.point;
    return perform(
        services, click,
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
    Drag drag{start.point, end.point};
    for (const QJsonValue corner : arguments["via"].toArray()) {
        TRY_SET(const Arguments point, checkArguments(pointParams(), corner.toObject()));
        TRY_SET(const Place place, placeOf(services, point));
        drag.via << place.point;
    }
    return perform(services, drag, QString("Dragged %1 → %2").arg(start.text(","), end.text(",")), context);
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
    const QList<Param> point = pointParams();
    registry.add({"mouse_click", "mouse", Acts,
                  "Clicks a point. Prefer smart_click where the target has a name.",
                  point + QList{gestureParam(), holdParam()}, bound(mouseClick, services)},
                 ToolTrait::Clicks | ToolTrait::UsualWithPictures);
    registry.add({"mouse_double_click", "mouse", Acts, "Double-clicks a point.", point,
                  bound(mouseDoubleClick, services)},
                 ToolTrait::Clicks | ToolTrait::Redundant);
    registry.add({"mouse_right_click", "mouse", Acts,
                  "Right-clicks a point, which usually opens a context menu.", point,
                  bound(mouseRightClick, services)},
                 ToolTrait::Clicks | ToolTrait::Redundant);
    registry.add(
        {"mouse_hover", "mouse", Arranges, "Moves the pointer to a point.", point, bound(mouseHover, services)},
        ToolTrait::Redundant);
    registry.add({"mouse_scroll", "mouse", Arranges,
                  "Turns the wheel over a point. smart_click scrolls to its target by itself.",
                  point + QList<Param>{{"direction", ParamType::String, "Where to scroll.", true, directions},
                                       {.name = "amount",
                                        .type = ParamType::Number,
                                        .description = "Notches of the wheel.",
                                        .minimum = 1,
                                        .maximum = 200,
                                        .fallback = 3}},
                  bound(mouseScroll, services)},
                 ToolTrait::UsualWithPictures);
    registry.add({"mouse_drag",
                  "mouse",
                  Acts,
                  "Drags with the left button.",
                  {dragParam("startX", "x1", "Where it starts"),
                   dragParam("startY", "y1", "Where it starts"),
                   dragParam("endX", "x2", "Where it ends"),
                   dragParam("endY", "y2", "Where it ends"),
                   {.name = "via",
                    .type = ParamType::Objects,
                    .description = "Points on the way.",
                    .longest = 100,
                    .itemSchema = compactSchemaOf(point)}},
                  bound(mouseDrag, services)},
                 ToolTrait::UsualWithPictures);
}

} // namespace clawd
