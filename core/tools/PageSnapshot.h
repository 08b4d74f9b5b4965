#pragma once

#include "core/tools/Tools.h"

namespace clawd {

// The page's text and controls in their order, or those of one element, as lines for a model.
Result<QStringList> snapshotOf(const ToolServices& services, const Tab& tab, const QString& handle,
                               const Context& context);

// Each of the page's controls by its id, as a snapshot has it. For a list of those that an action has brought
// up.
QList<std::pair<QString, QString>> controlsOfSnapshot(const ToolServices& services, const Context& context);

} // namespace clawd
