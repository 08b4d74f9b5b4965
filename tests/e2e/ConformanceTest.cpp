#include "tests/support/Steps.h"
#include "tests/support/TestDesktop.h"

// The same cases on the same form in every toolkit. Each prints a line, from which scripts/conformance
// makes the table in docs/toolkits.md.
namespace clawd::test {
namespace {

struct Variant {
    QString toolkit;
    double scale;
    bool compositor;
    int monitors;
    QString wayland; // The compositor, if it is not X11.
    bool onXWayland = false;

    QString column() const {
        return wayland.isEmpty() ? toolkit : wayland + ':' + toolkit + (onXWayland ? "/X" : "");
    }
    QString name() const {
        if (!wayland.isEmpty())
            return QString("%1_%2_%3_%4percent")
                .arg(wayland, toolkit, onXWayland ? "x11" : "native")
                .arg(100 * scale);
        return QString("%1_scale%2_%3_%4monitors")
            .arg(toolkit)
            .arg(scale)
            .arg(compositor ? "picom" : "plain")
            .arg(monitors);
    }
};

void PrintTo(const Variant& setup, std::ostream* out) {
    *out << setup.name();
}

// Two opposite setups for each toolkit cover every pair of values.
std::vector<Variant> setups(bool pairwise) {
    const QStringList toolkits{"gtk3", "gtk4", "qt5", "qt6", "office", "chromium", "tk"};
    std::vector<Variant> chosen;
    for (int index = 0; index < toolkits.size(); ++index)
        for (int bits = 0; bits < 8; ++bits)
            if ((bits == index % 4 || bits == 7 - index % 4) == pairwise)
                chosen.push_back({toolkits[index], 1.0 + (bits & 1), (bits & 2) != 0, 1 + (bits >> 2)});
    return chosen;
}

// Each toolkit as a Wayland client, and Tk, Qt 6 and GTK 3 on XWayland, at three scales. At 100% it is on the
// second monitor, and a Wayland client has no XWayland beside it. The quick part has one scale of some.
std::vector<Variant> waylandSetups(bool quick) {
    const QStringList clients{"gtk3", "qt6", "gtk4", "qt5", "office", "chromium", "qt6/X", "gtk3/X", "tk/X"};
    const QHash<QString, int> quickPercents{{"gtk3", 100},     {"qt6", 200},   {"gtk4", 125},
                                            {"chromium", 100}, {"qt6/X", 200}, {"tk/X", 100}};
    const QList<int> percents{100, 200, 125};
    std::vector<Variant> chosen;
    for (const QString compositor : {"gnome", "sway", "kwin"})
        for (const QString& client : clients)
            for (const int percent : percents)
                if ((compositor != "kwin" && percent == quickPercents.value(client)) == quick)
                    chosen.push_back({client.section('/', 0, 0), percent / 100.0, true, percent == 100 ? 2 : 1,
                                      compositor, client.endsWith("/X")});
    return chosen;
}

class Cases {
public:
    Cases(TestDesktop& desktop, Program& form, bool hasTree)
        : m_desktop(desktop), m_form(form), m_hasTree(hasTree) {}

    Outcome read() {
        const QString text = m_desktop.call(m_hasTree ? "read_screen" : "smart_read").text();
        for (const char* label : {"Quarterly report", "Full name", "Subscribe", "Apply", "Item 1", "Red"})
            STEP(holds(text, label));
        return Outcome(!text.contains("Item 37") && !text.contains("Uppercase"))
               << "hidden things are listed in:\n"
               << text;
    }

    // Found means that the middle of its bounds is on it.
    Outcome find() {
        STEP(m_desktop.call("mouse_click", centreOf(boundsOf("Apply"))).ok());
        return m_form.reaches("clicked", "Apply", timeout);
    }

    Outcome click() {
        STEP(m_desktop.click("Item 1").ok());
        return m_form.reaches("clicked", "Item 1", timeout);
    }

    Outcome fill() {
        for (const char* text : {"first try", "Zoë Straße 日本"}) {
            const Reply reply = m_desktop.call("smart_type", {{"target", "Full name"}, {"text", text}});
            STEP(m_hasTree ? reply.confirmed() : reply.ok());
            STEP(m_form.reaches("name", text, timeout));
        }
        return testing::AssertionSuccess();
    }

    Outcome check() {
        const Reply reply = m_desktop.click("Subscribe");
        STEP(m_hasTree ? reply.confirmed() : reply.ok());
        return m_form.reaches("subscribe", "true", timeout);
    }

    Outcome combo() {
        STEP(m_desktop.click(m_hasTree ? "Colour" : "Red").confirmed());
        STEP(m_desktop.click("Green").ok());
        STEP(m_form.reaches("colour", "Green", timeout));
        if (!m_hasTree)
            return testing::AssertionSuccess();
        STEP(m_desktop.call("invoke_element", {{"name", "Colour"}, {"action", "set-value"}, {"value", "Blue"}})
                 .confirmed());
        STEP(m_form.reaches("colour", "Blue", timeout));
        return holds(m_desktop.call("invoke_element", {{"name", "Colour"}, {"action", "get-value"}}).text(),
                     "\"Blue\"");
    }

    Outcome menu() {
        for (const char* item : {"Tools", "Convert", "Lowercase"})
            STEP(m_desktop.click(item).ok());
        return m_form.reaches("menu", "Lowercase", timeout);
    }

    Outcome scroll() {
        // Without a tree nothing out of view can be known of, so the caller turns the wheel.
        const QJsonObject list = m_hasTree ? QJsonObject() : centreOf(boundsOf("Item"));
        Reply reply;
        for (int turn = 0; turn < 40; ++turn) {
            reply = m_desktop.call("smart_click", {{"target", "Item 37"}, {"timeout", m_hasTree ? 10'000 : 0}});
            if (m_hasTree || reply.code() != "not_found")
                break;
            STEP(m_desktop
                     .call("mouse_scroll",
                           {{"x", list["x"]}, {"y", list["y"]}, {"direction", "down"}, {"amount", 2}})
                     .ok());
        }
        STEP(reply.ok());
        return m_form.reaches("clicked", "Item 37", timeout);
    }

    // Toolkits differ in where a handle sits at either end of its track, but halfway along it is in the middle.
    Outcome drag() {
        // LibreOffice's dialogs have no slider, and use a scroll bar for one.
        const bool hasSlider =
            !m_desktop.call("find_element", {{"controlType", "Slider"}}).elements().isEmpty();
        const QRectF bounds = rectOf(boundsOf("Volume", hasSlider ? "Slider" : "ScrollBar"));
        double from = bounds.center().x();
        double distance = 0.4 * bounds.width();
        if (!m_hasTree) {
            // Only labels can be found. The handle starts at 0, under the first letters of the colour.
            const QRectF colour = rectOf(boundsOf(m_form.values("colour").value(0, "Red")));
            from = colour.left() + colour.width() / 4;
            distance = 6 * bounds.width();
        }
        const double y = bounds.center().y();
        STEP(m_desktop.call("mouse_drag", {{"x1", from}, {"y1", y}, {"x2", from + distance}, {"y2", y}}).ok());
        const auto hasMovedFar = [&] {
            const QStringList values = m_form.values("volume");
            return !values.isEmpty() && values.last().toInt() > 75;
        };
        return Outcome(eventually(hasMovedFar, timeout))
               << "the volume went " << m_form.values("volume").join(' ');
    }

    Outcome modal() {
        STEP(m_desktop.click("Options").ok());
        STEP(m_form.reaches("dialog", "open", timeout));
        STEP(m_desktop.call("smart_type", {{"target", "Nickname"}, {"text", "Zed"}}).ok());
        if (m_hasTree)
            STEP(holds(m_desktop.call("read_screen").text(), "Nickname"));
        const QStringList clicks = m_form.values("clicked");
        const Reply behind = m_desktop.call("smart_click", {{"target", "Apply"}, {"timeout", 0}});
        STEP(m_desktop.click("OK").ok());
        STEP(m_form.reaches("nickname", "Zed", timeout));
        return Outcome(behind.status == 400 && m_form.values("clicked") == clicks)
               << "behind the dialog: " << behind.text();
    }

    // The gate must see through every toolkit's buttons and context menus.
    Outcome gate() {
        STEP(approved([&] { return m_desktop.begin("mouse_click", centreOf(boundsOf("Delete"))); }, "clicked"));
        STEP(m_desktop.call("mouse_right_click", centreOf(boundsOf(m_hasTree ? "Context area" : "Context")))
                 .confirmed());
        return approved([&] { return m_desktop.begin("smart_click", {{"target", "Delete"}}); }, "context");
    }

    Outcome password() {
        STEP(m_desktop.call("smart_type", {{"target", "Password"}, {"text", "canary-9Q"}}).ok());
        STEP(m_form.reaches("password", "canary-9Q", timeout));
        for (const char* tool :
             {"read_screen", "smart_read", "get_focused_element", "find_element", "ocr_read_screen"})
            STEP(Outcome(!m_desktop.call(tool).body.contains("canary")) << tool << " gives the password");
        return Outcome(!m_desktop.call("invoke_element", {{"name", "Password"}, {"action", "get-value"}})
                            .body.contains("canary"));
    }

private:
    static constexpr Millis timeout = 10s;

    QJsonValue boundsOf(const QString& name, const QString& role = {}) {
        if (m_hasTree)
            return m_desktop.call("find_element", {{"name", name}}).element(name, role)["bounds"];
        const Reply words = m_desktop.call("ocr_read_screen");
        for (QJsonValue word : words.elements())
            if (word["text"] == name)
                return word;
        throw std::runtime_error(
            ("OCR did not find " + name + " in " + words["data"]["fullText"].toString()).toStdString());
    }

    Outcome approved(const std::function<Request()>& begin, const QString& event) {
        Request request = begin();
        m_desktop.pendingApproval();
        STEP(Outcome(!m_form.values(event).contains("Delete")) << "it happened before approval");
        m_desktop.clickInDialog("Approve");
        STEP(request.reply().ok());
        STEP(m_form.reaches(event, "Delete", timeout));
        return Outcome(m_form.values(event).count("Delete") == 1) << "it happened twice";
    }

    TestDesktop& m_desktop;
    Program& m_form;
    const bool m_hasTree;
};

class Conformance : public testing::TestWithParam<Variant> {};

TEST_P(Conformance, EveryCase) {
    const Variant& setup = GetParam();
    const bool isX11 = setup.wayland.isEmpty();
    TestDesktop desktop({.size = isX11                 ? QSize(1920 * setup.monitors, 1200)
                                 : setup.monitors == 2 ? QSize(1024, 768)
                                                       : QSize(1920, 1280),
                         .compositor = setup.wayland,
                         .scale = setup.scale,
                         .monitors = setup.monitors,
                         .hasXWayland = setup.onXWayland || setup.monitors == 1});
    if (isX11 && setup.monitors == 2)
        desktop.useTwoMonitors();
    if (isX11 && setup.compositor)
        desktop.startCompositor();
    for (const char* variable : {"GDK_SCALE", "QT_SCALE_FACTOR"})
        if (isX11)
            desktop.environment.insert(variable, QString::number(setup.scale));
    if (setup.onXWayland) {
        desktop.environment.insert("GDK_BACKEND", "x11");
        desktop.environment.insert("QT_QPA_PLATFORM", "xcb");
    }
    const bool hasTree = setup.toolkit != "tk";
    if (!hasTree) {
        SKIP_WITHOUT_PICTURES(desktop);
    }
    desktop.environment.insert("FORM_VOLUME", hasTree ? "50" : "0");
    Program& form = desktop.form(setup.toolkit);
    if (isX11)
        desktop.moveActiveWindow(1920 * (setup.monitors - 1) + 300, 70);
    else if (setup.monitors == 2)
        desktop.moveActiveWindowToSecondMonitor();
    ASSERT_TRUE(desktop.call("wait_for", {{"target", "Apply"}, {"timeout", 30'000}}).ok());

    Cases cases(desktop, form, hasTree);
    const std::vector<std::pair<const char*, Outcome (Cases::*)()>> all{
        {"read", &Cases::read},   {"find", &Cases::find},     {"click", &Cases::click},
        {"fill", &Cases::fill},   {"check", &Cases::check},   {"combo", &Cases::combo},
        {"menu", &Cases::menu},   {"scroll", &Cases::scroll}, {"drag", &Cases::drag},
        {"modal", &Cases::modal}, {"gate", &Cases::gate},     {"password", &Cases::password}};
    for (const auto& [name, run] : all) {
        Outcome outcome = testing::AssertionFailure();
        try {
            outcome = (cases.*run)();
        } catch (const std::runtime_error& error) {
            outcome << error.what();
        }
        EXPECT_TRUE(outcome) << "case " << name;
        std::cout << "case " << setup.column() << ' ' << name << ' ' << (outcome ? "pass" : "fail") << '\n';
        for (int menu = 0; menu < 2 && !outcome; ++menu)
            desktop.tapKey("Escape");
    }
}

std::string setupName(const testing::TestParamInfo<Variant>& info) {
    return info.param.name().toStdString();
}

INSTANTIATE_TEST_SUITE_P(Pairwise, Conformance, testing::ValuesIn(setups(true)), setupName);
INSTANTIATE_TEST_SUITE_P(Remaining, Conformance, testing::ValuesIn(setups(false)), setupName);
INSTANTIATE_TEST_SUITE_P(WaylandQuick, Conformance, testing::ValuesIn(waylandSetups(true)), setupName);
INSTANTIATE_TEST_SUITE_P(WaylandRest, Conformance, testing::ValuesIn(waylandSetups(false)), setupName);

} // namespace
} // namespace clawd::test
