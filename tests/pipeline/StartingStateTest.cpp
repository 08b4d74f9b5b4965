#include "recorder/capture/StartingState.h"
#include "FakeDesktop.h"

#include <QTemporaryDir>
#include <gtest/gtest.h>

namespace clawd::test {
namespace {

class DesktopWithEditor : public FakeDesktop {
public:
    Result<Application> resolve(const QString& name, const QStringList&) override {
        Application editor{.name = name};
        editor.listed = editor.opensFiles = true;
        return editor;
    }
};

TEST(StartingState, OpensTheFileThatATitleNamesBeforeItsFolder) {
    const QTemporaryDir folder;
    QFile file(folder.filePath("plan.txt"));
    ASSERT_TRUE(file.open(QIODevice::WriteOnly));
    DesktopWithEditor desktop;
    const auto opened = [&](const QString& title) {
        const auto command =
            commandToOpen({.process = "editor", .title = title.arg(folder.path())}, {}, desktop);
        return command ? command->arguments.first().text() : QString();
    };
    for (const char* title : {"plan.txt - %1 - Editor", "*plan.txt - %1 - Editor", "%1/plan.txt - Editor"})
        EXPECT_EQ(opened(title), file.fileName()) << title;
    EXPECT_EQ(opened("Files - %1"), folder.path());
}

} // namespace
} // namespace clawd::test
