#include "Stage.h"

#include "app/ui/panes/ScreenPane.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QComboBox>
#include <QLineEdit>
#include <QScreen>
#include <QScrollBar>

#include <csignal>
#include <iostream>

namespace clawd::test {
namespace {

// The longest that the GUI thread went without serving a timer.
class StallMeter {
public:
    StallMeter() {
        m_timer.callOnTimeout(
            [this] { longest = std::max(longest, millisSince(std::exchange(m_last, Clock::now()))); });
        m_timer.start(5ms);
    }
    qint64 longest = 0;

private:
    Clock::time_point m_last = Clock::now();
    QTimer m_timer;
};

} // namespace

class Inspecting : public Stage {
protected:
    QPoint inPicture(const ScreenRect& bounds) const {
        return dynamic_cast<ScreenPane&>(*find("screen").parentWidget()->parentWidget())
            .placeOf(bounds)
            .center()
            .toPoint();
    }
};

TEST_F(Inspecting, SelectingInEachPaneSelectsInTheOthers) {
    Program& form = inspectForm();
    const QAbstractItemModelTester tester(find<QTreeView>("elements").model(),
                                          QAbstractItemModelTester::FailureReportingMode::Fatal);
    clickRow("elements", "Button Apply");
    EXPECT_EQ(selectedText("text"), "Apply");
    EXPECT_EQ(textOf("name"), "Apply");
    EXPECT_TRUE(soon([&] { return textOf("actions") == "click"; }));
    EXPECT_EQ(selectedText("locators"), "Name");

    showPane("Text");
    clickRow("text", "Subscribe");
    EXPECT_EQ(selectedText("elements"), "CheckBox Subscribe");
    EXPECT_EQ(textOf("role"), "CheckBox");

    QTest::mouseClick(&find("screen"), Qt::LeftButton, {}, inPicture(node("Options")->visible));
    EXPECT_EQ(selectedText("elements"), "Button Options");
    EXPECT_EQ(selectedText("text"), "Options");
    EXPECT_TRUE(form.values("dialog").isEmpty());
}

TEST_F(Inspecting, TheReadoutGivesImageAndScreenCoordinates) {
    inspectForm();
    showPane("Screen");
    pressKeys("1");
    ASSERT_TRUE(soon([&] { return dynamic_cast<Viewport&>(find("screen")).zoom() > 0.999; }));
    const ScreenPoint point = node("Colour")->visible.centre();
    const QPoint shown = find("screen").mapToGlobal(inPicture({point.x - 1, point.y - 1, 2, 2}));
    movePointer({shown.x(), shown.y()});
    const QString wanted = QString("image %1, %2 = screen %3, %4")
                               .arg(qRound(point.x / 1.5))
                               .arg(qRound(point.y / 1.5))
                               .arg(point.x)
                               .arg(point.y);
    EXPECT_TRUE(soon([&] { return textOf("readout") == wanted; })) << textOf("readout");
}

TEST_F(Inspecting, AChangeShowsAndKeepsTheSelection) {
    Program& exhibit = inspectExhibit();
    clickRow("elements", "Button Twin");
    const QString selected = inspection().selectedNode()->handle;
    QList<qint64> delays;
    for (int round = 0; round < 9; ++round) {
        const QString text = QString("Change %1").arg(round);
        const auto sent = Clock::now();
        exhibit.write(text.toUtf8() + '\n');
        ASSERT_TRUE(soon([&] { return row("elements", "Text " + text).isValid(); }));
        delays << millisSince(sent);
    }
    std::ranges::sort(delays);
    std::cout << "A change showed after " << delays[4] << " ms (median), " << delays.last() << " ms at most\n";
    EXPECT_EQ(inspection().selectedNode()->handle, selected);
    EXPECT_EQ(selectedText("elements"), "Button Twin");
}

TEST_F(Inspecting, ApplicationsAnnounceTheirChanges) {
    Program& exhibit = inspectExhibit();
    const auto backends = Backends::load(Platform::current().ownDesktop());
    const auto events = std::make_shared<std::atomic<int>>(0);
    ASSERT_TRUE((*backends)->desktop().probe().follow(exhibit.pid(), [events] { ++*events; }, {}));
    EXPECT_TRUE(soon([&] {
        exhibit.write(QByteArray::number(QDateTime::currentMSecsSinceEpoch()) + '\n');
        return *events > 0;
    }));
}

TEST_F(Inspecting, TenThousandElementsKeepTheirPlace) {
    Program& crowd = startFixture({"fixtures/exhibit.py", "crowd"});
    openWindow();
    StallMeter loading;
    ASSERT_TRUE(soon([&] { return inspection().reading().done; }));
    const qint64 firstStall = loading.longest;
    auto& tree = find<QTreeView>("elements");
    const Scene first = inspection().scene();
    clickRow("elements", "Separator Dot 1050");
    const QPersistentModelIndex folded = row("elements", "Separator Dot 0").parent();
    tree.collapse(folded);
    tree.scrollTo(row("elements", "Separator Dot 1500"), QAbstractItemView::PositionAtTop);

    StallMeter meter;
    crowd.write("Changed\n");
    ASSERT_TRUE(soon([&] { return node("Changed") != nullptr; }));
    EXPECT_FALSE(tree.isExpanded(folded));
    EXPECT_EQ(tree.indexAt({1, 1}).data().toString(), "Separator Dot 1500");
    EXPECT_EQ(selectedText("elements"), "Separator Dot 1050");

    const qint64 updateStall = meter.longest;
    QList<qint64> delays;
    for (int change = 0; change < 7; ++change) {
        // The window rests after a read, for as long as that took. This measures one change, not a series.
        QTest::qWait(int(2 * inspection().scene().readMs.value_or(0)));
        const auto written = Clock::now();
        crowd.write(QByteArray::number(change) + '\n');
        ASSERT_TRUE(soon([&] { return node(QString::number(change)) != nullptr; }));
        delays << millisSince(written);
    }
    std::ranges::sort(delays);
    std::cout << "From a change to its row: " << delays[3] << " ms at the median, " << delays.last()
              << " at most\n";

    constexpr int frames = 100;
    const auto began = Clock::now();
    for (int frame = 0; frame < frames; ++frame) {
        tree.verticalScrollBar()->setValue(tree.verticalScrollBar()->maximum() * frame / frames);
        tree.viewport()->repaint();
    }
    std::cout << first.view.tree.nodes.size() << " elements: read in " << *first.readMs << " ms, longest stall "
              << firstStall << " ms loading and " << updateStall << " ms updating, "
              << double(millisSince(began)) / frames << " ms per scrolled frame\n";
}

TEST_F(Inspecting, FiltersNarrowTheTree) {
    inspectForm();
    press("interactiveOnly");
    EXPECT_FALSE(row("elements", "Text Quarterly report").isValid());
    EXPECT_TRUE(row("elements", "Button Apply").isValid());
    typeInto("elementFilter", "check subs");
    pressKeys("Return");
    EXPECT_FALSE(row("elements", "Button Apply").isValid());
    EXPECT_TRUE(soon([&] { return textOf("name") == "Subscribe"; }));
}

TEST_F(Inspecting, AHungApplicationLeavesTheWindowWorking) {
    Program& form = inspectForm();
    form.signal(SIGSTOP);
    StallMeter meter;
    press("refresh");
    clickRow("elements", "Button Apply");
    EXPECT_TRUE(soon([&] { return selectedText("locators") == "Name"; }));
    EXPECT_TRUE(soon([&] { return inspection().scene().problem.has_value(); }));
    EXPECT_EQ(selectedText("elements"), "Button Apply");
    std::cout << "Longest stall beside a hung application: " << meter.longest << " ms\n";
    form.signal(SIGCONT);
    EXPECT_TRUE(soon([&] { return !inspection().scene().problem; }));
}

TEST_F(Inspecting, ACoveredWindowIsSeenAndPaintedTextIsMarked) {
    openWindow();
    auto& windows = find<QComboBox>("windows");
    startFixture({"fixtures/form/form.py", "gtk3"});
    const Program& exhibit = startFixture({"fixtures/exhibit.py"});
    ASSERT_TRUE(soon(
        [&] { return inspection().scene().view.window.pid == exhibit.pid() && inspection().reading().done; }));
    EXPECT_TRUE(soon([&] { return row("text", "Waiting").siblingAtColumn(2).data() == "yes"; }));
    EXPECT_EQ(row("text", "Painted words").siblingAtColumn(2).data().toString(), "missing");

    window->move(0, 0);
    window->present();
    ASSERT_TRUE(soon([&] { return window->geometry().x() < 10 && window->isActiveWindow(); }));
    EXPECT_EQ(windows.count(), 3);
    Q_EMIT windows.activated(windows.findText("Form (", Qt::MatchStartsWith));
    EXPECT_TRUE(soon([&] { return row("text", "Quarterly report").isValid(); }));
    EXPECT_FALSE(inspection().scene().covers.isEmpty());
}

TEST_F(Inspecting, PicturesAreTakenOnlyWhileLiveIsOnAndVisible) {
    Program& exhibit = inspectExhibit();
    movePointer({0, 0});
    int pictures = 0;
    QObject owner;
    inspection().pictureChanged.add(&owner, [&] { ++pictures; });
    const auto changeSeveralTimes = [&] {
        for (int round = 0; round < 6; ++round) {
            const QString text = QString("Round %1").arg(round);
            exhibit.write(text.toUtf8() + '\n');
            ASSERT_TRUE(soon([&] { return node(text) != nullptr; }));
        }
    };
    changeSeveralTimes();
    EXPECT_EQ(pictures, 0);
    EXPECT_TRUE(holds(textOf("readout"), "has changed"));

    press("live");
    exhibit.write("Marmalade\n");
    EXPECT_TRUE(soon([&] { return row("text", "Marmalade").isValid(); }));

    showPane("What the agent sees");
    const int before = pictures;
    changeSeveralTimes();
    // One may have been under way.
    EXPECT_LE(pictures, before + 1);
}

TEST_F(Inspecting, PickFollowsThePointerAndItsClickReachesNoApplication) {
    Program& form = inspectForm();
    press("pick");
    movePointer(node("Options")->visible.centre());
    EXPECT_TRUE(soon([&] { return selectedText("elements") == "Button Options"; }));
    const ScreenRect options = node("Options")->visible;
    EXPECT_TRUE(soon([&] {
        const QPixmap beside = window->screen()->grabWindow(0, options.x - 3, options.centre().y, 1, 1);
        return beside.toImage().pixelColor(0, 0) == QColor(0xd926a9);
    }));
    movePointer(node("Apply")->visible.centre());
    finish({"xdotool", "click", "1"});
    EXPECT_TRUE(soon([&] { return !find<QAction>("pick").isChecked() && textOf("name") == "Apply"; }));

    movePointer(node("Delete")->visible.centre());
    finish({"xdotool", "click", "1"});
    ASSERT_TRUE(form.reaches("clicked", "Delete"));
    EXPECT_EQ(form.values("clicked"), QStringList{"Delete"});
}

TEST_F(Inspecting, TheFreezeKeyKeepsAnOpenMenu) {
    inspectForm();
    movePointer(node("Tools")->visible.centre());
    finish({"xdotool", "click", "1"});
    ASSERT_TRUE(
        soon([&] { return node("Statistics") != nullptr && !inspection().scene().view.popups.isEmpty(); }));
    movePointer(node("Statistics")->visible.centre());
    pressKeys("ctrl+shift+F9");
    ASSERT_TRUE(soon([&] { return find<QAction>("freeze").isChecked(); }));
    pressKeys("Escape");
    EXPECT_TRUE(soon([&] { return selectedText("text") == "Statistics"; }));
    EXPECT_EQ(selectedText("elements"), "MenuItem Statistics");

    press("freeze");
    EXPECT_TRUE(soon([&] { return node("Statistics") == nullptr; }));
}

} // namespace clawd::test
