#include "core/base/Translation.h"

#include "core/base/Text.h"
#include "tests/support/Checks.h"

#include <QFile>
#include <QRandomGenerator>
#include <QXmlStreamReader>

namespace clawd::test {
namespace {

QByteArray coreCatalogueIn(const QString& language) {
    QFile file(testFile(QString("../translations/core_%1.ts").arg(language)));
    require(file.open(QIODevice::ReadOnly), file.fileName());
    return file.readAll();
}

QString withValues(const QString& pattern, const QStringList& values) {
    QString text;
    for (qsizetype at = 0; at < pattern.size(); ++at)
        text += pattern[at] == '%' ? values.at(pattern[++at].digitValue() - 1) : QString(pattern[at]);
    return text;
}

} // namespace

class Translation : public testing::Test {
protected:
    void SetUp() override { setCoreCatalogue(coreCatalogueIn("de")); }
    void TearDown() override { setCoreCatalogue({}); }
};

TEST_F(Translation, ComposedMessagesAreTranslatedInAllTheirParts) {
    const QList<std::pair<QString, QString>> messages{
        {R"(Step 3, Click Button "Save": Button "Save" is not in [shop] "Orders". There are: Button "A", )"
         R"(Button "B". If the application has changed, pick the step's target again.)",
         R"(Schritt 3, Button "Save" anklicken: Button "Save" ist nicht in [shop] "Orders". Vorhanden sind: )"
         R"(Button "A", Button "B". Wenn sich die Anwendung geändert hat, wählen Sie das Ziel des Schritts neu.)"},
        {R"(The step was done, but not with the recorded result. Expected: the window closes and "Saved" )"
         R"(appears. Seen: [shop] "Order" is open.)",
         R"(Der Schritt wurde ausgeführt, aber nicht mit dem aufgenommenen Ergebnis. Erwartet: das Fenster )"
         R"(schließt sich und "Saved" erscheint. Gesehen: [shop] "Order" ist geöffnet.)"},
        {R"(After step 2, the dialog "Oops" opened, saying "No. It is empty.", which the recording did not see.)",
         R"(Nach Schritt 2: der Dialog "Oops" wurde geöffnet, mit dem Text "No. It is empty.", was bei der )"
         R"(Aufnahme nicht vorkam.)"},
        {"Step 4 is weak: it chooses by position. Record it again, and click the choice.",
         "Schritt 4 ist unsicher: er wählt nach Position. Nehmen Sie ihn neu auf und klicken Sie die Auswahl "
         "an."},
        {R"(Fill the text box with "Ada" {name})", R"(Textfeld mit "Ada" {name} ausfüllen)"},
        {R"(Press Tab 3 times in Edit "Name")", R"(Tab (3-mal) in Edit "Name" drücken)"},
        {R"(If "a" is not running: no)", R"(Wenn gilt: "a" läuft nicht: nein)"},
        {"Press ctrl+s", "ctrl+s drücken"},
        {R"(Click ListItem "a" with ctrl)", R"(ListItem "a" mit ctrl anklicken)"},
        {R"(If "a" is visible and (Button "b" is enabled or a window "c" is open): yes)",
         R"(Wenn gilt: "a" ist sichtbar und (Button "b" ist aktiviert oder ein Fenster "c" ist geöffnet): ja)"},
        {R"(Edit value: "7"; focus: Button "7")", R"(Edit hat den Wert "7"; Fokus: Button "7")"},
        {R"(Under "Count", "x" is not a whole number. Under "Name", the cell is empty.)",
         R"(Unter "Count": "x" ist nicht eine ganze Zahl. Unter "Name": die Zelle ist leer.)"},
        {R"(Button "Send" looks like a control that will send.)",
         R"(Button "Send" sieht aus wie ein Bedienelement, das etwas sendet.)"},
        {"The recording has ended.\nThe flow has ended.",
         "Die Aufnahme ist beendet.\nDer Ablauf ist beendet."}};
    for (const auto& [english, german] : messages)
        EXPECT_EQ(translated(english), german);
}

TEST_F(Translation, ALongMessageWithAnUnknownSentenceIsStillTranslated) {
    const QString windows = QStringList(8, R"([shop] "Orders")").join(", ");
    const QString english =
        R"(Replay of "x" stopped at step 2 of 9 in "y", Type "a" into Edit "b" in the row "c": The window [a] "b" is not open. Open windows: %1. The moon fell, and is in the sea. Open it, and replay again.)";
    const QString german = translated(english.arg(windows));
    EXPECT_TRUE(holds(german, R"("a" in Edit "b" in der Zeile "c" eingeben: Das Fenster)"));
    EXPECT_TRUE(holds(german, windows + ". The moon fell, and is in the sea. Öffnen Sie es"));
}

TEST_F(Translation, OutsideTextIsUntouched) {
    for (const QString text : {"the window closes", "a\" and \"the text box", "%1 %2", "ends in \\", ""})
        EXPECT_EQ(translated("Click Button " + quoted(text)), "Button " + quoted(text) + " anklicken");
    // What a person approves must be shown as it is, even where it has no quotes.
    EXPECT_EQ(translated("Run echo 1 and 2 in the window ."), "echo 1 and 2 in the window . ausführen");
    EXPECT_EQ(translated("Terms and Conditions: checked"), "Terms and Conditions: angehakt");
    for (const QString field : {R"(Terms and Conditions: "x")", R"(Order value: "12")", R"(Open sum: "5")"})
        EXPECT_EQ(translated(field), field);
}

TEST_F(Translation, UnknownTextStaysEnglish) {
    for (const QString text : {"", "The sky is not blue.", "Click here to win", "Run it by me again.",
                               "salt and pepper", R"(Click 5" "the window closes")"})
        EXPECT_EQ(translated(text), text);
    EXPECT_EQ(translated("The moon fell. Try again shortly."),
              "The moon fell. Versuchen Sie es gleich noch einmal.");
    EXPECT_EQ(translated("Step 1, Press Enter: The moon fell."), "Schritt 1, Enter drücken: The moon fell.");
}

TEST_F(Translation, WithoutACatalogueNothingChanges) {
    ASSERT_NE(translated("Try again shortly."), "Try again shortly.");
    setCoreCatalogue({});
    EXPECT_EQ(translated("Try again shortly."), "Try again shortly.");
}

TEST_F(Translation, HostileTextIsGivenUpWhole) {
    for (const char* piece : {"x and ", "A, B in ", "a. ", "Step 1: ", "(", "1 ", "\"\" is ", "Click "})
        for (const int count : {300, 2'000, 100'000}) {
            const QString text = QString(piece).repeated(count) + "so on, 2 times";
            EXPECT_EQ(translated(text), text) << piece << count;
        }
}

TEST_F(Translation, EveryTemplateGivesItsTranslationWithTheSameValues) {
    QRandomGenerator random(11);
    const QStringList pieces{"\"",    "\\", "\n", ". ",         ": ", ", ",
                             " and ", "%1", "%2", "the window", "a",  "🙂"};
    for (const char* language : {"de", "zh_CN"}) {
        const QByteArray catalogue = coreCatalogueIn(language);
        setCoreCatalogue(catalogue);
        QString source;
        int checked = 0;
        for (QXmlStreamReader xml(catalogue); !xml.atEnd();) {
            if (xml.readNext() == QXmlStreamReader::StartElement && xml.name() == u"source")
                source = xml.readElementText();
            if (!xml.isStartElement() || xml.name() != u"translation")
                continue;
            QStringList values(9);
            for (QString& value : values) {
                for (int count = random.bounded(6); count > 0; --count)
                    value += pieces[random.bounded(pieces.size())];
                value = quoted(value);
            }
            EXPECT_EQ(translated(withValues(source, values)), withValues(xml.readElementText(), values));
            ++checked;
        }
        EXPECT_GT(checked, 500);
    }
}

} // namespace clawd::test
