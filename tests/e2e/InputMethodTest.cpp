#include "tests/support/InputMethod.h"

namespace clawd::test {
namespace {

class InputMethods : public testing::TestWithParam<std::tuple<const char*, const char*>> {};

TEST_P(InputMethods, TypingIsExactAndLeavesHangulOn) {
    const auto [method, toolkit] = GetParam();
    TestDesktop desktop;
    startInputMethod(desktop, method);
    Program& form = desktop.form(toolkit);
    ASSERT_TRUE(desktop.click("Full name").ok());
    switchToHangul(desktop, method);
    pressRawKeys(desktop, "gks ");
    ASSERT_TRUE(form.reaches("name", "한 "));

    const QString text = "Hello World, 한글 é hello";
    EXPECT_TRUE(desktop.call("smart_type", {{"target", "Full name"}, {"text", text}}).confirmed());
    EXPECT_TRUE(form.reaches("name", text));
    EXPECT_TRUE(desktop.press("k").ok());
    EXPECT_TRUE(form.reaches("name", text + 'k'));
    pressRawKeys(desktop, "rmf ");
    EXPECT_TRUE(form.reaches("name", text + "k글 "));
}

INSTANTIATE_TEST_SUITE_P(Each, InputMethods,
                         testing::Values(std::tuple("ibus", "gtk3"), std::tuple("ibus", "qt6"),
                                         std::tuple("ibus", "chromium"), std::tuple("fcitx", "gtk3")),
                         [](const auto& info) {
                             return std::string(std::get<0>(info.param)) + '_' + std::get<1>(info.param);
                         });

} // namespace
} // namespace clawd::test
