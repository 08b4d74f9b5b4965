#include "core/locate/LayoutTracker.h"

#include <gtest/gtest.h>

namespace clawd::test {

TEST(LayoutTracker, OnlyWhatCanMoveThingsStartsTheWaitAnew) {
    Snapshot tree{{Node{.name = "Save", .states = State::Disabled, .bounds = {0, 0, 80, 30}}}};
    LayoutTracker layouts;
    Clock::time_point now;
    const auto mustWait = [&] {
        now += 1s;
        return layouts.settles(1, tree, now) > now;
    };
    EXPECT_TRUE(mustWait());
    EXPECT_FALSE(mustWait());
    tree.nodes[0].value = "typed";
    EXPECT_FALSE(mustWait());
    tree.nodes[0].states = {};
    EXPECT_TRUE(mustWait());
    tree.nodes[0].name = "Save all";
    EXPECT_TRUE(mustWait());
    tree.nodes << Node();
    EXPECT_TRUE(mustWait());
    EXPECT_FALSE(mustWait());
}

} // namespace clawd::test
