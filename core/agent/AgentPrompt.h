#pragma once

#include "core/ports/reading/LanguageModel.h"
#include "core/tools/Tools.h"

namespace clawd {

// What decides which tools a model is sent in full.
struct Situation {
    bool isInPage = false;
    bool hasPictures = false;
};

bool isForModel(const ToolSpec& tool, const Situation& situation);
// Those that fit, and finish.
QList<ModelTool> toolsForModel(const ToolRegistry& registry, const Situation& situation);
// They name the other tools, which batch reaches.
QString agentInstructions(const ToolRegistry& registry, const Situation& situation);
QList<Param> finishParams();

// Between marks that the text cannot know, so that it cannot pass for our own words.
QString asData(const QString& text);
// The guides of the active window and of the applications that the task names, by their keys.
QMap<QString, QString> guidesInUse(const ToolServices& services, const QString& task, const Context& context);

} // namespace clawd
