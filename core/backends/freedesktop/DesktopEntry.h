#pragma once

#include <QStringList>

#include <optional>

namespace clawd {

// One .desktop file that starts an application.
struct DesktopEntry {
    QString id;        // The file's name without ".desktop".
    QStringList names; // Untranslated first.
    QString genericName;
    QStringList exec;
    QString tryExec;
    QString windowClass;
    QString folder; // To run in.
    QStringList onlyShownIn;
    QStringList notShownIn;
    QStringList categories;
    bool deleted = false;
    bool listed = true;
    bool needsTerminal = false;

    static std::optional<DesktopEntry> parse(const QString& id, const QString& content);

    // The name of what it runs, past any `env` or `flatpak run` in front.
    QString program() const;
    // As XDG_CURRENT_DESKTOP names it.
    bool isMeantFor(const QString& desktop) const;
    bool takesFiles() const;
    // The command with its field codes filled in.
    QStringList command(const QStringList& arguments) const;
};

// Splits an Exec value into arguments, by the Desktop Entry Specification's quoting.
QStringList splitExec(const QString& exec);

} // namespace clawd
