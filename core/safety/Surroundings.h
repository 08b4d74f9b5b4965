#pragma once

#include "core/safety/Target.h"

// Facts about a target that more than one judgement needs.
namespace clawd {

bool isTerminal(const Target& target);
// As by a desktop shell's run dialog, which has no window of its own.
bool isKeyboardHeldByUnseen(const Target& target);
bool isFocusInText(const Target& target);

// The items of open menus; not those of a menu bar.
QList<const Node*> openMenuItems(const Target& target);

// The dialog that an element is in, in a window of its own or in a page.
const Node* dialogAround(const Node& node, const Target& target);
// What that dialog asks; empty if it is a form or a mere notice.
QString questionAround(const Node& node, const Target& target);

} // namespace clawd
