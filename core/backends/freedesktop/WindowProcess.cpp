#include "core/backends/freedesktop/WindowProcess.h"

#include <QCoreApplication>
#include <QFile>

namespace clawd {

void nameProcess(Window& window) {
    QFile name(QString("/proc/%1/comm").arg(window.pid));
    window.process = name.open(QIODevice::ReadOnly) ? QString::fromUtf8(name.readAll()).trimmed()
                                                    : window.appClass.toLower();
    // The kernel keeps 15 characters of a name; the program's file has the rest.
    const QString program = QFile::symLinkTarget(QString("/proc/%1/exe").arg(window.pid)).section('/', -1);
    if (window.process.size() == 15 && program.startsWith(window.process))
        window.process = program;
    window.ours = window.pid == QCoreApplication::applicationPid() ||
                  window.appClass.compare("clawdcursor", Qt::CaseInsensitive) == 0;
}

} // namespace clawd
