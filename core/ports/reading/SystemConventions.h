#pragma once

#include "core/model/KeyChord.h"

#include <QStringList>

namespace clawd {

// What keys and files mean on this operating system.
struct SystemConventions {
    // The modifier of most shortcuts, such as the one for Copy.
    Modifier primaryModifier = Modifier::Ctrl;
    // Chords that close a window or end the session. They are never sent.
    QList<KeyChord> blockedChords;
    QList<KeyChord> screenLockChords;

    // Keys that move the caret. With Shift, they select.
    KeyChord lineStart;
    KeyChord lineEnd;
    KeyChord documentStart;
    KeyChord documentEnd;

    // An argument that starts with one of these characters is an option to a program, not a document.
    QString optionPrefixes;
    // A file manager runs a file with one of these suffixes, even if it is not marked executable.
    QStringList programSuffixes;
    // Paths have drive letters and backslashes, and letter case does not matter in them.
    bool hasWindowsPaths = false;

    KeyChord startOfField(bool isMultiline) const { return isMultiline ? documentStart : lineStart; }
    KeyChord endOfField(bool isMultiline) const { return isMultiline ? documentEnd : lineEnd; }
};

} // namespace clawd
