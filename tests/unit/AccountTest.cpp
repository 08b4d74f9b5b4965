#include "core/backends/llm/Account.h"
#include "core/base/Files.h"
#include "tests/support/Checks.h"

#include <QTemporaryDir>

namespace clawd::test {

namespace {

struct EmptyKeyring : SecretStore {
    Result<QString> read(const QString&, const Context&) override { return Error{ErrorCode::NotFound}; }
    Status write(const QString&, const QString&, const Context&) override { return {}; }
    Status remove(const QString&, const Context&) override { return {}; }
};

// Only chooses; nothing is sent anywhere.
QString chosen(const QStringList& variables, const ModelChoice& flags = {}, const ModelChoice& settings = {}) {
    QProcessEnvironment environment;
    for (const QString& variable : variables)
        environment.insert(variable.section('=', 0, 0), variable.section('=', 1));
    EmptyKeyring keyring;
    const auto account = chooseAccount({flags, settings, environment, keyring}, {});
    return account ? QStringList{account->baseUrl, account->key, account->visionModel}.join(' ').trimmed()
                   : wireName(account.error().code);
}

} // namespace

TEST(Accounts, AKeyGoesOnlyToItsOwnProvider) {
    const QString own = "https://own.example/v1";
    EXPECT_EQ(chosen({}), "http://127.0.0.1:11434/v1");
    EXPECT_EQ(chosen({"MOONSHOT_API_KEY=k"}), "https://api.moonshot.ai/v1 k");
    EXPECT_EQ(chosen({"AI_API_KEY=sk-ant-k"}), "https://api.anthropic.com/v1 sk-ant-k");
    EXPECT_EQ(chosen({"AI_API_KEY=AQ.k"}), "https://generativelanguage.googleapis.com/v1beta/openai AQ.k");
    EXPECT_EQ(chosen({"AI_API_KEY=sk-" + QString(70, 'k')}), "ambiguous");
    EXPECT_EQ(chosen({"AI_API_KEY=sk-k"}, {"DeepSeek"}), "https://api.deepseek.com/v1 sk-k");
    EXPECT_EQ(chosen({"AI_API_KEY=sk-ant-k"}, {"deepseek"}), "unsupported");
    EXPECT_EQ(chosen({"OPENAI_API_KEY=k"}, {"groq"}), "unsupported");
    EXPECT_EQ(chosen({"OPENAI_API_KEY=k"}, {.baseUrl = own}), own);
    EXPECT_EQ(chosen({"OPENAI_API_KEY=k", "AI_BASE_URL=" + own}), own);
    EXPECT_EQ(chosen({"OPENAI_API_KEY=k", "AI_API_KEY=g"}, {}, {"openai", own}), own);
    EXPECT_EQ(chosen({"OPENAI_API_KEY=k", "OPENAI_BASE_URL=" + own + '/'}), own + " k");
    EXPECT_EQ(chosen({"OPENAI_API_KEY=k", "ANTHROPIC_API_KEY=a"}, {"openai", own}), own + " k");
    EXPECT_EQ(chosen({"OPENAI_API_KEY=k"}, {"ollama"}), "http://127.0.0.1:11434/v1");
    EXPECT_EQ(chosen({}, {"unheard-of"}), "invalid_argument");
}

TEST(Accounts, ABareHostGetsItsProvidersPath) {
    EXPECT_EQ(chosen({"ANTHROPIC_API_KEY=k", "ANTHROPIC_BASE_URL=https://own.example"}),
              "https://own.example/v1 k");
    EXPECT_EQ(chosen({"ANTHROPIC_API_KEY=k", "ANTHROPIC_BASE_URL=https://own.example/a/"}),
              "https://own.example/a/v1 k");
    EXPECT_EQ(chosen({"GROQ_API_KEY=k", "GROQ_BASE_URL=https://own.example"}),
              "https://own.example/openai/v1 k");
    EXPECT_EQ(chosen({}, {.baseUrl = "http://localhost:11434"}), "http://localhost:11434/v1");
}

TEST(Accounts, OpenClawsFileIsJson5AndYieldsToAProviderThatIsNamed) {
    const QTemporaryDir home;
    const QString homeVariable = "HOME=" + home.path();
    ASSERT_TRUE(writePrivateFile(home.filePath(".openclaw/openclaw.json"), R"({ // Mine
        models: {providers: {ollama: {baseUrl: 'http://own.example:11434', /* "a" */ },
                             openai: {baseUrl: "https://own.example//v1", apiKey: 'it\'s'},},},})"));
    EXPECT_EQ(chosen({homeVariable}, {"openai"}), "https://own.example//v1 it's");
    EXPECT_EQ(chosen({homeVariable, "OPENAI_API_KEY=o"}, {"openai"}), "https://api.openai.com/v1 o");
    EXPECT_EQ(chosen({homeVariable}, {"ollama"}), "http://127.0.0.1:11434/v1");
}

TEST(Accounts, OpenClawsFilesAreReadInEachShape) {
    const QTemporaryDir home;
    const QString homeVariable = "HOME=" + home.path();
    ASSERT_TRUE(writePrivateFile(
        home.filePath(".openclaw/agents/main/agent/auth-profiles.json"),
        "\xEF\xBB\xBF"
        R"({"profiles": {"Anthropic:default": {"key": "a"}, "google:me": {"oauth": {"access": "g"}}}, "grok": "x"})"
        "\r\n"));
    ASSERT_TRUE(writePrivateFile(home.filePath(".openclaw/openclaw.json"),
                                 R"({"env": {"MINE": "m"}, "models": {"providers": {"mine": {
        "baseUrl": "https://own.example/v1", "apiKey": "${MINE}", "models": ["small", {"id": "eyes", "input": ["text", "image"]}]}}}})"));
    ASSERT_TRUE(writePrivateFile(home.filePath(".openclaw-dev/openclaw.json"), "{torn"));
    EXPECT_EQ(chosen({homeVariable, "OPENAI_API_KEY=o"}), "https://api.anthropic.com/v1 a");
    EXPECT_TRUE(chosen({homeVariable}, {"gemini"}).endsWith("/openai g"));
    EXPECT_EQ(chosen({homeVariable}, {"xai"}), "https://api.x.ai/v1 x");
    EXPECT_EQ(chosen({homeVariable}, {"mine"}), "https://own.example/v1 m eyes");
}

} // namespace clawd::test
