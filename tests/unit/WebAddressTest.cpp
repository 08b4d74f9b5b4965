#include "core/model/WebAddress.h"
#include "tests/support/Checks.h"

#include <random>

namespace clawd::test {
namespace {

QString parsedAddress(const QString& text) {
    return parseWebAddress(text).valueOr({}).toString(QUrl::FullyEncoded);
}

TEST(WebAddress, GetsTheSchemeThatAPersonLeavesOut) {
    EXPECT_EQ(parsedAddress(" example.com/a b?q=1 "), "https://example.com/a%20b?q=1");
    EXPECT_EQ(parsedAddress("localhost:3000"), "http://localhost:3000");
    EXPECT_EQ(parsedAddress("[::1]:80/x"), "http://[::1]:80/x");
    EXPECT_EQ(parsedAddress("/tmp/a.html"), "file:///tmp/a.html");
    EXPECT_EQ(parsedAddress("HTTP://Example.com/%2F"), "http://example.com/%2F");
    for (const char* text :
         {"", "http://", "-x", "javascript:1", "view-source:a.com", "file://server/share", "a b"})
        EXPECT_FALSE(parseWebAddress(text)) << text;
}

TEST(WebAddress, NoMixOfPiecesIsScriptOrAnOption) {
    const QStringList pieces{"javascript", "java", "script", ":",    "//",    "/",      "\n",
                             "\t",         " ",    "--",     "http", "a.com", "@",      "#",
                             "%0a",        "1",    "\\",     "ß",    "data",  "chrome", "file"};
    std::mt19937 random(7);
    int accepted = 0;
    for (int round = 0; round < 5000; ++round) {
        QString text;
        for (auto count = 1 + random() % 5; count > 0; --count)
            text += pieces[random() % pieces.size()];
        const QString address = parsedAddress(text);
        if (address.isEmpty())
            continue;
        ++accepted;
        ASSERT_TRUE(QStringList({"http", "https", "file", "data"}).contains(address.section(':', 0, 0)))
            << text;
        ASSERT_TRUE(std::ranges::all_of(address, [](QChar one) { return one > QChar(' '); })) << text;
        ASSERT_EQ(parsedAddress(address), address) << text;
    }
    EXPECT_GT(accepted, 500);
}

TEST(WebAddress, ASiteIsItsHostAndPort) {
    EXPECT_EQ(siteOf("https://bank.com@evil.example:8443/bank.com"), "evil.example:8443");
    EXPECT_EQ(siteOf("blob:https://a.example/1"), "a.example");
    EXPECT_EQ(siteOf("https://bücher.example"), "xn--bcher-kva.example");
    EXPECT_EQ(siteOf("file:///tmp/a"), "file:");
    for (const QString name : {"password", "user%5Bpass%5D", "newPw2", "j_passwd", "PIN"})
        EXPECT_EQ(shownAddress("http://a.example/?u=ada&" + name + "=s%26+t&go=1#top"),
                  "http://a.example/?u=ada&" + name + "=***&go=1#top");
    EXPECT_EQ(shownAddress("http://a.example/?passengers=2&shipping=1"),
              "http://a.example/?passengers=2&shipping=1");
    EXPECT_EQ(shownAddress("file:///a&pw=/run.sh"), "file:///a&pw=/run.sh");
    EXPECT_EQ(shownAddress("https://ada:secret@a.example/"), "https://ada@a.example/");
}

} // namespace
} // namespace clawd::test
