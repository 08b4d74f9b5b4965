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
    for (const auto& [name, path] :
         {std::pair("Main", "ui/main"), std::pair("PanelMenu", "ui/panelMenu"),
          std::pair("KeyboardManager", "misc/keyboardManager"), std::pair("Config", "misc/config")})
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

Status setListed(const QProcessEnvironment& environment, const QString& key, bool isListed) {
    TRY_SET(const QString printed, runProgram(environment, "gsettings", {"get", "org.gnome.shell", key}));
    QStringList list = printed.section('[', 1).chopped(1).split(", ", Qt::SkipEmptyParts);
    const QString own = '\'' + extensionId + '\'';
    if (list.contains(own) == isListed)
        return {};
    list.removeAll(own);
    if (isListed)
        list << own;
    TRY(runProgram(environment, "gsettings", {"set", "org.gnome.shell", key, '[' + list.join(", ") + ']'}));
    return {};
}

// The settings are changed directly, since gnome-extensions refuses an extension that the running shell has not
// loaded.
Status enableExtension(const QProcessEnvironment& environment) {
    TRY(setListed(environment, "enabled-extensions", true));
    TRY(setListed(environment, "disabled-extensions", false));
    TRY_SET(const QString areAllOff,
            runProgram(environment, "gsettings", {"get", "org.gnome.shell", "disable-user-extensions"}));
    // Switching it back would also start the user's other extensions.
    if (areAllOff == "true")
        return Error{ErrorCode::Unsupported, "All of GNOME's extensions are switched off.",
                     "Switch them on with `gsettings set org.gnome.shell disable-user-extensions false`."};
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
