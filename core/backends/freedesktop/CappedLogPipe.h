#pragma once

#include "core/base/Result.h"

#include <QFile>

#include <memory>
#include <mutex>

namespace clawd {

// A pipe whose first 64 KiB are appended to a file. The rest is dropped, so no program can fill the disk by it.
class CappedLogPipe {
public:
    static Result<std::shared_ptr<CappedLogPipe>> into(const QString& path);
    ~CappedLogPipe();

    // For the program to inherit.
    int writingEnd() const { return m_ends[1]; }
    // Blocks until the program and its children have closed the pipe.
    void follow();
    // From any thread: takes what has been written so far. False once nothing more can come.
    bool catchUp();

    static constexpr qint64 mostKept = 64 << 10;

private:
    CappedLogPipe() = default;

    std::array<int, 2> m_ends{-1, -1};
    std::mutex m_mutex;
    QFile m_file;
    qint64 m_kept = 0;
};

} // namespace clawd
