#pragma once

#include "core/base/Mailbox.h"
#include "core/base/Result.h"

#include <QStringList>

namespace clawd {

// Pictures that callers fetch by path. Each is private to the user, and lasts ten minutes at most.
class ScreenshotFiles : public QObject {
public:
    explicit ScreenshotFiles(QString folder);
    ~ScreenshotFiles() override;

    // From any thread. Gives the path.
    Result<QString> keep(const QByteArray& jpeg);

    // Held while a picture is taken: the camera keeps one window at a time.
    std::mutex camera;

private:
    const QString m_folder;
    const Mailbox m_mailbox{this};
    std::atomic<quint64> m_count = 0;
    QStringList m_kept;
};

} // namespace clawd
