#include "Jobs.h"
#include "core/backends/freedesktop/TreeSwitches.h"
#include "tests/support/Steps.h"

#include <csignal>

// Every kind of control in every toolkit: read and set by name, then recorded from a person's input and
// replayed with another value. Each case prints a line, from which `scripts/conformance controls` makes the
// table in docs/toolkits.md.
namespace clawd::test {
namespace {

struct Toolkit {
    QString name;
    bool isRightToLeft = false;

    QString column() const { return name + (isRightToLeft ? "_rtl" : ""); }
    bool is(const QStringList& names) const { return names.contains(name); }
};

void PrintTo(const Toolkit& toolkit, std::ostream* out) {
    *out << toolkit.column();
}

class ControlCases {
public:
    explicit ControlCases(Toolkit toolkit) : m_toolkit(std::move(toolkit)) {
        // As open_app does, which cannot give us the fixture's output.
        switchTreesOn(m_desktop.environment, "/usr/bin/java");
    }

    void open() {
        if (m_form) {
            m_form->signal(SIGTERM);
            m_form->exitCode();
            require(eventually([this] { return !m_person.windows().active(); }), "The window did not close");
        }
        m_form =
            &m_desktop.fixture({"form/controls.py", m_toolkit.name, m_toolkit.isRightToLeft ? "rtl" : "ltr"});
        require(m_desktop.call("wait_for", {{"target", "Apply"}, {"timeout", 30'000}}).ok(),
                "No controls show");
    }

    void closeLists() {
        m_desktop.tapKey("Escape");
        m_desktop.tapKey("Escape");
    }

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
        if (m_toolkit.is({"gtk3", "gtk4"}))
            STEP(m_desktop.press("ctrl+l").ok());
        STEP(m_desktop.call("type_text", {{"text", file + '\n'}}).ok());
        return reaches("attached", file);
    }

    // GTK 4.8 leaves the rows of its trees and grids out of its tree.
    bool isImpossible(const QString& kind) const {
        return m_toolkit.is({"gtk4"}) && (kind == "tree" || kind == "grid");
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

    // What the person does here must arrive again with the other values, in a new window.
    Outcome replay() {
        QJsonObject parameters;
        QList<std::pair<QString, QString>> events;
        open();
        const QString steps = m_person.record("job", [&] { doJob(parameters, events); });
        open();
        const Reply reply = m_desktop.call("replay", {{"name", "job"}, {"parameters", parameters}});
        STEP(reply.ok() << steps);
        for (const auto& [event, value] : events)
            STEP(reaches(event, value) << steps);
        return testing::AssertionSuccess();
    }

    bool lacks(const QString& kind) const {
        static const QMap<QString, QStringList> lacking{
            {"suggestions", {"swing", "office"}},
            {"inline", {"swing", "office", "chromium", "firefox"}},
            {"tree", {"office"}},
            {"grid", {"office"}},
            {"icons", {"office"}},
            {"date", {"gtk2", "gtk3", "gtk4"}},
            {"mask", {"gtk2", "gtk3", "gtk4"}},
            {"slider", {"office"}},
            {"rich_text", {"office"}},
            {"tabs", {"office"}},
            {"icon_button", {"office"}},
            {"split_button", {"gtk2", "gtk3", "gtk4", "office", "chromium", "firefox", "swing"}},
            {"file_dialog", {"office", "chromium", "firefox"}},
            {"context_menu", {"gtk2", "gtk3", "gtk4", "office", "chromium", "firefox", "swing"}},
            {"hover_menu", {"gtk2", "gtk3", "gtk4", "qt5", "qt6", "office", "swing"}}};
        return m_toolkit.is(lacking.value(kind));
    }

private:
    static constexpr Millis timeout = 5s;

    void doJob(QJsonObject& parameters, QList<std::pair<QString, QString>>& events) {
        m_person.click("Size", Role::ComboBox);
        if (m_toolkit.is({"gtk4"})) {
            // Its rows are not in the tree, and the second of three is in the middle.
            QList<Window> lists;
            require(eventually([&] {
                        return !(lists = m_person.windows().popupsOf(*m_person.windows().active())).isEmpty();
                    }),
                    "The list did not open");
            m_person.click(lists.first().bounds.toQRect().center());
        } else {
            m_person.click("Medium");
        }
        parameters["size"] = "Extra – large";
        events << std::pair("size", "Extra – large");
        if (!lacks("split_button")) {
            const QRect button = m_person.see("Export");
            m_person.click(
                QPoint(m_toolkit.isRightToLeft ? button.left() + 5 : button.right() - 5, button.center().y()));
            m_person.click("As text");
            events << std::pair("clicked", "As text");
        }
        if (!lacks("hover_menu")) {
            m_person.hover(m_person.see("Reports").center());
            m_person.click("Yearly");
            events << std::pair("clicked", "Yearly");
        }
        if (!lacks("grid") && !m_toolkit.is({"gtk4"})) {
            editCell();
            parameters["quantity"] = "31";
            events << std::pair("cell", "Nuts:Quantity:31");
            m_person.click("minutes.txt");
            events << std::pair("file", "minutes.txt");
        }
        if (m_toolkit.is({"chromium", "firefox"})) {
            m_person.click(
                m_person.see([](const Node& node) { return node.name.startsWith("Month"); }, "the month")
                    .center());
            m_person.type("02032027");
            parameters["due"] = "2028-11-30";
            events << std::pair("due", "2028-11-30");
        }
        m_person.click("Apply");
        events << std::pair("applied", "|");
    }

    void editCell() {
        const int row =
            m_person.see([](const Node& node) { return node.name == "Nuts"; }, "the row").center().y();
        const QPoint cell(m_person.see("Quantity", Role::HeaderItem).center().x(), row);
        if (m_toolkit.is({"gtk2", "gtk3"})) {
            m_person.click(cell);
            m_person.act({"sleep", "0.4"});
            m_person.click(cell);
        } else {
            m_person.click(cell, {"--repeat", "2", "--delay", "60", "1"});
        }
        m_person.press("Home");
        m_person.press("shift+End");
        m_person.type("8");
        m_person.press("Return");
        require(bool(reaches("cell", "Nuts:Quantity:8")), "The person did not change the cell");
    }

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
    Outcome reaches(const QString& event, const QString& value) {
        return m_form->reaches(event, value, timeout);
    }

    const Toolkit m_toolkit;
    TestDesktop m_desktop{{.size = {1440, 1000}}};
    Person m_person{m_desktop};
    Program* m_form = nullptr;
};

class Controls : public testing::TestWithParam<Toolkit> {};

TEST_P(Controls, EveryKind) {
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
        {"hover_menu", &ControlCases::hoverMenu},
        {"replay", &ControlCases::replay}};
    const QStringList only = qEnvironmentVariable("CLAWD_CONTROLS").split(',', Qt::SkipEmptyParts);
    for (const auto& [kind, run] : all) {
        if (cases.lacks(kind) || (!only.isEmpty() && !only.contains(kind)))
            continue;
        if (cases.isImpossible(kind)) {
            EXPECT_TRUE(cases.refusal(kind)) << "case " << kind;
            continue;
        }
        Outcome outcome = testing::AssertionFailure();
        const auto started = Clock::now();
        try {
            outcome = (cases.*run)();
        } catch (const std::runtime_error& error) {
            outcome << error.what();
        }
        EXPECT_TRUE(outcome) << "case " << kind;
        std::cout << "case " << GetParam().column() << ' ' << kind << ' ' << (outcome ? "pass" : "fail") << ' '
                  << millisSince(started) << '\n';
        if (!outcome)
            cases.closeLists();
    }
}

std::vector<Toolkit> toolkits(bool quick) {
    std::vector<Toolkit> chosen;
    for (const QString name : {"gtk2", "gtk3", "gtk4", "qt5", "qt6", "office", "chromium", "firefox", "swing"})
        for (const bool isRightToLeft : {false, true})
            if (QStringList{"gtk3", "qt6_rtl", "chromium"}.contains(Toolkit{name, isRightToLeft}.column()) ==
                quick)
                chosen.push_back({name, isRightToLeft});
    return chosen;
}

std::string toolkitName(const testing::TestParamInfo<Toolkit>& info) {
    return info.param.column().toStdString();
}

INSTANTIATE_TEST_SUITE_P(Some, Controls, testing::ValuesIn(toolkits(true)), toolkitName);
INSTANTIATE_TEST_SUITE_P(Other, Controls, testing::ValuesIn(toolkits(false)), toolkitName);

} // namespace
} // namespace clawd::test
