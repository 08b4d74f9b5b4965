#pragma once

#include "core/backends/compositor/CompositorScene.h"

namespace clawd {

// The windows in sway's reply to GET_TREE.
CompositorScene sceneOfSwayTree(const QJsonObject& root, const QList<Monitor>& monitors);

} // namespace clawd
