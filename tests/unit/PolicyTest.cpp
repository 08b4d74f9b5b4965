#include "core/safety/Policy.h"
#include "core/backends/freedesktop/LinuxConventions.h"
#include "core/locate/Matching.h"
#include "tests/support/Checks.h"

#include <QCoreApplication>

namespace clawd::test {
namespace {

struct Control {
    Role role;
    QString name;
    States states;
};

// A window with the controls one under another, 30 pixels each.
Target windowOf(const QList<Control>& controls, WindowKind kind = WindowKind::Normal) {
    Target target{.view = {{.id = 1, .kind = kind}}, .hitWindow = 1};
    QList<Node>& nodes = target.view.tree.nodes;
    nodes << Node{.handle = "root",
                  .role = Role::Window,
                  .visible = {0, 0, 200, 900},
                  .window = 1,
                  .end = int(controls.size()) + 1};
    for (const Control& control : controls) {
        const auto index = int(nodes.size());
        const ScreenRect place{0, 30 * index, 200, 30};
        nodes << Node{.handle = QString::number(index),
                      .role = control.role,
                      .name = control.name,
                      .states = control.states,
                      .bounds = place,
                      .visible = place,
                      .window = 1,
                      .parent = 0,
                      .end = index + 1};
    }
    return target;
}

Policy policy() {
    return {RiskWords({{"delete", {"Nuke it"}}}), {}, linuxConventions()};
}

RiskTier clicking(Target target, int index) {
    target.point = target.view.tree.nodes[index].bounds.centre();
    target.handle = QString::number(index);
    return policy().judge(Click{}, target).tier;
}

RiskTier pressing(const Target& target, const QString& chord) {
    return policy().judge(PressKey{*KeyChord::parse(chord)}, target).tier;
}

const States focusedField = State::Editable | State::Focused;

TEST(Policy, RiskyLabelsAskInEveryLanguage) {
    for (const char* label :
         {"Delete", "SEND", "Buy now", "Pay $10", "Move to Trash", "Löschen", "Jetzt kaufen", "Envoyer",
          "Eliminar…", "Удалить", "删除(D)", "送信", "삭제", "nuke it!", "Ｄｅｌｅｔｅ"})
        EXPECT_EQ(clicking(windowOf({{Role::Button, label}}), 1), RiskTier::Confirm) << label;
}

TEST(Policy, OrdinaryWorkDoesNot) {
    for (const char* label : {"Save", "OK", "Next", "Submit", "Finish", "Payload", "Sender", "Deleted Items",
                              "Trash", "Wireless", "Sign in", "Replace"})
        EXPECT_EQ(clicking(windowOf({{Role::Button, label}}), 1), RiskTier::Auto) << label;
    for (const Control& control :
         QList<Control>{{Role::CheckBox, "Send me news"},
                        {Role::Edit, "Send to"},
                        {Role::TabItem, "Buy"},
                        {Role::Hyperlink, "How to delete a branch without losing any work"},
                        {Role::ListItem, "Buy milk"},
                        {Role::DataItem, "remove.py"},
                        {Role::DataItem, "delete", State::Editable}})
        EXPECT_EQ(clicking(windowOf({control}), 1), RiskTier::Auto) << control.name;

    const Target editor =
        windowOf({{Role::Edit, "", focusedField | State::Multiline}, {Role::Button, "Send", State::Default}});
    for (const char* chord : {"Delete", "ctrl+Delete", "Enter", "Space", "s", "ctrl+s"})
        EXPECT_LT(pressing(editor, chord), RiskTier::Confirm) << chord;
    EXPECT_EQ(policy().judge(TypeText{"delete it\nsend"}, editor).tier, RiskTier::Preview);
}

TEST(Policy, EnterIsJudgedAsTheDefaultButton) {
    const Target payment =
        windowOf({{Role::Edit, "Card", focusedField}, {Role::Button, "Pay", State::Default}});
    EXPECT_EQ(pressing(payment, "Enter"), RiskTier::Confirm);
    EXPECT_EQ(Policy::judgeableLength("41 11\nmore", payment), 5);
    EXPECT_EQ(policy().judge(TypeText{"\n"}, payment).tier, RiskTier::Confirm);
    const Target login = windowOf({{Role::Edit, "Name", focusedField},
                                   {Role::Button, "Submit", State::Default},
                                   {Role::Button, "Delete"}});
    EXPECT_EQ(pressing(login, "Enter"), RiskTier::Auto);
    EXPECT_EQ(pressing(login, "ctrl+Enter"), RiskTier::Confirm);
}

TEST(Policy, HomeMadeButtonsAndTerminalsAsk) {
    for (const Control& control : QList<Control>{
             {Role::Text, "Pay $49.99 now"}, {Role::ListItem, "Delete account"}, {Role::DataItem, "Send"}})
        EXPECT_EQ(clicking(windowOf({control}), 1), RiskTier::Confirm) << control.name;
    EXPECT_EQ(pressing(windowOf({{Role::Edit, "Terminal 1, bash", focusedField}}), "a"), RiskTier::Confirm);
    Target underRunDialog = windowOf({{Role::Edit, "Terminal", focusedField}});
    EXPECT_EQ(pressing(underRunDialog, "ctrl+v"), RiskTier::Auto);
    underRunDialog.windows.keyboardGrabbed = true;
    EXPECT_EQ(pressing(underRunDialog, "ctrl+v"), RiskTier::Confirm);
}

TEST(Policy, OnlyAQuestionMakesYesRisky) {
    const auto dialog = [](const QList<Control>& controls) { return windowOf(controls, WindowKind::Dialog); };
    const Target question =
        dialog({{Role::Text, "3 files will be deleted."}, {Role::Button, "OK"}, {Role::Button, "Cancel"}});
    EXPECT_EQ(clicking(question, 2), RiskTier::Confirm);
    EXPECT_EQ(clicking(question, 3), RiskTier::Auto);
    for (const auto& [text, tier] : {std::pair("All data will be erased. Continue?", RiskTier::Confirm),
                                     std::pair("Die Datei wird gelöscht?", RiskTier::Confirm),
                                     std::pair("Trust this sender's removable disk?", RiskTier::Auto)})
        EXPECT_EQ(clicking(dialog({{Role::Text, text}, {Role::Button, "Yes"}}), 2), tier) << text;
    EXPECT_EQ(clicking(dialog({{Role::Text, "3 files were deleted."}, {Role::Button, "OK"}}), 2),
              RiskTier::Auto);
    EXPECT_EQ(clicking(dialog({{Role::Text, "Delete logs after"},
                               {Role::Button, "OK"},
                               {Role::Button, "Cancel"},
                               {Role::Spinner},
                               {Role::CheckBox}}),
                       2),
              RiskTier::Auto);
}

void expectButtons(RiskTier tier, const QStringList& labels) {
    for (const QString& label : labels)
        EXPECT_EQ(clicking(windowOf({{Role::Button, label}}), 1), tier) << label.toStdString();
}

Verdict answering(const QString& question, const QString& answer) {
    Target dialog = windowOf({{Role::Text, question}, {Role::Button, answer}, {Role::Button, "Cancel"}},
                             WindowKind::Dialog);
    dialog.handle = "2";
    return policy().judge(Operate(), dialog);
}

TEST(Policy, OtherWordsForLosingSendingAndPayingAsk) {
    expectButtons(RiskTier::Confirm, {"Post",
                                      "Discard changes",
                                      "Overwrite",
                                      "Format disk",
                                      "Transfer",
                                      "Checkout",
                                      "Withdraw",
                                      "Issue refund",
                                      "Factory reset",
                                      "Drop table",
                                      "Close account",
                                      "Clear browsing data",
                                      "Close without Saving",
                                      "Don't Save",
                                      "Cancel my subscription",
                                      "Shut Down",
                                      "Send log",
                                      "DeleteItem",
                                      "Änderungen verwerfen",
                                      "Zur Kasse",
                                      "Festplatte formatieren",
                                      "Écraser",
                                      "Fermer le compte",
                                      "Retirar fondos",
                                      "恢复出厂设置"});
    expectButtons(RiskTier::Auto, {"Apply", "Start over", "Save draft", "Clear", "Clear all", "Reset",
                                   "Replace All", "Format", "Format Cells", "Drop shadow", "Close", "Close tab",
                                   "New post", "Address book", "PayPal", "Checkout branch", "Reply", "Share"});
}

TEST(Policy, NegationAndHarmlessObjectsDoNotAsk) {
    expectButtons(RiskTier::Auto, {"Remove filter",
                                   "Send to back",
                                   "Purchase history",
                                   "Undo delete",
                                   "Don't send",
                                   "Do not delete",
                                   "Remove all formatting",
                                   "Remove from favorites",
                                   "Continue without paying",
                                   "Nicht senden",
                                   "Filter entfernen",
                                   "Löschen rückgängig",
                                   "Ne pas envoyer",
                                   "Supprimer le filtre",
                                   "No enviar",
                                   "Deshacer eliminar",
                                   "Не удалять",
                                   "不发送",
                                   "送信しない",
                                   "Send a \"Do Not Track\" request"});
    expectButtons(RiskTier::Confirm, {"Delete history", "Delete label", "Delete and don't ask again",
                                      "Remove filter and delete files", "Delete filter file",
                                      "Send without subject", "Send in plain format", "Yes, delete",
                                      "No, delete it", "Add card and pay", "Don't nuke it"});
}

TEST(Policy, APriceAsksOnAButton) {
    expectButtons(RiskTier::Confirm,
                  {"Book flight for $260", "Get it for 9,99 €", "Upgrade (USD 12)", "£4.99"});
    expectButtons(RiskTier::Auto, {"Under $25", "Add to cart $12", "Save $5", "$A$1", "$", "Room 260"});
    EXPECT_EQ(clicking(windowOf({{Role::Hyperlink, "Blue kettle $19"}}), 1), RiskTier::Auto);
    EXPECT_EQ(clicking(windowOf({{Role::Hyperlink, "Subscribe for $5"}}), 1), RiskTier::Confirm);
}

TEST(Policy, CaptionsAndSwitchesNeverAsk) {
    for (const Role role : {Role::TabItem, Role::Edit, Role::CheckBox})
        EXPECT_EQ(clicking(windowOf({{Role::Text, "Send to"}, {role, "Send to"}}), 1), RiskTier::Auto);
    EXPECT_EQ(clicking(windowOf({{Role::Text, "Pay to:"}, {Role::Edit}}), 1), RiskTier::Auto);
    EXPECT_EQ(clicking(windowOf({{Role::MenuItem, "Delete after reading", State::Toggles}}), 1),
              RiskTier::Auto);
    EXPECT_EQ(clicking(windowOf({{Role::ListItem, "Transfer"}}), 1), RiskTier::Auto);
    EXPECT_EQ(clicking(windowOf({{Role::Button, "Send"}, {Role::TabItem, "Send"}}), 1), RiskTier::Confirm);
}

TEST(Policy, TheQuestionDecidesWhatAnAnswerDoes) {
    for (const char* question :
         {"All data on this disk will be lost. Format?", "Transfer $500 to Bob?", "Overwrite a.txt?",
          "This cannot be undone. Continue?", "That comes to 12 €. Go on?", "Quit without saving?",
          "A process is still running. Close the window?", "Saving will overwrite their changes. Save?",
          "Open files will be deleted. Go on?", "About to overwrite it, are you sure?",
          "Files that have been copied will be removed. Go on?",
          "Dies kann nicht rückgängig gemacht werden. Fortfahren?",
          "Cette action est irréversible. Continuer ?", "¿Reemplazar el archivo?"})
        for (const char* answer : {"Yes", "OK"})
            EXPECT_EQ(answering(question, answer).tier, RiskTier::Confirm) << question;
    for (const char* question : {"Are you sure you want to quit?", "Open “Pay slips”?",
                                 "Replace all 3 matches?", "The file was deleted. Close its tab?"})
        EXPECT_EQ(answering(question, "Yes").tier, RiskTier::Auto) << question;

    const QString exists = "a.txt already exists. Do you want to replace it?";
    EXPECT_EQ(answering(exists, "Replace").tier, RiskTier::Confirm);
    EXPECT_EQ(answering(exists, "Replace").control, "Replace: " + exists);
    EXPECT_EQ(answering(exists, "Rename").tier, RiskTier::Auto);

    const QString unsaved = "Save the changes? If you don't save, they will be permanently lost.";
    EXPECT_EQ(answering(unsaved, "Save").tier, RiskTier::Auto);
    EXPECT_EQ(answering(unsaved, "Yes").tier, RiskTier::Auto);
    EXPECT_EQ(answering(unsaved, "No").tier, RiskTier::Confirm);
}

void expectYes(RiskTier tier, const QStringList& questions) {
    for (const QString& question : questions)
        EXPECT_EQ(answering(question, "Yes").tier, tier) << question.toStdString();
}

TEST(Policy, AMildVerbAsksByItsObjectInEitherOrder) {
    expectButtons(RiskTier::Confirm, {"Clear saved games", "Reset my statistics", "Forget recent searches",
                                      "Chatverlauf leeren", "Svuota la cronologia", "Zakończ ten proces",
                                      "Computer uitzetten", "再生履歴をクリア", "结束此进程"});
    expectButtons(RiskTier::Auto, {"Clear search", "Reset zoom", "Ansicht zurücksetzen", "Stop playback",
                                   "Zakończ", "Show history", "Don't clear history"});
}

TEST(Policy, WhatTheDialogTellsMakesARequestRisky) {
    expectYes(RiskTier::Confirm,
              {"The drawing has been modified. Quit?", "Die Liste wurde geändert. Trotzdem schließen?",
               "Ann has changed the sheet since you loaded it. Save anyway?",
               "The file a.txt already exists. Continue?", "Create a new map? Unsaved edits will be lost.",
               "You are sending this to 300 people. Go on?", "Really save as text? Some data may be lost.",
               "The viewer is not responding. Close it?", "Hay cambios sin guardar, ¿continuar?"});
    expectYes(RiskTier::Auto,
              {"The drawing has been modified. Save it before you quit?", "That tag already exists. Continue?",
               "No data will be lost. Convert the disk?", "The text will lose its formatting. Go on?",
               "Nie można wysłać raportu. Pracować dalej?", "Restart the game?"});
}

TEST(Policy, AnActThatIsOnlyMentionedDoesNotAsk) {
    expectYes(RiskTier::Auto, {"Sending the report failed. Work offline?", "Cannot delete the lock. Wait?",
                               "Restart the editor now?", "There are unsaved edits. Apply them?",
                               "That shortcut is already in use. Replace it?"});
    expectYes(RiskTier::Confirm,
              {"The move failed, so the file will be deleted. Go on?", "Restart now?",
               "The computer needs a restart. Restart it?", "The failed jobs will be deleted. Go on?",
               "That shortcut is already in use. Delete its macro?",
               "Formatting and some data will be lost. Go on?",
               "Apply the changes? Everything on the card will be lost."});
}

TEST(Policy, OtherwiseAfterTheQuestionWarnsOfNo) {
    const QString move = "Move the notes out first? Otherwise they will be deleted.";
    EXPECT_EQ(answering(move, "Yes").tier, RiskTier::Auto);
    EXPECT_EQ(answering(move, "No").tier, RiskTier::Confirm);
    expectYes(RiskTier::Confirm, {"Make a backup first. Otherwise the notes will be lost. Go on?"});
}

TEST(Policy, YesTakesTheFirstOfTwoChoices) {
    const QString choice = "Apply the edits or discard them?";
    EXPECT_EQ(answering(choice, "Yes").tier, RiskTier::Auto);
    EXPECT_EQ(answering(choice, "Discard").tier, RiskTier::Confirm);
    EXPECT_EQ(answering("Skip the file or replace it?", "Replace").tier, RiskTier::Confirm);
    expectYes(RiskTier::Confirm,
              {"Discard the edits or keep them?", "The disk will be erased. Apply or cancel?",
               "Keep the photos or videos and delete the rest?"});
}

TEST(Policy, RemovingFromAListAsksIfTheDiskIsNamedToo) {
    expectYes(RiskTier::Auto, {"Usunąć utwór z listy?", "Retirer ce titre de la liste ?"});
    expectYes(RiskTier::Confirm,
              {"Usunąć utwór z listy oraz z dysku?", "Remove the song from the list and from the disk?"});
}

TEST(Policy, AreYouSureFollowsTheApprovedAction) {
    EXPECT_TRUE(answering("Delete a.txt? This cannot be undone.", "Delete").confirms("delete"));
    EXPECT_TRUE(answering("Are you sure? This cannot be undone.", "Yes").confirms("send"));
    EXPECT_TRUE(answering("Are you sure? This cannot be undone.", "Send").confirms("send"));
    EXPECT_FALSE(answering("Delete the draft too?", "Yes").confirms("send"));
}

// A focused field, 400 pixels wide, and a button.
Target chatOf(const Control& field, int fieldHeight, const QString& button, ScreenPoint place) {
    Target chat = windowOf({field, {Role::Button, button}});
    chat.view.tree.nodes[1].bounds = {0, 0, 400, fieldHeight};
    chat.view.tree.nodes[2].bounds = {place.x, place.y, 60, 30};
    return chat;
}

TEST(Policy, EnterBesideSendAsks) {
    const Control line{Role::Edit, "Message", focusedField};
    const Control box{Role::Edit, "Message", focusedField | State::Multiline};
    for (const Target& chat : {chatOf(line, 30, "Send", {410, 0}), chatOf(box, 60, "Senden", {480, 30}),
                               chatOf(box, 60, "Post", {340, 65})}) {
        EXPECT_EQ(pressing(chat, "Enter"), RiskTier::Confirm);
        EXPECT_EQ(Policy::judgeableLength("hello\nmore", chat), 5);
        EXPECT_EQ(policy().judge(TypeText{"\n"}, chat).risk, "send");
    }
    EXPECT_EQ(pressing(chatOf(box, 60, "Send", {410, 0}), "shift+Enter"), RiskTier::Auto);
    for (const Target& other : {chatOf(box, 400, "Send", {340, 405}), chatOf(line, 30, "Send", {340, 300}),
                                chatOf(line, 30, "Delete", {410, 0}), chatOf(line, 30, "Submit", {410, 0}),
                                chatOf({Role::Edit, "Search mail", focusedField}, 30, "Send", {410, 0})})
        EXPECT_EQ(pressing(other, "Enter"), RiskTier::Auto);
}

TEST(Policy, EnterBesideSendAsksInAPage) {
    for (const auto& [button, tier] :
         {std::pair("Send", RiskTier::Confirm), std::pair("Delete", RiskTier::Auto)}) {
        const Target scene =
            windowOf({{Role::Edit, "Message", focusedField | State::Multiline}, {Role::Button, button}});
        const Target page{.page = {.scene = scene.view.tree, .reached = {"2"}}};
        EXPECT_EQ(policy().judge(PageEffect(PageEnter{}), page).tier, tier) << button;
    }
}

TEST(Policy, BlockedChordsAreSets) {
    for (const char* chord : {"alt+f4", "F4 + Option", "shift+alt+F4", "control+alt+delete", "alt+del+ctrl",
                              "ctrl+alt+backspace", "ctrl+alt+F2"})
        EXPECT_EQ(pressing({}, chord), RiskTier::Blocked) << chord;
    for (const char* chord : {"F4", "ctrl+F4", "alt+F5", "ctrl+alt+t"})
        EXPECT_EQ(pressing({}, chord), RiskTier::Auto) << chord;
}

TEST(Policy, OnlyDocumentsOpenUnasked) {
    const auto opening = [](const QString& argument) {
        return policy()
            .judge(Launch{{"Editor", {"/bin/editor", argument}, {argument}, {}, true, true}}, {})
            .tier;
    };
    for (const char* argument :
         {"notes.txt", "/data/new file.odt", "https://example.com/?q=-x", "HTTP://example.com"})
        EXPECT_EQ(opening(argument), RiskTier::Auto) << argument;
    for (const char* argument :
         {"--command=x", " -x", "+!ls", "javascript:go()", "file:///x", "macro:///A.B", "a.desktop", ""})
        EXPECT_EQ(opening(argument), RiskTier::Confirm) << argument;
    EXPECT_EQ(opening(QCoreApplication::applicationFilePath()), RiskTier::Confirm);
}

QStringList namesMatching(const QString& name, const QList<Control>& controls,
                          Purpose purpose = Purpose::Click) {
    const Target target = windowOf(controls);
    QStringList labels;
    for (const Node* node : matchName(target.view.tree, name, {}, purpose))
        labels << node->label();
    return labels;
}

TEST(Matching, NamesMatchWhole) {
    EXPECT_EQ(namesMatching("Save", {{Role::Button, "Save As"}, {Role::Button, "Don't Save"}}), QStringList());
    EXPECT_EQ(namesMatching("save", {{Role::Text, "Save"}, {Role::Button, "Save (Ctrl+S)"}}),
              QStringList{"Button \"Save (Ctrl+S)\""});
    EXPECT_EQ(namesMatching("M", {{Role::Button, "M+"}, {Role::Button, "m"}, {Role::Button, "M"}}),
              QStringList{"Button \"M\""});
    EXPECT_EQ(namesMatching("Email", {{Role::Button, "Email"}, {Role::Edit, "Email address *"}}, Purpose::Type),
              QStringList{"Edit \"Email address *\""});
    EXPECT_EQ(namesMatching("OK", {{Role::Button, "OK"}, {Role::Button, "Ok", State::Disabled}}).size(), 2);
}

TEST(Matching, OcrMatchesRunsOfWholeWords) {
    const auto count = [](const QString& wanted, const QStringList& lines) {
        ScreenText text;
        for (const QString& line : lines) {
            text.emplace_back();
            for (const QString& word : line.split(' '))
                text.last().words << TextWord{word};
        }
        return matchText(text, wanted).size();
    };
    EXPECT_EQ(count("1", {"14", "10:1", "1.5", "-1"}), 0);
    EXPECT_EQ(count("15", {"1.5"}), 0);
    EXPECT_EQ(count("save as", {"Save As...", "Save as copy"}), 1);
    EXPECT_EQ(count("Save", {"Don't Save"}), 0);
    EXPECT_EQ(count("Name", {"Name:", "Name"}), 2);
}

} // namespace
} // namespace clawd::test
