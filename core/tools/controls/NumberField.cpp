#include "core/base/Text.h"
#include "core/tools/controls/Controls.h"
#include "core/verify/ValueMatch.h"

#include <QRegularExpression>

namespace clawd {
namespace {

constexpr Millis slideTimeout = 400ms;
constexpr int mostPresses = 200;

// A spin box or a slider rounds a number to its own steps.
bool showsOtherNumber(ElementActions& actions, const LocatedElement& control, const QString& wanted) {
    static const QRegularExpression number(R"(-?\d+(?:[.,]\d+)*)");
    const auto now = actions.refreshed(control, TreeScope::Showing);
    const QString shown = now ? number.match(now->node()->value.value_or("")).captured() : QString();
    return !shown.isEmpty() && !keepsContent(wanted, shown);
}

// LibreOffice shows a number that it was given, and keeps the former one until the field is typed into.
Status typeShownNumber(ElementActions& actions, const LocatedElement& spinBox) {
    TRY_SET(const LocatedElement now, actions.refreshed(spinBox, TreeScope::Offscreen));
    if (const QString shown = now.node()->value.value_or(""); !shown.isEmpty() && !hasLetters(shown))
        TRY(actions.fill(now, shown, true));
    return {};
}

class SliderKeys {
public:
    SliderKeys(ElementActions& actions, const LocatedElement& slider, double wanted)
        : m_actions(actions), m_slider(slider), m_wanted(wanted) {}

    Result<Report> slide() {
        TRY_SET(Report report, m_actions.focus(m_slider));
        for (const QString size : {"Page", ""})
            if (!isAt(m_wanted))
                TRY(approachBy(size + "Up", size + "Down"));
        report.confirmed = isAt(m_wanted);
        report.changes = {QString("%1 value: \"%2\"").arg(m_slider.node()->label()).arg(value())};
        return report;
    }

private:
    double value() const {
        const auto now = m_actions.refreshed(m_slider, TreeScope::Showing);
        return now ? now->node()->value.value_or("").toDouble() : qQNaN();
    }
    bool isAt(double number) const { return qFuzzyCompare(1 + value(), 1 + number); }

    // The first press tells which way a key moves the slider, and how far. At an end, only one of the two does.
    Status approachBy(QString key, QString opposite) {
        const double start = value();
        const auto hasMoved = [&] { return !isAt(start); };
        TRY(press(key, 1, hasMoved));
        if (!hasMoved()) {
            std::swap(key, opposite);
            TRY(press(key, 1, hasMoved));
        }
        const double now = value();
        const double presses = std::round((m_wanted - now) / (now - start));
        if (!std::isfinite(presses) || std::abs(presses) > mostPresses)
            return {};
        return press(presses > 0 ? key : opposite, int(std::abs(presses)),
                     [&] { return isAt(now + presses * (now - start)); });
    }

    Status press(const QString& key, int count, const std::function<bool()>& hasArrived) {
        if (count > 0)
            TRY(m_actions.perform(PressKey{{{}, key}, count}, OutcomeWait::None));
        TRY(OutcomeVerifier::awaitExpected(hasArrived, slideTimeout, m_actions.context()));
        return {};
    }

    ElementActions& m_actions;
    const LocatedElement& m_slider;
    const double m_wanted;
};

} // namespace

Result<Report> setNumber(ElementActions& actions, const LocatedElement& control, const QString& value) {
    const Node& node = *control.node();
    bool isNumber = false;
    const double number = value.toDouble(&isNumber);
    // A spin box may hold a date, a time or a number with its unit. One that shows no value may take none
    // either.
    const bool hasDigits = std::ranges::any_of(value, [](QChar character) { return character.isDigit(); });
    if (node.role == Role::Spinner && hasDigits && (!isNumber || holdsDate(node) || !node.value))
        return actions.fill(control, value, true);
    if (!isNumber || !std::isfinite(number))
        return Error{ErrorCode::InvalidArgument,
                     QString("The argument \"value\" must be a number for %1.").arg(node.label())};
    if (node.value && node.value->toDouble() == number && !node.value->isEmpty())
        return alreadySo(control, value);

    Result<Report> set = actions.perform(Operate{control.ref(), Operate::Verb::SetNumber, number});
    if (set && set->confirmed && node.role == Role::Spinner && node.takesText())
        TRY(typeShownNumber(actions, control));
    if (set && set->confirmed && node.role != Role::ScrollBar && showsOtherNumber(actions, control, value)) {
        set->addDoubt(QString("%1 does not show %2.").arg(node.label(), quoted(value)));
        return set;
    }
    // Swing accepts the number and does nothing.
    const auto now = set && !set->confirmed ? actions.refreshed(control, TreeScope::Showing) : Error();
    const bool wasIgnored =
        set ? now && now->node()->value == node.value : set.error().code == ErrorCode::Unsupported;
    if (wasIgnored && (node.takesText() || fieldWithin(control)))
        return actions.fill(control, value, true);
    return wasIgnored && node.role == Role::Slider && node.value ? SliderKeys(actions, control, number).slide()
                                                                 : set;
}

} // namespace clawd
