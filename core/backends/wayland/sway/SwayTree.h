#pragma once

#include "core/backends/compositor/Arrangement.h"

namespace clawd {

// The windows in sway's reply to GET_TREE.
Arrangement sceneOfSwayTree(const QJsonObject& root, const QList<Monitor>& monitors);

} // namespace clawd
