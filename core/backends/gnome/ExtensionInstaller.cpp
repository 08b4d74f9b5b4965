#include "core/backends/gnome/Gnome.h"
#include "core/base/Files.h"

#include <QDir>
#include <QJsonArray>
#include <QRegularExpression>

namespace clawd {

namespace {

const QString extensionId = "clawdcursor@clawdcursor";

// Extensions are ES modules from GNOME 45 on. Our source is the same for both kinds; only the imports before it
// and the export after it differ.
Result<QByteArray> extensionFor(int version) {
    QByteArray source;
    for (const char* library : {"Clutter", "Cogl", "Gio", "GLib", "Meta", "Shell", "St"})
        source += QString(version >= 45 ? "import %1 from 'gi://%1';\n" : "const %1 = imports.gi.%1;\n")
                      .arg(library)
                      .toUtf8();
    for (const auto& [name, path] : {std::pair("Main", "ui/main"), std::pair("PanelMenu", "ui/panelMenu"),
                                     std::pair("KeyboardManager", "misc/keyboardManager")})
        source += (version >= 45
                       ? QString("import * as %1 from 'resource:///org/gnome/shell/%2.js';\n").arg(name, path)
                       : QString("const %1 = imports.%2;\n").arg(name, QString(path).replace('/', '.')))
                      .toUtf8();
    source += QString("const uuid = '%1';\n").arg(extensionId).toUtf8();
    for (const QFileInfo& file : QDir(":/gnome").entryInfoList(QDir::Files, QDir::Name)) {
        TRY_SET(const QByteArray part, readFile(file.filePath()));
        source += part;
    }
    return source +
           (version >= 45 ? "export default Service;\n" : "function init() { return new Service(); }\n");
}

Status enableExtension(const QProcessEnvironment& environment) {
    // The setting is changed directly, since gnome-extensions refuses an extension that the running shell has
    // not loaded.
    const QStringList key{"org.gnome.shell", "enabled-extensions"};
    TRY_SET(QString list, runProgram(environment, "gsettings", QStringList{"get"} + key));
    if (list.contains('\'' + extensionId + '\''))
        return {};
    list = list.mid(list.indexOf('[')).chopped(1);
    TRY(runProgram(environment, "gsettings",
                   QStringList{"set"} + key
                       << QString("%1%2'%3']").arg(list, list == "[" ? "" : ", ", extensionId)));
    return {};
}

} // namespace

Status admitToGnome(const QProcessEnvironment& environment, const QString& program) {
    TRY_SET(const QString banner, runProgram(environment, "gnome-shell", {"--version"}));
    const int version = QRegularExpression("[0-9]+").match(banner).captured().toInt();
    if (version < 43)
        return Error{ErrorCode::Unsupported, QString("%1 is too old; our extension needs 43.").arg(banner),
                     "Log in to an X11 session."};
    const QString folder = dataHomeOf(environment) + "/gnome-shell/extensions/" + extensionId;
    TRY_SET(const QByteArray source, extensionFor(version));
    TRY(writePrivateFile(folder + "/extension.js", source));
    TRY(writePrivateFile(
        folder + "/metadata.json",
        compactJson({{"uuid", extensionId},
                     {"name", "clawdcursor"},
                     {"description", "Lets clawdcursor see this desktop and use its mouse and keyboard."},
                     {"shell-version", QJsonArray{QString::number(version)}}})));
    QJsonArray programs = parseJsonObject(readFile(folder + "/hosts.json").valueOr({}), {})
                              .valueOr({})
                              .value("programs")
                              .toArray();
    if (!programs.contains(program))
        programs << program;
    TRY(writePrivateFile(folder + "/hosts.json", compactJson({{"programs", programs}})));
    return enableExtension(environment);
}

} // namespace clawd
