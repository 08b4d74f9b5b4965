#include "core/base/Files.h"

#include "core/base/Context.h"
#include "core/base/Native.h"

#include <QDir>
#include <QJsonDocument>
#include <QSaveFile>

namespace clawd {

QString dataPath(const QString& relative) {
    return QDir::cleanPath(native::homeFolder() + "/.clawdcursor/" + relative);
}

Status makePrivateFolder(const QString& path) {
    if (!QDir().mkpath(path) || !native::restrictToUser(path))
        return Error{ErrorCode::Unsupported, QString("Cannot create the folder %1.").arg(path)};
    return {};
}

Status writeFile(const QString& path, const QByteArray& content,
                 std::optional<QFile::Permissions> permissions) {
    QSaveFile file(path);
    bool isWritten = false;
    // Windows replaces no file while a reader has it open.
    const auto isOver = [&] {
        // With a buffer, Qt 6.4 overlooks a full disk and puts the empty file in the old one's place.
        isWritten = file.open(QIODevice::WriteOnly | QIODevice::Unbuffered) &&
                    (!permissions || file.setPermissions(*permissions)) &&
                    file.write(content) == content.size() && file.commit();
        return isWritten || file.error() != QFile::RenameError;
    };
    (void)Context().waitUntil(isOver, 1s);
    if (!isWritten)
        return Error{ErrorCode::Unsupported,
                     QString("Cannot write %1: %2.")
                         .arg(path, file.error() == QFile::NoError ? "The disk is full" : file.errorString())};
    return {};
}

Status writePrivateFile(const QString& path, const QByteArray& content) {
    TRY(makePrivateFolder(QFileInfo(path).path()));
    return writeFile(path, content, QFile::ReadOwner | QFile::WriteOwner);
}

Result<QByteArray> readFile(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return Error{file.exists() ? ErrorCode::Unsupported : ErrorCode::NotFound,
                     QString("Cannot read %1: %2.").arg(path, file.errorString())};
    return file.readAll();
}

Result<QJsonObject> parseJsonObject(const QByteArray& json, const QString& source) {
    QJsonParseError problem{};
    const QJsonDocument document = QJsonDocument::fromJson(json, &problem);
    if (problem.error != QJsonParseError::NoError)
        return Error{ErrorCode::InvalidArgument, QString("%1 is not valid UTF-8 JSON: %2 on line %3.")
                                                     .arg(source, problem.errorString())
                                                     .arg(json.left(problem.offset).count('\n') + 1)};
    if (!document.isObject())
        return Error{ErrorCode::InvalidArgument, QString("%1 must be a JSON object.").arg(source)};
    return document.object();
}

QByteArray compactJson(const QJsonObject& object) {
    return QJsonDocument(object).toJson(QJsonDocument::Compact);
}

} // namespace clawd
