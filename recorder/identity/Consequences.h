#pragma once

#include "core/guides/Recording.h"
#include "core/locate/Observer.h"

namespace clawd {

// The desktop at one moment, as far as one window's steps care. The tree may be missing.
struct WindowState {
    WindowList windows;
    View view;
    quint64 copies = 0; // The clipboard's generation.
};

// Parameters by name.
using Values = QMap<QString, QString>;

// The most telling thing that happened between two states, of those that should happen again on any replay.
Consequence consequenceBetween(const WindowState& before, const WindowState& after, const Values& typed);

// Whether a recorded consequence has come about. `seen` says what is there instead.
struct ConsequenceCheck {
    bool holds = false;
    QString seen;
    WindowId opened = 0;
    bool isFinal = false; // Waiting cannot change the answer.
};
ConsequenceCheck checkConsequence(const Consequence& expected, const WindowState& before,
                                  const WindowState& now, const Values& values);
// The others can be seen from the list of windows, which is far quicker to get.
bool needsTree(const Consequence& expected);

} // namespace clawd
