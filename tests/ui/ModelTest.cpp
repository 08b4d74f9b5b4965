#include "app/inspect/ActivityModel.h"
#include "app/inspect/CallLine.h"
#include "app/inspect/ElementModel.h"
#include "app/inspect/Preferences.h"
#include "app/inspect/TextModel.h"
#include "core/base/Files.h"
#include "tests/support/Program.h"

#include <QAbstractItemModelTester>

#include <numeric>
#include <random>

namespace clawd::test {
namespace {

constexpr auto abortOnFault = QAbstractItemModelTester::FailureReportingMode::Fatal;

// Some of 30 elements, in a random order and nesting.
Snapshot randomTree(std::mt19937& random) {
    QList<int> numbers(30);
    std::iota(numbers.begin(), numbers.end(), 0);
    if (random() % 3 == 0)
        std::ranges::shuffle(numbers, random);
    Snapshot tree;
    QList<int> path;
    for (const int number : numbers) {
        if (random() % 5 == 0)
            continue;
        path.resize(std::min<qsizetype>(path.size(), number % 4 + (random() % 10 == 0 ? 1 : 0)));
        tree.nodes << Node{.handle = QString::number(number),
                           .role = number % 2 ? Role::Button : Role::Group,
                           .name = QString("n%1 v%2").arg(number).arg(random() % 2),
                           .parent = path.isEmpty() ? -1 : path.last()};
        path << int(tree.nodes.size() - 1);
        for (const int outer : std::as_const(path))
            tree.nodes[outer].end = int(tree.nodes.size());
    }
    return tree;
}

void listRows(const ElementModel& model, const QModelIndex& parent, QStringList& rows) {
    for (int row = 0; row < model.rowCount(parent); ++row) {
        const QModelIndex index = model.index(row, 0, parent);
        rows << model.nodeOf(index)->name + " in " + (parent.isValid() ? model.nodeOf(parent)->name : "");
        EXPECT_EQ(model.indexOf(model.nodeOf(index)->handle), index);
        listRows(model, index, rows);
    }
}

} // namespace

TEST(Models, ElementsFollowAnyChange) {
    ElementModel model;
    ElementFilter filter(model);
    const QAbstractItemModelTester modelTester(&model, abortOnFault);
    const QAbstractItemModelTester filterTester(&filter, abortOnFault);
    std::mt19937 random(4);
    for (int round = 0; round < 60; ++round) {
        const Snapshot tree = randomTree(random);
        if (round % 10 == 0)
            filter.narrow(round % 20 ? "v1" : "", round % 30 == 0);
        model.show(tree);
        QStringList wanted;
        for (const Node& node : tree.nodes)
            wanted << node.name + " in " + (node.parent < 0 ? "" : tree.nodes[node.parent].name);
        QStringList rows;
        listRows(model, {}, rows);
        ASSERT_EQ(rows, wanted);
        for (const Node* match : tree.all([&](const Node& node) { return filter.matches(node); }))
            ASSERT_TRUE(filter.mapFromSource(model.indexOf(match->handle)).isValid()) << match->name;
    }
}

TEST(Models, AGridIsListedFromItsTopWhateverOrderItsToolkitGives) {
    ElementModel model;
    model.show({{{.handle = "grid", .end = 4},
                 {.handle = "last", .bounds = {0, 30, 50, 20}, .parent = 0, .end = 2},
                 {.handle = "field", .bounds = {60, 0, 50, 20}, .parent = 0, .end = 3},
                 {.handle = "label", .bounds = {0, 2, 50, 16}, .parent = 0, .end = 4}}});
    EXPECT_EQ(model.indexOf("label").row(), 0);
    EXPECT_EQ(model.indexOf("last").row(), 2);
}

TEST(Models, AnElementKeepsItsIndexWhileOthersComeAndGo) {
    ElementModel model;
    model.show({{{.handle = "a"}, {.handle = "b"}, {.handle = "c"}}});
    const QPersistentModelIndex kept = model.indexOf("c");
    model.show({{{.handle = "x"}, {.handle = "y"}, {.handle = "b"}, {.handle = "c", .name = "New"}}});
    EXPECT_EQ(kept.row(), 3);
    EXPECT_EQ(kept.data().toString(), "Custom New");
}

TEST(Models, TextIsSearchedAndMarked) {
    TextModel model;
    const QAbstractItemModelTester tester(&model, abortOnFault);
    const QList<OcrLine> lines{
        {.text = "Save", .confidence = 0.9}, {.text = "Saved", .onlyInPixels = true}, {.text = "Open"}};
    model.show(lines, "sav", false);
    EXPECT_EQ(model.rowCount(), 2);
    EXPECT_EQ(model.index(0, TextModel::ConfidenceColumn).data().toString(), "90%");
    model.show(lines, "", true);
    EXPECT_EQ(model.lineOf(0), 1);
    EXPECT_EQ(model.rowOf(0), -1);
}

TEST(Models, TextIsNoLongerMissingOnceTheTreeHasHadIt) {
    const auto sceneAt = [](int x, const QString& label) {
        const ScreenRect place{x, 0, 50, 50};
        const Snapshot tree{{Node{}, Node{.name = label, .bounds = place, .visible = place, .parent = 0}}};
        return Scene{.view = {.window = {.id = 1, .bounds = place}, .tree = tree}};
    };
    const TextWord word{"Waiting", {10, 10, 30, 10}};
    Inspection inspection;
    inspection.restart(sceneAt(0, ""));
    inspection.setReading({{OcrLine{{{word}}, word.text, word.bounds, 1, true}}, true});
    for (const auto& [label, isMissing] : {std::pair("Other", true), {"Waiting", false}, {"Done", false}}) {
        inspection.setScene(sceneAt(300, label));
        EXPECT_EQ(inspection.reading().lines.first().onlyInPixels, isMissing) << label;
    }
}

TEST(Models, APictureFollowsItsWindow) {
    const auto sceneAt = [](int x) { return Scene{.view = {Window{.id = 1, .bounds = {x, 0, 50, 50}}}}; };
    Inspection inspection;
    inspection.restart(sceneAt(300));
    inspection.setPicture({.frame = {.origin = {90, 0}}, .window = ScreenRect{100, 0, 50, 50}});
    EXPECT_EQ(inspection.picture().frame.origin.x, 290);
    inspection.setScene(sceneAt(20));
    EXPECT_EQ(inspection.picture().frame.origin.x, 10);
}

TEST(Models, ActivityStaysWithinItsBounds) {
    ActivityModel model;
    auto tester = std::make_unique<QAbstractItemModelTester>(&model, abortOnFault);
    const auto observation = std::make_shared<TargetObservation>(
        TargetObservation{.before = {QImage(1920, 1080, QImage::Format_RGB32)}});
    for (quint64 id = 1; id <= ActivityModel::mostRows + 5; ++id) {
        // The tester reads every row after each change, so it sits out the long middle.
        if (id == 30)
            tester.reset();
        if (id == ActivityModel::mostRows)
            tester = std::make_unique<QAbstractItemModelTester>(&model, abortOnFault);
        model.take({id, {{"tool", "smart_click"}}});
        model.take({id, {{"tool", "smart_click"}, {"result", "ok"}}, true, ToolReply("Clicked"), observation});
        ASSERT_LE(model.bytesHeld(), ActivityModel::budget);
    }
    EXPECT_EQ(model.rowCount(), ActivityModel::mostRows);
    EXPECT_FALSE(model.recordAt(0).observation);
    EXPECT_TRUE(model.recordAt(model.rowCount() - 1).observation);
    tester.reset();
    model.forgetContent();
    EXPECT_EQ(model.bytesHeld(), 0);
}

TEST(CallLines, AShellGivesBackEveryCharacter) {
    for (const QString& text : QStringList{"plain", "", "it's \"$(id)\" `id` \\ !! %1 *", "-x\n\t\x1b[2J'\\!7",
                                           "é 保存 \U0001F642\u202e"}) {
        const ToolCall call{"smart_type", {{"text", text}}};
        const QString lines = asCallLine(call, {}) + "; " + asCurlLine(call, 1);
        EXPECT_FALSE(lines.contains(QRegularExpression("[\\p{Cc}\\p{Cf}]"))) << lines;
        Program shell({"bash", "-c",
                       R"(clawdcursor() { printf '%s\0' "${@: -1}" | grep -zv '^token$'; }
                                        curl() { printf %s "${@: -1}"; }; )" +
                           lines},
                      QProcessEnvironment::systemEnvironment());
        ASSERT_EQ(shell.exitCode(), 0) << shell.errors();
        const QByteArrayList words = shell.bytes().split('\0');
        EXPECT_EQ(QString::fromUtf8(words.first()), "text=" + text);
        EXPECT_EQ(parseJsonObject(words.last(), {}).valueOr({}), call.arguments);
    }
}

TEST(PreferencesFile, RefusesBadValuesByName) {
    for (const QJsonObject& json : QList<QJsonObject>{{{"port", 70000}},
                                                      {{"port", "x"}},
                                                      {{"theme", "pink"}},
                                                      {{"approvals", true}},
                                                      {{"freezeKey", "ctrl"}}}) {
        const auto read = Preferences::fromJson(json);
        ASSERT_FALSE(read);
        EXPECT_TRUE(holds(read.error().message, json.begin().key()));
    }
}

} // namespace clawd::test
