#pragma once

#include "core/agent/Agent.h"

namespace clawd {

// What the model is told.
QString agentInstructions();
// Ours, and finish.
QList<ModelTool> toolsForModel(const ToolRegistry& registry, bool withPictures);
QList<Param> finishParams();

// Fences text from outside with a mark that it cannot know.
QString asData(const QString& text);
// The guide for the active window, and the names of the others.
QString guidesInUse(const ToolServices& services, const QString& task, const Context& context);

} // namespace clawd
