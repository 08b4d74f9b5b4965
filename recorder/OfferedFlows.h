#pragma once

#include "recorder/RecorderTools.h"

// The recordings that the user offers to clients, each as a tool of its own.
namespace clawd {

// Gives the tool's name.
Result<QString> offerFlow(const SettingsFile& settings, const QString& guide, const QString& recording);
Status withdrawFlow(const SettingsFile& settings, const QString& guide, const QString& recording);
// The tool keeps its name, since clients know it.
Status followRenamedFlow(const SettingsFile& settings, const QString& guide, const QString& from,
                         const QString& to);

// Without those whose recording has gone.
QList<ToolSpec> offeredFlowTools(const RecorderServices& services, const SettingsFile& settings);

} // namespace clawd
