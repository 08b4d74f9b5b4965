#include "core/base/Text.h"
#include "tests/support/Checks.h"

#include <QJsonDocument>
#include <QRandomGenerator>
#include <QRegularExpression>

namespace clawd::test {

TEST(Text, QuotedTextIsOneLineAndReadsBackWhole) {
    QRandomGenerator random(7);
    const QStringList pieces{"\"",     "\\",   "\n", "\r", "\t",   "\u2028", "\u0085",
                             "\u202e", "\x1b", "a",  " ",  "🙂", "\\n",    "<b>"};
    for (int round = 0; round < 2000; ++round) {
        QString text;
        for (int count = random.bounded(12); count > 0; --count)
            text += pieces[random.bounded(pieces.size())];
        const QString line = quoted(text);
        ASSERT_FALSE(line.contains(QRegularExpression("[\\x{0}-\\x{1f}\\x{85}\\x{2028}-\\x{202e}]"))) << line;
        ASSERT_EQ(QJsonDocument::fromJson(('[' + line + ']').toUtf8())[0].toString(), text);
    }
}

TEST(Text, CuttingNeverSplitsAPair) {
    const QString faces = QString("🙂").repeated(10);
    for (qsizetype limit = 1; limit < 22; ++limit) {
        EXPECT_TRUE(QStringView(leftWhole(faces, limit)).isValidUtf16());
        EXPECT_TRUE(QStringView(quoted(faces, limit)).isValidUtf16());
    }
}

TEST(Text, SpokenFormDropsWhatNobodySays) {
    EXPECT_EQ(spokenForm("Save As...      "), "save as");
    EXPECT_EQ(spokenForm("Save\u00a0As…"), "save as");
    EXPECT_EQ(spokenForm("Name:"), "name");
    EXPECT_EQ(spokenForm("."), ".");
}

TEST(Text, NearestPutsSlipsAndLongerNamesFirst) {
    EXPECT_EQ(nearest("Sve", {"Open", "Save", "Quit"}, 1), QStringList{"Save"});
    EXPECT_EQ(nearest("name", {"Game", "File name:"}, 1), QStringList{"File name:"});
}

} // namespace clawd::test
