#pragma once

#include "core/backends/atspi/TreeWalk.h"

namespace clawd {

// The role that an element has for a person, where its toolkit gives it another.
Role roleInContext(const Element& element, int nativeRole, Toolkit toolkit);

// An element's name, value and states, put where callers expect them whatever the toolkit.
Node nodeContent(const Element& element, Toolkit toolkit);

} // namespace clawd
