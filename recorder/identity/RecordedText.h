#pragma once

#include "core/guides/Recording.h"

#include <QMap>
#include <QStringList>

// Compares a text on the screen with one that was recorded, in which {name} stands for a parameter.
namespace clawd {

// What was typed when it was recorded.
ParameterValues recordedValuesOf(const Recording& recording);

// What was typed turns up in titles and messages, and will be something else next time.
QString withPlaceholders(QString text, const ParameterValues& typed);

// Whether it is the whole recorded text, with this run's values in it. A number that came from no parameter may
// differ, unless it is in quotes or in a file's name; but zero stays zero, and any other number is not zero.
bool readsAs(const QString& recorded, const QString& now, const ParameterValues& values);
// Whether the recorded text has a number that may differ.
bool hasFreeNumber(const QString& recorded);

// Whether a window's title differs from the recorded one only by parameters and the mark for unsaved changes.
bool isSameTitle(const QString& recorded, const QString& now, const ParameterValues& values);
bool hasModifiedMark(const QString& title);

// Whether OCR has read every word of a recorded text, give or take a letter. Values and stray marks do not
// count.
bool hasWordsByOcr(const QString& read, const QString& recorded);

} // namespace clawd
