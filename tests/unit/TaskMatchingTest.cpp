#include "core/agent/TaskMatching.h"
#include "core/agent/PlainRequests.h"
#include "tests/support/Checks.h"

#include <QRandomGenerator>

namespace clawd::test {

namespace {

Recording typing(const QString& name, const QMap<QString, QString>& texts, const QString& task = {}) {
    Recording recording{.name = name,
                        .task = patternOf(task, texts),
                        .windows = {{"notes"}},
                        .steps = {{.action = action::Focus(), .window = 1}}};
    for (const QString& label : texts.keys())
        recording.steps << Step{
            action::Type{Template::ofName(recording.addParameter(label, texts[label], false))}, 1};
    return recording;
}

QString matched(const QString& task, const QList<Recording>& recordings) {
    Guide guide = Guide::forApp("notes");
    for (const Recording& recording : recordings)
        guide.setRecording(recording);
    const auto match = matchTask(task, {{"notes", {}, false, guide}});
    return match ? (QStringList{match->recording.name} + match->parameters.values()).join('|') : QString();
}

QString matched(const QString& task) {
    return matched(task, {typing("note", {{"text", "Hello"}, {"file", "a.txt"}},
                                 "Open the editor, write Hello and save it as a.txt"),
                          typing("invite", {{"name", "Ada Lovelace"}, {"seats", "2"}},
                                 "Invite Ada Lovelace to the party with 2 seats"),
                          typing("zoom", {}, "Zoom in on page 3"),
                          typing("Export the report", {{"title", "Sales"}})});
}

QString planned(const QString& task) {
    QStringList calls;
    for (const PlannedCall& call :
         planPlainRequest(task, [](const QString& name) { return name.toLower() == "notepad"; }))
        calls << call.tool + ' ' + call.arguments.begin()->toString();
    return calls.join('|');
}

} // namespace

// Both lists are model-labelled.
TEST(TaskMatching, ThirtyPhrasingsFindTheirRecording) {
    const QList<std::pair<QString, QString>> phrasings{
        {"Open the editor, write Hello and save it as a.txt", "note|a.txt|Hello"},
        {"open editor write Hello save it as a.txt", "note|a.txt|Hello"},
        {"OPEN THE EDITOR, WRITE Hello AND SAVE IT AS a.txt.", "note|a.txt|Hello"},
        {"Please open the editor, write Goodbye and save it as b.md", "note|b.md|Goodbye"},
        {"Could you launch the editor, write Hello, then save it as a.txt?", "note|a.txt|Hello"},
        {"Start an editor and write \"salt and pepper\" and save it as c.txt", "note|c.txt|salt and pepper"},
        {"Open the editor, write “Zoë’s list” and save it as \"my list.txt\"", "note|my list.txt|Zoë’s list"},
        {"Open the editor; write 'a poem'; save it as a.txt", "note|a.txt|a poem"},
        {"  Open the editor,\n write Hello World and then save it as a.txt  ", "note|a.txt|Hello World"},
        {"Open the editor, write \"\" and save it as a.txt, thanks", "note|a.txt|"},
        {"Invite Ada Lovelace to the party with 2 seats", "invite|Ada Lovelace|2"},
        {"invite Mary to the party with 14 seats", "invite|Mary|14"},
        {"Can you invite Jean-Luc Picard to the party with 1 seats?", "invite|Jean-Luc Picard|1"},
        {"Invite \"the whole team\" to party with 30 seats", "invite|the whole team|30"},
        {"Hey, please invite Zoë to the party with 2 seats for me", "invite|Zoë|2"},
        {"I want you to invite Émile Zola to the party, with 3 seats.", "invite|Émile Zola|3"},
        {"Zoom in on page 3", "zoom"},
        {"zoom in on page 3!", "zoom"},
        {"Now zoom in on the page 3", "zoom"},
        {"Would you just zoom in on page 3, please?", "zoom"},
        {"Go ahead and zoom in on page 3. Thank you.", "zoom"},
        {"Export the report", "Export the report"},
        {"export report", "Export the report"},
        {"Run export the report", "Export the report"},
        {"Replay \"Export the report\"", "Export the report"},
        {"Export the report in notes", "Export the report"},
        {"Please export a report.", "Export the report"},
        {"Export the report with title \"Costs\"", "Export the report|Costs"},
        {"export the report in Notes, with Title 'Q3 and Q4'", "Export the report|Q3 and Q4"},
        {"I need you to export the report", "Export the report"}};
    ASSERT_EQ(phrasings.size(), 30);
    for (const auto& [task, expected] : phrasings)
        EXPECT_EQ(matched(task), expected) << task;
}

TEST(TaskMatching, ThirtyNearMissesFindNone) {
    const QStringList misses{"Open the editor and write Hello",
                             "Open the editor, write a poem and save it as a.txt",
                             "Open the editor, write Something and save it as a.txt",
                             "Open the editor, write Hello twice and save it as a.txt",
                             "Open the editor, write Hello and don't save it as a.txt",
                             "Open the editor, write Hello and save it as a.txt and delete it",
                             "Open the editor, write Hello and save it as PDF",
                             "Open the browser, write Hello and save it as a.txt",
                             "Open the editor, write today's date and save it as a.txt",
                             "Open the editor, save it as a.txt and write Hello",
                             "Open the editor, write Hello in French and save it as a.txt",
                             "Don't invite Ada Lovelace to the party with 2 seats",
                             "Uninvite Ada Lovelace to the party with 2 seats",
                             "Invite Ada and Mary to the party with 2 seats",
                             "Invite everyone to the party with 2 seats",
                             "Invite Nobody to the party with 2 seats",
                             "Invite Ada Lovelace to the meeting with 2 seats",
                             "Invite Ada Lovelace to the party with enough seats",
                             "Did I invite Ada Lovelace to the party with 2 seats?",
                             "Invite Ada Lovelace to the party with 2 seats if she replied",
                             "Zoom out on page 3",
                             "Zoom in on page 4",
                             "Zoom in on page 33",
                             "Zoom in",
                             "How do I zoom in on page 3?",
                             "Import the report",
                             "Export the reports",
                             "Export the report tomorrow",
                             "Export the report with author \"Ada\"",
                             "Delete \"Export the report\""};
    ASSERT_EQ(misses.size(), 30);
    for (const QString& task : misses)
        EXPECT_EQ(matched(task), "") << task;
}

TEST(TaskMatching, CodesAndNamesWithCapitalsInsideAreValues) {
    const Recording closing = typing("close", {{"period", "Q2-2026"}}, "Close the period Q2-2026");
    EXPECT_EQ(matched("Close the period Q3-2026", {closing}), "close|Q3-2026");
    EXPECT_EQ(matched("Close the period Tomorrow", {closing}), "");
    const Recording calling = typing("call", {{"phone", "85 555 0142"}}, "Call 85 555 0142 at work");
    EXPECT_EQ(matched("Call 87-123-4567 at work", {calling}), "call|87-123-4567");
    EXPECT_EQ(matched("Call 87 or 88 at work", {calling}), "");
    EXPECT_EQ(matched("Invite Nora to the party with 2 seats"), "invite|Nora|2");
    EXPECT_EQ(matched("Invite O'Brien to the party with 2 seats"), "invite|O'Brien|2");
    EXPECT_EQ(matched("Invite Ann McKay to the party with 2 seats"), "invite|Ann McKay|2");
}

TEST(TaskMatching, AnyTaskMatchesWhatWasLearnedFromIt) {
    QRandomGenerator random(17);
    const QStringList pieces{"put",    "the", "A",       "and",  "Ada", "ada,",   "\"x y\"",
                             "{text}", "3",   "~/a.txt", "it's", "\"",  "please", "é."};
    for (int round = 0; round < 500; ++round) {
        QStringList words{"set"};
        while (words.size() < 7)
            words << pieces[random.bounded(pieces.size())];
        const QString task = words.join(' ');
        const QString text = QStringList{"Ada", "x y", "3", "~/a.txt"}[random.bounded(4)];
        const QString found = matched(task, {typing("it", {{"word", text}}, task)});
        ASSERT_TRUE(found == "it" || found == "it|" + text) << task << " gave " << found;
    }
}

TEST(PlainRequests, OnlyWhatIsSpeltOutIsDone) {
    EXPECT_EQ(planned("Open Notepad and write Hello"), "open_app Notepad|type_text Hello");
    EXPECT_EQ(planned("please launch the notepad app, type \"a, b and c\", then press Ctrl+S."),
              "open_app notepad|type_text a, b and c|key_press ctrl+s");
    EXPECT_EQ(planned("Switch to Notepad and type hello world!"),
              "focus_window Notepad|type_text hello world!");
    EXPECT_EQ(planned("Click on the Save button"), "smart_click Save");
    for (const char* unclear :
         {"Open Notepad and write a poem", "write something nice", "Write poems", "write 3 jokes",
          "type my name", "Type Hello in Notepad", "type salt and pepper", "Open my taxes",
          "Open Notepad and save", "press on", "click the first link", "Don't open Notepad", "", "write ''"})
        EXPECT_EQ(planned(unclear), "") << unclear;
}

} // namespace clawd::test
