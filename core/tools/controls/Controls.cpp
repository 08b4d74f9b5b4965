#include "core/tools/controls/Controls.h"

#include "core/base/Text.h"
#include "core/model/Tables.h"

namespace clawd {
namespace {

std::optional<bool> truthOf(const QString& value) {
    const QString word = value.trimmed().toLower();
    return word == "true" || word == "false" ? std::optional(word == "true") : std::nullopt;
}

// A cell of a table may hold the word "true", unless it is known to be a box.
bool mayBeTicked(const LocatedElement& item) {
    const Node& node = *item.node();
    const Node* list = listAround(node, item.view.tree);
    return node.is(State::Checked) || tickBoxOf(node, item.view.tree)->is(State::Toggles) ||
           (list && list->role != Role::Table);
}

} // namespace

bool isBoxSetTo(const Node& box, bool checked) {
    return !box.is(State::Mixed) && box.is(State::Checked) == checked;
}

Result<Report> setBox(ElementActions& actions, const LocatedElement& box, bool checked) {
    if (isBoxSetTo(*box.node(), checked))
        return alreadySo(box, checked ? "true" : "false");
    TRY_SET(Report report, actions.click(box));
    // A box that has gone, as in a list of things to do, has reacted.
    Result<LocatedElement> now = box;
    const auto hasLeft = [&](States earlier) {
        const auto hasChanged = [&] {
            now = actions.refreshed(box, TreeScope::AsDrawn);
            return !now || (now->node()->states ^ earlier).testAnyFlags(State::Checked | State::Mixed);
        };
        return OutcomeVerifier::awaitExpected(hasChanged, OutcomeVerifier::usualTimeout, actions.context());
    };
    TRY_SET(const bool hasChanged, hasLeft(box.node()->states));
    // A box with three states may go to the third one first.
    if (hasChanged && now && !isBoxSetTo(*now->node(), checked)) {
        TRY_SET(report, actions.click(*now));
        TRY(hasLeft(now->node()->states));
    }
    if (now && !isBoxSetTo(*now->node(), checked))
        report.addDoubt(QString("%1 was clicked, and did not change.").arg(box.node()->label()));
    return report;
}

Report alreadySo(const LocatedElement& element, const QString& state) {
    return {true, {QString("%1 was already %2").arg(element.node()->label(), state)}, element.view.window};
}

Result<QString> valueOf(ElementActions& actions, const LocatedElement& control) {
    const Node& node = *control.node();
    if (node.role == Role::CheckBox || node.role == Role::RadioButton || node.is(State::Toggles))
        return QString(node.is(State::Checked) ? "true" : "false");
    if (node.role == Role::ComboBox)
        return shownChoiceOf(actions, control);
    if (const Node* field = fieldWithin(control); field && node.role == Role::DataItem)
        return valueOf(actions, control.at(*field));
    QString value = node.value.value_or(node.role == Role::Text || isItem(node.role) ? node.name : QString());
    if (node.is(State::Password) || (node.length > value.size() && node.role != Role::DataItem))
        return actions.services().observer.readPorts().trees.fullText(node, actions.context());
    return value;
}

Result<Report> setValue(ElementActions& actions, const LocatedElement& control, const QString& value) {
    const Node& node = *control.node();
    if (node.role == Role::ComboBox && !node.takesText())
        return node.value == value ? alreadySo(control, quoted(value)) : choose(actions, control, value);
    const std::optional<bool> checked = truthOf(value);
    if (node.role == Role::CheckBox || node.role == Role::RadioButton) {
        if (!checked || (!*checked && node.role == Role::RadioButton))
            return Error{ErrorCode::InvalidArgument,
                         "The argument \"value\" must be true, or for a check box false."};
        return setBox(actions, control, *checked);
    }
    if (node.role == Role::Slider || node.role == Role::ScrollBar || node.role == Role::Spinner)
        return setNumber(actions, control, value);
    if (checked && isItem(node.role) && mayBeTicked(control))
        return setItemChecked(actions, control, *checked);
    TRY_SET(const QString text, typableText(value));
    return node.role == Role::DataItem ? setCell(actions, control, text)
                                       : actions.fill(control, text, true, true);
}

} // namespace clawd
