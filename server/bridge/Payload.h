#pragma once

#include "core/base/Context.h"
#include "core/model/ScreenLayout.h"

#include <QJsonObject>
#include <QRectF>

namespace clawd {

// A request's coordinate system: desktop pixels, from the top left or from the primary screen's bottom left.
struct BridgeCoordinates {
    ScreenLayout layout;
    bool fromBottom = false;

    // These two are their own inverses.
    QPointF flipped(QPointF point) const;
    QRectF flipped(const QRectF& rect) const;

    // The pixel at a point of the request. It may be on no screen.
    ScreenPoint pixelAt(QPointF point) const;
    ScreenPoint nearestOnScreen(QPointF point) const;
};

// A request's fields. Most go by several names, of which the first that is given counts; `null` is absent.
class Payload {
public:
    explicit Payload(QJsonObject json) : m_json(std::move(json)) {}

    QJsonValue operator[](const QStringList& names) const { return m_json[givenName(names)]; }
    bool has(const QStringList& names) const { return !givenName(names).isEmpty(); }

    // Without a fallback it is required.
    Result<double> number(const QStringList& names, std::optional<double> fallback = {}) const;
    // From the milliseconds under `names`, else the seconds under `inSeconds`.
    Result<Millis> time(const QStringList& names, const QString& inSeconds, Millis fallback) const;
    Result<bool> flag(const QString& name, bool fallback) const;
    Result<QString> text(const QStringList& names, qsizetype longest) const;
    // As `text`, and required not to be blank.
    Result<QString> words(const QStringList& names, qsizetype longest) const;
    Result<QJsonArray> list(const QStringList& names, qsizetype longest) const;
    // x and y, bare or inside "point".
    Result<QPointF> point() const;
    // As its "origin" says, else as `usual`.
    Result<BridgeCoordinates> space(BridgeCoordinates usual) const;

private:
    QString givenName(const QStringList& names) const;

    QJsonObject m_json;
};

Error badField(const QString& name, const QString& expected);

} // namespace clawd
