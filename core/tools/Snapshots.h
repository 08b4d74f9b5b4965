#pragma once

#include "core/base/Result.h"
#include "core/model/Snapshot.h"

namespace clawd {

// A part of a window as text, which a test compares with a file.

// A line for each element that has a name or a value, or can be operated. It holds no place, focus or secret.
QStringList snapshotLines(const Node& top, const Snapshot& tree);
// For a part of a page, the lines of its text, and then its controls.
QStringList snapshotLines(const QString& text, const QList<Node>& controls);

// Empty if they are the same. With `updates`, the file is made so.
Result<QString> differenceFromSnapshot(const QString& folder, const QString& name, const QStringList& lines,
                                       bool updates);

// The lines that have gone, after "-", and those that are new, after "+", each with its neighbours.
QStringList differenceBetween(const QStringList& before, const QStringList& now);

} // namespace clawd
