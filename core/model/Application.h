#pragma once

#include <QStringList>

namespace clawd {

// What starting an application would run, and what is known about it.
struct Application {
    QString name;
    QStringList command;        // The program's path and every argument.
    QStringList extraArguments; // Those of them that the caller added.
    QStringList windowNames;    // Process and class names that its windows may carry, in lower case.
    bool listed = false;        // An entry of the desktop's application menu.
    bool opensFiles = false;
    bool runsCommands = false; // A terminal or launcher, to which a file argument is a program.
    QString folder;            // To run in, if not the home folder.
    bool takesPipe = false;    // It reads from descriptor 3 and writes to 4.

    bool operator==(const Application&) const = default;
};

} // namespace clawd
