#include "core/model/Tables.h"
#include "core/tools/controls/Controls.h"

namespace clawd {
namespace {

constexpr Millis itemStateTimeout = 400ms;

// Tries one input after another, until the item's state is as wanted.
Result<Report> setItemState(ElementActions& actions, const LocatedElement& item, State state, bool wanted,
                            const QList<Effect>& inputs) {
    const QString words = (wanted ? "" : "not ") + stateNames(state).first();
    if (item.node()->is(state) == wanted)
        return alreadySo(item, words);
    const auto isSet = [&] {
        const auto now = actions.refreshed(item, TreeScope::Showing);
        return now && now->node()->is(state) == wanted;
    };
    for (const Effect& input : inputs) {
        auto report = actions.perform(input, OutcomeWait::None);
        if (!report && report.error().code == ErrorCode::Unsupported)
            continue;
        TRY(report);
        TRY_SET(report->confirmed, OutcomeVerifier::awaitExpected(isSet, itemStateTimeout, actions.context()));
        if (report->confirmed) {
            report->changes = {QString("%1 is now %2").arg(item.node()->label(), words)};
            return report;
        }
    }
    return Error{ErrorCode::Timeout,
                 QString("%1 was clicked, and did not become %2.").arg(item.node()->label(), words)};
}

} // namespace

Result<Report> setItemChecked(ElementActions& actions, const LocatedElement& item, bool checked) {
    TRY_SET(const LocatedElement shown, actions.scrolledIntoView(item));
    const LocatedElement box = shown.at(*tickBoxOf(*shown.node(), shown.view.tree));
    // Where the box is only drawn in the item, its place is not known.
    QList<Effect> inputs{Click{.element = box.ref()}};
    if (!box.node()->is(State::Toggles))
        inputs << PressKey{{{}, "Space"}};
    return setItemState(actions, box, State::Checked, checked, inputs);
}

Result<Report> setItemExpanded(ElementActions& actions, const LocatedElement& item, bool expanded) {
    TRY_SET(const LocatedElement shown, actions.scrolledIntoView(item));
    const Effect click = Click{.element = shown.ref()};
    // From right to left, the arrows change places. The wrong one may have moved to another item. GTK takes
    // only plus and minus.
    return setItemState(
        actions, shown, State::Expanded, expanded,
        {Operate{shown.ref(), Operate::Verb::Expand}, click, PressKey{{{}, expanded ? "Right" : "Left"}}, click,
         PressKey{{{}, expanded ? "Left" : "Right"}}, click, PressKey{{{}, expanded ? "+" : "-"}}});
}

} // namespace clawd
