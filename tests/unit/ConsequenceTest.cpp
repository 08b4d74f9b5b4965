#include "recorder/capture/Commits.h"
#include "recorder/capture/FollowedValues.h"
#include "recorder/identity/Consequences.h"

#include <gtest/gtest.h>

using namespace clawd;

namespace {

DesktopObservation sightWith(QList<Node> nodes) {
    DesktopObservation sight;
    sight.view.window.id = 1;
    sight.windows.all << sight.view.window;
    nodes.prepend({.handle = "root", .role = Role::Window});
    for (int index = 0; index < nodes.size(); ++index) {
        Node& node = nodes[index];
        node.window = 1;
        node.bounds = node.visible = {0, 20 * index, 200, 20};
        node.parent = index == 0 ? -1 : 0;
        node.end = index == 0 ? int(nodes.size()) : index + 1;
    }
    sight.view.tree.nodes = nodes;
    return sight;
}

Consequence::Kind consequenceOfShowing(const QString& label) {
    return consequenceBetween(sightWith({}), sightWith({{.handle = "new", .role = Role::Text, .name = label}}),
                              {})
        .kind;
}

TEST(Consequence, TheAddressOfALinkUnderThePointerIsNone) {
    for (const char* address : {"shop.localhost:4110/article.html", "https://example.com", "example.com/a?b=c"})
        EXPECT_EQ(consequenceOfShowing(address), Consequence::Kind::None) << address;
    for (const char* label : {"Saved to example.com/files", "report.txt", "Input/Output"})
        EXPECT_EQ(consequenceOfShowing(label), Consequence::Kind::Shows) << label;
}

TEST(Consequence, ALabelThatOcrReadsDifferentlyHasNotAppeared) {
    const auto readByOcr = [](const QStringList& lines) {
        QList<Node> nodes;
        for (const QString& line : lines)
            nodes << Node{.handle = line, .role = Role::Button, .name = line};
        DesktopObservation sight = sightWith(nodes);
        sight.view.noTree = Error{ErrorCode::Unsupported, "It has no tree."};
        return sight;
    };
    const DesktopObservation before = readByOcr({"(2 Urgent’", "Ready"});
    const DesktopObservation saved = readByOcr({"Urgent", "Order 2 saved", "Thank you"});
    EXPECT_EQ(consequenceBetween(before, saved, {}).texts, (QStringList{"Order 2 saved", "Thank you"}));
    const Consequence recorded{Consequence::Kind::Shows, {"Urgent", "Thank you"}};
    EXPECT_EQ(checkConsequence(recorded, before, saved, {}).finding, ConsequenceCheck::Finding::Holds);
    EXPECT_NE(checkConsequence(recorded, before, readByOcr({"Urgent", "Only 50 left"}), {}).finding,
              ConsequenceCheck::Finding::Holds);
    EXPECT_EQ(
        consequenceBetween(readByOcr({"Martin chair"}), readByOcr({"artin chair", "Save", "Undo"}), {}).texts,
        (QStringList{"Save", "Undo"}));
}

TEST(Consequence, ARevealedPasswordHasNotChanged) {
    const Node plain{.handle = "field", .role = Role::Edit, .name = "Word", .value = "now"};
    Node earlier = plain;
    earlier.value = "then";
    EXPECT_EQ(consequenceBetween(sightWith({earlier}), sightWith({plain}), {}).kind, Consequence::Kind::Value);
    earlier.value.reset();
    earlier.states = State::Password;
    EXPECT_EQ(consequenceBetween(sightWith({earlier}), sightWith({plain}), {}).kind, Consequence::Kind::None);
}

TEST(Consequence, AFieldThatWasLeftEmptyCannotShowThatItsFormWasEmptied) {
    const auto findingFor = [](const QString& held) {
        const auto sight = sightWith({{.handle = "field", .role = Role::Edit, .name = "Memo", .value = held}});
        const auto filled =
            sightWith({{.handle = "field", .role = Role::Edit, .name = "Memo", .value = "Rent"}});
        const auto emptied = sightWith({{.handle = "field", .role = Role::Edit, .name = "Memo", .value = ""}});
        return checkConsequence(consequenceBetween(filled, emptied, {}), sight, sight, {}).finding;
    };
    EXPECT_EQ(findingFor(""), ConsequenceCheck::Finding::AsBefore);
    EXPECT_EQ(findingFor("Bread"), ConsequenceCheck::Finding::Absent);
}

TEST(Commits, AButtonAfterEnteredValuesIsOneWhateverFollowsIt) {
    using Kind = Consequence::Kind;
    const auto isMarked = [](const QString& label, Kind kind) {
        const Step button{
            .action = action::Click(), .target = Fingerprint{Role::Button, label}, .expect = {kind}};
        Recording recording{.steps = {{action::Fill()}, button, {action::Press()}}};
        markCommits(recording);
        return recording.steps[1].isCommit;
    };
    for (const Kind kind : {Kind::None, Kind::Value, Kind::Opens, Kind::Shows})
        EXPECT_TRUE(isMarked("Add", kind)) << int(kind);
    EXPECT_FALSE(isMarked("Add", Kind::Menu));
    for (const char* label : {"Cancel", "Next", "Options…", "Browse"})
        EXPECT_FALSE(isMarked(label, Kind::Opens)) << label;
}

TEST(FollowedValues, AnOfferToCreateWhatWasTypedIsNoResult) {
    Recording recording{
        .parameters = {{"name", "Ann"}},
        .steps = {{.action = action::Fill{Template::ofName("name")}},
                  {.action = action::Click(), .target = Fingerprint{Role::ListItem, "Ann Lee"}}}};
    recording.numberSteps();
    followTypedTexts(recording, {{recording.steps[0].id, {1}}, {recording.steps[1].id, {2}}});
    ASSERT_TRUE(recording.steps[1].query);
    const auto result = Pattern::compile(recording.steps[1].query->matching.source().replace("{name}", "Bob"));
    ASSERT_TRUE(result);
    EXPECT_TRUE(*result->search("Bob Ray"));
    for (const char* offer : {"Create \"Bob\"", "„Bob“ anlegen", "Ajouter «Bob»"})
        EXPECT_FALSE(*result->search(offer)) << offer;
}

TEST(FollowedValues, ARowsButtonFollowsAReferenceButNotAQuantity) {
    for (const auto& [typed, follows] : {std::pair("1042", true), {"12", false}}) {
        Recording recording{
            .parameters = {{"order", typed}},
            .steps = {{.action = action::Fill{Template::ofName("order")}},
                      {.action = action::Click(), .target = Fingerprint{.role = Role::Button, .row = typed}}}};
        recording.numberSteps();
        followTypedTexts(recording, {});
        EXPECT_EQ(recording.steps[1].query.has_value(), follows) << typed;
    }
}

TEST(SideEffects, NameTheTypedValuesThatWereListedOrKept) {
    const Step save{.action = action::Click(), .target = Fingerprint{Role::Button}};
    const ShownContent before{.view = "1", .values = {"Grace", "12.5", "Ada"}, .items = {"Ada"}};
    const ShownContent after{.view = "1", .values = {"", "12.50", "Ada", "Grace"}, .items = {"Ada", "Grace"}};
    const SideEffects effects = sideEffectsBetween(save, before, after, {{"name", "Grace"}, {"sum", "12.5"}});
    EXPECT_EQ(effects.listed, QStringList{"{name}"});
    EXPECT_EQ(effects.kept, QStringList{"{sum}"});
    EXPECT_TRUE(checkSideEffects(effects, before, after, {{"name", "grace"}}).holds);
    EXPECT_FALSE(checkSideEffects(effects, before, after, {{"name", "Ada"}}).holds);
}

TEST(SideEffects, ADropMustChangeTheListAsItDidThen) {
    const Step drop{.action = action::Drag{.dropTarget = Fingerprint{Role::DataItem, "Archive"}},
                    .window = 1,
                    .target = Fingerprint{Role::DataItem, "b.txt"}};
    EXPECT_TRUE(drop.lacksEvidence(true));
    const ShownContent before{.view = "1", .items = {"Archive", "b.txt"}};
    const SideEffects effects = sideEffectsBetween(drop, before, {.view = "1", .items = {"Archive"}}, {});
    EXPECT_FALSE(checkSideEffects(effects, before, before, {}).holds);
}

TEST(SideEffects, AClockIsNone) {
    const Step save{.action = action::Click(), .target = Fingerprint{Role::Button}};
    const auto at = [](const QString& time) { return ShownContent{"1", "", {time}, {time}}; };
    EXPECT_FALSE(sideEffectsBetween(save, at("It is 9:41"), at("It is 9:42"), {}).isEvidence());
}

} // namespace
