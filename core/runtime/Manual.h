#pragma once

#include "core/runtime/ToolRegistry.h"

namespace clawd {

// How to work with the tools, written for a model.
QString adviceForAgents();

// The advice and a reference of every tool, in Markdown.
QString manualOf(const ToolRegistry& registry);

// Each tool as {name, category, description, parameters}, the last a JSON schema.
QJsonArray schemasOf(const ToolRegistry& registry, bool isCompact = false);

} // namespace clawd
