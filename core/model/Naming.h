#pragma once

#include "core/model/Snapshot.h"

namespace clawd {

// Gives elements the names that a person would read off the screen: a button the text inside it, and a
// field the label beside or above it.
void nameUnnamedElements(Snapshot& snapshot);

} // namespace clawd
