#include "core/backends/freedesktop/DesktopApps.h"
#include "core/base/Files.h"
#include "tests/support/Checks.h"

#include <QDir>
#include <QRandomGenerator>
#include <QRegularExpression>
#include <QTemporaryDir>

namespace clawd::test {
namespace {

TEST(DesktopEntry, ArgumentsSurviveQuoting) {
    QRandomGenerator random(9);
    const QString alphabet = "ab \t\"'\\$`;é";
    for (int round = 0; round < 3000; ++round) {
        QStringList arguments(random.bounded(1, 5));
        QString exec;
        for (QString& argument : arguments) {
            for (int count = random.bounded(6); count > 0; --count)
                argument += alphabet[random.bounded(alphabet.size())];
            exec += '"' + QString(argument).replace(QRegularExpression(R"((["\\$`]))"), R"(\\1)") + "\"  ";
        }
        ASSERT_EQ(splitExec(exec), arguments) << exec;
    }
}

TEST(DesktopEntry, FilesGoInAsArgumentsOnly) {
    const auto entry = DesktopEntry::parse(
        "editor",
        "# note\r\n\r\n[Desktop Entry]\r\nName = Editor\r\nExec=env A=1 /opt/edit --zoom=50%% %i %U\r\n"
        "[Desktop Action other]\r\nExec=wrong\r\n");
    ASSERT_TRUE(entry);
    EXPECT_EQ(entry->program(), "edit");
    EXPECT_EQ(entry->command({"a b; c", "%U"}),
              QStringList({"env", "A=1", "/opt/edit", "--zoom=50%", "a b; c", "%U"}));
    EXPECT_FALSE(DesktopEntry::parse("wrapped", "[Desktop Entry]\nExec=sh -c 'edit %f'")->takesFiles());
}

TEST(DesktopEntries, SandboxedAndActivatedOnesOpenByNameAndAlias) {
    const QTemporaryDir folder;
    for (const char* program : {"flatpak", "gapplication", "calc"})
        ASSERT_TRUE(QFile::link("/bin/true", folder.filePath(program)));
    const auto install = [&](const QString& id, const QByteArray& keys) {
        require(
            writePrivateFile(folder.filePath("applications/" + id + ".desktop"), "[Desktop Entry]\n" + keys),
            id);
    };
    install("org.gnome.Calculator",
            "Name=Sums\nExec=flatpak run --command=gnome-calculator org.gnome.Calculator");
    install("org.example.Notes", "Name=Notes\nDBusActivatable=true");
    install("a", "Name=Ledger\nExec=calc kde\nOnlyShowIn=KDE;");
    install("b", "Name=Ledger\nExec=calc --uri=%U\nPath=/usr\nNotShowIn=KDE;");
    QProcessEnvironment environment;
    for (const char* name : {"PATH", "XDG_DATA_HOME", "XDG_DATA_DIRS"})
        environment.insert(name, folder.path());
    environment.insert("XDG_CURRENT_DESKTOP", "ubuntu:GNOME");
    DesktopApps catalog(environment);
    AppCatalog& apps = catalog;
    const auto command = [&](const QString& name, const QStringList& files = {}) {
        return apps.resolve(name, files).valueOr({}).command.join(' ').remove(folder.path() + '/');
    };
    EXPECT_TRUE(command("calculator").endsWith("org.gnome.Calculator"));
    EXPECT_EQ(apps.windowNames("Sums"), QStringList({"gnome-calculator", "org.gnome.calculator"}));
    EXPECT_EQ(command("Notes", {"a.txt"}), "gapplication launch org.example.Notes a.txt");
    EXPECT_EQ(command("Ledger", {"a.txt"}), "calc --uri=a.txt");
    EXPECT_EQ(apps.resolve("Ledger", {}).valueOr({}).folder, "/usr");
}

} // namespace
} // namespace clawd::test
