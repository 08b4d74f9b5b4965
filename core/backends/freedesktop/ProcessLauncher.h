#pragma once

#include "core/ports/acting/ActionPorts.h"

#include <QProcessEnvironment>

namespace clawd {

class ProcessLauncher : public Launcher {
public:
    explicit ProcessLauncher(const QProcessEnvironment& environment) : m_environment(environment) {}

    Result<Process> launch(const Application& application) override { return launchLogged(application, {}); }
    // The start of its error output is appended to the file, if one is named.
    Result<Process> launchLogged(const Application& application, const QString& errorLog);

private:
    const QProcessEnvironment m_environment;
};

} // namespace clawd
