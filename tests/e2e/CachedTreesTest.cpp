#include "core/backends/atspi/AtspiTrees.h"
#include "core/backends/session/WindowSystem.h"
#include "core/base/Text.h"
#include "core/model/Tables.h"
#include "tests/support/TestDesktop.h"

#include <QRandomGenerator>

namespace clawd::test {
namespace {

QStringList linesOf(const Snapshot& tree) {
    QStringList lines;
    for (const Node& node : tree.nodes)
        lines << QString("%1 in %2 = %3 (%4) at %5,%6 %7x%8")
                     .arg(node.label(), QString::number(node.parent), node.value.value_or(""),
                          stateNames(node.states).join(' '))
                     .arg(node.bounds.x)
                     .arg(node.bounds.y)
                     .arg(node.bounds.width)
                     .arg(node.bounds.height);
    return lines;
}

// Clicks, scrolls and presses keys at random, as a person would, so that the cache is told of no input. After
// each, a read with the cache must come to agree with a whole one, sooner than the cache would expire.
void expectCacheToFollow(TestDesktop& desktop, const Snapshot::Filter& mayClick, const QStringList& keys) {
    AtspiTrees uncached(desktop.environment.value("DBUS_SESSION_BUS_ADDRESS"), [] { return QString(); });
    const WindowSystem::Ports ports = desktop.system().ports();
    const auto readBy = [&](TreeReader& trees) {
        const WindowList windows = ports.windows.windows().valueOr({});
        const Window* window = windows.active();
        return window ? trees.read(*window, windows.popupsOf(*window), TreeScope::AsDrawn, {}).valueOr({})
                      : Snapshot();
    };
    const int rounds = std::max(25, qEnvironmentVariableIntValue("CLAWD_ROUNDS"));
    QRandomGenerator random(qEnvironmentVariableIntValue("CLAWD_SEED"));
    QStringList history;
    for (int round = 0; round < rounds; ++round) {
        Snapshot cached;
        QStringList whole;
        const auto agrees = [&] {
            cached = readBy(ports.trees);
            whole = linesOf(readBy(uncached));
            return !whole.isEmpty() && linesOf(cached) == whole;
        };
        if (!eventually(agrees, 15s))
            FAIL() << "After " << history.join("; ").toStdString() << "\nthe cache lacks "
                   << textsNotIn(whole, linesOf(cached)).mid(0, 8).join('\n').toStdString() << "\nand has "
                   << textsNotIn(linesOf(cached), whole).mid(0, 8).join('\n').toStdString();

        const auto targets =
            cached.all([&](const Node& node) { return !node.visible.isEmpty() && mayClick(node); });
        QStringList input{"key", keys[random.bounded(int(keys.size()))]};
        if (const int kind = random.bounded(8); kind < 5 && !targets.isEmpty()) {
            const ScreenPoint point = targets[random.bounded(int(targets.size()))]->visible.centre();
            const QString wheel = random.bounded(3) == 0 ? "4" : "5";
            input = {"mousemove", QString::number(point.x), QString::number(point.y), "click",
                     kind == 0 ? wheel : "1"};
        }
        desktop.run(QStringList{"xdotool"} + input);
        history << input.join(' ');
    }
}

TEST(CachedTrees, FollowASheet) {
    TestDesktop desktop({.size = {1280, 800}});
    desktop.installOfficeWithoutTips();
    ASSERT_TRUE(desktop.call("open_app", {{"name", "LibreOffice Calc"}}).confirmed());
    ASSERT_TRUE(desktop.call("wait_for", {{"target", "A1"}, {"timeout", 60'000}}).ok());
    ASSERT_TRUE(desktop.type("=SUM(B1:Z200)\n").ok());
    expectCacheToFollow(desktop, isSheetCell,
                        {"7", "3", "Return", "Down", "Next", "ctrl+z", "ctrl+Home", "ctrl+b"});
}

// Its rows look alike, and some changes are not drawn while others are not announced.
TEST(CachedTrees, FollowALongPage) {
    TestDesktop desktop({.size = {1280, 800}});
    desktop.write("page.html", R"(<!doctype html><title>Rows</title><style>p { margin: 0; height: 40px }</style>
        <body><script>
        const acts = {
          Copy: (row) => row.before(newRow()),
          Drop: (row) => row.remove(),
          Name: (row) => row.firstChild.setAttribute("aria-label", `Field ${++serial}`),
          Fill: (row) => (row.previousSibling?.firstChild ?? {}).value = ++serial,
          Note: () => (note.style.top = note.style.top == "300px" ? "-200px" : "300px"),
        };
        let serial = 0;
        function newRow() {
          const row = document.createElement("p");
          row.append(document.createElement("input"));
          for (const [textContent, act] of Object.entries(acts))
            row.append(Object.assign(document.createElement("button"), { textContent, onclick: () => act(row) }));
          return row;
        }
        document.body.append(...Array.from({ length: 400 }, newRow));
        const note = Object.assign(document.createElement("p"), { textContent: "A note" });
        note.style = "position: fixed; top: -200px; left: 600px";
        document.body.children[200].after(note);
        </script>)");
    desktop.openInBrowser("page.html");
    ASSERT_TRUE(eventually([&] { return desktop.call("read_screen").text().contains("\"Copy\""); }, 60s));
    const QStringList names{"Copy", "Drop", "Name", "Fill", "Note"};
    expectCacheToFollow(desktop, [&](const Node& node) { return names.contains(node.name); },
                        {"Tab", "Down", "x"});
}

TEST(CachedTrees, FollowEveryKindOfControl) {
    for (const char* toolkit : {"gtk3", "gtk4", "qt6"}) {
        SCOPED_TRACE(toolkit);
        TestDesktop desktop({.size = {1280, 800}});
        desktop.fixture({"form/controls.py", toolkit});
        const auto isControl = [](const Node& node) {
            return isInteractive(node.role) && node.role != Role::Button;
        };
        expectCacheToFollow(desktop, isControl, {"Tab", "Down", "Escape", "1", "Right"});
    }
}

} // namespace
} // namespace clawd::test
