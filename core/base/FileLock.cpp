#include "core/base/FileLock.h"

#include "core/base/Files.h"

#include <QFileInfo>

#include <sys/file.h>
#include <sys/stat.h>

namespace clawd {

Result<std::unique_ptr<FileLock>> FileLock::take(const QString& path, Millis timeout) {
    TRY(makePrivateFolder(QFileInfo(path).path()));
    auto file = std::make_unique<QFile>(path);
    const auto isDecided = [&] {
        file->close();
        if (!file->open(QIODevice::ReadWrite, QFile::ReadOwner | QFile::WriteOwner))
            return true;
        // The last holder may have removed the file since it was opened.
        struct stat facts {};
        return flock(file->handle(), LOCK_EX | LOCK_NB) == 0 && fstat(file->handle(), &facts) == 0 &&
               facts.st_nlink > 0;
    };
    TRY_SET(const bool decided, Context().waitUntil(isDecided, timeout, 2ms));
    if (!decided)
        return Error{ErrorCode::Busy, QString("Another program holds %1.").arg(path), "Try again shortly."};
    if (!file->isOpen())
        return Error{ErrorCode::Unsupported, QString("Cannot write %1: %2.").arg(path, file->errorString())};
    return std::unique_ptr<FileLock>(new FileLock(std::move(file)));
}

// Removed while it is still held; QFile's own `remove` would close it first.
FileLock::~FileLock() {
    QFile::remove(m_file->fileName());
}

} // namespace clawd
