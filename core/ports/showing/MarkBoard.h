#pragma once

#include "core/model/Mark.h"

namespace clawd {

// Whose marks they are, from the bottom up.
enum class Layer { Callers, Selection, Action, GuidedRun, Approval };

// Draws over the desktop. Safe to call from any thread, and never waits.
class MarkBoard {
public:
    virtual ~MarkBoard() = default;

    // Why nothing can be drawn on this desktop, if so.
    virtual Status available() const = 0;
    // Adds to a layer. It has one cursor and one lone caption, and past `Mark::mostAtOnce` its oldest marks go.
    virtual void add(Layer layer, const QList<Mark>& marks) = 0;
    // As `add`, in place of all that the layer held. Its cursor flies on from where it is.
    virtual void replace(Layer layer, const QList<Mark>& marks) = 0;

    void erase(Layer layer) { replace(layer, {}); }
};

} // namespace clawd
