#include "app/cli/CommandLine.h"
#include "core/ports/platform/Platform.h"

#include <QCoreApplication>

int main(int argc, char** argv) {
    QCoreApplication::setApplicationName("clawdcursor");
    QCoreApplication::setApplicationVersion(CLAWD_VERSION);
    clawd::Platform::current().prepareProcess();
    return clawd::runCommandLine(argc, argv);
}
