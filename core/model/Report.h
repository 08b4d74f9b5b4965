#pragma once

#include "core/model/Page.h"

namespace clawd {

// What came of an effect.
struct Report {
    bool confirmed = false;
    QStringList changes;

    // On the desktop.
    Window window;     // Where it went; its id is 0 if nowhere in particular.
    ScreenPoint point; // For the pointer's effects.

    // After typing.
    bool contradicted = false;       // A field that was typed into does not hold the text.
    std::optional<QString> heldText; // What it holds instead, where that can be read.

    // In a page.
    Tab tab;
    PageElement element;                // What was acted on.
    QStringList alerts;                 // The texts of those that the effect brought up, which were closed.
    bool hasLoadFailed = false;         // The page that followed is an error.
    QString result;                     // Of a script.
    bool onlyRead = false;              // The script turned out to have no side effect.
    int scrolled = 0;                   // CSS pixels.
    std::optional<quint16> startedPort; // If the browser had to be started; 0 for a pipe.

    QString doubt; // Why it is not confirmed, whatever else is seen to follow. It is among the changes too.

    void addDoubt(const QString& reason) {
        confirmed = false;
        doubt = reason;
        changes << reason;
    }
};

} // namespace clawd
