#include "core/base/Context.h"

#include <gtest/gtest.h>

namespace clawd::test {

TEST(Waiting, ATryThatOutlastsTheTimeoutIsNotTheLast) {
    const Context context;
    const auto due = Clock::now() + 20ms;
    const auto isDueSeenSlowly = [&] {
        const bool isDue = Clock::now() >= due;
        EXPECT_TRUE(context.pause(40ms));
        return isDue;
    };
    EXPECT_TRUE(context.waitUntil(isDueSeenSlowly, 20ms).valueOr(false));
}

TEST(Waiting, WithNoTimeThereIsOneTry) {
    int tries = 0;
    EXPECT_FALSE(Context().waitUntil([&] { return ++tries > 1; }, 0ms).valueOr(true));
    EXPECT_EQ(tries, 1);
}

} // namespace clawd::test
