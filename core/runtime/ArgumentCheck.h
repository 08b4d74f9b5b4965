#pragma once

#include "core/runtime/Tool.h"

namespace clawd {

// Takes what a client plainly means ("640" for 640, null for absent) and refuses the rest by name.
Result<Arguments> checkArguments(const QList<Param>& params, const QJsonObject& given);

QJsonObject jsonSchemaOf(const QList<Param>& params);

} // namespace clawd
