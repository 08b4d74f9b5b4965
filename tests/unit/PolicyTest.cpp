#include "core/safety/Policy.h"
#include "core/backends/freedesktop/LinuxConventions.h"
#include "core/locate/Matching.h"
#include "tests/support/Checks.h"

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

Tier clicking(Target target, int index) {
    target.point = target.view.tree.nodes[index].bounds.centre();
    target.handle = QString::number(index);
    return policy().judge(Click{}, target).tier;
}

Tier pressing(const Target& target, const QString& chord) {
    return policy().judge(PressKey{*KeyChord::parse(chord)}, target).tier;
}

const States focusedField = State::Editable | State::Focused;

TEST(Policy, RiskyLabelsAskInEveryLanguage) {
    for (const char* label :
         {"Delete", "SEND", "Buy now", "Pay $10", "Move to Trash", "Löschen", "Jetzt kaufen", "Envoyer",
          "Eliminar…", "Удалить", "删除(D)", "送信", "삭제", "nuke it!", "Ｄｅｌｅｔｅ"})
        EXPECT_EQ(clicking(windowOf({{Role::Button, label}}), 1), Tier::Confirm) << label;
}

TEST(Policy, OrdinaryWorkDoesNot) {
    for (const char* label : {"Save", "OK", "Next", "Submit", "Finish", "Payload", "Sender", "Deleted Items",
                              "Trash", "Wireless", "Sign in", "Replace"})
        EXPECT_EQ(clicking(windowOf({{Role::Button, label}}), 1), Tier::Auto) << label;
    for (const Control& control :
         QList<Control>{{Role::CheckBox, "Send me news"},
                        {Role::Edit, "Send to"},
                        {Role::TabItem, "Buy"},
                        {Role::Hyperlink, "How to delete a branch without losing any work"},
                        {Role::ListItem, "Buy milk"},
                        {Role::DataItem, "remove.py"},
                        {Role::DataItem, "delete", State::Editable}})
        EXPECT_EQ(clicking(windowOf({control}), 1), Tier::Auto) << control.name;

    const Target editor =
        windowOf({{Role::Edit, "", focusedField | State::Multiline}, {Role::Button, "Send", State::Default}});
    for (const char* chord : {"Delete", "ctrl+Delete", "Enter", "Space", "s", "ctrl+s"})
        EXPECT_LT(pressing(editor, chord), Tier::Confirm) << chord;
    EXPECT_EQ(policy().judge(TypeText{"delete it\nsend"}, editor).tier, Tier::Preview);
}

TEST(Policy, EnterIsJudgedAsTheDefaultButton) {
    const Target payment =
        windowOf({{Role::Edit, "Card", focusedField}, {Role::Button, "Pay", State::Default}});
    EXPECT_EQ(pressing(payment, "Enter"), Tier::Confirm);
    EXPECT_EQ(Policy::judgeableLength("41 11\nmore", payment), 5);
    EXPECT_EQ(policy().judge(TypeText{"\n"}, payment).tier, Tier::Confirm);
    const Target login = windowOf({{Role::Edit, "Name", focusedField},
                                   {Role::Button, "Submit", State::Default},
                                   {Role::Button, "Delete"}});
    EXPECT_EQ(pressing(login, "Enter"), Tier::Auto);
    EXPECT_EQ(pressing(login, "ctrl+Enter"), Tier::Confirm);
}

TEST(Policy, HomeMadeButtonsAndTerminalsAsk) {
    for (const Control& control : QList<Control>{
             {Role::Text, "Pay $49.99 now"}, {Role::ListItem, "Delete account"}, {Role::DataItem, "Send"}})
        EXPECT_EQ(clicking(windowOf({control}), 1), Tier::Confirm) << control.name;
    EXPECT_EQ(pressing(windowOf({{Role::Edit, "Terminal 1, bash", focusedField}}), "a"), Tier::Confirm);
    Target underRunDialog = windowOf({{Role::Edit, "Terminal", focusedField}});
    EXPECT_EQ(pressing(underRunDialog, "ctrl+v"), Tier::Auto);
    underRunDialog.windows.keyboardGrabbed = true;
    EXPECT_EQ(pressing(underRunDialog, "ctrl+v"), Tier::Confirm);
}

TEST(Policy, OnlyAQuestionMakesYesRisky) {
    const auto dialog = [](const QList<Control>& controls) { return windowOf(controls, WindowKind::Dialog); };
    const Target question =
        dialog({{Role::Text, "3 files will be deleted."}, {Role::Button, "OK"}, {Role::Button, "Cancel"}});
    EXPECT_EQ(clicking(question, 2), Tier::Confirm);
    EXPECT_EQ(clicking(question, 3), Tier::Auto);
    for (const auto& [text, tier] : {std::pair("All data will be erased. Continue?", Tier::Confirm),
                                     std::pair("Die Datei wird gelöscht?", Tier::Confirm),
                                     std::pair("Trust this sender's removable disk?", Tier::Auto)})
        EXPECT_EQ(clicking(dialog({{Role::Text, text}, {Role::Button, "Yes"}}), 2), tier) << text;
    EXPECT_EQ(clicking(dialog({{Role::Text, "3 files were deleted."}, {Role::Button, "OK"}}), 2), Tier::Auto);
    EXPECT_EQ(clicking(dialog({{Role::Text, "Delete logs after"},
                               {Role::Button, "OK"},
                               {Role::Button, "Cancel"},
                               {Role::Spinner},
                               {Role::CheckBox}}),
                       2),
              Tier::Auto);
}

TEST(Policy, BlockedChordsAreSets) {
    for (const char* chord : {"alt+f4", "F4 + Option", "shift+alt+F4", "control+alt+delete", "alt+del+ctrl",
                              "ctrl+alt+backspace", "ctrl+alt+F2"})
        EXPECT_EQ(pressing({}, chord), Tier::Blocked) << chord;
    for (const char* chord : {"F4", "ctrl+F4", "alt+F5", "ctrl+alt+t"})
        EXPECT_EQ(pressing({}, chord), Tier::Auto) << chord;
}

TEST(Policy, OnlyDocumentsOpenUnasked) {
    const auto opening = [](const QString& argument) {
        return policy()
            .judge(Launch{{"Editor", {"/bin/editor", argument}, {argument}, {}, true, true}}, {})
            .tier;
    };
    for (const char* argument :
         {"notes.txt", "/data/new file.odt", "https://example.com/?q=-x", "HTTP://example.com"})
        EXPECT_EQ(opening(argument), Tier::Auto) << argument;
    for (const char* argument : {"--command=x", " -x", "+!ls", "javascript:go()", "file:///x", "macro:///A.B",
                                 "/bin/sh", "a.desktop", ""})
        EXPECT_EQ(opening(argument), Tier::Confirm) << argument;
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
