#include "Stage.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QLineEdit>
#include <QMenu>
#include <QPlainTextEdit>
#include <QPushButton>

namespace clawd::test {

class Acting : public Stage {
protected:
    QString copied(const QString& entry) {
        auto& button = find<QPushButton>("copySelection");
        require(soon([&] { return button.isEnabled(); }), "There is nothing to copy");
        for (QAction* action : button.menu()->actions())
            if (action->text() == entry)
                action->trigger();
        return QApplication::clipboard()->text();
    }

    QString paste(const QString& line) { return finish({"sh", "-c", "cd; " + line}); }

    QString cell(const QString& verdict, ActivityModel::Column column) const {
        require(soon([&] { return row("activity", verdict).isValid(); }), "No call ended as " + verdict);
        return row("activity", verdict).siblingAtColumn(column).data().toString();
    }
};

TEST_F(Acting, ButtonsClickAndTypeThroughTheGate) {
    Program& form = inspectForm();
    clickRow("elements", "Edit Full name");
    ASSERT_TRUE(soon([&] { return find("typed").isEnabled(); }));
    typeInto("typed", "Ada Lovelace");
    press("type");
    EXPECT_TRUE(soon([&] { return form.values("name").endsWith("Ada Lovelace"); }));
    EXPECT_EQ(cell("confirmed", ActivityModel::TierColumn), "Preview");
    EXPECT_EQ(cell("confirmed", ActivityModel::CallerColumn), "clawdcursor window");
    EXPECT_FALSE(desktop->read(".clawdcursor/activity/" + host->record().name + ".jsonl").contains("Lovelace"));

    clickRow("elements", "CheckBox Subscribe");
    press("click");
    EXPECT_TRUE(soon([&] { return textOf("states").contains("checked"); }));
}

TEST_F(Acting, AnApprovalIsDeniedAndGivenByRealClicks) {
    Program& form = inspectForm();
    clickRow("elements", "Button Delete");
    press("click");
    EXPECT_TRUE(soon([&] { return textOf("hostState") == "An approval is waiting"; }));
    answerForReal("Deny");
    EXPECT_EQ(cell("denied", ActivityModel::TierColumn), "Confirm");
    EXPECT_TRUE(form.values("clicked").isEmpty());

    press("click");
    answerForReal("Approve");
    EXPECT_TRUE(holds(cell("confirmed", ActivityModel::ChangesColumn), "Gone 1"));
    EXPECT_TRUE(form.reaches("clicked", "Delete"));
}

TEST_F(Acting, CopiedLinesWorkWhateverTheNameHolds) {
    Program& exhibit = inspectExhibit();
    const Snapshot tree = inspection().scene().view.tree;
    const auto buttons = tree.all([](const Node& node) { return node.role == Role::Button; });
    inspection().selectNode(buttons[0]->handle);
    const QString curl = copied("Click, with curl");
    EXPECT_TRUE(holds(curl, "pwned"));
    EXPECT_FALSE(curl.contains(desktop->read(".clawdcursor/token").trimmed()));
    EXPECT_TRUE(holds(paste(curl), "Clicked"));
    EXPECT_TRUE(holds(paste(copied("Click, with clawdcursor call")), "Clicked"));
    EXPECT_FALSE(QFile::exists(desktop->home("pwned")));
    desktop->write("copied.py", "from clawdcursor import Desktop\ndesktop = Desktop.connect()\n" +
                                    copied("Python").toUtf8() + ".click()\n");
    paste(QString("CLAWD_PROGRAM='%1' PYTHONPATH='%2' /usr/bin/python3 -B copied.py")
              .arg(programPath(), testFile("../clients/python")));
    EXPECT_FALSE(QFile::exists(desktop->home("pwned")));

    // Two have this name, so the id is taken.
    inspection().selectNode(buttons[2]->handle);
    paste(copied("Click, with clawdcursor call"));
    EXPECT_EQ(row("locators", "Name").siblingAtColumn(2).data().toString(), "2");
    clickRow("locators", "Position");
    paste(copied("Click, with clawdcursor call"));

    showPane("Text");
    clickRow("text", "Painted words");
    paste(copied("Click, with curl"));
    EXPECT_EQ(selectedText("locators"), "OCR text");
    EXPECT_EQ(exhibit.values("clicked"),
              (QStringList{"awkward", "awkward", "awkward", "second", "second", "canvas"}));
}

TEST_F(Acting, APastActionShowsWhatItSawAndHit) {
    const Program& form = inspectForm();
    finish({programPath(), "call", "smart_click", "target=Apply", QString("processId=%1").arg(form.pid())});
    EXPECT_EQ(cell("confirmed", ActivityModel::CallerColumn), "clawdcursor call");
    ASSERT_TRUE(soon([&] { return node("Applied") != nullptr; }));
    EXPECT_EQ(session().activity.recentClicks(inspection().scene().view.window.id).size(), 1);

    clickRow("activity", "confirmed");
    EXPECT_EQ(selectedText("elements"), "Button Apply");
    EXPECT_TRUE(node("Ready"));
    EXPECT_FALSE(find("click").isEnabled());
    EXPECT_TRUE(soon([&] { return row("text", "Ready").isValid(); }));
    const QImage before = inspection().picture().frame.image;
    press("after");
    EXPECT_EQ(inspection().picture().frame.image.size(), before.size());

    press("present");
    EXPECT_TRUE(soon([&] { return node("Applied") != nullptr; }));
    EXPECT_EQ(selectedText("activity"), "");
}

TEST_F(Acting, TheAgentsViewIsTheToolsReply) {
    const Program& form = inspectForm();
    showPane("What the agent sees");
    const auto& view = find<QPlainTextEdit>("agentView");
    ASSERT_TRUE(soon([&] { return !view.toPlainText().isEmpty(); }));
    const QString reply =
        finish({programPath(), "call", "read_screen", QString("processId=%1").arg(form.pid())});
    EXPECT_EQ(view.toPlainText() + '\n', reply);
    EXPECT_TRUE(holds(textOf("agentViewSize"), QString::number(reply.size() - 1)));

    find<QComboBox>("agentTool").setCurrentText("desktop_screenshot");
    EXPECT_TRUE(soon([&] { return textOf("agentViewSize").contains("JPEG"); }));
}

TEST_F(Acting, TheConsoleHasAFormForEveryTool) {
    Program& form = inspectForm();
    showPane("Console");
    auto& tools = find<QComboBox>("consoleTool");
    for (const ToolSpec& tool : session().uiServices.registry.all()) {
        tools.setCurrentText(tool.name);
        for (const Param& param : tool.params)
            EXPECT_EQ(find("argument:" + param.name).accessibleName(), param.name);
    }
    tools.setCurrentText("invoke_element");
    const auto& reply = find<QPlainTextEdit>("consoleReply");
    press("run");
    EXPECT_TRUE(soon([&] { return reply.toPlainText().contains("\"name\" or"); }));

    typeInto("argument:name", "Volume");
    find<QComboBox>("argument:action").setCurrentText("set-value");
    typeInto("argument:value", "40");
    pressKeys("Return");
    EXPECT_TRUE(soon([&] { return reply.toPlainText().startsWith("Invoked"); })) << reply.toPlainText();
    EXPECT_TRUE(form.reaches("volume", "40"));
}

TEST_F(Acting, StopEndsWhatRunsAndPausesUntilResume) {
    Program& form = inspectForm();
    start({programPath(), "call", "wait_for", "window=Never", "timeout=60000"});
    EXPECT_TRUE(holds(cell("running…", ActivityModel::CallColumn), "wait_for"));
    clickForReal(find<QPushButton>("stop"));
    EXPECT_TRUE(holds(cell("stopped", ActivityModel::CallColumn), "wait_for"));
    ASSERT_TRUE(soon([&] { return textOf("hostState") == "Paused"; }));

    clickRow("elements", "Button Apply");
    press("click");
    EXPECT_TRUE(soon([&] { return textOf("outcome").contains("paused"); }));
    press("resume");
    ASSERT_TRUE(soon([&] { return textOf("hostState") == "Ready"; }));
    press("click");
    EXPECT_TRUE(soon([&] { return form.values("clicked") == QStringList{"Apply"}; }));
}

} // namespace clawd::test
