#include "core/guides/KeptSecrets.h"
#include "tests/support/Checks.h"

#include <QTemporaryDir>

namespace clawd::test {

namespace {

class MemoryKeyring : public SecretStore {
public:
    Result<QString> read(const QString& key, const Context&) override {
        const std::scoped_lock lock(m_mutex);
        if (!m_secrets.contains(key))
            return Error{ErrorCode::NotFound};
        return m_secrets[key];
    }
    Status write(const QString& key, const QString& secret, const Context&) override {
        const std::scoped_lock lock(m_mutex);
        m_secrets[key] = secret;
        return {};
    }
    Status remove(const QString& key, const Context&) override {
        if (isLocked)
            return Error{ErrorCode::Timeout};
        const std::scoped_lock lock(m_mutex);
        m_secrets.remove(key);
        return {};
    }
    QStringList secrets() {
        const std::scoped_lock lock(m_mutex);
        return m_secrets.values();
    }

    bool isLocked = false;

private:
    std::mutex m_mutex;
    QMap<QString, QString> m_secrets;
};

class KeptSecret : public testing::Test {
protected:
    // As the first release kept it: under this key, and in no index.
    void SetUp() override {
        require(store.save("mail", signIn), "Cannot save");
        require(keyring.write("recording " + signIn.digest() + " password", "canary", {}), "Cannot keep");
        require(!QFile::exists(folder.filePath("index.json")), "There is an index");
    }
    Status change(const std::function<void(Guide&)>& edit) const {
        TRY(store.update("mail", [&](Guide& guide) {
            edit(guide);
            return Status();
        }));
        return {};
    }
    QStringList secretsAfterCleanUp() {
        EXPECT_TRUE(secrets.removeUnused({}));
        return keyring.secrets();
    }

    const QStringList kept{"canary"};
    Recording signIn{.name = "sign in",
                     .parameters = {{.name = "password", .secret = true}},
                     .steps = {{action::Copy{Template::ofName("password")}}}};
    QTemporaryDir folder;
    const QString guideFile = folder.filePath("guides/mail.json");
    GuideStore store{folder.filePath("guides")};
    MemoryKeyring keyring;
    KeptSecrets secrets{store, keyring, folder.filePath("index.json")};
};

TEST_F(KeptSecret, GoesInTheBackgroundWhenItsRecordingIsEdited) {
    secrets.removeUnusedInBackground();
    signIn.steps << signIn.steps.first();
    ASSERT_TRUE(change([&](Guide& guide) { guide.setRecording(signIn); }));
    EXPECT_TRUE(eventually([&] { return keyring.secrets().isEmpty(); }));
}

TEST_F(KeptSecret, StaysWithAReplacedRecordingUntilThatIsDeleted) {
    signIn.steps << signIn.steps.first();
    ASSERT_TRUE(store.save("mail", signIn));
    EXPECT_EQ(secretsAfterCleanUp(), kept);
    ASSERT_TRUE(change([](Guide& guide) { guide.removeRecording("sign in (earlier)"); }));
    EXPECT_EQ(secretsAfterCleanUp(), QStringList());
}

TEST_F(KeptSecret, StaysUntilTheLastGuideThatUsesItIsRemoved) {
    ASSERT_TRUE(store.save("other", signIn) && store.remove("mail"));
    EXPECT_EQ(secretsAfterCleanUp(), kept);
    ASSERT_TRUE(store.remove("other"));
    EXPECT_EQ(secretsAfterCleanUp(), QStringList());
}

TEST_F(KeptSecret, OutlastsATypingErrorInItsGuideButNotAnEditByHand) {
    ASSERT_TRUE(secrets.write(signIn.secretKey("password"), "canary", {}));
    const QByteArray content = *readFile(guideFile);
    ASSERT_TRUE(writeFile(guideFile, content + ','));
    EXPECT_EQ(secretsAfterCleanUp(), kept);
    ASSERT_TRUE(writeFile(guideFile, QByteArray(content).replace("password", "pin")));
    EXPECT_EQ(secretsAfterCleanUp(), QStringList());
}

TEST_F(KeptSecret, IsRemovedLaterIfTheKeyringWasLocked) {
    keyring.isLocked = true;
    ASSERT_TRUE(store.remove("mail"));
    EXPECT_FALSE(secrets.removeUnused({}));
    keyring.isLocked = false;
    EXPECT_EQ(secretsAfterCleanUp(), QStringList());
}

} // namespace

} // namespace clawd::test
