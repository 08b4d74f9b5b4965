#pragma once

#include "core/backends/atspi/TreeWalk.h"

namespace clawd {

// An element's name, value and states, put where callers expect them whatever the toolkit.
Node nodeContent(const Element& element, Toolkit toolkit);

} // namespace clawd
