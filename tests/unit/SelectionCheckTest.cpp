#include "recorder/replay/SelectionCheck.h"

#include <gtest/gtest.h>

namespace clawd::test {
namespace {

Snapshot roomsWithSelected(const QString& selected) {
    Snapshot tree;
    tree.nodes << Node{.handle = "rooms", .role = Role::List, .end = 3};
    for (const QString name : {"Room A", "Room B"})
        tree.nodes << Node{.handle = name,
                           .role = Role::ListItem,
                           .name = name,
                           .states = name == selected ? States(State::Selected) : States(),
                           .parent = 0,
                           .end = int(tree.nodes.size()) + 1};
    tree.nodes << Node{
        .handle = "remark", .role = Role::Edit, .states = State::Editable | State::Multiline, .end = 4};
    return tree;
}

Step clickOnA(Role role) {
    return {.action = action::Click(), .window = 1, .target = Fingerprint{.role = role}};
}

TEST(SelectionCheck, LastsThroughAClickIntoAFieldOfTheForm) {
    const ParameterValues values;
    SelectionCheck check(values);
    const Snapshot tree = roomsWithSelected("Room B");
    check.noteDone(clickOnA(Role::ListItem), tree.withHandle("Room B"), tree);
    check.noteDone(clickOnA(Role::Edit), tree.withHandle("remark"), tree);
    EXPECT_TRUE(check.checkBefore(clickOnA(Role::Button), tree));
    EXPECT_FALSE(check.checkBefore(clickOnA(Role::Button), roomsWithSelected("Room A")));
}

} // namespace
} // namespace clawd::test
