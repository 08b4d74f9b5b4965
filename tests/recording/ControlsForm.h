#pragma once

#include "Person.h"
#include "tests/support/Steps.h"

// The form with every kind of control. Each case prints a line, from which `scripts/conformance controls` makes
// the table in docs/toolkits.md.
namespace clawd::test {

struct Toolkit {
    QString name;
    bool isRightToLeft = false;

    QString column() const { return name + (isRightToLeft ? "_rtl" : ""); }
    bool is(const QStringList& names) const { return names.contains(name); }
    bool isPage() const { return is({"chromium", "firefox"}); }
    // Whether the form has this kind, and CLAWD_CONTROLS does not leave it out.
    bool tests(const QString& kind) const;
    // GTK 4.8 leaves the rows of its trees and grids out of its tree.
    bool hides(const QString& kind) const { return is({"gtk4"}) && (kind == "tree" || kind == "grid"); }
};

inline void PrintTo(const Toolkit& toolkit, std::ostream* out) {
    *out << toolkit.column();
}

class Controls : public testing::TestWithParam<Toolkit> {};

class ControlsForm {
public:
    explicit ControlsForm(Toolkit toolkit);

    // In a new window, with nothing set.
    void open();
    // A case that throws has failed. One that fails may have left a list open, which is then closed.
    Outcome attempt(const std::function<Outcome()>& run);
    void runCase(const QString& kind, const std::function<Outcome()>& run);

protected:
    static constexpr Millis timeout = 5s;

    Outcome reaches(const QString& event, const QString& value) {
        return m_form->reaches(event, value, timeout);
    }

    const Toolkit m_toolkit;
    TestDesktop m_desktop{{.size = {1440, 1000}}};
    Person m_person{m_desktop};
    Program* m_form = nullptr;
};

} // namespace clawd::test
