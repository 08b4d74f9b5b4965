#pragma once

#include "core/model/Effect.h"
#include "core/model/Tables.h"
#include "core/safety/Target.h"

// Facts about a target that more than one judgement needs.
namespace clawd {

bool isTerminal(const Target& target);
// As by a desktop shell's run dialog, which has no window of its own.
bool isKeyboardHeldByUnseen(const Target& target);
bool isFocusInText(const Target& target);

// The label of the other field or the button that has taken the focus while `typed` went into the field. A list
// of suggestions does not count.
std::optional<QString> focusTakenFrom(const Node& field, const Snapshot& before, const Snapshot& now,
                                      const QString& typed);
// Whether the text is to be the whole content of a single-line field.
bool fillsLine(const TypeText& typing, const Target& target);
// The element that has taken the place of the clicked one, as in a list that sorts itself. Null if there is
// none, or if the clicked one shows that it got the click.
const Node* displacerOf(const Node& clicked, const Target& before, const Snapshot& now);
// Whether the effect may hand a form's values to the application: a press of a button, a menu item or Enter.
bool maySubmit(const Effect& effect, const Target& target);
// The items of open menus; not those of a menu bar.
QList<const Node*> openMenuItems(const Target& target);

// The dialog that an element is in, in a window of its own or in a page.
const Node* dialogAround(const Node& node, const Target& target);
// What that dialog asks; empty if it is a form or a mere notice.
QString questionAround(const Node& node, const Target& target);

} // namespace clawd
