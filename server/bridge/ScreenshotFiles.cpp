#include "server/bridge/ScreenshotFiles.h"

#include "core/base/Context.h"
#include "core/base/Files.h"

#include <QDateTime>
#include <QDir>
#include <QTimer>

namespace clawd {
namespace {

// Time for a caller to read the file. Pictures of the screen must not stay on the disk.
constexpr Millis screenshotLifetime = 10min;

} // namespace

// A host that was killed leaves its files behind.
ScreenshotFiles::ScreenshotFiles(QString folder) : m_folder(std::move(folder)) {
    QDir(m_folder).removeRecursively();
}

ScreenshotFiles::~ScreenshotFiles() {
    QDir(m_folder).removeRecursively();
}

Result<QString> ScreenshotFiles::keep(const QByteArray& jpeg) {
    QString path =
        m_folder + QString("/screen-%1-%2.jpg").arg(QDateTime::currentMSecsSinceEpoch()).arg(++m_count);
    TRY(writePrivateFile(path, jpeg));
    m_mailbox.post([this, path] {
        constexpr qsizetype mostKept = 200;
        m_kept << path;
        if (m_kept.size() > mostKept)
            QFile::remove(m_kept.takeFirst());
        QTimer::singleShot(screenshotLifetime, this, [path] { QFile::remove(path); });
    });
    return path;
}

} // namespace clawd
