#pragma once

#include "core/model/Effect.h"
#include "core/safety/Policy.h"

namespace clawd {

// What an effect would do, in full, for the person who must approve it.
QString describeAction(const Effect& effect, const Target& target, const Verdict& verdict,
                       const Context& context);

// A field and what it holds, as a request shows it. Empty if it holds nothing, or a secret.
QString valueLineOf(const Node& field);
// All that is known of the value that such a line shortens.
QString wholeValueOf(const Node& field);

// Those of the texts that show money, as a request lists them.
QStringList amountLinesIn(const QStringList& texts);
// Any text in sight may say who gets what, so an approval ends when one gives way to another. A text that only
// comes or goes, such as a notice, does not end it.
QStringList textsInSight(const Target& target);
bool hasTextBeenReplaced(const QStringList& before, const QStringList& now);
// The same for a window without a tree, by what OCR has read.
bool hasDrawnTextBeenReplaced(const Target& before, const Target& now);

// What a send, delete or payment would apply to, as lines for the person. A change to any of them voids an
// approval.
QStringList subjectOf(const Target& target, const Verdict& verdict);
bool listsSelection(const QStringList& subject);

// Equal for two observations only if the same thing would be done to the same target.
QString approvalKeyOf(const Target& target, const Verdict& verdict);

} // namespace clawd
