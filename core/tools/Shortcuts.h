#pragma once

#include "core/guides/Guide.h"

#include <QStringList>

namespace clawd {

struct Shortcut {
    QString category;
    QString intent;
    QString key;
    QString description;
    QStringList context; // Empty if it holds everywhere.

    QString id() const { return QString(intent).replace(' ', '_'); }
    bool appliesTo(const QString& surroundings) const;
};

const QList<Shortcut>& builtInShortcuts();

// A guide's shortcuts, which take the place of built-in ones for the same intent.
QList<Shortcut> shortcutsWith(const Guide& guide);

struct ShortcutMatch {
    const Shortcut* shortcut;
    bool exact;
};
// Exact matches, else those one slip away. More than one is ambiguous.
QList<ShortcutMatch> matchIntent(const QString& intent, const QString& surroundings,
                                 const QList<Shortcut>& shortcuts);

} // namespace clawd
