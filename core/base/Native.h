#pragma once

#include <QString>

#include <optional>

class QFile;
class QFileInfo;
class QProcess;

// The few system calls that Qt lacks and that code below `Platform` needs. The platform's folder defines them.
namespace clawd::native {

// Takes an exclusive lock, which lasts until the file is closed or the process ends. False if another holds
// the lock, or if the file has been removed since it was opened.
bool tryLock(QFile& file);

// Returns once what was flushed to the file would survive a loss of power.
bool syncToDisk(QFile& file);

// As replies and guides spell it: "linux" or "win32".
QString systemName();

// For an encoding such as "windows-1252", which Qt knows only if it was built with ICU. None if the system does
// not know it either, or the bytes are no text in it.
std::optional<QString> decodeCodePage(const QByteArray& bytes, const QString& encoding);

// As the environment names it.
QString homeFolder();
// Closes a folder and what is put in it to other users.
bool restrictToUser(const QString& folder);
bool isOwnedByUser(const QFileInfo& file);
// Whether a QLocalServer's name is held by the user whose file names it.
bool isSocketOfOwner(const QString& socket, const QFileInfo& record);
bool isRoot();

// Call it before the child starts. The child is killed when the thread that started it ends.
void killWithParent(QProcess& child);
// Likewise, but it is asked to end, and a Ctrl+C at the parent's terminal does not reach it.
void endWithParent(QProcess& child);
// For a child that is started detached, and must outlive the parent's terminal.
void detachFromTerminal(QProcess& child);

// The path of one of our other programs, such as "clawd-sample".
QString programBesideUs(const QString& name);

// A function of any library that this process has loaded, or null.
QFunctionPointer findLoadedFunction(const char* name);

} // namespace clawd::native
