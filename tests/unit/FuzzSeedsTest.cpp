#include "tests/fuzz/Checks.h"
#include "tests/support/Checks.h"

namespace clawd::test {
namespace {

TEST(FuzzSeeds, EachPassesWholeAndCutShort) {
    for (const auto& [name, check] : fuzz::checks().toStdMap()) {
        const QByteArrayList seeds = fuzz::seedsOf(name);
        EXPECT_FALSE(seeds.isEmpty()) << name;
        for (const QByteArray& seed : seeds)
            for (qsizetype length = seed.size(); length >= 0; length -= 1 + seed.size() / 50)
                EXPECT_NO_THROW(check(seed.first(length))) << name << ": " << seed.first(length).toStdString();
    }
}

} // namespace
} // namespace clawd::test
