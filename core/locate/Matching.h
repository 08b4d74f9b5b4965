#pragma once

#include "core/base/Pattern.h"
#include "core/model/ScreenText.h"
#include "core/model/Snapshot.h"

namespace clawd {

enum class Purpose { Click, Type, Read };

// The elements that a name can mean. More than one is ambiguous. A name must match whole: "Save" is not
// "Save As" or "Don't Save". Case, trailing dots and a remark in brackets do not count.
QList<const Node*> matchName(const Snapshot& tree, const QString& name, std::optional<Role> role,
                             Purpose purpose, const Snapshot::Filter& isInScope = {});
// The same for an element of any name.
QList<const Node*> matchAny(const Snapshot& tree, std::optional<Role> role, Purpose purpose,
                            const Snapshot::Filter& isInScope);
// What the pattern finds in the element's value, or else in its name.
Result<std::optional<Pattern::Match>> searchElement(const Pattern& pattern, const Node& node);
// The groups and lists that have this name, or this label above them.
QList<const Node*> containersNamed(const Snapshot& tree, const QString& name);
bool isInRowWith(const Node& node, const Snapshot& tree, const QString& text);
// The cells under this header, or the one control that each holds.
QList<const Node*> matchColumn(const Snapshot& tree, const QString& header, const Snapshot::Filter& isInScope);

// Whether the element already says what OCR read. OCR misreads letters, so any words of its own there do.
bool accountsFor(const Node& node, const TextWord& word);

struct TextMatch {
    QString line;
    ScreenRect bounds; // Of the matched words.
    ScreenRect lineBounds;
    bool wholeLine = false;
};

// Runs of whole words; lines that hold nothing else come first and hide the rest.
QList<TextMatch> matchText(const ScreenText& text, const QString& wanted);

} // namespace clawd
