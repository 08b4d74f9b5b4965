#pragma once

#include "core/guides/Recording.h"

namespace clawd {

// A handler that does these steps whenever their dialog is open, and says `text` too if that is a question or
// its title tells too little. Nothing if the dialog cannot be told from others.
std::optional<Handler> handlerFor(const Recording& recording, const QList<Step>& steps, const QString& text);

// The steps that dismiss a dialog which no command of the recording has opened, such as a tip of the day.
struct DialogSpan {
    QString title;
    qsizetype first = 0;
    Handler handler;
};
// `texts` has what the dialogs say, by the numbers of their windows.
QList<DialogSpan> incidentalDialogsOf(const Recording& recording, const QHash<int, QString>& texts);
// Turns each of them into a handler, unless its title is in `kept`.
void makeHandlers(Recording& recording, const QHash<int, QString>& texts, const QStringList& kept);

} // namespace clawd
