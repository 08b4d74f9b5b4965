#include "ControlsForm.h"

#include "core/backends/freedesktop/TreeSwitches.h"

#include <csignal>

namespace clawd::test {
namespace {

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

} // namespace

INSTANTIATE_TEST_SUITE_P(Some, Controls, testing::ValuesIn(toolkits(true)), toolkitName);
INSTANTIATE_TEST_SUITE_P(Other, Controls, testing::ValuesIn(toolkits(false)), toolkitName);

bool Toolkit::tests(const QString& kind) const {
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
        {"file_dialog", {"office"}},
        {"context_menu", {"gtk2", "gtk4", "office"}},
        {"hover_menu", {"gtk2", "gtk3", "gtk4", "qt5", "qt6", "office", "swing"}}};
    const QStringList only = qEnvironmentVariable("CLAWD_CONTROLS").split(',', Qt::SkipEmptyParts);
    return !is(lacking.value(kind)) && (only.isEmpty() || only.contains(kind));
}

ControlsForm::ControlsForm(Toolkit toolkit) : m_toolkit(std::move(toolkit)) {
    // As open_app does, which cannot give us the fixture's output.
    switchTreesOn(m_desktop.environment, "/usr/bin/java");
}

void ControlsForm::open() {
    if (m_form) {
        m_form->signal(SIGTERM);
        m_form->exitCode();
        require(eventually([this] { return !m_person.windows().active(); }), "The window did not close");
    }
    m_form = &m_desktop.fixture({"form/controls.py", m_toolkit.name, m_toolkit.isRightToLeft ? "rtl" : "ltr"});
    require(m_desktop.call("wait_for", {{"target", "Apply"}, {"timeout", 30'000}}).ok(), "No controls show");
}

Outcome ControlsForm::attempt(const std::function<Outcome()>& run) {
    Outcome outcome = testing::AssertionFailure();
    try {
        outcome = run();
    } catch (const std::runtime_error& error) {
        outcome << error.what();
    }
    if (!outcome) {
        m_desktop.tapKey("Escape");
        m_desktop.tapKey("Escape");
    }
    return outcome;
}

void ControlsForm::runCase(const QString& kind, const std::function<Outcome()>& run) {
    const auto started = Clock::now();
    const Outcome outcome = attempt(run);
    EXPECT_TRUE(outcome) << "case " << kind;
    std::cout << "case " << m_toolkit.column().toStdString() << ' ' << kind.toStdString() << ' '
              << (outcome ? "pass" : "fail") << ' ' << millisSince(started) << '\n';
}

} // namespace clawd::test
