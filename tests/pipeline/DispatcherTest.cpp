#include "FakeHost.h"

#include <future>
#include <latch>
#include <random>

namespace clawd::test {
namespace {

class Dispatching : public FakeHost {
protected:
    static Result<ToolReply> waitForEver(const Arguments& /*arguments*/, const Context& context) {
        while (true)
            TRY(context.waitUntil([] { return false; }, 1h, 1s));
    }
};

TEST_F(Dispatching, ACallThatWouldNeverReturnEndsAtItsDeadlineAndFreesTheLease) {
    registry.add({.name = "endless", .kind = ToolSpec::Kind::Acts, .run = waitForEver});
    EXPECT_TRUE(failsWith(call("endless"), ErrorCode::Timeout));
    EXPECT_EQ(clock.elapsed(), actionTimeLimit());
    EXPECT_FALSE(gate.lease().isHeld());
}

TEST_F(Dispatching, TheLongestWaitThatACallerCanAskForFitsInItsDeadline) {
    FakeWindow& window = desktop.open("shop", "Orders");
    window.addLabel("Loading");
    clock.after(295s, [&] { window.addButton("Go"); });
    desktop.onRead = [this] { clock.advance(1s); };
    EXPECT_FALSE(call("smart_click", {{"target", "Go"}, {"timeout", 300'000}}).failure);
    EXPECT_EQ(desktop.received, QStringList{"click Go"});
}

TEST_F(Dispatching, TypingManyCellsInASlowApplicationFitsInItsDeadline) {
    FakeWindow& window = desktop.open("sheet", "Sheet");
    window.focus(window.addField("Cell"));
    desktop.onRead = [this] { clock.advance(1s); };
    EXPECT_FALSE(call("type_text", {{"text", QString("a\t").repeated(100)}}).failure);
    EXPECT_EQ(desktop.received.size(), 200);
    EXPECT_GT(clock.elapsed(), actionTimeLimit());
}

TEST_F(Dispatching, EachStepOfABatchHasADeadlineOfItsOwn) {
    registry.add({.name = "endless", .run = waitForEver});
    const QJsonObject wait{{"tool", "wait"}, {"args", QJsonObject{{"seconds", 30}}}};
    QJsonArray steps;
    for (int step = 0; step < 10; ++step)
        steps << wait;
    const ToolReply reply = call("batch", {{"steps", steps << QJsonObject{{"tool", "endless"}} << wait}});
    EXPECT_TRUE(holds(reply.text, "Batch stopped at step 11 of 12"));
    EXPECT_EQ(clock.elapsed(), 300s + actionTimeLimit());
}

TEST_F(Dispatching, NoNestingOfDeadlinesOutlivesTheShortest) {
    std::mt19937 random(17);
    for (int round = 0; round < 200; ++round) {
        Context context;
        Millis shortestEnd = Millis::max();
        for (int depth = 0; depth <= round % 4; ++depth) {
            const Millis limit(500 + random() % 10'000);
            context = context.within(limit);
            shortestEnd = std::min(shortestEnd, clock.elapsed() + limit);
            clock.advance(Millis(random() % 100));
        }
        const Millis excluded(random() % 20'000);
        context.excludeFromDeadline([&](const Context& waiting) { EXPECT_TRUE(waiting.pause(excluded)); });
        EXPECT_EQ(context.pause(1h).error().code, ErrorCode::Timeout);
        EXPECT_EQ(clock.elapsed(), shortestEnd + excluded);
    }
}

TEST_F(Dispatching, WithoutConsentNothingIsReadAndDuringAPauseNothingActs) {
    desktop.open("shop", "Orders").addButton("Go");
    require(permission.setPaused(true), "pausing");
    EXPECT_TRUE(holds(call("read_screen").text, "Go"));
    EXPECT_TRUE(failsWith(click("Go"), ErrorCode::Stopped));
    require(Permission::setConsent(false), "revoking");
    EXPECT_TRUE(failsWith(call("read_screen"), ErrorCode::NoConsent));
    EXPECT_EQ(desktop.received, QStringList());
}

TEST_F(Dispatching, ACallWaitsItsTurnForTheLease) {
    desktop.open("shop", "Orders").addButton("Go");
    auto hold = *gate.lease().acquire({{"other", "another caller"}, 1});
    clock.after(4s, [&] {
        EXPECT_EQ(desktop.received, QStringList());
        hold.reset();
    });
    EXPECT_FALSE(click("Go").failure);
    EXPECT_EQ(desktop.received, QStringList{"click Go"});
}

TEST_F(Dispatching, ABatchWithABadLastStepRunsNoStep) {
    desktop.open("shop", "Orders").addButton("Go");
    const QJsonArray steps{QJsonObject{{"tool", "smart_click"}, {"args", QJsonObject{{"target", "Go"}}}},
                           QJsonObject{{"tool", "key_press"}, {"args", QJsonObject{{"key", "no such key"}}}}};
    EXPECT_TRUE(failsWith(call("batch", {{"steps", steps}}), ErrorCode::InvalidArgument));
    EXPECT_EQ(desktop.received, QStringList());
}

TEST_F(Dispatching, StopAllEndsEveryJobAndOneTooManyIsRefused) {
    std::latch running(Dispatcher::mostJobs);
    std::latch mayGoOn(1);
    const auto work = [&](const Arguments& arguments, const Context& context) {
        running.count_down();
        mayGoOn.wait();
        return waitForEver(arguments, context);
    };
    registry.add({.name = "held", .run = work});
    std::vector<std::promise<ToolReply>> replies(Dispatcher::mostJobs + 1);
    for (auto& reply : replies)
        dispatcher.submit({caller, "held"}, [&reply](const ToolReply& given) { reply.set_value(given); });
    running.wait();
    dispatcher.stopAll();
    mayGoOn.count_down();
    dispatcher.drain();

    for (auto& reply : replies)
        EXPECT_TRUE(failsWith(reply.get_future().get(),
                              &reply == &replies.back() ? ErrorCode::Busy : ErrorCode::Stopped));
}

} // namespace

} // namespace clawd::test
