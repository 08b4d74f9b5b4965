#include "ControlsForm.h"

#include <QDir>

// Every kind of control in every toolkit: recorded from a person's mouse and keys, and replayed in a new window
// with another value.
namespace clawd::test {
namespace {

// What a replay is given, and what the form must then report.
struct Replay {
    QJsonObject parameters;
    QString event;
    QString value;
};

class RecordedControls : public ControlsForm {
public:
    using ControlsForm::ControlsForm;
    using Job = Replay (RecordedControls::*)();

    void record(const QString& kind, Job job) {
        Recorded& recorded = m_recorded[kind];
        const Outcome outcome = attempt([&] {
            recorded.steps = m_person.record(kind, [&] { recorded.replay = (this->*job)(); });
            return testing::AssertionSuccess();
        });
        recorded.failure = outcome.message();
    }

    // GTK 2 remembers that its file dialog showed a field, and Ctrl+L would then hide it.
    void forgetSettings() {
        QDir(m_desktop.environment.value("XDG_CONFIG_HOME") + "/gtk-2.0").removeRecursively();
    }

    Outcome replay(const QString& kind) {
        const auto& [replay, steps, failure] = m_recorded[kind];
        STEP(Outcome(failure.isEmpty()) << failure);
        const Reply reply = m_desktop.call("replay", {{"name", kind}, {"parameters", replay.parameters}});
        STEP(reply.ok() << steps);
        return reaches(replay.event, replay.value) << steps;
    }

    Replay shortList() {
        choose("Size", "Medium", "size");
        return {{{"size", "Extra – large"}}, "size", "Extra – large"};
    }

    Replay longList() {
        choose("Depot", "Depot 3", "depot");
        return {{{"depot", "Depot 150"}}, "depot", "Depot 150"};
    }

    Replay editableList() {
        m_person.click(m_person.see("City", Role::ComboBox).center());
        retype("Porto");
        m_person.press("Tab");
        hasDone("city", "Porto");
        return {{{"city", "Oslo"}}, "city", "Oslo"};
    }

    Replay multipleChoice() {
        m_person.click(item("Basil"));
        m_person.act({"keydown", "ctrl"});
        m_person.click(item("Olives"));
        m_person.act({"keyup", "ctrl"});
        hasDone("toppings", "Basil,Olives");
        return {{{"toppings_2", "Onions"}}, "toppings", "Basil,Onions"};
    }

    Replay suggestions() {
        m_person.click("Town");
        m_person.type("Yorkv");
        const QPoint suggestion = item("Yorkville");
        // GTK 4.8 ignores a click on a suggestion that the pointer has rested on.
        if (m_toolkit.is({"gtk4"})) {
            m_person.press("Down");
            m_person.press("Return");
        } else {
            m_person.click(suggestion);
        }
        m_person.click("Apply");
        hasDone("applied", "Yorkville|");
        return {{{"town", "Yorkt"}}, "applied", "Yorktown|"};
    }

    Replay inlineSuggestion() {
        m_person.click("Town");
        retype("Hull");
        m_person.click("Street");
        m_person.type("M");
        m_person.press("End");
        m_person.click("Apply");
        hasDone("applied", "Hull|Mill Lane");
        return {{{"street", "Mi"}}, "applied", "Hull|Mi"};
    }

    Replay tree() {
        if (m_toolkit.is({"gtk2", "gtk3"})) {
            m_person.click("Documents");
            m_person.press("plus");
        } else {
            m_person.click(m_person.see(named("Documents"), "the folder").center(),
                           m_toolkit.isPage() ? QStringList{"1"} : doubleClick);
        }
        if (m_toolkit.is({"swing"})) {
            m_person.click("Letters");
            hasDone("folder", "Letters");
            return {{{"folders_2", "Invoices"}}, "folder", "Invoices"};
        }
        m_person.click(tickBoxOf("Letters"));
        hasDone("ticked", "Letters:1");
        return {{{"letters", true}}, "ticked", "Letters:1"};
    }

    Replay grid() {
        const QPoint cell(m_person.see("Quantity", Role::HeaderItem).center().x(),
                          m_person.see(named("Nuts"), "the row").center().y());
        if (m_toolkit.is({"gtk2", "gtk3"})) {
            m_person.click(cell);
            m_person.act({"sleep", "0.4"});
            m_person.click(cell);
        } else {
            m_person.click(cell, doubleClick);
        }
        retype("8");
        m_person.press("Return");
        hasDone("cell", "Nuts:Quantity:8");
        return {{{"quantity", "31"}}, "cell", "Nuts:Quantity:31"};
    }

    Replay icons() {
        m_person.click(item("minutes.txt"), doubleClick);
        hasDone("opened", "minutes.txt");
        return {{{"files", "budget.txt"}}, "opened", "budget.txt"};
    }

    Replay farRow() {
        const QPoint third = item("Order 3");
        m_person.click(third, {"--repeat", "2", "--delay", "150", "5"});
        m_person.click(third);
        require(eventually([this] { return !m_form->values("order").isEmpty(); }), "No row was chosen");
        return {{{m_toolkit.is({"qt5", "qt6"}) ? "order" : "orders", "Order 130"}}, "order", "Order 130"};
    }

    Replay number() {
        m_person.click("Copies");
        retype("7");
        m_person.click("Apply");
        hasDone("copies", "7");
        return {{{"copies", "12"}}, "copies", "12"};
    }

    Replay date() {
        // From right to left, Qt turns the order of the parts round.
        const bool isTurned = m_toolkit.isRightToLeft && m_toolkit.is({"qt5", "qt6"});
        if (m_toolkit.isPage()) {
            m_person.click(
                m_person.see([](const Node& node) { return node.name.startsWith("Month"); }, "the month")
                    .center());
            m_person.type("01152027");
        } else if (m_toolkit.is({"qt5", "qt6"})) {
            m_person.click("Copies");
            m_person.press("Tab");
            m_person.type("2027");
        } else {
            m_person.click("Due");
            retype("2027-01-15");
        }
        m_person.click("Apply");
        hasDone("due", "2027-01-15");
        return {{{"due", isTurned ? "30-11-2028" : "2028-11-30"}}, "due", "2028-11-30"};
    }

    Replay mask() {
        m_person.click("Phone");
        m_person.press("Home");
        m_person.type("5551234");
        hasDone("phone", "555-1234");
        return {{{"phone", "777-9876"}}, "phone", "777-9876"};
    }

    Replay slider() {
        const QRect track = m_person.see("Volume", Role::Slider);
        const int y = m_toolkit.is({"gtk2", "gtk3"}) ? track.bottom() - 10 : track.center().y();
        const int handle = m_toolkit.isRightToLeft ? track.right() - 8 : track.left() + 8;
        m_person.drag({{handle, y}, {track.center().x(), y}});
        require(!m_form->values("volume").isEmpty(), "The slider did not move");
        return {{{"volume", "80"}}, "volume", "80"};
    }

    Replay richText() {
        m_person.click("Letter");
        m_person.type("Dear Ann");
        hasDone("letter", "Dear Ann");
        return {{{"letter", "Dear Zoë"}}, "letter", "Dear Zoë"};
    }

    Replay tabs() {
        m_person.click("Advanced");
        m_person.click("General");
        hasDone("tab", "General");
        return {{{"tab_2", "Advanced"}}, "tab", "Advanced"};
    }

    Replay iconButton() {
        m_person.click("Refresh");
        return {{}, "clicked", "Refresh"};
    }

    Replay splitButton() {
        const QRect button = m_person.see("Export");
        m_person.click(
            QPoint(m_toolkit.isRightToLeft ? button.left() + 5 : button.right() - 5, button.center().y()));
        m_person.click("As text");
        return {{}, "clicked", "As text"};
    }

    Replay fileDialog() {
        const QString recorded = testFile("fixtures/form/controls.py");
        const QString other = testFile("fixtures/form/common.py");
        m_person.click("Attach");
        m_person.seeWindow(m_toolkit.isPage() ? "File" : "Choose");
        const bool isGtks = !m_toolkit.is({"qt5", "qt6", "swing"});
        // GTK 2 offers its field only once it has left the recent files.
        if (m_toolkit.is({"gtk2"}))
            m_person.click("File System");
        if (isGtks)
            m_person.press("ctrl+l");
        m_person.type(recorded);
        // In Chromium's dialog, Enter cancels.
        if (m_toolkit.is({"chromium"}))
            m_person.click("Open", Role::Button);
        else
            m_person.press("Return");
        const auto reported = [&](const QString& file) {
            return m_toolkit.isPage() ? file.section('/', -1) : file;
        };
        hasDone("attached", reported(recorded));
        return {{{m_toolkit.is({"gtk2"}) ? "location"
                  : isGtks               ? "file"
                                         : "file_name",
                  other}},
                "attached",
                reported(other)};
    }

    Replay contextMenu() {
        m_person.click(item("plan.txt"), {"3"});
        m_person.click("Share");
        hasDone("shared", "plan.txt");
        return {{{"files", "minutes.txt"}}, "shared", "minutes.txt"};
    }

    Replay hoverMenu() {
        m_person.hover(m_person.see("Reports").center());
        m_person.click("Yearly");
        return {{}, "clicked", "Yearly"};
    }

private:
    struct Recorded {
        Replay replay;
        QString steps;
        QString failure;
    };
    inline static const QStringList doubleClick{"--repeat", "2", "--delay", "60", "1"};

    static Snapshot::Filter named(const QString& name) {
        return [name](const Node& node) { return node.name == name; };
    }

    QPoint item(const QString& name) {
        return m_toolkit.is({"gtk4"}) ? m_person.read(name) : m_person.see(named(name), name).center();
    }

    QPoint tickBoxOf(const QString& name) {
        const QRect row = m_person.see(name);
        if (m_toolkit.isPage())
            return row.center();
        if (m_toolkit.is({"qt5", "qt6"}))
            return {m_toolkit.isRightToLeft ? row.right() - 10 : row.left() + 10, row.center().y()};
        const auto isBox = [&](const Node& node) {
            return node.is(State::Toggles) && std::abs(node.bounds.centre().y - row.center().y()) < 5;
        };
        return m_person.see(isBox, "its box").center();
    }

    void choose(const QString& box, const QString& choice, const QString& event) {
        m_person.click(box, Role::ComboBox);
        // From right to left, Chromium's tree puts the choices beside their list.
        const bool isMisplaced = m_toolkit.is({"chromium"}) && m_toolkit.isRightToLeft;
        m_person.click(isMisplaced ? m_person.read(choice) : item(choice));
        hasDone(event, choice);
    }

    void retype(const QString& text) {
        m_person.press("ctrl+a");
        m_person.type(text);
    }

    void hasDone(const QString& event, const QString& value) {
        const Outcome outcome = reaches(event, value);
        require(bool(outcome), QString("The person's input went astray: ") + outcome.message());
    }

    QMap<QString, Recorded> m_recorded;
};

TEST_P(Controls, AreRecordedAndReplayedWithOtherValues) {
    using Cases = RecordedControls;
    QList<std::pair<QString, Cases::Job>> jobs{{"short_list", &Cases::shortList},
                                               {"list_of_200", &Cases::longList},
                                               {"editable_list", &Cases::editableList},
                                               {"multiple", &Cases::multipleChoice},
                                               {"suggestions", &Cases::suggestions},
                                               {"inline", &Cases::inlineSuggestion},
                                               {"tree", &Cases::tree},
                                               {"grid", &Cases::grid},
                                               {"icons", &Cases::icons},
                                               {"far_row", &Cases::farRow},
                                               {"number", &Cases::number},
                                               {"date", &Cases::date},
                                               {"mask", &Cases::mask},
                                               {"slider", &Cases::slider},
                                               {"rich_text", &Cases::richText},
                                               {"tabs", &Cases::tabs},
                                               {"icon_button", &Cases::iconButton},
                                               {"split_button", &Cases::splitButton},
                                               {"file_dialog", &Cases::fileDialog},
                                               {"context_menu", &Cases::contextMenu},
                                               {"hover_menu", &Cases::hoverMenu}};
    jobs.removeIf([](const auto& job) { return !GetParam().tests(job.first) || GetParam().hides(job.first); });
    Cases cases(GetParam());
    cases.open();
    for (const auto& [kind, job] : std::as_const(jobs))
        cases.record(kind, job);
    cases.forgetSettings();
    cases.open();
    for (const auto& job : std::as_const(jobs))
        cases.runCase(job.first, [&] { return cases.replay(job.first); });
}

} // namespace
} // namespace clawd::test
