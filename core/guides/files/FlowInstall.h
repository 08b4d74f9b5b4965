#pragma once

#include "core/guides/GuideStore.h"

namespace clawd {

// Adds a guide, or a flow file, to the guide for its application or site. Returns that guide's key.
Result<QString> installGuideOrFlow(const GuideStore& store, const QString& path);

} // namespace clawd
