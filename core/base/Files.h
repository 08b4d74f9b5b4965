#pragma once

#include "core/base/Result.h"

#include <QFile>
#include <QJsonObject>

namespace clawd {

// ~/.clawdcursor, or a path inside it.
QString dataPath(const QString& relative = {});

// Creates the folder and its parents; the folder itself is for its owner only.
Status makePrivateFolder(const QString& path);

// Replaces the file in one step, or leaves it as it was.
Status writeFile(const QString& path, const QByteArray& content,
                 std::optional<QFile::Permissions> permissions = {});

// Like `writeFile`, and readable by its owner only.
Status writePrivateFile(const QString& path, const QByteArray& content);

Result<QByteArray> readFile(const QString& path);

// `source` names the input in the error.
Result<QJsonObject> parseJsonObject(const QByteArray& json, const QString& source);

QByteArray compactJson(const QJsonObject& object);

} // namespace clawd
