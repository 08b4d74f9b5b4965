#pragma once

#include "core/locate/Observer.h"

namespace clawd {

// A field of one line in a window without a tree. It is known by its box, and read by OCR.
class DrawnField {
public:
    // The point counts from the window's corner, as the window may move.
    static std::optional<DrawnField> at(const Observer& observer, const Window& window, QPoint point);
    // Empty unless the node came from `asNode`, and its box is still there.
    static std::optional<DrawnField> of(const Observer& observer, const Window& window, const Node& node);

    // Its bounds are the point, with the size of the box.
    Node asNode() const;
    static QString handleAt(WindowId window, QPoint point);
    int writtenWidth() const { return m_writtenWidth; }
    bool isBlank() const { return m_writtenWidth == 0; }
    // What it held when it was found, as `contentByOcr` tells it. Empty too if it cannot all be seen.
    std::optional<QString> content(const Observer& observer, const WindowList& windows, const QString& typed,
                                   const Context& context) const;

private:
    Window m_window;
    QPoint m_point;
    Frame m_inside;
    int m_writtenWidth = 0;
};

} // namespace clawd
