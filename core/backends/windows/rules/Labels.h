#pragma once

#include "core/model/KeyChord.h"

namespace clawd::win {

// A control's or a menu item's text, such as "&Save\tCtrl+S".
struct Label {
    QString name;
    QString mnemonic; // In lower case.
    std::optional<KeyChord> shortcut;

    static Label parse(const QString& text);
    // The mnemonic with Alt, and the shortcut.
    QList<KeyBinding> bindings() const;
};

// A shortcut as an application prints it, in English or German. None if it is no single chord.
std::optional<KeyChord> printedChord(const QString& text);

// A text with Windows' line ends as ours.
QString withPlainLineEnds(QString text);
// How many of our characters come before an edit control's offset, which counts UTF-16 units and both halves of
// a line end.
int charactersBefore(const QString& text, qsizetype offset);
qsizetype offsetOfCharacter(const QString& text, int character);

} // namespace clawd::win
