#include "tests/support/TestDesktop.h"

#include <QRegularExpression>

namespace clawd::test {
namespace {

QString textIn(Program& app) {
    const qsizetype told = app.values("text").size();
    app.write("tell\n");
    require(eventually([&] { return app.values("text").size() > told; }), "The fixture did not tell its text");
    return app.values("text").last().replace("\\n", "\n");
}

QString printableAscii() {
    QString all;
    for (char character = ' '; character <= '~'; ++character)
        all += character;
    return all;
}

bool isAnythingDown(TestDesktop& desktop) {
    return desktop.run({"xinput", "query-state", "Virtual core XTEST keyboard"}).contains("=down") ||
           desktop.run({"xinput", "query-state", "Virtual core XTEST pointer"}).contains("=down");
}

TEST(Typing, IsExactOnEveryLayout) {
    TestDesktop desktop;
    Program& app = desktop.oddity("keys");
    const QString text = "Straße ÀÉÑ ø łódź 日本 🙂\nx" + printableAscii();
    for (const QStringList& layout :
         QList<QStringList>{{"us"}, {"de"}, {"fr"}, {"us", "dvorak"}, {"ru"}, {"de", "neo"}}) {
        SCOPED_TRACE(layout.join(' ').toStdString());
        desktop.run({"setxkbmap", "-layout", layout.first(), "-variant", layout.value(1)});
        const QStringList dump{"xkbcomp", "-w0", desktop.environment.value("DISPLAY"), "-"};
        const QString keymap = desktop.run(dump);
        ASSERT_TRUE(desktop.press("ctrl+a").ok());
        EXPECT_TRUE(desktop.type(layout.join(' ') + text).confirmed());
        EXPECT_EQ(textIn(app), layout.join(' ') + text);
        EXPECT_TRUE(desktop.run(dump) == keymap) << "the keymap has changed";
    }
}

TEST(Typing, ALongLineGoesIntoATextAreaAtOnceAndAtItsCaret) {
    const QString line = "Für " + printableAscii() + " of many wörds";
    for (const char* toolkit : {"gtk3", "gtk4", "qt5", "qt6"}) {
        SCOPED_TRACE(toolkit);
        TestDesktop desktop;
        Program& form = desktop.form(toolkit);
        const auto insert = [&](const QString& text) {
            return desktop.call("type_text", {{"text", text}, {"insert", true}});
        };
        ASSERT_TRUE(desktop.call("smart_type", {{"target", "Notes"}, {"text", "🙂()"}}).confirmed());
        ASSERT_TRUE(desktop.press("Left").ok());
        EXPECT_TRUE(insert(line + "ł" + line).confirmed());
        EXPECT_TRUE(form.reaches("notes", "🙂(" + line + "ł" + line + ')'));
        // The form reports each change of the text.
        EXPECT_LT(form.values("notes").size(), 60);

        ASSERT_TRUE(desktop.press("shift+ctrl+Home").ok());
        EXPECT_TRUE(insert(line).confirmed());
        EXPECT_TRUE(form.reaches("notes", line + ')'));

        const qsizetype changes = form.values("notes").size();
        EXPECT_TRUE(desktop.type(line).confirmed());
        EXPECT_TRUE(form.reaches("notes", line + line + ')'));
        EXPECT_GE(form.values("notes").size(), changes + line.size()) << "unless asked, it must send every key";
    }
}

TEST(Typing, IsExactInEveryToolkit) {
    TestDesktop desktop;
    QString text = "Ünï 🙂 ";
    // More characters than there are unused keys to lend them to.
    for (char16_t character = 0x4e00; character < 0x4e78; ++character)
        text += QChar(character);
    for (const char* toolkit : {"gtk4", "qt5", "qt6", "chromium"}) {
        Program& form = desktop.form(toolkit);
        ASSERT_TRUE(desktop.call("wait_for", {{"target", "Notes"}}).ok());
        EXPECT_TRUE(desktop.call("smart_type", {{"target", "Notes"}, {"text", text + "\r\n"}}).confirmed())
            << toolkit;
        EXPECT_TRUE(desktop.call("smart_type", {{"target", "Notes"}, {"text", "end"}}).confirmed()) << toolkit;
        EXPECT_TRUE(form.reaches("notes", text + "\\nend")) << toolkit;
    }
}

TEST(Typing, IgnoresCapsLockAndLeavesItOn) {
    TestDesktop desktop;
    Program& app = desktop.oddity("keys");
    desktop.run({"xdotool", "key", "Caps_Lock"});
    EXPECT_TRUE(desktop.type(printableAscii() + "éÉ").confirmed());
    EXPECT_EQ(textIn(app), printableAscii() + "éÉ");
    for (const auto& [chord, seen] : {std::pair("*", "asterisk"), std::pair("H", "H"), std::pair("h", "h"),
                                      std::pair("ctrl++", "<Primary>plus"), std::pair("mod+B", "<Primary>b"),
                                      std::pair("ArrowUp", "Up"), std::pair("underscore", "underscore")}) {
        ASSERT_TRUE(desktop.press(chord).ok());
        EXPECT_TRUE(app.reaches("key", seen));
    }
    EXPECT_TRUE(desktop.run({"xset", "q"}).contains(QRegularExpression("Caps Lock: +on")));
}

TEST(Typing, PressesThePadsOwnKeysAndLeavesNumLockAsItWas) {
    TestDesktop desktop;
    Program& app = desktop.oddity("keys");
    for (const QString numLock : {"off", "on"}) {
        for (const auto& [chord, seen, keycode] :
             {std::tuple("Numpad2", "KP_2", "88"), std::tuple("num2", "2", "11"),
              std::tuple("NumpadAdd", "KP_Add", "86"), std::tuple("NumpadDecimal", "KP_Decimal", "91"),
              std::tuple("NumpadPageDown", "KP_Next", "89"), std::tuple("ctrl+Numpad7", "<Primary>KP_7", "79"),
              std::tuple("NumpadEnter", "KP_Enter", "104")}) {
            ASSERT_TRUE(desktop.press(chord).ok());
            EXPECT_TRUE(app.reaches("key", seen));
            EXPECT_TRUE(app.reaches("keycode", keycode));
        }
        EXPECT_TRUE(desktop.run({"xset", "q"}).contains(QRegularExpression("Num Lock: +" + numLock)));
        desktop.run({"xdotool", "key", "Num_Lock"});
    }
    EXPECT_EQ(textIn(app), "22+.\n22+.\n");
    desktop.run({"setxkbmap", "de"});
    ASSERT_TRUE(desktop.press("NumpadDecimal").ok());
    EXPECT_TRUE(app.reaches("key", "KP_Separator"));
}

TEST(Typing, WaitsForHeldModifiers) {
    TestDesktop desktop;
    Program& app = desktop.oddity("keys");
    for (const auto& [modifier, tool, arguments, seen] :
         {std::tuple("alt", "key_press", QJsonObject{{"key", "Down"}}, "Down"),
          std::tuple("ctrl", "type_text", QJsonObject{{"text", "qaw"}}, "w")}) {
        desktop.run({"xdotool", "keydown", modifier});
        Request request = desktop.begin(tool, arguments);
        ASSERT_TRUE(eventually([&] { return desktop.get("/status")["status"] == "acting"; }));
        ASSERT_TRUE(desktop.call("read_screen").ok());
        desktop.run({"xdotool", "keyup", modifier});
        EXPECT_TRUE(request.reply().ok());
        EXPECT_TRUE(app.reaches("key", seen));
    }
    EXPECT_EQ(app.values("key"), QStringList({"Down", "q", "a", "w"}));
    EXPECT_FALSE(isAnythingDown(desktop));

    desktop.run({"xdotool", "keydown", "ctrl"});
    EXPECT_TRUE(desktop.type("never").refused("busy"));
    EXPECT_EQ(textIn(app), "qaw");
}

TEST(Typing, LeavesAPictureOnTheClipboard) {
    TestDesktop desktop;
    Program& app = desktop.oddity("keys");
    const QByteArray picture = "\x89PNG\r\n\x1a\n" + QByteArray(5000, '\xf0');
    desktop.write("picture.png", picture);
    desktop.start(
        {"xclip", "-quiet", "-selection", "clipboard", "-t", "image/png", desktop.home("picture.png")});
    const auto held = [&](const char* format) {
        Program paste({"xclip", "-o", "-selection", "clipboard", "-t", format}, desktop.environment);
        paste.exitCode();
        return paste.bytes();
    };
    ASSERT_TRUE(eventually([&] { return held("image/png") == picture; }));
    const QByteArray formats = held("TARGETS");
    const QString text = QString("déjà vu 123 ").repeated(170);
    EXPECT_TRUE(desktop.type(text).confirmed());
    EXPECT_EQ(textIn(app), text);
    EXPECT_EQ(held("TARGETS"), formats);
    EXPECT_TRUE(held("image/png") == picture);
    EXPECT_EQ(desktop.call("read_clipboard").text(), "(clipboard empty or non-text)");
}

TEST(Typing, ASpaceNeverPressesTheButtonOfADialogThatOpens) {
    TestDesktop desktop;
    Program& app = desktop.oddity("interrupting");
    QStringList answers;
    for (const char* text : {"hello to you all", "a b c d e f g h", "interruption is rude", "four and more"}) {
        EXPECT_TRUE(desktop.call("smart_type", {{"target", "Note"}, {"text", text}}).refused("focus_lost"))
            << text;
        ASSERT_TRUE(desktop.click("Keep").ok()) << text;
        answers << "0";
        ASSERT_TRUE(eventually([&] { return app.values("answered") == answers; })) << app.output();
    }
}

TEST(Typing, NeverFollowsTheFocusToAnotherTab) {
    TestDesktop desktop;
    Program& app = desktop.oddity("tabbed");
    EXPECT_TRUE(desktop.type("one two three four five").refused("focus_lost"));
    EXPECT_FALSE(app.values("second").join(' ').contains("four")) << app.output();
}

TEST(Typing, NeverFollowsTheFocusToAnotherWindow) {
    TestDesktop desktop;
    Program& other = desktop.oddity("keys");
    const QString otherWindow = desktop.activeWindow();
    Program& meant = desktop.oddity("keys");
    const QString meantWindow = desktop.activeWindow();
    // The batch waits for a window that comes only after the person has switched.
    Request batch = desktop.begin("batch", {{"steps", R"([{"tool":"write_clipboard","args":{"text":"begun"}},
                                                          {"tool":"wait_for","args":{"window":"late","timeout":60000}},
                                                          {"tool":"type_text","args":{"text":"lost"}}])"}});
    // The status says "acting" a moment before the batch has noted its window.
    ASSERT_TRUE(eventually([&] {
        Program paste({"xclip", "-o", "-selection", "clipboard"}, desktop.environment);
        return paste.exitCode() == 0 && paste.output() == "begun";
    }));
    desktop.run({"xdotool", "windowactivate", "--sync", otherWindow});
    desktop.run({"xdotool", "set_window", "--name", "late", otherWindow});
    EXPECT_TRUE(batch.reply().refused("focus_lost"));

    ASSERT_TRUE(desktop.call("focus_window", {{"processId", meant.pid()}}).confirmed());
    desktop.run({"xdotool", "windowactivate", "--sync", otherWindow});
    EXPECT_TRUE(desktop.press("x").refused("focus_lost"));
    EXPECT_EQ(textIn(meant) + textIn(other), "");

    desktop.run({"xdotool", "windowactivate", "--sync", meantWindow});
    Request midway = desktop.begin("type_text", {{"text", QString("abcd ").repeated(20'000)}});
    ASSERT_TRUE(eventually([&] { return !meant.values("key").isEmpty(); }));
    desktop.run({"xdotool", "windowactivate", otherWindow});
    eventually([&] { return !meant.bytes().isEmpty() && midway.hasAnswer(); });
    EXPECT_TRUE(midway.reply().refused("focus_lost"));
    EXPECT_EQ(textIn(other), "");
}

TEST(Typing, ABatchDoesNotTypeWhereAnAppFailedToOpen) {
    TestDesktop desktop;
    Program& bystander = desktop.oddity("keys");
    desktop.run({programPath(), "rules", "add", "open_app", "/bin/true"});
    EXPECT_TRUE(desktop
                    .call("batch", {{"steps", R"([{"tool":"open_app","args":{"name":"/bin/true"}},
                                                     {"tool":"type_text","args":{"text":"lost"}}])"}})
                    .refused("focus_lost"));
    EXPECT_EQ(textIn(bystander), "");
}

TEST(Typing, SaysWhenTheTextDidNotArrive) {
    TestDesktop desktop;
    Program& form = desktop.form("gtk3");
    ASSERT_TRUE(desktop.call("invoke_element", {{"name", "Subscribe"}, {"action", "focus"}}).confirmed());
    EXPECT_EQ(desktop.type("xyz")["outcome"], "unverified");
    EXPECT_TRUE(desktop.type("a\x1b").refused("invalid_argument"));

    ASSERT_TRUE(desktop.call("smart_type", {{"target", "Full name"}, {"text", "Ada\tsecret"}}).confirmed());
    EXPECT_TRUE(form.reaches("password", "secret"));
    ASSERT_TRUE(desktop.call("smart_type", {{"target", "Full name"}, {"text", " King"}, {"replace", false}})
                    .confirmed());
    EXPECT_TRUE(form.reaches("name", "Ada King"));
    ASSERT_TRUE(desktop.call("smart_type", {{"target", "Full name"}, {"text", ""}}).confirmed());
    EXPECT_TRUE(form.reaches("name", ""));
}

TEST(Stop, TheKeyEndsInputAndHoldsAcrossRestarts) {
    TestDesktop desktop;
    Program& app = desktop.oddity("keys");
    QJsonArray drags;
    for (int count = 0; count < 100; ++count)
        drags << QJsonObject{{"tool", "mouse_drag"},
                             {"args", QJsonObject{{"x1", 560}, {"y1", 360}, {"x2", 700}, {"y2", 380}}}};
    Request batch = desktop.begin("batch", {{"steps", drags}});
    ASSERT_TRUE(eventually([&] { return !app.values("button").isEmpty(); }));
    desktop.run({"xdotool", "key", "ctrl+alt+shift+s"});
    EXPECT_TRUE(batch.reply().refused("stopped"));
    EXPECT_FALSE(isAnythingDown(desktop));

    desktop.stopHost();
    desktop.startHost();
    EXPECT_TRUE(desktop.type("no").refused("stopped"));
    EXPECT_TRUE(desktop.call("read_screen").ok());
    desktop.run({programPath(), "resume"});
    EXPECT_TRUE(desktop.type("yes").confirmed());
    EXPECT_EQ(textIn(app), "yes");
}

TEST(Stop, TheKeyWorksWhileAMenuHoldsTheKeyboard) {
    TestDesktop desktop({.startHost = false});
    desktop.run({"setxkbmap", "ru"});
    desktop.startHost();
    desktop.form("gtk3");
    ASSERT_TRUE(desktop.click("Tools").confirmed());
    desktop.run({"xdotool", "key", "ctrl+alt+shift+39"}); // The key that has S on a US keyboard.
    EXPECT_TRUE(eventually([&] { return desktop.get("/status")["paused"].toBool(); }));
}

TEST(Stop, PauseEndsTypingAndAWaitingApproval) {
    TestDesktop desktop;
    Program& app = desktop.oddity("keys");
    const QStringList dump{"xkbcomp", "-w0", desktop.environment.value("DISPLAY"), "-"};
    const QString keymap = desktop.run(dump);
    Request typing = desktop.begin("type_text", {{"text", QString("日本語 ").repeated(20'000)}});
    ASSERT_TRUE(eventually([&] { return !app.values("key").isEmpty(); }));
    desktop.run({programPath(), "pause"});
    eventually([&] { return !app.bytes().isEmpty() && typing.hasAnswer(); });
    EXPECT_TRUE(typing.reply().refused("stopped"));
    EXPECT_TRUE(QString("日本語 ").repeated(20'000).startsWith(textIn(app)));
    EXPECT_TRUE(desktop.run(dump) == keymap);

    desktop.run({programPath(), "resume"});
    Request asking = desktop.begin("key_press", {{"key", "ctrl+Enter"}});
    desktop.pendingApproval();
    ASSERT_TRUE(desktop.post("/abort").ok());
    EXPECT_TRUE(asking.reply().refused("stopped"));
    EXPECT_TRUE(desktop.press("a").confirmed()) << "abort does not pause";
}

} // namespace
} // namespace clawd::test
