#include "app/cli/CommandLine.h"

#include <QCoreApplication>

#include <csignal>
#include <malloc.h>

int main(int argc, char** argv) {
    QCoreApplication::setApplicationName("clawdcursor");
    QCoreApplication::setApplicationVersion(CLAWD_VERSION);
    // A peer that leaves is an error to handle, not a reason to die.
    std::signal(SIGPIPE, SIG_IGN);
    // Nor is a limit on the size of files.
    std::signal(SIGXFSZ, SIG_IGN);
#ifdef M_ARENA_MAX
    // By default there are eight for each core, and each keeps the room of the largest picture that it has
    // held.
    mallopt(M_ARENA_MAX, 2);
#endif
    return clawd::runCommandLine(argc, argv);
}
