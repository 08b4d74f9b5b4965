#pragma once

#include "core/model/Application.h"

// Naming and starting programs.
namespace clawd::win {

// A shortcut in the Start menu.
struct MenuEntry {
    QString name;
    QStringList command;
    QString folder;
};

// "notepad" for "C:\Windows\NOTEPAD.EXE".
QString programName(const QString& path);

// The programs that a name such as "text editor" stands for, first choice first.
QStringList programsForAlias(const QString& name);
// The processes whose windows a program may open, when it only starts another.
QStringList windowNamesOf(const QString& program);
// Best first: by their own names, then by their programs', then by alias.
QList<MenuEntry> entriesNamed(const QList<MenuEntry>& entries, const QString& name);

// One line that a program's C runtime splits into these words again.
QString joinCommand(const QStringList& words);

} // namespace clawd::win
