#include "ControlsForm.h"

// Every kind of control in every toolkit, read and set by name.
namespace clawd::test {
namespace {

class ControlCases : public ControlsForm {
public:
    using ControlsForm::ControlsForm;

    Outcome shortList() {
        STEP(set("Size", "Extra - large", "size", "Extra – large"));
        STEP(holds(get("Size"), "large"));
        return setting("Size", "Huge").refused("not_found");
    }

    Outcome longList() {
        STEP(set("Depot", "Depot 150", "depot"));
        STEP(set("Depot", "Depot 15", "depot"));
        return holds(get("Depot"), "\"Depot 15\"");
    }

    Outcome editableList() {
        STEP(set("City", "Oslo", "city"));
        return holds(get("City"), "\"Oslo\"");
    }

    Outcome multipleChoice() {
        STEP(click({{"target", "Basil"}}).ok());
        STEP(click({{"target", "Onions"}, {"hold", "ctrl"}}).ok());
        return reaches("toppings", "Basil,Onions");
    }

    Outcome suggestions() {
        STEP(type("Town", "York").ok());
        STEP(click({{"target", "Yorkville"}}).ok());
        STEP(click({{"target", "Apply"}}).ok());
        STEP(reaches("applied", "Yorkville|"));
        STEP(type("Town", "York").ok());
        STEP(m_desktop.call("wait_for", {{"target", "Yorktown"}}).ok());
        STEP(click({{"target", "Apply"}}).ok());
        return reaches("applied", "York|");
    }

    Outcome inlineSuggestion() {
        STEP(setting("Street", "Mill").confirmed());
        STEP(click({{"target", "Apply"}}).ok());
        return Outcome(eventually([this] { return m_form->values("applied").join(' ').endsWith("|Mill"); },
                                  timeout))
               << m_form->values("applied").join(' ');
    }

    Outcome tree() {
        STEP(m_desktop.call("invoke_element", {{"name", "Documents"}, {"action", "expand"}}).confirmed());
        if (m_toolkit.is({"swing"})) {
            STEP(click({{"target", "Letters"}}).ok());
            return reaches("folder", "Letters");
        }
        STEP(set("Letters", "true", "ticked", "Letters:1"));
        STEP(setting("Letters", "true").confirmed());
        return set("Letters", "false", "ticked", "Letters:0");
    }

    Outcome grid() {
        STEP(setting("Quantity", "7", {{"row", "Nuts"}}).confirmed());
        STEP(reaches("cell", "Nuts:Quantity:7"));
        STEP(setting("Shelf", "East", {{"row", "Washers"}}).confirmed());
        STEP(reaches("cell", "Washers:Shelf:East"));
        return holds(get("Quantity", {{"row", "Bolts"}}), "\"5\"");
    }

    Outcome icons() {
        STEP(click({{"target", "minutes.txt"}, {"gesture", "double"}}).ok());
        return reaches("opened", "minutes.txt");
    }

    Outcome farRow() {
        // The first two come to lie across the end of a page's list.
        for (const char* row : {"Order 9", "Order 17", "Order 130", "Order 30"}) {
            STEP(click({{"target", row}, {"within", "Orders"}}).ok());
            STEP(reaches("order", row));
        }
        return testing::AssertionSuccess();
    }

    Outcome number() {
        // These round a fraction at once. The others show it as it was given.
        if (m_toolkit.is({"gtk2", "gtk3", "gtk4", "qt5", "qt6"}))
            STEP(!setting("Copies", "2.5").confirmed());
        STEP(setting("Copies", "12").confirmed());
        STEP(click({{"target", "Apply"}}).ok());
        return reaches("copies", "12");
    }
    Outcome date() {
        // From right to left, Qt turns the order of the parts round.
        const bool isTurned = m_toolkit.isRightToLeft && m_toolkit.is({"qt5", "qt6"});
        if (isTurned)
            STEP(setting("Due", "2027-03-04").refused("invalid_argument"));
        STEP(setting("Due", isTurned ? "04-03-2027" : "2027-03-04").confirmed());
        STEP(click({{"target", "Apply"}}).ok());
        return reaches("due", "2027-03-04");
    }
    Outcome mask() { return set("Phone", "5551234", "phone", "555-1234"); }
    Outcome slider() { return set("Volume", "40", "volume"); }
    Outcome richText() { return set("Letter", "Dear Zoë", "letter"); }

    Outcome tabs() {
        STEP(click({{"target", "Advanced"}}).confirmed());
        return reaches("tab", "Advanced");
    }

    Outcome iconButton() {
        STEP(click({{"target", "Refresh"}}).ok());
        return reaches("clicked", "Refresh");
    }

    Outcome splitButton() {
        STEP(m_desktop.call("invoke_element", {{"name", "Export"}, {"action", "expand"}}).ok());
        STEP(click({{"target", "As text"}}).ok());
        STEP(reaches("clicked", "As text"));
        return Outcome(!m_form->values("clicked").contains("Export"));
    }

    Outcome fileDialog() {
        const QString file = testFile("fixtures/form/controls.py");
        STEP(click({{"target", "Attach"}}).ok());
        STEP(m_desktop.call("wait_for", {{"target", "Open"}}).ok());
        // GTK 2 offers its field only once it has left the recent files.
        if (m_toolkit.is({"gtk2"})) {
            STEP(click({{"target", "File System"}}).ok());
            STEP(m_desktop.press("ctrl+l").ok());
            STEP(setting("Location", file).confirmed());
            STEP(click({{"target", "Open"}}).ok());
            return reaches("attached", file);
        }
        if (m_toolkit.is({"gtk3", "gtk4"}) || m_toolkit.isPage())
            STEP(m_desktop.press("ctrl+l").ok());
        // In Chromium's dialog, Enter cancels.
        const bool clicksOpen = m_toolkit.is({"chromium"});
        STEP(m_desktop.type(clicksOpen ? file : file + '\n').ok());
        if (clicksOpen)
            STEP(click({{"target", "Open"}}).ok());
        return reaches("attached", m_toolkit.isPage() ? "controls.py" : file);
    }

    Outcome refusal(const QString& kind) {
        const QJsonObject where{{"timeout", 500}, {"row", kind == "tree" ? "" : "Nuts"}};
        return setting(kind == "tree" ? "Documents" : "Quantity", "7", where).refused("not_found");
    }

    Outcome contextMenu() {
        STEP(click({{"target", "plan.txt"}, {"gesture", "right"}}).confirmed());
        STEP(click({{"target", "Share"}}).ok());
        return reaches("shared", "plan.txt");
    }

    Outcome hoverMenu() {
        STEP(click({{"target", "Reports"}, {"gesture", "hover"}}).ok());
        STEP(click({{"target", "Yearly"}}).ok());
        return reaches("clicked", "Yearly");
    }

private:
    Reply click(const QJsonObject& arguments) { return m_desktop.call("smart_click", arguments); }
    Reply type(const QString& field, const QString& text) {
        return m_desktop.call("smart_type", {{"target", field}, {"text", text}});
    }
    Reply setting(const QString& name, const QString& value, QJsonObject arguments = {}) {
        arguments["name"] = name;
        arguments["action"] = "set-value";
        arguments["value"] = value;
        return m_desktop.call("invoke_element", arguments);
    }
    QString get(const QString& name, QJsonObject arguments = {}) {
        arguments["name"] = name;
        arguments["action"] = "get-value";
        return m_desktop.call("invoke_element", arguments).text();
    }
    Outcome set(const QString& name, const QString& value, const QString& event, const QString& held = {}) {
        STEP(setting(name, value).confirmed());
        return reaches(event, held.isEmpty() ? value : held);
    }
};

TEST_P(Controls, AreReadAndSetByName) {
    ControlCases cases(GetParam());
    cases.open();
    const std::vector<std::pair<QString, Outcome (ControlCases::*)()>> all{
        {"short_list", &ControlCases::shortList},
        {"list_of_200", &ControlCases::longList},
        {"editable_list", &ControlCases::editableList},
        {"multiple", &ControlCases::multipleChoice},
        {"suggestions", &ControlCases::suggestions},
        {"inline", &ControlCases::inlineSuggestion},
        {"tree", &ControlCases::tree},
        {"grid", &ControlCases::grid},
        {"icons", &ControlCases::icons},
        {"far_row", &ControlCases::farRow},
        {"number", &ControlCases::number},
        {"date", &ControlCases::date},
        {"mask", &ControlCases::mask},
        {"slider", &ControlCases::slider},
        {"rich_text", &ControlCases::richText},
        {"tabs", &ControlCases::tabs},
        {"icon_button", &ControlCases::iconButton},
        {"split_button", &ControlCases::splitButton},
        {"file_dialog", &ControlCases::fileDialog},
        {"context_menu", &ControlCases::contextMenu},
        {"hover_menu", &ControlCases::hoverMenu}};
    for (const auto& [kind, run] : all) {
        if (!GetParam().tests(kind))
            continue;
        if (GetParam().hides(kind))
            EXPECT_TRUE(cases.refusal(kind)) << "case " << kind;
        else
            cases.runCase(kind, std::bind_front(run, &cases));
    }
}

} // namespace
} // namespace clawd::test
