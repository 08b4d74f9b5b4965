#pragma once

#include "core/base/Result.h"
#include "core/model/Application.h"
#include "core/model/Window.h"

namespace clawd {

enum class CommandInput {
    No,
    Possibly, // The process hosts a shell somewhere, as an editor with a terminal pane does.
    Yes,      // A terminal or a run dialog.
};

// How a window's process was started, and what it has open. Files have their whole paths.
struct ProcessOrigin {
    QStringList command;
    QStringList openFiles;
};

// The installed applications.
class AppCatalog {
public:
    virtual ~AppCatalog() = default;

    // By name, alias or command.
    virtual Result<Application> resolve(const QString& name, const QStringList& arguments) = 0;
    // The process and class names of every installed application that a name or alias may mean.
    virtual QStringList windowNames(const QString& name) = 0;
    // Whether what is typed into the window gets run.
    virtual CommandInput takesCommands(const Window& window) = 0;
    virtual ProcessOrigin originOf(const Window& window) = 0;
};

} // namespace clawd
