#include "core/backends/freedesktop/CappedLogPipe.h"

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

namespace clawd {

Result<std::shared_ptr<CappedLogPipe>> CappedLogPipe::into(const QString& path) {
    std::shared_ptr<CappedLogPipe> output(new CappedLogPipe);
    output->m_file.setFileName(path);
    if (!output->m_file.open(QIODevice::Append | QIODevice::Unbuffered) ||
        pipe2(output->m_ends.data(), O_CLOEXEC) != 0 || fcntl(output->m_ends[0], F_SETFL, O_NONBLOCK) != 0)
        return Error{ErrorCode::Unsupported, QString("Cannot write %1: %2.").arg(path, qt_error_string(errno))};
    return output;
}

CappedLogPipe::~CappedLogPipe() {
    for (const int end : m_ends)
        if (end >= 0)
            close(end);
}

void CappedLogPipe::follow() {
    close(std::exchange(m_ends[1], -1));
    pollfd readable{.fd = m_ends[0], .events = POLLIN};
    while (catchUp())
        poll(&readable, 1, -1);
}

bool CappedLogPipe::catchUp() {
    const std::scoped_lock lock(m_mutex);
    // One read of this size gets all that could still be kept.
    QByteArray bytes(mostKept, Qt::Uninitialized);
    const qint64 count = read(m_ends[0], bytes.data(), bytes.size());
    if (count <= 0)
        return count < 0 && (errno == EAGAIN || errno == EINTR);
    const qint64 wanted = std::min(count, mostKept - m_kept);
    m_kept += wanted;
    m_file.write(bytes.constData(), wanted);
    return true;
}

} // namespace clawd
