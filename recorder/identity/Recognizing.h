#pragma once

#include "recorder/identity/Vicinity.h"

namespace clawd {

struct Recognition {
    const Node* node = nullptr;
    QString healing; // What has changed; empty for an exact match.
    // It only stands where the element stood. It is never acted on, but a person may say that it is the one.
    bool isGuess = false;
};

// Whether an element shows the fingerprint's symbol.
using SymbolTest = std::function<bool(const Node&)>;

// The one element that a fingerprint means: `not_found` or `ambiguous` otherwise, saying what is there.
// Where the element is on the screen never counts, since a twin may have taken its place.
Result<Recognition> recognize(const Fingerprint& print, const View& view, const SymbolTest& showsSymbol = {});

bool bearsName(const Fingerprint& print, const Node& node);
// For Within, Row and Heading.
bool fits(LocatorKind kind, const Fingerprint& print, const Vicinity& around, const Node& node);
QList<const Node*> inReadingOrder(QList<const Node*> nodes);

} // namespace clawd
