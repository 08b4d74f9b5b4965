#pragma once

#include "core/base/Context.h"
#include "core/model/KeyChord.h"
#include "core/model/Snapshot.h"

namespace clawd {

enum class TreeScope {
    Showing, // What is on the screen.
    // The same, but it may lack what our last input has caused and the application has neither announced nor
    // drawn yet. In a large window that is far quicker. Never take a value from it without reading that again.
    AsDrawn,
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
    // A read may reuse the parts of the last one that look the same and that the application has said nothing
    // about. After this, the next one asks again about all that lies at the middle of the area, which is its
    // element and the way to it. If the area is empty, it reads the whole window.
    virtual void forget(WindowId /*window*/, const ScreenRect& /*area*/) {}
    // Call it once an application has taken our input.
    virtual void noteInput() {}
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
