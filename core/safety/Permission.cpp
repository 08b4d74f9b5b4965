#include "core/safety/Permission.h"

#include "core/base/Files.h"
#include "core/base/Native.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QFile>

namespace clawd {
namespace {

Status removeIfPresent(const QString& path) {
    if (QFile file(path); file.exists() && !file.remove())
        return Error{ErrorCode::Unsupported, QString("Cannot remove %1: %2.").arg(path, file.errorString())};
    return {};
}

} // namespace

bool Permission::hasConsent() {
    return QFile::exists(dataPath("consent"));
}

Status Permission::setConsent(bool given) {
    if (!given)
        return removeIfPresent(dataPath("consent"));
    return writePrivateFile(
        dataPath("consent"),
        compactJson({{"accepted", true},
                     {"timestamp", QDateTime::currentDateTimeUtc().toString(Qt::ISODateWithMs)},
                     {"platform", native::systemName()},
                     {"version", QCoreApplication::applicationVersion()}}));
}

QString Permission::pauseFile() const {
    return dataPath("hosts/" + m_desktop + ".paused");
}

bool Permission::isPaused() const {
    return m_pausedUnsaved || QFile::exists(pauseFile());
}

Status Permission::setPaused(bool paused) {
    m_pausedUnsaved = paused;
    TRY(paused ? writePrivateFile(pauseFile(), {}) : removeIfPresent(pauseFile()));
    m_pausedUnsaved = false;
    return {};
}

Status Permission::mayRead() const {
    if (!hasConsent())
        return Error{ErrorCode::NoConsent,
                     "The user has not allowed clawdcursor to see and control the desktop.",
                     "They can do so with `clawdcursor consent --accept`."};
    return {};
}

Status Permission::mayAct() const {
    TRY(mayRead());
    if (isPaused())
        return Error{ErrorCode::Stopped, "The user has paused all actions; reading still works.",
                     "Only they can end the pause, with `clawdcursor resume`."};
    return {};
}

} // namespace clawd
