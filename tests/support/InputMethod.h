#pragma once

#include "tests/support/TestDesktop.h"

namespace clawd::test {

// Starts "ibus" or "fcitx" with its Hangul engine, for the applications that start after it. GNOME has started
// IBus itself.
void startInputMethod(TestDesktop& desktop, const QString& name);
// Has it compose Hangul in the focused field.
void switchToHangul(TestDesktop& desktop, const QString& name);
// Presses the keys of letters and spaces as a person would, which an input method gets to see.
void pressRawKeys(TestDesktop& desktop, const QString& keys);

} // namespace clawd::test
