#include "core/model/Tags.h"
#include "server/bridge/PreparedCommand.h"

#include <QRegularExpression>
#include <QUuid>

#include <algorithm>

namespace clawd::prepare {
namespace {

// The bridge protocol's default for durationMs.
constexpr Millis defaultMarkDuration = 4s;

// The bridge protocol's limit for travelMs.
constexpr Millis longestTravel = 3s;

Result<Mark> styledMark(const Payload& payload, Mark::Shape shape,
                        Millis defaultDuration = defaultMarkDuration) {
    Mark mark{shape};
    TRY_SET(mark.caption, payload.text({"caption"}, Mark::longestCaption));
    TRY_SET(const Millis stay, payload.time({"durationMs", "ttlMs"}, "duration", defaultDuration));
    mark.duration = std::clamp(stay, Mark::shortestStay, Mark::longestStay);
    static const QRegularExpression hex(R"(\A\s*#?((?:[0-9a-fA-F]{3}){1,2})\s*\z)");
    if (const auto match = hex.match(payload[{"accentHex"}].toString()); match.hasMatch())
        mark.accent = QColor('#' + match.captured(1));
    TRY_SET(const double width,
            payload.number({"lineWidth", "strokeWidth"}, shape == Mark::Shape::Stroke ? 5 : 4));
    mark.lineWidth = std::clamp(width, 1.0, 48.0);
    return mark;
}

Result<Mark> markAtPoint(const Payload& payload, const BridgeCoordinates& space, Mark::Shape shape,
                         Millis defaultDuration = defaultMarkDuration) {
    TRY_SET(const QPointF point, payload.point());
    TRY_SET(Mark mark, styledMark(payload, shape, defaultDuration));
    mark.points << space.nearestOnScreen(point);
    return mark;
}

// The time that a stroke takes to draw grows with its length.
Status checkLength(const QList<ScreenPoint>& path) {
    constexpr int longest = 30'000;
    double length = 0;
    for (qsizetype index = 1; index < path.size(); ++index)
        length += std::hypot(path[index].x - path[index - 1].x, path[index].y - path[index - 1].y);
    if (length > longest)
        return Error{ErrorCode::InvalidArgument, QString("A scribble may be %1 pixels long.").arg(longest)};
    return {};
}

PreparedCommand drawing(const BridgeCall& call, const QList<Mark>& marks, const QJsonObject& reply) {
    return [&board = call.bridge.board, marks, reply](const Context&) -> Result<QJsonObject> {
        TRY(board.available());
        board.add(Layer::Callers, marks);
        return reply;
    };
}

QJsonObject displayed(const QString& what, const Mark& mark) {
    QJsonObject reply{{"displayed", what}, {"durationMs", qint64(mark.duration.value_or(0ms).count())}};
    if (mark.shape == Mark::Shape::Cursor)
        reply["travelMs"] = qint64(mark.travel.count());
    if (mark.shape == Mark::Shape::Box || mark.shape == Mark::Shape::Stroke)
        reply["id"] = QUuid::createUuid().toString(QUuid::WithoutBraces);
    return reply;
}

Result<QRectF> rectangleOf(const Payload& outer) {
    const Payload payload =
        outer.has({"rect", "rectangle"}) ? Payload(outer[{"rect", "rectangle"}].toObject()) : outer;
    const bool byCorners = payload.has({"x1"}) && !payload.has({"width"});
    QList<double> numbers;
    for (const QString& name :
         byCorners ? QStringList{"x1", "y1", "x2", "y2"} : QStringList{"x", "y", "width", "height"}) {
        TRY_SET(const double number, payload.number({name}));
        numbers << std::clamp(number, -1e6, 1e6);
    }
    const QPointF corner(numbers[0], numbers[1]);
    const QRectF rect =
        QRectF(corner, QPointF(numbers[2], numbers[3]) + (byCorners ? QPointF() : corner)).normalized();
    if (rect.width() <= 1 || rect.height() <= 1)
        return Error{ErrorCode::InvalidArgument, "The rectangle's sides must be longer than 1 pixel."};
    return rect;
}

// The pictures that a tag's numbers refer to: those that /screenshot described, else one of each screen.
Result<QList<SentPicture>> shotsOf(const BridgeCall& call) {
    QList<SentPicture> shots;
    if (!call.payload.has({"screens"})) {
        for (const ScreenRect& screen : call.space.layout.screens())
            shots << SentPicture::of(screen);
        return shots;
    }
    TRY_SET(const QJsonArray screens, call.payload.list({"screens"}, 64));
    for (const QJsonValue screen : screens) {
        const auto frame = rectangleOf(Payload(screen["displayFrame"].toObject()));
        const QSize size(screen["screenshotWidthInPixels"].toInt(), screen["screenshotHeightInPixels"].toInt());
        if (!frame || size.isEmpty())
            return badField("screens", "the list that /screenshot gave");
        shots << SentPicture{ScreenRect::from(call.space.flipped(*frame).toRect()), size};
    }
    return shots;
}

} // namespace

Result<PreparedCommand> cursor(const BridgeCall& call) {
    const bool secondary = QStringList{"secondary", "new", "ghost"}.contains(
        call.payload[{"mode"}].toString().trimmed().toLower());
    TRY_SET(Mark mark,
            markAtPoint(call.payload, call.space, secondary ? Mark::Shape::Dot : Mark::Shape::Cursor));
    TRY_SET(const Millis travel, call.payload.time({"travelMs", "moveMs"}, "travelDuration", mark.travel));
    mark.travel = std::min<Millis>(travel, longestTravel);
    return drawing(call, {mark}, displayed(secondary ? "secondary_cursor" : "primary_cursor", mark));
}

Result<PreparedCommand> cursors(const BridgeCall& call) {
    TRY_SET(const QJsonArray items, call.payload.list({"cursors"}, Mark::mostAtOnce));
    TRY_SET(const Millis stay, call.payload.time({"durationMs", "ttlMs"}, "duration", defaultMarkDuration));
    QList<Mark> marks;
    QString problem;
    for (const QJsonValue item : items) {
        if (const auto mark = markAtPoint(Payload(item.toObject()), call.space, Mark::Shape::Dot, stay))
            marks << *mark;
        else
            problem = mark.error().message;
    }
    if (marks.isEmpty())
        return Error{ErrorCode::InvalidArgument,
                     "No item of \"cursors\" can be drawn. In the last, " + problem};
    return drawing(call, marks, {{"displayed", "secondary_cursors"}, {"count", marks.size()}});
}

Result<PreparedCommand> caption(const BridgeCall& call) {
    const bool placed = call.payload.has({"x", "y", "point"});
    TRY_SET(Mark mark, placed ? markAtPoint(call.payload, call.space, Mark::Shape::Caption)
                              : styledMark(call.payload, Mark::Shape::Caption));
    TRY_SET(mark.caption, call.payload.words({"text", "caption"}, Mark::longestCaption));
    if (!placed) {
        TRY_SET(const ScreenPoint pointer, call.bridge.camera.pointer());
        mark.points << ScreenPoint{pointer.x + 12, pointer.y + 12};
    }
    return drawing(call, {mark}, displayed("primary_caption", mark));
}

Result<PreparedCommand> scribble(const BridgeCall& call) {
    TRY_SET(const QJsonArray items, call.payload.list({"points"}, 2000));
    TRY_SET(Mark mark, styledMark(call.payload, Mark::Shape::Stroke));
    for (const QJsonValue item : items) {
        const auto point =
            Payload(item.isArray() ? QJsonObject{{"x", item[0]}, {"y", item[1]}} : item.toObject()).point();
        if (!point || items.size() < 2)
            return badField("points", "two or more points, each {x, y} or [x, y]");
        mark.points << call.space.nearestOnScreen(*point);
    }
    TRY(checkLength(mark.points));
    return drawing(call, {mark}, displayed("scribble", mark));
}

Result<PreparedCommand> highlight(const BridgeCall& call) {
    TRY_SET(const QRectF rect, rectangleOf(call.payload));
    TRY_SET(Mark mark, styledMark(call.payload, Mark::Shape::Box));
    TRY_SET(const double opacity, call.payload.number({"fillOpacity"}, 0.14));
    mark.fillOpacity = std::clamp(opacity, 0.0, 0.65);
    mark.box = ScreenRect::from(call.space.flipped(rect).toRect()).intersected(call.space.layout.extent());
    if (call.space.layout.onScreen(mark.box).isEmpty())
        return Error{ErrorCode::InvalidArgument, "The rectangle is on no screen."};
    return drawing(call, {mark}, displayed("rectangle", mark));
}

Result<PreparedCommand> tags(const BridgeCall& call) {
    TRY_SET(const QString text, call.payload.text({"text"}, 200'000));
    if (!call.payload.has({"text"}))
        return badField("text", "given");
    TRY_SET(const bool partial, call.payload.flag("partial", false));
    TRY_SET(const QList<SentPicture> shots, shotsOf(call));
    TRY_SET(const Mark style, styledMark(call.payload, Mark::Shape::Cursor));
    const TaggedReply parsed = partial ? TaggedReply{settledText(text)} : parseTaggedReply(text);
    QJsonObject reply{{"text", parsed.text}, {"tag", QJsonValue::Null}};
    const Tag tag = parsed.tag.value_or(Tag());
    std::optional<Mark> mark = markOf(tag, shots);
    if (!mark)
        return PreparedCommand([reply](const Context&) { return reply; });
    TRY(checkLength(mark->points));
    mark->accent = style.accent;
    mark->duration = style.duration;

    const ScreenPoint pixel = mark->points.value(0, mark->box.centre());
    const QPointF place = call.space.flipped(QPointF(pixel.x, pixel.y));
    QJsonObject facts{{"kind", QStringList{"none", "point", "type", "rect", "scribble"}.at(int(tag.kind))},
                      {"label", tag.label},
                      {"x", place.x()},
                      {"y", place.y()}};
    if (const auto typed = parsed.textToType(); typed && tag.kind == Tag::Kind::Type)
        facts["textToType"] = *typed;
    reply["tag"] = facts;
    return drawing(call, {*mark}, reply);
}

Result<PreparedCommand> clear(const BridgeCall& call) {
    return PreparedCommand([&board = call.bridge.board](const Context&) {
        board.erase(Layer::Callers);
        return QJsonObject{{"cleared", true}};
    });
}

} // namespace clawd::prepare
