#include "tests/support/TestDesktop.h"

#include <QImage>
#include <QJsonDocument>

namespace clawd::test {
namespace {

void expectNothingWasAsked(const TestDesktop& desktop) {
    for (const QJsonValue entry : QJsonDocument::fromJson(desktop.get("/logs").body).array())
        EXPECT_NE(entry["tier"], "confirm") << entry["message"].toString();
}

TEST(Tasks, TypesAParagraphAndSavesItUnderAUnicodeName) {
    TestDesktop desktop;
    const QString paragraph = "Grüße aus Łódź, déjà vu.\n日本語のテキスト 🙂\n\tindented";
    const QString file = "résumé 日本.txt";
    ASSERT_TRUE(desktop.call("write_clipboard", {{"text", "kept ✓"}}).confirmed());

    ASSERT_TRUE(desktop.call("open_app", {{"name", "mousepad"}}).confirmed());
    ASSERT_TRUE(desktop.type(paragraph).confirmed());
    ASSERT_TRUE(desktop.click("File").confirmed());
    ASSERT_TRUE(desktop.click("Save As").ok());
    ASSERT_TRUE(desktop.call("wait_for", {{"window", "Save As"}}).ok());
    const QString dialog = desktop.call("read_screen").text();
    EXPECT_LT(dialog.count('\n'), 60) << dialog;
    ASSERT_TRUE(desktop.call("smart_type", {{"target", "Name"}, {"text", desktop.home(file)}}).confirmed());
    ASSERT_TRUE(desktop.click("Save").ok());

    EXPECT_TRUE(eventually([&] { return desktop.read(file) == paragraph.toUtf8(); }))
        << QString::fromUtf8(desktop.read(file));
    EXPECT_EQ(desktop.run({"xclip", "-o", "-selection", "clipboard"}), "kept ✓");
    expectNothingWasAsked(desktop);
    const QString log = QString::fromUtf8(desktop.get("/logs").body);
    EXPECT_FALSE(log.contains("Łódź") || log.contains("kept")) << log;
}

TEST(Tasks, OpensAnAppByAliasAndCopiesToAnother) {
    TestDesktop desktop;
    ASSERT_TRUE(desktop.call("open_app", {{"name", "notepad"}}).confirmed());
    // Which editor that is depends on what is installed.
    const QString editor = desktop.call("get_active_window").text();
    const QString process = QJsonDocument::fromJson(editor.toUtf8())["processName"].toString();
    ASSERT_TRUE(desktop.call("wait", {{"seconds", 0.1}}).ok());
    EXPECT_FALSE(desktop.call("smart_read").text().contains("Hello"));
    ASSERT_TRUE(desktop.type("Hello, two\nlines").confirmed());
    EXPECT_EQ(desktop.call("smart_read").text().count("Hello, two\\nlines"), 2)
        << "once in the tree, once as the focus";

    desktop.write("target.txt", "");
    ASSERT_TRUE(
        desktop.call("open_app", {{"name", "featherpad"}, {"args", QJsonArray{desktop.home("target.txt")}}})
            .confirmed());
    ASSERT_TRUE(desktop.call("focus_window", {{"processName", process}}).confirmed()) << editor;
    EXPECT_TRUE(desktop.press("ctrl+a").confirmed());
    EXPECT_TRUE(desktop.press("ctrl+c").confirmed());
    const QString copied = desktop.call("read_clipboard").text();
    ASSERT_TRUE(desktop.call("focus_window", {{"title", "TARGET.txt"}}).confirmed());
    ASSERT_TRUE(desktop.type(copied).confirmed());
    const Reply saved = desktop.call("shortcuts_execute", {{"intent", "save"}});
    EXPECT_EQ(QJsonDocument::fromJson(saved.text().toUtf8())["executed"], "ctrl+s");
    // FeatherPad ends a file with a newline.
    EXPECT_TRUE(eventually([&] { return desktop.read("target.txt") == "Hello, two\nlines\n"; }))
        << QString::fromUtf8(desktop.read("target.txt"));
    expectNothingWasAsked(desktop);
}

TEST(Tasks, CopiesFromABrowserThatItOpened) {
    TestDesktop desktop;
    desktop.write("page.html", "<meta charset=utf-8><title>Note</title><p>Façade 日本");
    ASSERT_TRUE(desktop.call("open_app", {{"name", "notepad"}}).confirmed());
    desktop.openInBrowser("page.html");
    ASSERT_TRUE(holds(desktop.call("wait_for", {{"target", "Façade 日本"}, {"timeout", 30'000}}).text(),
                      "[ControlType.Text]"));

    ASSERT_TRUE(desktop.call("focus_window", {{"processName", "Chrome"}}).confirmed());
    ASSERT_TRUE(desktop.press("ctrl+a").ok());
    ASSERT_TRUE(desktop.press("ctrl+c").ok());
    ASSERT_TRUE(eventually([&] { return desktop.call("read_clipboard").text() == "Façade 日本"; }));
    ASSERT_TRUE(desktop.call("focus_window", {{"processName", "Notepad"}}).confirmed());
    ASSERT_TRUE(desktop.type(desktop.call("read_clipboard").text()).confirmed());
    EXPECT_EQ(desktop.call("get_focused_element")["data"]["value"], "Façade 日本");
}

TEST(Tasks, MultipliesByClicksAndByKeys) {
    TestDesktop desktop;
    ASSERT_TRUE(desktop.call("open_app", {{"name", "galculator"}}).confirmed());
    for (const char* key : {"1", "2", "*", "3", "4", "="})
        ASSERT_TRUE(desktop.click(key).ok());
    EXPECT_TRUE(holds(desktop.call("read_screen").text(), "value=\"408\""));

    ASSERT_TRUE(desktop.click("AC").confirmed());
    EXPECT_TRUE(holds(desktop.call("read_screen").text(), "value=\"0\""));
    for (const char* key : {"1", "2", "*", "3", "4", "="})
        ASSERT_TRUE(desktop.press(key).ok());
    EXPECT_TRUE(holds(desktop.call("read_screen").text(), "value=\"408\""));
    expectNothingWasAsked(desktop);
}

TEST(Tasks, ManagesWindows) {
    TestDesktop desktop;
    EXPECT_EQ(desktop.call("get_windows").text(), "(no windows found)");
    EXPECT_EQ(desktop.call("get_active_window").text(), "(no active window)");
    const Reply opened = desktop.call("open_app", {{"name", "galculator"}});
    const QString window = desktop.activeWindow();
    EXPECT_EQ(opened["data"]["processId"].toInt(), desktop.run({"xdotool", "getwindowpid", window}).toInt());

    ASSERT_TRUE(desktop.call("minimize_window", {{"processName", "calc"}}).confirmed());
    EXPECT_TRUE(holds(desktop.run({"xprop", "-id", window, "WM_STATE"}), "Iconic"));
    EXPECT_TRUE(holds(desktop.call("get_windows").text(), "[MIN] [galculator]"));
    EXPECT_TRUE(desktop.call("minimize_window", {{"title", "nothing"}}).refused("not_found"));
    EXPECT_TRUE(desktop.type("1").refused("focus_lost"));

    ASSERT_TRUE(desktop.call("focus_window", {{"title", "galc"}}).confirmed());
    desktop.moveActiveWindow(2500, 1500);
    ASSERT_TRUE(desktop.call("focus_window", {{"title", "galc"}}).confirmed());
    EXPECT_TRUE(eventually([&] {
        return rectOf(desktop.call("get_active_window")["data"]["bounds"]).intersects({0, 0, 1280, 720});
    }));
    EXPECT_EQ(desktop.activeWindow(), window);
    EXPECT_TRUE(holds(desktop.call("open_app", {{"name", "galculater"}}).text(), "Nearest: Galculator"));
}

TEST(Tasks, LaunchedAppsOutliveTheHost) {
    TestDesktop desktop;
    ASSERT_TRUE(desktop.call("open_app", {{"name", "galculator"}}).confirmed());
    desktop.stopHost();
    desktop.startHost();
    EXPECT_TRUE(desktop.click("7").confirmed());
}

TEST(Tasks, ClipboardCarriesLargeTextBothWays) {
    TestDesktop desktop;
    EXPECT_EQ(desktop.call("read_clipboard").text(), "(clipboard empty or non-text)");
    const QString large = QString("zażółć 🙂\n").repeated(120'000);
    ASSERT_TRUE(desktop.call("write_clipboard", {{"text", large}}).confirmed());
    EXPECT_TRUE(desktop.run({"xclip", "-o", "-selection", "clipboard"}) == large);

    desktop.write("large.txt", "other " + large.toUtf8());
    desktop.start({"xclip", "-quiet", "-selection", "clipboard", desktop.home("large.txt")});
    ASSERT_TRUE(eventually([&] { return desktop.call("read_clipboard").text().startsWith("other"); }));
    QString read;
    for (QJsonValue cursor = "0"; cursor.isString();) {
        const QJsonValue data = desktop.call("read_clipboard", {{"cursor", cursor}})["data"];
        read += data["text"].toString();
        cursor = data["next"];
    }
    EXPECT_TRUE(read == "other " + large);
}

void expectBoundsAreTrue(QSize size) {
    TestDesktop desktop({.size = size});
    Program& app = desktop.oddity("tiny");
    desktop.moveActiveWindow(size.width() * 2 / 3 + 1, size.height() / 2 + 1);
    const QJsonObject centre =
        centreOf(desktop.call("find_element", {{"name", "Target"}}).element("Target")["bounds"]);

    const Reply shot = desktop.call("desktop_screenshot");
    const QImage image = QImage::fromData(QByteArray::fromBase64(shot["image"]["data"].toString().toLatin1()));
    ASSERT_EQ(image.size(), QSize(1280, 720));
    const QColor colour = image.pixelColor(int(centre["x"].toDouble()), int(centre["y"].toDouble()));
    EXPECT_GT(colour.red(), colour.blue() + 40) << colour.name();
    ASSERT_TRUE(desktop.call("mouse_click", centre).ok());
    EXPECT_TRUE(app.reaches("clicked", "Target"));

    const QJsonArray words = desktop.call("ocr_read_screen").elements();
    const auto word = std::find_if(words.begin(), words.end(),
                                   [](const QJsonValue& one) { return one["text"] == "Marmalade"; });
    ASSERT_NE(word, words.end());
    const QRectF label =
        rectOf(desktop.call("find_element", {{"name", "Marmalade"}}).element("Marmalade")["bounds"]);
    EXPECT_TRUE(label.contains(rectOf(*word).center()));
    const QImage crop =
        image.copy(rectOf(*word).toAlignedRect()).scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    EXPECT_LT(qGray(crop.pixel(0, 0)), 225) << "the screenshot has no ink there";
    ASSERT_TRUE(desktop.call("mouse_click", centreOf(*word)).ok());
    EXPECT_TRUE(app.reaches("clicked", "Marmalade"));
}

TEST(Coordinates, HoldOnFullHd) {
    expectBoundsAreTrue({1920, 1080});
}

TEST(Coordinates, HoldOn4k) {
    expectBoundsAreTrue({3840, 2160});
}

TEST(Coordinates, ContinueOntoASecondMonitor) {
    TestDesktop desktop({.size = {3840, 1080}});
    desktop.useTwoMonitors();
    desktop.oddity("tiny");
    desktop.moveActiveWindow(2400, 300);
    const QJsonObject centre =
        centreOf(desktop.call("find_element", {{"name", "Target"}}).element("Target")["bounds"]);
    const auto colourIn = [&](const Reply& shot) {
        const QImage image =
            QImage::fromData(QByteArray::fromBase64(shot["image"]["data"].toString().toLatin1()));
        const auto pixel = [&](const char* axis) {
            return int((centre[axis].toDouble() - shot["data"]["origin"][axis].toDouble()) *
                       shot["data"]["scale"].toDouble());
        };
        return image.pixelColor(pixel("x"), pixel("y"));
    };
    const QJsonValue pid = desktop.call("get_active_window")["data"]["processId"];
    for (const Reply& shot :
         {desktop.call("desktop_screenshot", {{"screen", 2}}),
          desktop.call("desktop_screenshot", {{"processId", pid}}),
          desktop.call("desktop_screenshot_region", {{"x", 1500}, {"y", 150}, {"w", 400}, {"h", 200}})})
        EXPECT_GT(colourIn(shot).red(), colourIn(shot).blue() + 40) << shot.text();
    EXPECT_TRUE(desktop.call("desktop_screenshot", {{"screen", 3}}).refused("invalid_argument"));
    ASSERT_TRUE(desktop.call("mouse_hover", {{"x", 1380}, {"y", 100}}).ok());
    EXPECT_TRUE(holds(desktop.run({"xdotool", "getmouselocation"}), "x:2070 y:150"));
}

} // namespace
} // namespace clawd::test
