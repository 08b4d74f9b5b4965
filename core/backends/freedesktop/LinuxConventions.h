#pragma once

#include "core/ports/reading/SystemConventions.h"

namespace clawd {

const SystemConventions& linuxConventions();

} // namespace clawd
