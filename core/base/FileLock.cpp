#include "core/base/FileLock.h"

#include "core/base/Files.h"
#include "core/base/Native.h"

#include <QFileInfo>

namespace clawd {

Result<std::unique_ptr<FileLock>> FileLock::take(const QString& path, Millis timeout) {
    // Most locks are held for one write of a small file.
    constexpr Millis retryInterval = 2ms;
    // One that exists may be the user's own, and keeps its permissions.
    if (const QString folder = QFileInfo(path).path(); !QFile::exists(folder))
        TRY(makePrivateFolder(folder));
    auto file = std::make_unique<QFile>(path);
    const auto isLockedOrUnwritable = [&] {
        file->close();
        return !file->open(QIODevice::ReadWrite, QFile::ReadOwner | QFile::WriteOwner) ||
               native::tryLock(*file);
    };
    TRY_SET(const bool decided, Context().waitUntil(isLockedOrUnwritable, timeout, retryInterval));
    if (!decided)
        return Error{ErrorCode::Busy, QString("Another program holds %1.").arg(path), "Try again shortly."};
    if (!file->isOpen())
        return Error{ErrorCode::Unsupported, QString("Cannot write %1: %2.").arg(path, file->errorString())};
    return std::unique_ptr<FileLock>(new FileLock(std::move(file)));
}

// Removed while it is still held; QFile's own `remove` closes it first. Windows needs that, and removes no file
// that another has opened meanwhile.
FileLock::~FileLock() {
    if (!QFile::remove(m_file->fileName()))
        m_file->remove();
}

} // namespace clawd
