#pragma once

#include "core/base/Result.h"

#include <QJsonValue>

namespace clawd {

void printLine(const QString& text);
void printError(const QString& text);
// Says why a command failed, with the program's name in front.
void printFailure(const QString& text);
// An object or an array, on one line.
void printJson(const QJsonValue& value);

bool isInteractive();
// Only "y" and "yes" are a yes.
bool askYesOrNo(const QString& question);

// What is typed is not shown.
QString askSecret(const QString& question);
// Explains what consent means, asks, and records a yes. Does nothing if it was given, or nobody is there.
Status offerConsent();

} // namespace clawd
