#include "Stage.h"

#include "app/ui/kit/Theme.h"

#include <QApplication>

#include <csignal>

// An application object belongs to one display, so all tests share one private desktop.
int main(int argc, char** argv) {
    testing::InitGoogleTest(&argc, argv);
    std::signal(SIGPIPE, SIG_IGN);
    clawd::test::TestDesktop desktop({.startHost = false});
    desktop.environment.insert("PATH", QFileInfo(clawd::test::programPath()).path() + ':' +
                                           desktop.environment.value("PATH"));
    desktop.environment.remove("LANGUAGE");
    for (const QString& name : desktop.environment.keys())
        qputenv(qPrintable(name), desktop.environment.value(name).toLocal8Bit());
    clawd::test::Stage::desktop = &desktop;

    QCoreApplication::setApplicationName("clawdcursor");
    const QApplication application(argc, argv);
    QApplication::setQuitOnLastWindowClosed(false);
    clawd::applyTheme("light");
    return RUN_ALL_TESTS();
}
