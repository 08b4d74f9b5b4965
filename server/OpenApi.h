#pragma once

#include "core/runtime/ToolRegistry.h"

namespace clawd {

// An OpenAPI 3.0 document: the fixed routes of resources/routes.json, and one operation for each tool.
QJsonObject openApiOf(const ToolRegistry& registry, const QString& address);

} // namespace clawd
