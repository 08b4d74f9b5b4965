#include "core/backends/compositor/SessionFacts.h"

#include "core/backends/xkb/KeyboardLayout.h"

#include <QDir>
#include <QProcess>

namespace clawd {

QString waylandSocketOf(const QProcessEnvironment& environment) {
    return QDir(environment.value("XDG_RUNTIME_DIR")).filePath(environment.value("WAYLAND_DISPLAY"));
}

QString sessionBusOf(const QProcessEnvironment& environment) {
    return environment.value("DBUS_SESSION_BUS_ADDRESS",
                             "unix:path=" + environment.value("XDG_RUNTIME_DIR") + "/bus");
}

QString dataHomeOf(const QProcessEnvironment& environment) {
    return environment.value("XDG_DATA_HOME", environment.value("HOME") + "/.local/share");
}

Result<QString> runProgram(const QProcessEnvironment& environment, const QString& program,
                           const QStringList& arguments) {
    QProcess process;
    process.setProcessEnvironment(environment);
    process.start(program, arguments);
    if (!process.waitForFinished() || process.exitCode() != 0)
        return Error{ErrorCode::Unsupported,
                     QString("%1 failed: %2")
                         .arg(program, process.error() == QProcess::UnknownError
                                           ? QString::fromUtf8(process.readAllStandardError()).simplified()
                                           : process.errorString())};
    return QString::fromUtf8(process.readAllStandardOutput()).trimmed();
}

QString Hotkey::spelled(const std::array<const char*, 4>& modifiers) const {
    QString text;
    for (const auto& [modifier, word] :
         {std::pair(Modifier::Ctrl, modifiers[0]), std::pair(Modifier::Alt, modifiers[1]),
          std::pair(Modifier::Shift, modifiers[2]), std::pair(Modifier::Super, modifiers[3])})
        text += chord.has(modifier) ? word : "";
    return text + nameOfKeysym(keysymOf(chord));
}

} // namespace clawd
