#include "server/bridge/Payload.h"

#include <QJsonArray>

#include <algorithm>
#include <cmath>

namespace clawd {

Error badField(const QString& name, const QString& expected) {
    return {ErrorCode::InvalidArgument, QString("\"%1\" must be %2.").arg(name, expected)};
}

QPointF BridgeCoordinates::flipped(QPointF point) const {
    return fromBottom ? QPointF(point.x(), layout.primary().bottom() - point.y()) : point;
}

QRectF BridgeCoordinates::flipped(const QRectF& rect) const {
    return QRectF(flipped(rect.topLeft()), flipped(rect.bottomRight())).normalized();
}

ScreenPoint BridgeCoordinates::pixelAt(QPointF point) const {
    const auto pixel = [](double value) { return int(std::clamp(std::round(value), -1e6, 1e6)); };
    return {pixel(point.x()), pixel(flipped(point).y())};
}

ScreenPoint BridgeCoordinates::nearestOnScreen(QPointF point) const {
    const ScreenPoint wanted = pixelAt(point);
    QList<ScreenPoint> candidates;
    for (const ScreenRect& screen : layout.screens())
        candidates << ScreenPoint{std::clamp(wanted.x, screen.x, screen.right() - 1),
                                  std::clamp(wanted.y, screen.y, screen.bottom() - 1)};
    return std::ranges::min(candidates, {},
                            [&](ScreenPoint one) { return std::hypot(one.x - wanted.x, one.y - wanted.y); });
}

QString Payload::givenName(const QStringList& names) const {
    for (const QString& name : names)
        if (m_json.contains(name) && !m_json[name].isNull())
            return name;
    return {};
}

Result<double> Payload::number(const QStringList& names, std::optional<double> fallback) const {
    if (!has(names) && fallback)
        return *fallback;
    if (!has(names))
        return Error{ErrorCode::InvalidArgument, QString("\"%1\" is missing.").arg(names.first())};
    const QJsonValue value = (*this)[names];
    bool isNumber = value.isDouble();
    const double number = value.isString() ? value.toString().toDouble(&isNumber) : value.toDouble();
    if (!isNumber || !std::isfinite(number))
        return badField(givenName(names), "a number");
    return number;
}

Result<Millis> Payload::time(const QStringList& names, const QString& inSeconds, Millis fallback) const {
    TRY_SET(const double millis, number(names, fallback.count()));
    TRY_SET(const double seconds, number({inSeconds}, 0));
    return Millis(qRound(std::clamp(has(names) || !has({inSeconds}) ? millis : seconds * 1000, 0.0, 1e9)));
}

Result<bool> Payload::flag(const QString& name, bool fallback) const {
    const QJsonValue value = m_json[name];
    if (!has({name}) || value.isBool())
        return value.toBool(fallback);
    if (value.isDouble())
        return value.toDouble() != 0;
    const qsizetype index =
        QStringList{"false", "true", "no", "yes", "0", "1"}.indexOf(value.toString().trimmed().toLower());
    if (index < 0)
        return badField(name, "true or false");
    return index % 2 == 1;
}

Result<QString> Payload::text(const QStringList& names, qsizetype longest) const {
    if (!has(names))
        return QString();
    const QJsonValue value = (*this)[names];
    if (!value.isString() && !value.isDouble())
        return badField(givenName(names), "a string");
    QString text = value.toVariant().toString();
    if (text.size() > longest)
        return badField(givenName(names), QString("at most %1 characters long").arg(longest));
    if (!QStringView(text).isValidUtf16() || text.contains(QChar::Null))
        return badField(givenName(names), "valid Unicode without NUL characters");
    return text;
}

Result<QString> Payload::words(const QStringList& names, qsizetype longest) const {
    TRY_SET(const QString given, text(names, longest));
    if (given.trimmed().isEmpty())
        return badField(names.first(), "given, and not blank");
    return given.trimmed();
}

Result<QJsonArray> Payload::list(const QStringList& names, qsizetype longest) const {
    QJsonArray items = (*this)[names].toArray();
    if (items.isEmpty() || items.size() > longest)
        return badField(has(names) ? givenName(names) : names.first(),
                        QString("an array of 1 to %1 items").arg(longest));
    return items;
}

Result<QPointF> Payload::point() const {
    const Payload source = has({"x", "y"}) ? *this : Payload(m_json["point"].toObject());
    TRY_SET(const double x, source.number({"x"}));
    TRY_SET(const double y, source.number({"y"}));
    return QPointF(x, y);
}

Result<BridgeCoordinates> Payload::space(BridgeCoordinates usual) const {
    if (!has({"origin"}))
        return usual;
    if (m_json["origin"] != "top-left" && m_json["origin"] != "bottom-left")
        return badField("origin", "top-left or bottom-left");
    return BridgeCoordinates{usual.layout, m_json["origin"] == "bottom-left"};
}

} // namespace clawd
