#pragma once

#include "recorder/identity/ElementSurroundings.h"

namespace clawd {

struct Recognition {
    const Node* node = nullptr;
    QString healing; // What has changed; empty for an exact match.
    // It is only in the recorded element's place. A replay never acts on it, but offers it to the person as a
    // repair.
    bool isGuess = false;
};

// Whether an element shows the fingerprint's symbol.
using SymbolTest = std::function<bool(const Node&)>;

// Finds the one element that a fingerprint describes, or fails with `not_found` or `ambiguous` and says what is
// there. Position on the screen never counts, since an element with the same role and name may have taken it.
Result<Recognition> recognize(const Fingerprint& fingerprint, const View& view,
                              const SymbolTest& showsSymbol = {});

bool hasRecordedName(const Fingerprint& fingerprint, const Node& node);
// For Within, Row and Heading.
bool matchesLocator(LocatorKind kind, const Fingerprint& fingerprint, const ElementSurroundings& surroundings,
                    const Node& node);
QList<const Node*> inReadingOrder(QList<const Node*> nodes);

} // namespace clawd
