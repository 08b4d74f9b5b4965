#pragma once

#include "core/runtime/Tool.h"

namespace clawd {

// Takes what a client plainly means ("640" for 640, null for absent) and refuses the rest by name.
Result<Arguments> checkArguments(const QList<Param>& params, const QJsonObject& given);

// Every tool takes it, and those that read list it.
Param formatParam();
Result<Arguments> checkCall(const ToolSpec& tool, const QJsonObject& given);

QJsonObject jsonSchemaOf(const QList<Param>& params);
// Without limits, defaults and other spellings, and without what the advice explains.
QJsonObject compactSchemaOf(const QList<Param>& params);

} // namespace clawd
