#pragma once

class QWidget;

namespace clawd {

// The window's geometry, and the state of its named splitters, tabs and layer switches, in window.json.
// A file that is missing or damaged leaves the defaults.
void restoreLayout(QWidget& window);
void saveLayout(const QWidget& window);

} // namespace clawd
