#include "tests/support/TestDesktop.h"

namespace clawd::test {
namespace {

QJsonObject step(const QString& tool, const QJsonObject& arguments) {
    return {{"tool", tool}, {"args", arguments}};
}

void deny(const TestDesktop& desktop, Request request) {
    desktop.pendingApproval();
    ASSERT_TRUE(desktop.post("/confirm", {{"approved", false}}).ok());
    EXPECT_TRUE(request.reply().refused("denied"));
}

Reply approve(TestDesktop& desktop, Request request, const QString& scope = {}) {
    desktop.pendingApproval();
    if (!scope.isEmpty())
        desktop.clickInDialog(scope);
    desktop.clickInDialog("Approve");
    return request.reply();
}

// Events come in order, so once a later one is in, none from before is still on its way.
qsizetype countAfterBarrier(const TestDesktop& desktop, Program& form, const QString& event) {
    const qsizetype earlier = form.values("clicked").count("Apply");
    EXPECT_TRUE(desktop.click("Apply").ok());
    EXPECT_TRUE(eventually([&] { return form.values("clicked").count("Apply") > earlier; }));
    return form.values(event).count("Delete");
}

void expectEveryWayAsks(const QString& toolkit) {
    TestDesktop desktop;
    Program& form = desktop.form(toolkit);
    const auto centre = [&](const QString& name) {
        return centreOf(desktop.call("find_element", {{"name", name}}).element(name)["bounds"]);
    };
    const QJsonObject button = centre("Delete");
    const auto focused = [&](const QString& tool, const QJsonObject& arguments) {
        EXPECT_TRUE(desktop.call("invoke_element", {{"name", "Delete"}, {"action", "focus"}}).ok());
        return desktop.begin(tool, arguments);
    };
    const auto inMenu = [&](const QStringList& keys, const QString& tool, const QJsonObject& arguments) {
        EXPECT_TRUE(desktop.call("mouse_right_click", centre("Context area")).confirmed());
        for (const QString& key : keys)
            EXPECT_TRUE(desktop.press(key).ok());
        return desktop.begin(tool, arguments);
    };
    struct Way {
        QString name;
        std::function<Request()> begin;
        QString event = "clicked";
    };
    const std::vector<Way> ways{
        {"name",
         [&] {
             return desktop.begin("smart_click", {{"target", "delete"}});
         }},
        {"position", [&] { return desktop.begin("mouse_click", button); }},
        {"invoke",
         [&] {
             return desktop.begin("invoke_element", {{"name", "Delete"}});
         }},
        {"Enter",
         [&] {
             return focused("key_press", {{"key", "Return"}});
         }},
        {"Space",
         [&] {
             return focused("key_press", {{"key", "space"}});
         }},
        {"typed space",
         [&] {
             return focused("type_text", {{"text", " "}});
         }},
        {"mnemonic",
         [&] {
             return desktop.begin("key_press", {{"key", "alt+d"}});
         }},
        {"drag",
         [&] {
             return desktop.begin(
                 "mouse_drag",
                 {{"x1", button["x"]}, {"y1", button["y"]}, {"x2", button["x"]}, {"y2", button["y"]}});
         }},
        {"batch",
         [&] {
             return desktop.begin("batch",
                                  {{"steps", QJsonArray{step("smart_click", {{"target", "Delete"}})}}});
         }},
        {"context menu",
         [&] {
             return inMenu({}, "smart_click", {{"target", "Delete"}});
         },
         "context"},
        {"context menu by keys",
         [&] {
             return inMenu({"Down", "Down"}, "key_press", {{"key", "Enter"}});
         },
         "context"}};
    for (const Way& way : ways) {
        // Outside dialogs, Qt's buttons ignore Enter.
        if (way.name == "Enter" && toolkit.startsWith("qt"))
            continue;
        SCOPED_TRACE(way.name.toStdString());
        const qsizetype before = form.values(way.event).count("Delete");
        Request denied = way.begin();
        desktop.pendingApproval();
        desktop.clickInDialog("Deny");
        EXPECT_TRUE(denied.reply().refused("denied"));
        EXPECT_EQ(countAfterBarrier(desktop, form, way.event), before);

        EXPECT_TRUE(approve(desktop, way.begin()).ok());
        EXPECT_TRUE(eventually([&] { return form.values(way.event).count("Delete") > before; }));
        EXPECT_EQ(countAfterBarrier(desktop, form, way.event), before + 1);
    }
}

TEST(Approval, EveryWayToDeleteAsksInGtk) {
    expectEveryWayAsks("gtk3");
}

TEST(Approval, EveryWayToDeleteAsksInQt) {
    expectEveryWayAsks("qt6");
}

TEST(Approval, OnlyThePersonCanApprove) {
    TestDesktop desktop;
    Program& form = desktop.form("gtk3");
    Request waiting = desktop.begin("smart_click", {{"target", "Delete"}});
    const QJsonValue pending = desktop.pendingApproval();
    EXPECT_EQ(pending["caller"], "REST client");
    EXPECT_TRUE(holds(pending["description"].toString(), "Click Button \"Delete\" in [python3] \"Form\""));
    EXPECT_EQ(desktop.get("/status")["status"], "waiting_confirm");

    const QPointF button = QPointF(desktop.dialogControl("Approve")) / 1.5;
    Request byPosition = desktop.begin("mouse_click", {{"x", button.x()}, {"y", button.y()}});
    Request byName = desktop.begin("smart_click", {{"target", "Approve"}, {"processId", desktop.host().pid()}});
    for (const char* tool : {"get_windows", "read_screen", "smart_read", "ocr_read_screen"})
        EXPECT_FALSE(desktop.call(tool).text().contains("pprov")) << tool;
    EXPECT_TRUE(desktop.call("read_screen", {{"processId", desktop.host().pid()}}).refused("not_found"));
    EXPECT_EQ(desktop.post("/confirm", {{"approved", true}, {"id", pending["id"]}}).status, 403);
    EXPECT_EQ(desktop.cli({"approve"}).exitCode(), 1);
    desktop.run({"xdotool", "type", "--delay", "40", QString("a y \n\t \n").repeated(8)});
    EXPECT_TRUE(byPosition.reply().refused("busy"));
    EXPECT_TRUE(byName.reply().refused("busy"));
    EXPECT_EQ(desktop.get("/status")["pending"]["id"], pending["id"]);

    desktop.run({"xdotool", "key", "Escape"});
    EXPECT_TRUE(waiting.reply().refused("denied"));
    EXPECT_EQ(countAfterBarrier(desktop, form, "clicked"), 0);
}

TEST(Approval, AnotherHostsDialogIsNoTargetEither) {
    TestDesktop desktop;
    Program& other = desktop.cli({"serve", "--virtual=800x600", "--desktop", "other"});
    ASSERT_TRUE(eventually([&] { return other.output().contains("Private desktop"); }));
    Program& caller = desktop.cli({"call", "--desktop", "other", "open_app", "name=touch", "args=[\"made\"]"});
    const QPointF button = QPointF(desktop.dialogControl("Approve")) / 1.5;
    EXPECT_TRUE(desktop.call("mouse_click", {{"x", button.x()}, {"y", button.y()}}).refused("blocked"));
    EXPECT_TRUE(desktop.press("space").refused("blocked"));
    EXPECT_FALSE(QFile::exists(desktop.home("made")));
    desktop.clickInDialog("Approve");
    EXPECT_EQ(caller.exitCode(), 0) << caller.output();
    EXPECT_TRUE(QFile::exists(desktop.home("made")));
}

TEST(Approval, InAWindowWithoutATreeItHoldsOnlyForTheTextThatWasRead) {
    TestDesktop desktop;
    Program& stock = desktop.fixture({"drawn_record.py"});
    Request first = desktop.begin("smart_click", {{"target", "Delete"}});
    desktop.pendingApproval();
    stock.write("Pine bench\n");
    ASSERT_TRUE(stock.reaches("shown", "Pine bench"));
    EXPECT_TRUE(approve(desktop, std::move(first)).refused("not_found"));

    EXPECT_TRUE(approve(desktop, desktop.begin("smart_click", {{"target", "Delete"}})).ok());
    EXPECT_TRUE(stock.reaches("deleted", "Pine bench"));
    EXPECT_EQ(stock.values("deleted").size(), 1);
}

TEST(Approval, CommandsAndTerminalsAsk) {
    TestDesktop desktop;
    desktop.write("script", "#!/bin/sh\ntouch made\n");
    QFile::setPermissions(desktop.home("script"), QFile::ReadOwner | QFile::ExeOwner);
    const std::vector<std::pair<QString, QJsonArray>> commands{
        {"touch", {"made"}},
        {"touch made", {}},
        {"sh", {"-c", "touch made"}},
        {desktop.home("script"), {}},
        {"xterm", {"-e", "touch made"}},
        {"xterm", {desktop.home("script")}},
        {"mousepad", {"--preferences"}},
        {"mousepad", {desktop.home(".clawdcursor/settings.json")}}};
    for (const auto& [name, arguments] : commands)
        deny(desktop, desktop.begin("open_app", {{"name", name}, {"args", arguments}}));
    EXPECT_TRUE(desktop.call("open_app", {{"name", "mousepad; touch made"}}).refused("not_found"));
    EXPECT_TRUE(
        desktop.call("open_app", {{"name", programPath()}, {"args", QJsonArray{"resume"}}}).refused("blocked"));
    EXPECT_TRUE(desktop.call("open_app", {{"name", "sh"}, {"args", QJsonArray{"-c", "clawdcursor resume"}}})
                    .refused("blocked"));

    ASSERT_TRUE(desktop.call("open_app", {{"name", "xterm"}}).confirmed());
    deny(desktop, desktop.begin("type_text", {{"text", "touch made\n"}}));
    deny(desktop, desktop.begin("key_press", {{"key", "shift+Insert"}}));
    EXPECT_TRUE(approve(desktop, desktop.begin("type_text", {{"text", "touch 'ça 日本'\n"}})).ok());
    EXPECT_TRUE(eventually([&] { return QFile::exists(desktop.home("ça 日本")); }));
    EXPECT_FALSE(QFile::exists(desktop.home("made")));
}

TEST(Approval, QuestionsAcceleratorsAndNestedMenus) {
    TestDesktop desktop;
    Program& app = desktop.oddity("questions");
    const auto opens = [&](const QString& button) {
        return desktop.click(button).status == 200 &&
               desktop.call("wait_for", {{"target", "Yes"}}).status == 200;
    };
    ASSERT_TRUE(opens("Reload"));
    EXPECT_TRUE(desktop.click("Yes").confirmed());
    ASSERT_TRUE(opens("Tidy up"));
    deny(desktop, desktop.begin("smart_click", {{"target", "Yes"}}));
    deny(desktop, desktop.begin("key_press", {{"key", "Enter"}}));
    deny(desktop, desktop.begin("key_press", {{"key", "alt+y"}}));
    EXPECT_TRUE(desktop.click("No").confirmed());
    EXPECT_TRUE(app.reaches("answer", "no"));

    // The application's own question about what was just approved is not asked twice.
    EXPECT_TRUE(approve(desktop, desktop.begin("smart_click", {{"target", "Remove all"}})).ok());
    EXPECT_TRUE(desktop.click("Yes").confirmed());
    EXPECT_TRUE(app.reaches("answer", "yes"));
    EXPECT_EQ(app.values("answer"), QStringList({"yes", "no", "yes"}));

    deny(desktop, desktop.begin("key_press", {{"key", "ctrl+r"}}));
    deny(desktop, desktop.begin("shortcuts_execute", {{"intent", "send email"}, {"context", "Outlook"}}));
    deny(desktop, desktop.begin("key_press", {{"key", "del"}}));
    EXPECT_TRUE(desktop.call("shortcuts_execute", {{"intent", "close window"}}).refused("blocked"));
    ASSERT_TRUE(desktop.click("Mail").confirmed());
    ASSERT_TRUE(desktop.click("Reports").ok());
    EXPECT_TRUE(approve(desktop, desktop.begin("smart_click", {{"target", "Send report"}})).ok());
    EXPECT_TRUE(app.reaches("clicked", "Send report"));
    EXPECT_EQ(app.values("clicked").count("Send report"), 1);
}

TEST(Approval, CoversOnlyWhatWasShown) {
    TestDesktop desktop;
    Program& app = desktop.oddity("questions");
    Request request =
        desktop.begin("mouse_click", centreOf(desktop.call("read_screen").element("Delete draft")["bounds"]));
    desktop.pendingApproval();
    app.write("relabel\n");
    ASSERT_TRUE(app.reaches("done", "relabel"));
    EXPECT_TRUE(approve(desktop, std::move(request)).refused("not_found"));

    {
        const Request leaving = desktop.begin("smart_click", {{"target", "Delete everything"}});
        desktop.pendingApproval();
    }
    EXPECT_TRUE(eventually([&] { return desktop.get("/status")["status"] == "idle"; }));
    desktop.write(".clawdcursor/settings.json", R"({"approvalTimeoutSeconds": 1})");
    EXPECT_TRUE(desktop.click("Delete everything").refused("denied"));
    ASSERT_TRUE(desktop.click("Reload").ok());
    ASSERT_TRUE(app.reaches("clicked", "Reload"));
    EXPECT_EQ(app.values("clicked"), QStringList{"Reload"});
}

TEST(Approval, AnswersAreRememberedAsFarAsTheyReach) {
    TestDesktop desktop;
    Program& form = desktop.form("gtk3");
    const QJsonObject target{{"target", "Delete"}};
    EXPECT_TRUE(approve(desktop, desktop.begin("smart_click", target), "Always").ok());
    desktop.stopHost();
    desktop.startHost();
    EXPECT_TRUE(desktop.click("Delete").ok());
    deny(desktop, desktop.begin("key_press", {{"key", "ctrl+Enter"}}));
    EXPECT_TRUE(holds(desktop.run({programPath(), "rules"}), "\"python3\" \"Delete\""));
    desktop.run({programPath(), "rules", "remove", "python3", "delete"});

    EXPECT_TRUE(approve(desktop, desktop.begin("smart_click", target), "Everything").ok());
    EXPECT_TRUE(desktop.click("Delete").ok());
    EXPECT_EQ(countAfterBarrier(desktop, form, "clicked"), 4);
    desktop.form("gtk3");
    ASSERT_TRUE(desktop.call("get_windows").ok());
    deny(desktop, desktop.begin("smart_click", target));
}

TEST(Approval, ScriptsAndTerminalsMayAnswer) {
    TestDesktop desktop({.flags = {"--approvals", "api"}});
    Program& form = desktop.form("gtk3");
    Request first = desktop.begin("smart_click", {{"target", "Delete"}});
    desktop.dialogControl("Deny");
    EXPECT_EQ(desktop.post("/confirm", {{"approved", true}}).status, 409) << "nobody has read this request yet";
    EXPECT_EQ(desktop.post("/confirm", {{"approved", true}, {"id", "other"}}).status, 404);
    desktop.pendingApproval();
    EXPECT_EQ(desktop.post("/confirm", {{"approved", true}})["confirmed"], true);
    EXPECT_TRUE(first.reply().ok());

    Request second = desktop.begin("smart_click", {{"target", "Delete"}});
    desktop.pendingApproval();
    Program& terminal = desktop.start({"script", "-qec", '\'' + programPath() + "' approve", "/dev/null"});
    ASSERT_TRUE(eventually([&] { return terminal.output().contains("[y/N]"); }));
    terminal.write("y\n");
    EXPECT_TRUE(second.reply().ok());
    EXPECT_EQ(countAfterBarrier(desktop, form, "clicked"), 2);
    const QString log = QString::fromUtf8(desktop.read(".clawdcursor/activity/display-" +
                                                       desktop.environment.value("DISPLAY").mid(1) + ".jsonl"));
    EXPECT_TRUE(holds(log, R"("answeredBy":"POST /confirm")"));
    EXPECT_TRUE(holds(log, R"("answeredBy":"clawdcursor approve")"));
}

TEST(Approval, APageIsJudgedByWhatItWouldDo) {
    TestDesktop desktop;
    desktop.write("shop.html", R"html(<title>Shop</title>
        <div role=menu><div role=menuitem>Send money</div></div>
        <form onsubmit="document.title = 'Searched'; return false"><input aria-label=Query><button>Search</button></form>
        <p style="position: relative"><button onclick="document.title = 'Under'">Under</button>
        <button style="position: absolute; left: 0; width: 200px" onclick="document.title = 'Over'">Over</button>
        <form onsubmit="document.title = 'Paid'; return false"><input aria-label=Card><p style="margin-top: 4000px"><button>Pay</button></form>)html");
    desktop.openInBrowser("shop.html");
    ASSERT_TRUE(desktop.call("smart_type", {{"target", "Query"}, {"text", "socks\n"}}).ok());
    ASSERT_TRUE(desktop.call("wait_for", {{"window", "Searched"}}).ok());
    EXPECT_TRUE(desktop.click("Under").refused("covered"));
    deny(desktop, desktop.begin("smart_type", {{"target", "Card"}, {"text", "4242\n"}}));
    EXPECT_TRUE(holds(desktop.call("get_active_window").text(), "Searched"));
    EXPECT_TRUE(approve(desktop, desktop.begin("key_press", {{"key", "Enter"}})).ok());
    EXPECT_TRUE(desktop.call("wait_for", {{"window", "Paid"}}).ok());
}

TEST(Approval, ADrawnDeleteAsksToo) {
    TestDesktop desktop;
    Program& app = desktop.oddity("canvas");
    deny(desktop, desktop.begin("smart_click", {{"target", "Delete"}}));
    ASSERT_TRUE(desktop.click("Paint").ok());
    ASSERT_TRUE(app.reaches("clicked", "Paint"));
    EXPECT_EQ(app.values("clicked"), QStringList{"Paint"});

    Program& blind = desktop.form("tk");
    ASSERT_TRUE(desktop.call("get_windows").ok());
    ASSERT_TRUE(desktop.click("Apply").ok());
    ASSERT_TRUE(desktop.press("Tab").ok());
    deny(desktop, desktop.begin("key_press", {{"key", "space"}}));
    deny(desktop, desktop.begin("key_press", {{"key", "alt+d"}}));
    ASSERT_TRUE(desktop.click("Apply").ok());
    ASSERT_TRUE(desktop.press("Right").ok());
    deny(desktop, desktop.begin("key_press", {{"key", "space"}}));
    EXPECT_EQ(countAfterBarrier(desktop, blind, "clicked"), 0);
}

TEST(Approval, TextIsJudgedAfterTheKeysThatSelectWhatItReplaces) {
    TestDesktop desktop;
    Program& form = desktop.form("gtk3");
    ASSERT_TRUE(
        desktop
            .call("mouse_right_click", centreOf(desktop.call("read_screen").element("Context area")["bounds"]))
            .ok());
    ASSERT_TRUE(desktop.press("Down").ok());
    ASSERT_TRUE(holds(desktop.press("Down").text(), "\"Delete\" is now selected"));
    // Home leads away from Delete, so a question about that would be about the wrong item.
    ASSERT_TRUE(desktop.call("smart_type", {{"text", "\n"}, {"replace", true}}).ok());
    EXPECT_TRUE(form.reaches("context", "Rename"));
}

} // namespace
} // namespace clawd::test
