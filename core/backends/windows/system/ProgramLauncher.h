#pragma once

#include "core/ports/acting/ActionPorts.h"

namespace clawd::win {

class ProgramLauncher : public Launcher {
public:
    Result<Process> launch(const Application& application) override { return launchLogged(application, {}); }
    // Appends the program's error output to a file, if one is named.
    static Result<Process> launchLogged(const Application& application, const QString& errorLog);
};

} // namespace clawd::win
