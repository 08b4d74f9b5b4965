#pragma once

#include "core/model/Snapshot.h"

namespace clawd {

// Gives elements the names that a person would read off the screen: a button the text inside it, a field the
// label beside or above it, and a field in a table its column's header.
void nameUnnamedElements(Snapshot& snapshot);

// The text just above a list. Empty if there is none.
QString labelAbove(const Snapshot& snapshot, const Node& list);

} // namespace clawd
