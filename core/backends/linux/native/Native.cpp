#include "core/base/Native.h"

#include <QCoreApplication>
#include <QDir>
#include <QProcess>

#include <csignal>
#include <dlfcn.h>
#include <sys/file.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <unistd.h>

namespace clawd::native {

bool tryLock(QFile& file) {
    struct stat facts {};
    return flock(file.handle(), LOCK_EX | LOCK_NB) == 0 && fstat(file.handle(), &facts) == 0 &&
           facts.st_nlink > 0;
}

bool syncToDisk(QFile& file) {
    return fdatasync(file.handle()) == 0;
}

QString systemName() {
    return "linux";
}

std::optional<QString> decodeCodePage(const QByteArray& /*bytes*/, const QString& /*encoding*/) {
    return std::nullopt;
}

QString homeFolder() {
    return QDir::homePath();
}

bool restrictToUser(const QString& folder) {
    return QFile::setPermissions(folder, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
}

bool isOwnedByUser(const QFileInfo& file) {
    return file.ownerId() == geteuid();
}

bool isSocketOfOwner(const QString& socket, const QFileInfo& record) {
    return QFileInfo(socket).ownerId() == record.ownerId();
}

bool isRoot() {
    return geteuid() == 0;
}

void killWithParent(QProcess& child) {
    child.setChildProcessModifier([] { prctl(PR_SET_PDEATHSIG, SIGKILL); });
}

void endWithParent(QProcess& child) {
    child.setChildProcessModifier([] {
        setsid();
        prctl(PR_SET_PDEATHSIG, SIGTERM);
    });
}

// QProcess gives it a session of its own.
void detachFromTerminal(QProcess& /*child*/) {}

QString programBesideUs(const QString& name) {
    return QCoreApplication::applicationDirPath() + '/' + name;
}

QFunctionPointer findLoadedFunction(const char* name) {
    return reinterpret_cast<QFunctionPointer>(dlsym(RTLD_DEFAULT, name));
}

} // namespace clawd::native
