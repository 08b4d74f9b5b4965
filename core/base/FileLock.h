#pragma once

#include "core/base/Context.h"

#include <QFile>

#include <memory>

namespace clawd {

// Keeps other threads and programs out. Unlike QLockFile it writes nothing, so it works on a full disk, and
// the system releases it if its process is killed.
class FileLock {
public:
    // `busy` if another still holds it after that time. The folder is made if need be.
    static Result<std::unique_ptr<FileLock>> take(const QString& path, Millis timeout = 0ms);
    ~FileLock();

private:
    explicit FileLock(std::unique_ptr<QFile> file) : m_file(std::move(file)) {}

    const std::unique_ptr<QFile> m_file;
};

} // namespace clawd
