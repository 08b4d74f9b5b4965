#pragma once

#include "core/guides/GuideStore.h"

namespace clawd {

// Adds what a client has learnt to an application's guide; `request` is the body of POST /learn.
Status learn(const GuideStore& store, const QJsonObject& request);

} // namespace clawd
