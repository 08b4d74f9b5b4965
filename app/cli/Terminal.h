#pragma once

#include "core/base/Result.h"

namespace clawd {

void printLine(const QString& text);
void printError(const QString& text);

bool isInteractive();
// Only "y" and "yes" are a yes.
bool askYesOrNo(const QString& question);

// What is typed is not shown.
QString askSecret(const QString& question);
// Explains what consent means, asks, and records a yes. Does nothing if it was given, or nobody is there.
Status offerConsent();

} // namespace clawd
