#pragma once

#include "core/guides/Recording.h"
#include "core/ports/reading/AppCatalog.h"

namespace clawd {

// The command that would open the window with the document or the page that it shows now. Nothing if starting
// its application from the menu does as well, or if the command may hold a secret. `address` is its page's, if
// any.
std::optional<action::Launch> commandToOpen(const Window& window, const QString& address, AppCatalog& apps);

// Gives the recording a setup that runs those commands, each only if its application is not running.
void addSetup(Recording& recording, const QHash<int, action::Launch>& commands);

} // namespace clawd
