#include "app/cli/CommandLine.h"

#include <QCoreApplication>

#include <csignal>

int main(int argc, char** argv) {
    QCoreApplication::setApplicationName("clawdcursor");
    QCoreApplication::setApplicationVersion(CLAWD_VERSION);
    // A peer that leaves is an error to handle, not a reason to die.
    std::signal(SIGPIPE, SIG_IGN);
    // Nor is a limit on the size of files.
    std::signal(SIGXFSZ, SIG_IGN);
    return clawd::runCommandLine(argc, argv);
}
