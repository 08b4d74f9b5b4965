#pragma once

#include "core/locate/Observer.h"
#include "core/model/Page.h"
#include "core/safety/DrawnField.h"

namespace clawd {

// What an effect would really reach, as observed just before it.
struct Target {
    WindowList windows;
    // The window that gets the input; its id is 0 on the bare desktop. Where the application gives no tree,
    // what OCR read stands in the tree as nodes with `isOcr` handles.
    View view;
    WindowId hitWindow = 0; // That window, or the popup of it that is hit.
    ScreenPoint point;
    QString handle; // The element that is hit, or has the focus.
    QList<KeyBinding> bindings;
    QList<KeyBinding> consequential; // Keys that the application's guide warns of.
    CommandInput commands = CommandInput::No;
    // Without a tree the focus is unknown, unless it is still where we last clicked.
    std::optional<QString> lastClickedLabel;
    std::optional<QPoint> lastClickedPoint; // From the window's corner.
    std::optional<DrawnField> drawnField;   // The one at that point, if a line of text is to be typed.
    QString dropLabel;                      // What a drag ends on.
    // For an effect in a page. The members above are then empty.
    PageTarget page;

    const Node* node() const { return handle.isEmpty() ? nullptr : view.tree.withHandle(handle); }
    static bool isOcr(const Node& node) { return node.handle.startsWith("ocr "); }
};

} // namespace clawd
