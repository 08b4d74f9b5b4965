#pragma once

#include "app/inspect/Tone.h"

#include <QColor>

namespace clawd {

// "light", "dark", or "system" for whichever the desktop's own palette is. Takes effect at once.
void applyTheme(const QString& theme);

// Readable on the current theme's backgrounds.
QColor colourOf(Tone tone);

} // namespace clawd
