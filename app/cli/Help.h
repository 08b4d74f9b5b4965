#pragma once

#include "app/cli/CommandTable.h"

namespace clawd {

QString overview();
QString helpOf(const Command& command);
// clawdcursor(1), in roff.
QString manPage();

// Two columns for a terminal, the second wrapped.
QString columns(const QList<std::pair<QString, QString>>& rows);

} // namespace clawd
