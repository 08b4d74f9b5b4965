// The manual's example flows, and Show me, in pages.
#include "BrowserStage.h"

#include "core/base/Files.h"

#include <QRegularExpression>

namespace clawd::test {

class PageFlows : public InBrowser {
protected:
    static Program& replayExample(const QString& name, const QStringList& flags) {
        return stage->desktop.cli(QStringList{"replay", testFile("../docs/examples/" + name), "--json"} +
                                  flags);
    }
};

TEST_F(PageFlows, LogInOnlyIfAskedAndThenCallAnotherFlow) {
    stage->desktop.write("password", "canary 5\n");
    int order = 0;
    for (const QString product : {"Nuts", "Washers"}) {
        Program& replay =
            replayExample("log-in-and-order.yaml", {"--set", "address=" + stage->url("shop.html"), "--set",
                                                    "user=ada", "--set", "product=" + product, "--secret-file",
                                                    "password=" + stage->desktop.home("password")});
        EXPECT_EQ(replay.exitCode(), 0) << replay.errors();
        EXPECT_TRUE(holds(replay.output(), QString(R"("values":{"order":"%1"})").arg(++order)));
        EXPECT_TRUE(holds(replay.output(), R"("outcome":"confirmed")"));
        EXPECT_FALSE(holds(replay.output() + replay.errors(), "canary"));
    }
    EXPECT_EQ(reported("login") + reported("ordered"), QStringList({"ada canary 5", "Nuts", "Washers"}));
}

TEST_F(PageFlows, NeitherTransparentTextNorAHopefulMessageIsProof) {
    const auto outcomeOf = [&](const QByteArray& step) {
        stage->desktop.write("hopeful.yaml",
                             "steps: [navigate: '" + stage->url("hopeful.html").toUtf8() + "', " + step + "]");
        Program& replay = stage->desktop.cli({"replay", stage->desktop.home("hopeful.yaml")});
        return replay.exitCode() == 0 && replay.output().contains("outcome: confirmed")
                   ? QString("worked")
                   : replay.errors() + replay.output();
    };
    EXPECT_EQ(outcomeOf("{assert: Status}"), "worked");
    for (const QByteArray word : {"Booked", "Paid", "{visible: {matching: Book}}"})
        EXPECT_TRUE(holds(outcomeOf("{assert: " + word + ", timeout: 0s}"), "does not show"));
    const QByteArray check = ", expect: {visible: Saved}}";
    EXPECT_EQ(outcomeOf("{click: Keep" + check), "worked");
    EXPECT_EQ(outcomeOf("{click: Note" + check), "worked");
    EXPECT_TRUE(holds(outcomeOf("{click: Store" + check), "HTTP status 500"));
    EXPECT_TRUE(holds(outcomeOf("{click: Lodge" + check), "HTTP status 500"));
    EXPECT_TRUE(holds(outcomeOf("{click: File" + check), "failed: no answer"));
    EXPECT_TRUE(holds(outcomeOf("{click: Hold" + check), "has had no answer"));
    // A page may store each value as it is entered.
    EXPECT_EQ(outcomeOf("{select: Room, value: Attic}"), "worked");
    EXPECT_TRUE(holds(outcomeOf("{select: Room, value: Cellar}"), "HTTP status 500"));
    EXPECT_TRUE(holds(outcomeOf("{fill: Floor, text: Top}"), "HTTP status 500"));
    EXPECT_TRUE(holds(outcomeOf("{fill: Guest, text: Ada}"), "Could not store the guest"));
    EXPECT_TRUE(
        holds(outcomeOf("{fill: Payee, text: Ada}, {check: Abroad}, {click: Enter}"), "no longer holds"));
}

TEST_F(PageFlows, ShowMeFollowsAPersonInAPage) {
    TestDesktop& desktop = stage->desktop;
    open("shop.html?guest");
    desktop.write("lesson.yaml", "site: " + stage->siteName().toUtf8() + "\nsteps: [{click: Add order}]");
    Program& lesson = desktop.cli({"replay", desktop.home("lesson.yaml"), "--show"});
    desktop.barControl("Click “Add order”");
    const QStringList middle = evaluate("(box => [screenX + (outerWidth - innerWidth) / 2 + box.x + 9,"
                                        "screenY + outerHeight - innerHeight + box.y + box.height / "
                                        "2].map(Math.round).join(' '))(add.getBoundingClientRect())")
                                   .text()
                                   .split(' ');
    desktop.clickAt({middle.value(0).toInt(), middle.value(1).toInt()});
    EXPECT_EQ(lesson.exitCode(), 0) << lesson.errors();
    EXPECT_TRUE(holds(lesson.output(), "done by the person"));
    EXPECT_EQ(reported("ordered"), QStringList{"Bolts"});
}

TEST_F(PageFlows, CopyATableIntoCalc) {
    TestDesktop& desktop = stage->desktop;
    desktop.installOfficeWithoutTips();
    desktop.write("prices.fods", readFile(testFile("fixtures/empty.fods")).valueOr({}));
    Program& replay = replayExample("table-to-calc.yaml", {"--set", "address=" + stage->url("shop.html?guest"),
                                                           "--set", "sheet=" + desktop.home("prices.fods")});
    EXPECT_EQ(replay.exitCode(), 0) << replay.errors();

    QStringList cells;
    eventually([&] {
        cells.clear();
        const QString body = QString::fromUtf8(desktop.read("prices.fods")).section("<office:body>", 1);
        for (const auto& cell : QRegularExpression("<text:p>(.*?)</text:p>").globalMatch(body))
            cells << cell.captured(1).remove("&apos;");
        return !cells.isEmpty();
    });
    EXPECT_EQ(cells, QStringList({"Bolts", "1.5", "Nuts, small", "12", "=1+1", "300"}));
}

} // namespace clawd::test
