#include "core/backends/windows/rules/Labels.h"
#include "core/backends/windows/rules/Programs.h"
#include "core/backends/windows/rules/VirtualKeys.h"
#include "core/backends/windows/rules/WindowRules.h"
#include "core/backends/windows/rules/WindowsConventions.h"
#include "core/safety/Policy.h"
#include "tests/support/Checks.h"

#include <QRandomGenerator>

namespace clawd::test {
namespace {

Policy windowsPolicy() {
    return {RiskWords(QMap<QString, QStringList>()),
            {"C:/Tools/cc/renamed.exe", "C:/Users/Ann/.clawdcursor"},
            windowsConventions()};
}

RiskTier launchOnWindows(const QString& program, const QStringList& arguments, bool isListed = true) {
    const Application application{"App",
                                  QStringList{program} + arguments,
                                  arguments,
                                  {},
                                  isListed,
                                  true,
                                  win::runsCommands(win::programName(program))};
    return windowsPolicy().judge(Launch{application}, {}).tier;
}

TEST(WindowsGate, SessionChordsAreBlocked) {
    const auto tierOf = [](const char* chord) {
        return windowsPolicy().judge(PressKey{*KeyChord::parse(chord)}, {}).tier;
    };
    for (const char* chord :
         {"alt+F4", "ctrl+alt+del", "ctrl+alt+End", "Shift+Ctrl+Esc", "win+x", "win+ctrl+F4"})
        EXPECT_EQ(tierOf(chord), RiskTier::Blocked) << chord;
    EXPECT_NE(tierOf("win+l"), RiskTier::Auto);
    // The first two end the session on Linux.
    for (const char* chord : {"ctrl+alt+F2", "ctrl+alt+backspace", "ctrl+F4", "ctrl+End"})
        EXPECT_EQ(tierOf(chord), RiskTier::Auto) << chord;
}

TEST(WindowsGate, ShellsAndRunAreTerminals) {
    for (const auto& [program, className] :
         QList<std::pair<QString, QString>>{{"cmd", "ConsoleWindowClass"},
                                            {"python", "ConsoleWindowClass"},
                                            {"powershell_ise", "HwndWrapper"},
                                            {"pwsh", ""},
                                            {"windowsterminal", "CASCADIA_HOSTING_WINDOW_CLASS"},
                                            {"explorer", "#32770"},
                                            {"taskmgr", "#32770"},
                                            {"searchhost", "Windows.UI.Core.CoreWindow"},
                                            {"putty", "PuTTY"}})
        EXPECT_EQ(win::commandInputOf(program, className, false), CommandInput::Yes) << program;
    EXPECT_EQ(win::commandInputOf("code", "Chrome_WidgetWin_1", true), CommandInput::Possibly);
    EXPECT_EQ(win::commandInputOf("notepad", "#32770", false), CommandInput::No);
    EXPECT_EQ(win::commandInputOf("putty", "PuTTYConfigBox", false), CommandInput::No);
}

TEST(WindowsGate, DocumentsOpenUnasked) {
    for (const char* argument : {R"(C:\Users\Ann\notes.txt)", "d:/data/new file.ODT", R"(..\Lee, Ann.docx)",
                                 "50% off.txt", R"(C:\)", R"(C:\Users\Ann\.clawdcursor-notes\a.txt)",
                                 R"(C:\Users\Ann\clawdcursor)", "https://example.com/?q=a,b"})
        EXPECT_EQ(launchOnWindows("C:/Windows/explorer.exe", {argument}), RiskTier::Auto) << argument;
}

TEST(WindowsGate, AnythingThatMayRunAsks) {
    for (const char* argument : {R"(C:\a.exe)",
                                 R"(C:\a.BAT)",
                                 "a.Ps1",
                                 "a.vbs",
                                 "a.lnk",
                                 "a.url",
                                 "a.txt.cmd",
                                 "a.exe.",
                                 "a.exe ",
                                 R"(a.exe\.)",
                                 R"(a.exe\)",
                                 "a.exe::$DATA",
                                 "a.txt:hidden.exe",
                                 "a.exe,",
                                 "a.txt,/root,a.exe",
                                 "/select,a",
                                 "-x",
                                 R"(\\server\share\a.txt)",
                                 "//server/a.txt",
                                 R"(\/server\a.txt)",
                                 R"(\\?\C:\a.txt)",
                                 R"(\??\C:\a.txt)",
                                 "C:a.txt",
                                 "shell:startup",
                                 "ms-settings:",
                                 "%COMSPEC%",
                                 "PAYLOA~1.TXT",
                                 "a.{20D04FE0}",
                                 "",
                                 R"(c:\users\ann\.CLAWDCURSOR\settings.json)",
                                 R"(C:\Users\Ann\x\..\.clawdcursor\token)"})
        EXPECT_EQ(launchOnWindows("C:/Windows/explorer.exe", {argument}), RiskTier::Confirm) << argument;
    for (const char* program : {"C:/Windows/System32/CMD.EXE", R"(C:\Windows\System32\wscript.exe)"})
        EXPECT_EQ(launchOnWindows(program, {"notes.txt"}), RiskTier::Confirm) << program;
    EXPECT_EQ(launchOnWindows("C:/Downloads/setup.exe", {}, false), RiskTier::Confirm);
}

TEST(WindowsGate, OurOwnProgramIsNeverStarted) {
    for (const char* program : {"clawdcursor.exe", R"(D:\bin\ClawdCursor.EXE)", R"(c:\tools\CC\Renamed.exe)"})
        EXPECT_EQ(launchOnWindows(program, {}, false), RiskTier::Blocked) << program;
    for (const char* line :
         {"clawdcursor approve", R"(echo y&.\CLAWDCURSOR.exe approve)", "claw^dcursor resume",
          R"(& 'C:\bin\clawdcursor.exe' resume)", "@clawdcursor.exe. resume"})
        EXPECT_EQ(launchOnWindows("cmd.exe", {"/c", line}), RiskTier::Blocked) << line;
}

TEST(WindowsRules, LabelsGiveTheirNamesAndKeys) {
    const auto label = win::Label::parse("Save && &Close\tStrg+Umschalt+S");
    EXPECT_EQ(label.name, "Save & Close");
    ASSERT_EQ(label.bindings().size(), 2);
    EXPECT_EQ(label.bindings()[0].chord.text(), "alt+c");
    EXPECT_EQ(label.bindings()[1].chord.text(), "ctrl+shift+s");
    EXPECT_EQ(win::Label::parse("Ends with &").name, "Ends with");
}

TEST(WindowsRules, TextOffsetsComeBack) {
    QRandomGenerator random(27);
    const QStringList pieces{"a", "\r\n", "😀", "é", " "};
    for (int round = 0; round < 2000; ++round) {
        QString text;
        const int count = random.bounded(12);
        for (int index = 0; index < count; ++index)
            text += pieces[random.bounded(pieces.size())];
        const int character = random.bounded(count + 1);
        ASSERT_EQ(win::charactersBefore(text, win::offsetOfCharacter(text, character)), character) << text;
    }
}

TEST(WindowsRules, EveryNamedKeyHasItsCode) {
    for (const QString& name : KeyChord::namedKeys()) {
        const KeyChord chord = *KeyChord::parse(name);
        const auto key = win::fixedKeyOf(chord);
        ASSERT_TRUE(key) << name;
        EXPECT_EQ(win::fixedChordOf(*key)->text(), chord.text());
    }
    EXPECT_EQ(win::afterDeadKey('^', "e") + win::afterDeadKey('^', "q") + win::afterDeadKey('^', " "), "ê^q^");
}

TEST(WindowsRules, ThePointerReachesEachPixelOfEveryDesktop) {
    QRandomGenerator random(28);
    for (int round = 0; round < 20'000; ++round) {
        const int start = -random.bounded(8000);
        const int size = random.bounded(640, 20'000);
        const int pixel = start + random.bounded(size);
        const int sent = win::absoluteCoordinate(pixel, start, size);
        ASSERT_TRUE(sent >= 0 && sent <= 65535);
        ASSERT_EQ(start + qint64(sent) * size / 65536, pixel);
    }
}

TEST(WindowsRules, AliasesFindMenuEntriesAfterTheirOwnNames) {
    const QList<win::MenuEntry> menu{{"Mail", {"C:/Edge/msedge.exe", "--app=https://mail.example"}},
                                     {"Firefox", {R"(C:\Mozilla\Firefox.EXE)"}},
                                     {"Microsoft Edge", {"C:/Edge/msedge.exe"}}};
    const auto named = [&](const QString& name) {
        QStringList names;
        for (const win::MenuEntry& entry : win::entriesNamed(menu, name))
            names << entry.name;
        return names.join(", ");
    };
    EXPECT_EQ(named("browser"), "Microsoft Edge, Firefox");
    EXPECT_EQ(named("MSEDGE.exe"), "Microsoft Edge");
    EXPECT_EQ(named("mail"), "Mail");
}

} // namespace
} // namespace clawd::test
