#pragma once

#include "core/base/Context.h"
#include "core/model/KeyChord.h"
#include "core/model/Snapshot.h"

namespace clawd {

enum class TreeScope {
    Showing,   // What is on the screen.
    Offscreen, // Also what is scrolled out of view, marked as such.
};

// The little that shows whether keys still reach a field.
struct FieldState {
    bool focused = false;
    int length = 0;
    int windowCount = 0; // Of its application, including any that is about to show.
};

// Accessibility trees. Safe to call from any thread. An application without a tree is `unsupported`, with
// the reason and the fix; one that does not answer is `not_responding`.
class TreeReader {
public:
    virtual ~TreeReader() = default;

    virtual Status available() = 0;
    virtual Result<Snapshot> read(const Window& window, const QList<Window>& popups, TreeScope reach,
                                  const Context& context) = 0;
    // All of a text element's content. Refused for a password.
    virtual Result<QString> fullText(const Node& node, const Context& context) = 0;
    // Far quicker than a read.
    virtual Result<FieldState> fieldState(const Node& field, const Context& context) = 0;
    // The handle of the element that the application would give a click to; empty if it cannot say.
    virtual Result<QString> handleAt(const Snapshot& tree, const Node& near, ScreenPoint point,
                                     const Context& context) = 0;
    // The keys that press these elements. For a menu bar, those of every item in it, open or not.
    virtual Result<QList<KeyBinding>> keyBindings(const QList<const Node*>& nodes, const Context& context) = 0;
};

} // namespace clawd
