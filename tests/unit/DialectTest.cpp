#include "core/backends/llm/Dialects.h"
#include "core/base/Files.h"
#include "tests/support/Checks.h"

namespace clawd::test {
namespace {

Completion chatOf(const QByteArrayList& choices) {
    Completion completion;
    for (const QByteArray& choice : choices)
        chatCompletionsDialect().read(*parseJsonObject(R"({"choices": [)" + choice + "]}", {}), completion);
    return completion;
}

TEST(ChatCompletions, ContentMayBeAListWithThinkingInIt) {
    const QByteArray content =
        R"({"content": [{"type": "thinking", "thinking": [{"type": "text", "text": "Hm"}]},
                                               {"type": "text", "text": "Hel"}]})";
    EXPECT_EQ(chatOf({R"({"message": )" + content + '}'}).message.text, "Hel");
    EXPECT_EQ(chatOf({R"({"delta": )" + content + '}', R"({"delta": {"content": "lo"}})"}).message.text,
              "Hello");
}

TEST(ChatCompletions, ARefusalMayComeInAStream) {
    const Completion completion = chatOf(
        {R"({"delta": {"content": null, "refusal": "No"}})", R"({"delta": {}, "finish_reason": "stop"})"});
    EXPECT_EQ(completion.end, Completion::End::Refused);
    EXPECT_EQ(completion.message.text, "No");
}

} // namespace
} // namespace clawd::test
