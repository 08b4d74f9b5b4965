#include "core/tools/Shortcuts.h"
#include "tests/support/Checks.h"

#include <QRandomGenerator>

namespace clawd::test {

TEST(KeyChord, EverySpellingGivesOneValue) {
    const QList<std::pair<QString, QString>> spellings{{"Control + S", "ctrl+s"},
                                                       {"mod+Return", "ctrl+Enter"},
                                                       {"F4+alt", "alt+F4"},
                                                       {"ctrl++", "ctrl++"},
                                                       {"+", "+"},
                                                       {"ctrl+plus", "ctrl++"},
                                                       {"H", "H"},
                                                       {"ArrowUp", "Up"},
                                                       {"del", "Delete"},
                                                       {"cmd+SHIFT+page_down", "shift+super+PageDown"},
                                                       {"underscore", "_"},
                                                       {"win", "super"},
                                                       {" ", "Space"},
                                                       {"é", "é"},
                                                       {"++shift", "shift++"},
                                                       {"num2", "2"},
                                                       {"KP_2", "Numpad2"},
                                                       {"ctrl+numpadplus", "ctrl+NumpadAdd"},
                                                       {"kp_enter", "NumpadEnter"},
                                                       {"shift+NumpadDecimal", "shift+NumpadDelete"}};
    for (const auto& [given, canonical] : spellings)
        EXPECT_EQ(KeyChord::parse(given).valueOr({}).text(), canonical) << given;
    for (const char* nonsense : {"", "ctrl+", "hello", "a+b", "F25", "Numpad", "NumpadA", "NumpadTab", "\n"})
        EXPECT_FALSE(KeyChord::parse(nonsense)) << nonsense;
}

TEST(KeyChord, APadKeyIsJudgedAsItsTwin) {
    EXPECT_EQ(*KeyChord::parse("ctrl+NumpadEnter"), (KeyChord{Modifier::Ctrl, "Enter"}));
    EXPECT_EQ(*KeyChord::parse("shift+NumpadDecimal"), (KeyChord{Modifier::Shift, "Delete"}));
}

TEST(KeyChord, WhateverParsesPrintsAsItself) {
    QRandomGenerator random(3);
    const QStringList pieces =
        KeyChord::namedKeys().mid(0, 8) +
        QStringList{"+", "+", "+", "+", "ctrl", "ALT", "shift", " ", "a", "Z", "ß", "İ", "🙂", "star"};
    int parsed = 0;
    for (int round = 0; round < 5000; ++round) {
        QString text;
        for (int count = random.bounded(1, 6); count > 0; --count)
            text += pieces[random.bounded(pieces.size())];
        if (const auto chord = KeyChord::parse(text)) {
            ASSERT_EQ(KeyChord::parse(chord->text()).valueOr({}), *chord) << text;
            ++parsed;
        }
    }
    EXPECT_GT(parsed, 500);
}

TEST(Shortcuts, EachHasAKeyAndIsFoundByItsIntentAndId) {
    for (const Shortcut& shortcut : builtInShortcuts()) {
        EXPECT_TRUE(KeyChord::parse(shortcut.key)) << shortcut.intent;
        for (const QString& phrase :
             {shortcut.intent, shortcut.id(), "Press " + shortcut.intent.section("press ", -1)}) {
            const auto matches = matchIntent(phrase, shortcut.context.value(0), builtInShortcuts());
            ASSERT_EQ(matches.size(), 1) << phrase;
            EXPECT_EQ(matches.first().shortcut, &shortcut);
        }
    }
}

TEST(Shortcuts, SlipsAreForgivenAndOtherWordsAreNot) {
    EXPECT_FALSE(matchIntent("new tap", {}, builtInShortcuts()).at(0).exact);
    EXPECT_TRUE(matchIntent("send", {}, builtInShortcuts()).isEmpty());
    EXPECT_TRUE(matchIntent("retweet", "netflix.com", builtInShortcuts()).isEmpty());
    EXPECT_EQ(matchIntent("retweet", "Home / x.com", builtInShortcuts()).size(), 1);
}

} // namespace clawd::test
