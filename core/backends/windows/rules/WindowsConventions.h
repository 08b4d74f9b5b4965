#pragma once

#include "core/ports/reading/SystemConventions.h"

namespace clawd {

const SystemConventions& windowsConventions();

} // namespace clawd
