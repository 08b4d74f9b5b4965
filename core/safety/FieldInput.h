#pragma once

#include "core/model/Effect.h"
#include "core/safety/Target.h"

// Which field an input fills, changes or leaves, so that its value can be read back.
namespace clawd {

// As a key does, or the choice of a suggestion. Tab only leaves the field.
bool mayEditFocusedField(const Effect& effect, const Target& target);
// A canvas may pass the text on to any field, as a sheet does to its editor. A form's grid has its own.
bool mayReachAnyField(const TypeText& typing, const Target& target);
// Any input but one that fills a field or makes a choice may.
bool mayLeaveForm(const Effect& effect, const Target& target);
bool isChoiceControl(const Node& node);
// Whether the text goes into a field of several lines.
bool addsToLines(const TypeText& typing, const Target& target);
// Without a tree, that of the field that was last clicked.
QString focusHandleOf(const Target& target);
std::optional<DrawnField> drawnFieldFilledBy(const TypeText& typing, const Target& target,
                                             const Observer& observer);
// The buttons of a tool bar or a keypad leave the focus in the field.
bool takesFocusOnClick(const Node& node, const Target& target);

} // namespace clawd
