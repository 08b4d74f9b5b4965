#include "core/backends/windows/native/Processes.h"
#include "core/backends/windows/rules/Programs.h"
#include "core/base/Files.h"
#include "core/base/Native.h"
#include "core/ports/platform/Platform.h"
#include "tests/support/Checks.h"

#include <QCoreApplication>
#include <QLocalServer>
#include <QRandomGenerator>
#include <QTemporaryDir>

#include <future>

#include <aclapi.h>
#include <sddl.h>
#include <shellapi.h>
#include <wincred.h>

namespace clawd::test {
namespace {

TEST(System, WindowsSplitsACommandIntoTheWordsThatWereJoined) {
    QRandomGenerator random(29);
    const QString letters = "a \"\\\t%^é";
    for (int round = 0; round < 5000; ++round) {
        QStringList words{"program"};
        for (int count = random.bounded(4); count > 0; --count) {
            words << QString();
            for (int length = random.bounded(6); length > 0; --length)
                words.last() += letters[random.bounded(letters.size())];
        }
        int count = 0;
        wchar_t** split = CommandLineToArgvW(win::wide(win::joinCommand(words)), &count);
        QStringList again;
        for (const wchar_t* word : std::span(split, size_t(count)))
            again << QString::fromWCharArray(word);
        LocalFree(static_cast<void*>(split));
        ASSERT_EQ(again, words);
    }
}

TEST(System, TheCredentialStoreKeepsASecret) {
    SecretStore& secrets = Platform::current().secrets();
    // The store works on the main thread's events.
    const auto finish = [](const auto& call) {
        auto result = std::async(std::launch::async, call);
        while (result.wait_for(1ms) != std::future_status::ready)
            QCoreApplication::processEvents();
        return result.get();
    };
    const auto storedCount = [] {
        DWORD count = 0;
        PCREDENTIALW* all = nullptr;
        CredEnumerateW(nullptr, 0, &count, &all);
        CredFree(static_cast<void*>(all));
        return count;
    };
    const DWORD before = storedCount();
    ASSERT_TRUE(finish([&] { return secrets.write("pin", "Zoë 😀", {}); }));
    EXPECT_EQ(storedCount(), before + 1);
    EXPECT_EQ(finish([&] { return secrets.read("pin", {}); }).valueOr({}), "Zoë 😀");
    ASSERT_TRUE(finish([&] { return secrets.remove("pin", {}); }));
    EXPECT_EQ(storedCount(), before);
    EXPECT_EQ(finish([&] { return secrets.read("pin", {}); }).error().code, ErrorCode::NotFound);
}

TEST(System, APrivateFolderAdmitsItsUserAndNoGroup) {
    const QTemporaryDir home;
    ASSERT_TRUE(writePrivateFile(home.filePath("data/token"), "secret"));
    PSECURITY_DESCRIPTOR descriptor = nullptr;
    wchar_t* text = nullptr;
    ASSERT_EQ(GetNamedSecurityInfoW(win::wide(home.filePath("data")), SE_FILE_OBJECT, DACL_SECURITY_INFORMATION,
                                    nullptr, nullptr, nullptr, nullptr, &descriptor),
              DWORD(ERROR_SUCCESS));
    ASSERT_TRUE(ConvertSecurityDescriptorToStringSecurityDescriptorW(
        descriptor, SDDL_REVISION_1, DACL_SECURITY_INFORMATION, &text, nullptr));
    const QString list = QString::fromWCharArray(text);
    const QString user = win::userOf(GetCurrentProcess());
    EXPECT_TRUE(holds(list, user + ')'));
    // Wine adds the system's own account.
    EXPECT_EQ(list.count('('), list.count(user + ')') + list.count(";SY)")) << list;
}

TEST(System, OnlyAPipeThatWeServeIsTrusted) {
    const QString name = Platform::current().reserveSocketName().name;
    EXPECT_FALSE(native::isSocketOfOwner(name, {}));
    QLocalServer server;
    ASSERT_TRUE(server.listen(name));
    EXPECT_TRUE(native::isSocketOfOwner(name, {}));
}

} // namespace
} // namespace clawd::test
