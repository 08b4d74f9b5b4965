#pragma once

#include "core/backends/windows/trees/Control.h"

// Windows' own controls, read by their messages.
namespace clawd::win {

// None if the window is no standard control.
std::optional<Element> readStandardControl(Control& control);

// The common controls that have items.
Element readListView(Control& control);
Element readTreeView(Control& control);
Element readTabs(Control& control);
Element readToolBar(Control& control);
Element readStatusBar(Control& control);

// None if the window has none, or Windows does not tell.
std::optional<Element> readMenuBar(HWND window);
Element readPopupMenu(Control& control);

// The items of a list that a read takes, as [first, end): those in view, or also those near them.
std::pair<int, int> itemsToRead(const Walk& walk, int firstInView, int countInView, int count);

} // namespace clawd::win
