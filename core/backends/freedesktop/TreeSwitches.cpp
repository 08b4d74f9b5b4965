#include "core/backends/freedesktop/TreeSwitches.h"

#include "core/base/Files.h"

#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>

namespace clawd {
namespace {

const QString atkWrapperJar = "/usr/share/java/java-atk-wrapper.jar";

// Empty if none of the system's library folders has it.
QString findLibrary(const QString& relative) {
    QStringList folders{"/usr/lib", "/usr/lib64"};
    for (const QFileInfo& folder : QDir("/usr/lib").entryInfoList({"*-linux-*"}, QDir::Dirs))
        folders << folder.filePath();
    for (const QString& folder : std::as_const(folders))
        if (QFile::exists(folder + '/' + relative))
            return folder + '/' + relative;
    return {};
}

QString atkWrapperLibrary() {
    return findLibrary("jni/libatk-wrapper.so");
}

// The program itself, and if it is a script, the files and folders that it names.
QStringList pathsLeadingFrom(const QString& program) {
    constexpr qint64 longestScript = 16'384;
    static const QRegularExpression absolutePath(R"((?<![\w}])/[\w./+-]+)");
    QStringList paths{program};
    QFile file(program);
    if (file.open(QIODevice::ReadOnly) && file.peek(2) == "#!")
        for (const auto& match : absolutePath.globalMatch(QString::fromUtf8(file.read(longestScript))))
            paths << match.captured();
    paths.removeDuplicates();
    return paths;
}

// An application may bring a Java runtime that lacks a module which the wrapper needs.
bool isNearCutDownJava(const QString& path) {
    static const QRegularExpression systemFolder(
        R"(\A(/usr)?(/local)?(/|/s?bin|/lib|/share|/dev|/etc|/tmp|/proc)?\z)");
    const QFileInfo file(path);
    if (!file.exists())
        return false;
    const QString folder = file.isDir() ? file.canonicalFilePath() : file.canonicalPath();
    for (const QString& parent : {folder, folder + "/lib", folder + "/..", folder + "/../lib"}) {
        if (systemFolder.match(QDir::cleanPath(parent)).hasMatch())
            continue;
        for (const QFileInfo& runtime : QDir(parent).entryInfoList(QDir::Dirs | QDir::NoDotDot)) {
            if (!QFile::exists(runtime.filePath() + "/lib/modules"))
                continue;
            const QByteArray release = readFile(runtime.filePath() + "/release").valueOr({});
            if (release.contains("MODULES=") && !release.contains("java.management"))
                return true;
        }
    }
    return false;
}

// Java refuses to show any window if it is told to load the wrapper and cannot.
bool canLoadAtkWrapper(const QString& program) {
    const QFileInfo file(QDir::isAbsolutePath(program) ? program : QStandardPaths::findExecutable(program));
    const QString name = QFileInfo(file.canonicalFilePath()).fileName();
    const bool isSandboxed = name == "flatpak" || name == "snap" || program.startsWith("/snap/");
    return packagesMissingForSwing().isEmpty() && !isSandboxed &&
           std::ranges::none_of(pathsLeadingFrom(file.filePath()), isNearCutDownJava);
}

void switchSwingTreesOn(QProcessEnvironment& environment, const QString& program) {
    const QString options = environment.value("JAVA_TOOL_OPTIONS");
    if (options.contains("assistive_technologies") || !canLoadAtkWrapper(program))
        return;
    // Only the distribution's own Java knows where the wrapper is.
    environment.insert(
        "JAVA_TOOL_OPTIONS",
        QString("%1 -Djavax.accessibility.assistive_technologies=org.GNOME.Accessibility.AtkWrapper "
                "-Xbootclasspath/a:%2 -Dsun.boot.library.path=%3")
            .arg(options, atkWrapperJar, QFileInfo(atkWrapperLibrary()).path())
            .trimmed());
}

} // namespace

void switchTreesOn(QProcessEnvironment& environment, const QString& program) {
    environment.remove("NO_AT_BRIDGE");
    environment.remove("GTK_A11Y");
    // Qt; Chromium and Electron; Gecko.
    for (const char* name :
         {"QT_LINUX_ACCESSIBILITY_ALWAYS_ON", "ACCESSIBILITY_ENABLED", "GNOME_ACCESSIBILITY"})
        environment.insert(name, "1");
    switchGtk2TreesOn(environment);
    switchSwingTreesOn(environment, program);
}

void switchGtk2TreesOn(QProcessEnvironment& environment) {
    QStringList modules = environment.value("GTK_MODULES").split(':', Qt::SkipEmptyParts);
    modules << "gail"
            << "atk-bridge";
    modules.removeDuplicates();
    environment.insert("GTK_MODULES", modules.join(':'));
}

QStringList packagesMissingForGtk2() {
    QStringList packages;
    if (findLibrary("gtk-2.0/modules/libgail.so").isEmpty())
        packages << "libgail-common";
    if (findLibrary("gtk-2.0/modules/libatk-bridge.so").isEmpty())
        packages << "libatk-adaptor";
    return packages;
}

QStringList packagesMissingForSwing() {
    if (QFile::exists(atkWrapperJar) && !atkWrapperLibrary().isEmpty())
        return {};
    return {"libatk-wrapper-java", "libatk-wrapper-java-jni"};
}

} // namespace clawd
