#pragma once

#include "core/backends/windows/native/Win32.h"
#include "core/ports/reading/TreeProbe.h"

namespace clawd::win {

// As TreeProbe::tryInterfaces: the parts of UI Automation that Wine lacks. It may wait without limit.
QList<TreeProbe::Trial> tryUia(HWND window, const QString& field, const QString& button);

} // namespace clawd::win
