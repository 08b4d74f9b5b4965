#include "recorder/identity/ElementRecognition.h"
#include "recorder/identity/ElementDescription.h"
#include "recorder/identity/NameSimilarity.h"
#include "tests/support/Checks.h"

#include <QRandomGenerator>

namespace clawd::test {

namespace {

// A row for each subject, each with the same two buttons.
View listOf(const QStringList& subjects) {
    View view;
    view.window = {.id = 1, .bounds = {0, 0, 600, 900}};
    const auto add = [&](Role role, const QString& name, const QString& handle, ScreenRect bounds) {
        QList<Node>& nodes = view.tree.nodes;
        nodes << Node{.handle = handle,
                      .role = role,
                      .name = name,
                      .bounds = bounds,
                      .visible = bounds,
                      .window = 1,
                      .parent = nodes.isEmpty() ? -1 : 0,
                      .end = int(nodes.size()) + 1};
        nodes.first().end = int(nodes.size());
    };
    add(Role::Window, "Basket", "root", view.window.bounds);
    for (int row = 0; row < subjects.size(); ++row) {
        add(Role::Text, subjects[row], subjects[row], {10, 40 * row, 150, 30});
        add(Role::Button, "Add", "add " + subjects[row], {200, 40 * row, 80, 30});
        add(Role::Button, "Remove", "remove " + subjects[row], {300, 40 * row, 80, 30});
    }
    return view;
}

} // namespace

TEST(ElementRecognition, AButtonIsFoundInItsOwnRowOrNotAtAll) {
    QRandomGenerator random(11);
    QStringList subjects{"Apples", "Pears", "Plums", "Red plums", "Order 17", "Order 18", "Figs", "Limes"};
    int absent = 0;
    for (int round = 0; round < 300; ++round) {
        std::ranges::shuffle(subjects, random);
        const View then = listOf(subjects.first(random.bounded(2, 8)));
        const QString handle = "remove " + subjects[random.bounded(2)];
        const Fingerprint print = describeElement(then, *then.tree.withHandle(handle), {}).fingerprint;

        std::ranges::shuffle(subjects, random);
        const View now = listOf(subjects.first(random.bounded(1, 9)));
        const auto known = recognize(print, now);
        ASSERT_EQ(known && !known->isGuess ? known->node : nullptr, now.tree.withHandle(handle))
            << handle << " among " << subjects.join(", ");
        absent += known ? 0 : 1;
    }
    EXPECT_GT(absent, 50);
}

TEST(ElementRecognition, ATabThatAnEarlierVersionCalledTabIsFoundUnderItsLabel) {
    const auto tabsWith = [](bool hasLabels) {
        View view = listOf({"Options"});
        for (Node& node : view.tree.nodes) {
            if (node.role != Role::Button)
                continue;
            node.role = Role::TabItem;
            node.name = hasLabels ? node.name : "Tab";
            node.hasNewName = hasLabels;
        }
        return view;
    };
    const View then = tabsWith(false);
    const View now = tabsWith(true);
    const auto known =
        recognize(describeElement(then, *then.tree.withHandle("remove Options"), {}).fingerprint, now);
    ASSERT_TRUE(known);
    EXPECT_EQ(known->node, now.tree.withHandle("remove Options"));
    EXPECT_FALSE(known->isGuess);
}

TEST(ElementRecognition, ACellWithTheSameContentInAnotherRowIsNotActedOn) {
    const auto tableWith = [](const QString& holder) {
        View view = listOf({"Bob", "Cy"});
        for (Node& node : view.tree.nodes)
            node.role = node.parent < 0 ? node.role : Role::DataItem;
        for (Node& node : view.tree.nodes)
            node.name = node.handle == "add " + holder ? "40" : node.handle;
        return view;
    };
    const View then = tableWith("Bob");
    const Fingerprint print = describeElement(then, *then.tree.withHandle("add Bob"), {}).fingerprint;
    EXPECT_FALSE(recognize(print, then).valueOr({.isGuess = true}).isGuess);
    EXPECT_TRUE(recognize(print, tableWith("Cy")).valueOr({.isGuess = true}).isGuess);
}

TEST(ElementRecognition, DataIsNeverReworded) {
    EXPECT_FALSE(isRewording("report.txt", "report.txt.bak", false));
    EXPECT_FALSE(isRewording("report.txt", "reports.txt", false));
    EXPECT_FALSE(isRewording("bob@example.org", "bob@example.org.uk", false));
    const Fingerprint byOcr{.name = "Reports", .locators = {LocatorKind::Text}};
    const View longer = listOf({"Reports final"});
    const View misread = listOf({"Rep0rts"});
    EXPECT_FALSE(recognize(byOcr, longer));
    EXPECT_TRUE(recognize(byOcr, misread));
}

TEST(ElementRecognition, TheSameButtonOnAnotherSiteIsNotActedOn) {
    View view = listOf({"Apples", "Pears"});
    view.tree.nodes.first().role = Role::Document;
    view.tree.site = "shop.example:8080";
    const Fingerprint print = describeElement(view, *view.tree.withHandle("add Pears"), {}).fingerprint;
    EXPECT_TRUE(recognize(print, view));
    for (const char* site : {"shop.example", "shop.example:8081", "bank.example:8080", ""}) {
        view.tree.site = site;
        EXPECT_FALSE(recognize(print, view)) << site;
    }
}

TEST(ElementRecognition, ARewordingNeverMeansAnotherCommand) {
    using Pair = std::pair<const char*, const char*>;
    for (const auto& [then, now] : {Pair("Save draft", "Save this draft"), Pair("Inbox (3)", "Inbox (12)"),
                                    Pair("Favourites", "Favorites"), Pair("Apply", "Apply changes")})
        EXPECT_TRUE(isRewording(then, now, false)) << then;
    for (const auto& [then, now] :
         {Pair("Save", "Save As"), Pair("Save", "Don't Save"), Pair("Delete", "Delete all"),
          Pair("Reply", "Reply all"), Pair("Subscribe", "Unsubscribe"), Pair("Zoom in", "Zoom out"),
          Pair("Page 2", "Page 3"), Pair("Save", "Save and close"), Pair("Import", "Export"),
          Pair("Work phone", "Home phone"), Pair("Billing address", "Shipping address"),
          Pair("Password", "Confirm password")})
        for (const bool isField : {false, true})
            EXPECT_FALSE(isRewording(then, now, isField) || isRewording(now, then, isField))
                << then << ", " << now;
}

} // namespace clawd::test
