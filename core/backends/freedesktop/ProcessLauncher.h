#pragma once

#include "core/ports/acting/Hands.h"

#include <QProcessEnvironment>

namespace clawd {

class ProcessLauncher : public Launcher {
public:
    explicit ProcessLauncher(const QProcessEnvironment& environment) : m_environment(environment) {}

    Result<Process> launch(const Application& application) override;

private:
    const QProcessEnvironment m_environment;
};

} // namespace clawd
