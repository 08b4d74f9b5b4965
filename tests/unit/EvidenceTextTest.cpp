#include "core/verify/ErrorWords.h"
#include "core/verify/ValueMatch.h"
#include "recorder/identity/RecordedText.h"
#include "tests/support/Checks.h"

#include <QLocale>
#include <QRandomGenerator>

namespace clawd::test {
namespace {

using TextPairs = QList<std::pair<QString, QString>>;

TEST(ErrorWords, RefusalsAreErrors) {
    for (const char* text :
         {"Nothing was saved", "Upload complete with errors", "0 imported, 5 failed", "The file wasn’t found",
          "Name is required", "That name already exists.", "Speichern fehlgeschlagen", "Netzwerkfehler",
          "Die Datei konnte leider nicht geöffnet werden", "Échec de l'envoi", "Ошибка записи", "保存失败"})
        EXPECT_TRUE(reportsError(text)) << text;
}

TEST(ErrorWords, SuccessesThatNameErrorsAreNone) {
    for (const char* text :
         {"Saved", "5 imported, 0 failed", "Finished without errors", "Errors: 0", "Keine Fehler",
          "This cannot be undone.", "Opened errors.txt", "Terror by Night", "Saved to /var/error"})
        EXPECT_FALSE(reportsError(text)) << text;
}

TEST(ValueMatch, SeparatorsPaddingAndCaseMayBeAdded) {
    for (const auto& [typed, held] : TextPairs{{"5551234", "555-1234"},
                                               {"5551234567", "(555) 123-4567"},
                                               {"12.5", "12.50"},
                                               {"1234.5", "1.234,50 €"},
                                               {"12", "$12.00"},
                                               {"7", "007"},
                                               {"de89 3704", "DE89 3704"},
                                               {"1/2/2026", "01/02/2026"},
                                               {"31122026", "31.12.2026"},
                                               {"3", "3 kg"},
                                               {"+5", "5"},
                                               {"+4930123", "+49 30 123"},
                                               {"-75", "(75.00)"},
                                               {"-75", "75-"},
                                               {" a ", "a"}})
        EXPECT_TRUE(keepsContent(typed, held)) << typed << " as " << held;
}

TEST(RecordedText, AShortNumberThatWasTypedMustComeBack) {
    const QString recorded =
        withPlaceholders("1 room, deposit 50, at 9:50", {{"rooms", "1"}, {"deposit", "50"}});
    EXPECT_EQ(recorded, "1 room, deposit {deposit}, at 9:50");
    EXPECT_TRUE(readsAs(recorded, "1 room, deposit 250, at 9:51", {{"deposit", "250"}}));
    EXPECT_FALSE(readsAs(recorded, "1 room, deposit 100, at 9:51", {{"deposit", "250"}}));
}

TEST(RecordedText, AnAmountThatWasTypedMustComeBackHoweverItIsFormatted) {
    const QString recorded = withPlaceholders("Transferred 1,200.00 of 7,000.00", {{"sum", "1200"}});
    EXPECT_EQ(recorded, "Transferred {sum} of 7,000.00");
    EXPECT_TRUE(readsAs(recorded, "Transferred 9,000.00 of 9,500.00", {{"sum", "9000"}}));
    EXPECT_FALSE(readsAs(recorded, "Transferred 5,000.00 of 9,500.00", {{"sum", "9000"}}));
}

TEST(RecordedText, ADateThatWasTypedMustComeBackInAnyOrder) {
    const QString recorded = withPlaceholders("Booked for 04.03.2027", {{"day", "2027-03-04"}});
    EXPECT_EQ(recorded, "Booked for {day}");
    EXPECT_TRUE(readsAs(recorded, "Booked for 10.05.2027", {{"day", "2027-05-10"}}));
    EXPECT_FALSE(readsAs(recorded, "Booked for 21.06.2027", {{"day", "2027-05-10"}}));
}

TEST(ValueMatch, MisreadingsAreNotTakenForChanges) {
    for (const auto& [typed, read] : TextPairs{{"Zoë O'Neil", "Zoe 0Neil|"},
                                               {"bill_10@example.org", "bi11 1O@example.org"},
                                               {"12.5", "12.50"},
                                               {"19.95", "19,95l"},
                                               {"corner", "comer"}})
        EXPECT_EQ(contentByOcr(typed, read), typed);
    for (const auto& [typed, read] :
         TextPairs{{"1234.56", "123456"}, {"ann", "annabel"}, {"Ada Byron", "Ada"}, {"-5", "5"}, {"12", "120"}})
        EXPECT_EQ(contentByOcr(typed, read), read);
    for (const auto& [typed, read] :
         TextPairs{{"1358", "1353"}, {"12", "121"}, {"hunter2", "*******"}, {"北京 12", "12"}, {"7", ""}})
        EXPECT_EQ(contentByOcr(typed, read), std::nullopt) << typed << " as " << read;
}

TEST(ValueMatch, ContentMayNotChange) {
    for (const auto& [typed, held] : TextPairs{{"1234.56", "123456"},
                                               {"1234.56", "1234.6"},
                                               {"1234", "12.34"},
                                               {"1234", "12,34"},
                                               {"-5", "5"},
                                               {"5", "-5"},
                                               {"+4930123", "4930123"},
                                               {"75", "(75)"},
                                               {"75", "75-"},
                                               {"007", "7"},
                                               {"ann", "annabel"},
                                               {"Ada Byron", "Ada"},
                                               {"1/2", "12"},
                                               {"a@b.c", "ab.c"},
                                               {"12", "120"},
                                               {"12", ""},
                                               {"", "0"},
                                               {"12", "12 Main Street"}})
        EXPECT_FALSE(keepsContent(typed, held)) << typed << " as " << held;
}

TEST(ValueMatch, AnAmountIsKeptInAnyLocaleAndLostWithAnyDigit) {
    QRandomGenerator random(1);
    for (int round = 0; round < 300; ++round) {
        const double amount = (random.bounded(1, 10'000'000) * 10 + random.bounded(1, 10)) / 100.0;
        const QString typed = QString::number(amount, 'f', 2);
        for (const char* locale : {"en_US", "de_DE", "fr_FR", "de_CH"})
            ASSERT_TRUE(keepsContent(typed, QLocale(locale).toString(amount, 'f', 2)))
                << typed << ' ' << locale;
        const QString shorter = QString(typed).remove(random.bounded(1, int(typed.size())), 1);
        ASSERT_FALSE(keepsContent(typed, shorter)) << typed << " as " << shorter;
    }
}

TEST(RecordedText, MatchesWholeWithThisRunsValues) {
    const ParameterValues values{{"name", "~/a (1).txt"}, {"amount", "12.5"}};
    for (const auto& [recorded, now] : TextPairs{{"Order 41 created", "Order 1,042 created."},
                                                 {"Saved {name}", "Saved a (1).txt"},
                                                 {"Paid {amount}", "Paid 12.50"},
                                                 {"1 file copied", "3 files copied"},
                                                 {"Saved at 09:00", "Saved at 14:31"},
                                                 {"Invoice INV-17", "Invoice INV-18"}})
        EXPECT_TRUE(readsAs(recorded, now, values)) << recorded << " as " << now;
    for (const auto& [recorded, now] : TextPairs{{"Upload complete", "Upload complete with errors"},
                                                 {"Rename \"a-1\"", "Rename \"a-2\""},
                                                 {"Opened a-1.txt", "Opened a-2.txt"},
                                                 {"5 sent", "0 sent"},
                                                 {"0 skipped", "2 skipped"},
                                                 {"Paid {amount}", "Paid 125"},
                                                 {"Saved {name}", "Saved b.txt"}})
        EXPECT_FALSE(readsAs(recorded, now, values)) << recorded << " as " << now;
}

TEST(RecordedText, AnyTextReadsAsItsOwnRecording) {
    const QStringList parts{"Order", " ", "41", "0",  ".", "\"", "{",   "}",    "(",
                            "*",     "ä", "s",  "\\", "-", "%1", "Ada", "x.txt"};
    const ParameterValues typed{{"name", "Ada"}};
    QRandomGenerator random(2);
    for (int round = 0; round < 2000; ++round) {
        QString text;
        for (int count = random.bounded(9); count > 0; --count)
            text += parts[random.bounded(int(parts.size()))];
        ASSERT_TRUE(readsAs(withPlaceholders(text, typed), text, typed)) << text;
    }
}

TEST(RecordedText, AValueInsideAWordOrNumberIsNoPlaceholder) {
    EXPECT_EQ(withPlaceholders("100 of 1000, 100.50 for Ann, Annex", {{"n", "100"}, {"who", "Ann"}}),
              "{n} of 1000, 100.50 for {who}, Annex");
}

} // namespace
} // namespace clawd::test
