#include "core/guides/SourcePlace.h"

#include "core/base/Text.h"

namespace clawd {

SourcePlace SourcePlace::ofKey(const QJsonObject& object, const QString& key) const {
    if (file.isEmpty())
        return {path + " > " + key};
    const QJsonValue known = object[linesKey][key];
    return {quoted(known[1].toString(key)), file, known[0].toInt(line)};
}

SourcePlace SourcePlace::ofItem(const QJsonValue& item, qsizetype index) const {
    if (file.isEmpty())
        return {QString("%1 #%2").arg(path).arg(index + 1)};
    const int own = lineOf(item.toObject());
    return {QString("item %1 of %2").arg(QString::number(index + 1), path), file, own > 0 ? own : line};
}

Error SourcePlace::error(const QString& predicate, const QString& hint) const {
    return {ErrorCode::InvalidArgument, QString("%1%2 %3.").arg(prefixFor(file, line), path, predicate), hint};
}

int lineOf(const QJsonObject& object) {
    return object[linesKey][""][0].toInt();
}

void renameKey(QJsonObject& object, const QString& from, const QString& to) {
    if (!object.contains(from))
        return;
    object[to] = object.take(from);
    if (QJsonObject lines = object.value(linesKey).toObject(); lines.contains(from)) {
        lines[to] = lines.take(from);
        object[linesKey] = lines;
    }
}

QString prefixFor(const QString& file, int line) {
    if (file.isEmpty())
        return {};
    return line > 0 ? QString("%1, line %2: ").arg(oneLine(file), QString::number(line)) : oneLine(file) + ": ";
}

} // namespace clawd
