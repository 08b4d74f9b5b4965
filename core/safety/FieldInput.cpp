#include "core/safety/FieldInput.h"

#include "core/model/Tables.h"
#include "core/safety/EnteredValues.h"
#include "core/safety/Surroundings.h"

namespace clawd {

bool mayEditFocusedField(const Effect& effect, const Target& target) {
    if (const auto* typing = std::get_if<TypeText>(&effect))
        return typing->text != "\t";
    if (const auto* press = std::get_if<PressKey>(&effect))
        return press->chord.key != "Tab";
    const auto isChoice = [](const Node& outer) { return outer.role == Role::ListItem; };
    return isAnyOf<Click>(effect) && (target.hitWindow != target.view.window.id ||
                                      (target.node() && target.view.tree.closest(*target.node(), isChoice)));
}

bool mayReachAnyField(const TypeText& typing, const Target& target) {
    const Node* focus = target.view.tree.focused();
    const bool isInGrid = focus && focus->role == Role::DataItem && !isSheetCell(*focus);
    return !typing.text.trimmed().isEmpty() && !isFocusInText(target) && !isInGrid && !target.view.noTree;
}

bool mayLeaveForm(const Effect& effect, const Target& target) {
    if (const auto* press = std::get_if<PressKey>(&effect))
        return !press->chord.isPlain() && !press->chord.isCharacter();
    const auto isInput = [](const Node& outer) { return outer.takesText() || isChoiceControl(outer); };
    return isAnyOf<Click, Operate>(effect) && target.hitWindow == target.view.window.id &&
           !(target.node() && target.view.tree.closest(*target.node(), isInput));
}

bool isChoiceControl(const Node& node) {
    return EnteredValues::choiceOf(node).has_value();
}

bool addsToLines(const TypeText& typing, const Target& target) {
    const Node* field = target.node();
    return field && field->takesText() && field->is(State::Multiline) && !isTerminal(target) &&
           !typing.text.trimmed().isEmpty() && !cellEditedIn(*field, target.view.tree);
}

QString focusHandleOf(const Target& target) {
    if (const Node* focus = target.view.tree.focused())
        return focus->handle;
    return target.lastClickedPoint ? DrawnField::handleAt(target.view.window.id, *target.lastClickedPoint)
                                   : QString();
}

std::optional<DrawnField> drawnFieldFilledBy(const TypeText& typing, const Target& target,
                                             const Observer& observer) {
    if (!target.view.noTree || !target.lastClickedPoint || isTerminal(target) ||
        typing.text.trimmed().isEmpty() || typing.text.contains('\t') || typing.text.contains('\n'))
        return std::nullopt;
    return DrawnField::at(observer, target.view.window, *target.lastClickedPoint);
}

bool takesFocusOnClick(const Node& node, const Target& target) {
    const auto isToolBar = [](const Node& outer) { return outer.role == Role::ToolBar; };
    // OCR cannot tell a tool bar or a menu bar, but they lie above the fields.
    if (Target::isOcr(node) &&
        (!target.lastClickedPoint ||
         node.bounds.bottom() < target.view.window.bounds.y + target.lastClickedPoint->y()))
        return false;
    return node.role == Role::Button && target.view.popups.isEmpty() &&
           std::ranges::count_if(node.name, [](QChar one) { return one.isLetter(); }) > 1 &&
           !target.view.tree.closest(node, isToolBar);
}

} // namespace clawd
