#pragma once

#include "core/model/Role.h"
#include "core/model/Window.h"

#include <functional>

namespace clawd {

struct Node {
    QString handle; // Opaque; the backend's way to find the element again.
    QString ownId;  // The application's own id for it, if any.
    Role role = Role::Custom;
    QString name;
    std::optional<QString> value; // The start of it; never set for a password.
    int length = 0;               // Characters in the whole text.
    int caret = 0;                // These two are known for the focused text only.
    int selectedLength = 0;
    States states;
    ScreenRect bounds;
    ScreenRect visible;  // The part that its window and scrolling ancestors let through.
    WindowId window = 0; // Where it is drawn: the snapshot's window or one of its popups.
    int parent = -1;
    int end = 0;       // One past its last descendant.
    QString column;    // Of a cell: the text of its header.
    int position = -1; // Of a row in a long list: it grows down the list, in view or not.
    // Its name is one that recordings of earlier versions do not have for it, such as its column's.
    bool hasNewName = false;

    bool is(State state) const { return states.testFlag(state); }
    bool takesText() const { return is(State::Editable) && !is(State::Disabled); }

    // What is drawn on it is its name or value, which is not so for a container or a canvas.
    bool hasOwnWords() const;
    // A password field, or one that is labelled as holding a secret and shows its content.
    bool holdsSecret() const;

    // `Button "Save"`
    QString label() const;
};

// What one window and its open popups showed at one moment. Each node is followed by its descendants.
struct Snapshot {
    QList<Node> nodes;
    bool partial = false; // The application has more elements than one read takes.
    QString site;         // Of the web page in a browser's window, as `siteOf` gives it.

    QString address; // Of that page.
    // It showed a menu that the list of windows will hold from now on, and did not.
    bool outrunsWindows = false;

    using Filter = std::function<bool(const Node&)>;

    const Node* first(const Filter& filter) const;
    QList<const Node*> all(const Filter& filter) const;
    const Node* withHandle(const QString& handle) const;

    const Node* parentOf(const Node& node) const { return node.parent < 0 ? nullptr : &nodes[node.parent]; }
    // The node itself or its nearest ancestor that passes.
    const Node* closest(const Node& node, const Filter& filter) const;
    QList<const Node*> descendantsOf(const Node& node) const;
    // True for the node itself too.
    bool isWithin(const Node& node, const Node& ancestor) const;

    // Text that the application shows: no label of a control, and nothing that can be edited.
    bool isPlainText(const Node& node) const;
    // What a dialog in this tree says. Empty if it is a form, rather than a question or a notice.
    QStringList textsOfDialog(const Node& dialog) const;
    // The texts in a control's row, or on its line where the application marks no rows.
    QStringList rowTextsOf(const Node& control) const;
    bool isInDocument(const Node& node) const;
    // A window's status bar shows hints. A page gives the same role to its messages.
    bool isInStatusBar(const Node& node) const;
    // In a popup, or in a page's menu that has the focus or floats over other things, as a sidebar does not.
    bool isInOpenMenu(const Node& node) const;

    // Everything drawn at a point of one window, smallest first.
    QList<const Node*> at(ScreenPoint point, WindowId window) const;
    // Whether keys go to this element. In a document that can be edited, they go to any paragraph.
    bool takesKeys(const Node& node) const;
    // The innermost element with the keyboard focus, menus apart.
    const Node* focused() const;
};

} // namespace clawd
