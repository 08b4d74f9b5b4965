#pragma once

#include "core/base/Result.h"
#include "core/model/KeyChord.h"

#include <QProcessEnvironment>

namespace clawd {

QString waylandSocketOf(const QProcessEnvironment& environment);
QString sessionBusOf(const QProcessEnvironment& environment);
QString dataHomeOf(const QProcessEnvironment& environment);
// Runs a program and returns its output. Fails unless it exits with 0.
Result<QString> runProgram(const QProcessEnvironment& environment, const QString& program,
                           const QStringList& arguments);

// A key that works whichever window has the focus. Its functions are called on another thread.
struct Hotkey {
    KeyChord chord;
    std::function<void()> pressed;
    std::function<void()> released; // May be empty.

    // The chord as text, with these words for Ctrl, Alt, Shift and Super, and XKB's name for the key.
    QString spelled(const std::array<const char*, 4>& modifiers) const;
};

} // namespace clawd
