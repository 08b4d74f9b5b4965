#include "core/safety/OcrNodes.h"

namespace clawd {

void appendOcrNodes(Snapshot& tree, const Window& window, const ScreenText& text) {
    const bool isMenu = window.kind == WindowKind::Popup;
    const auto root = int(tree.nodes.size());
    tree.nodes << Node{.handle = QString("ocr %1").arg(window.id),
                       .role = isMenu ? Role::Menu : Role::Group,
                       .bounds = window.bounds,
                       .visible = window.bounds,
                       .window = window.id,
                       .end = int(root + 1 + text.size())};
    for (const TextLine& line : text) {
        const ScreenRect words = line.bounds();
        // A control reaches past its label, a menu item across the whole menu, but not past a neighbour's.
        int left = isMenu ? window.bounds.x : words.x - 10 * words.height;
        int right = isMenu ? window.bounds.right() : words.right() + 10 * words.height;
        int top = words.y - words.height;
        int bottom = words.bottom() + words.height;
        for (const TextLine& other : text) {
            const ScreenRect next = other.bounds();
            const bool level = next.y < words.bottom() && next.bottom() > words.y;
            if (level && !isMenu && next.right() <= words.x)
                left = std::max(left, next.right() + words.height);
            if (level && !isMenu && next.x >= words.right())
                right = std::min(right, next.x - words.height);
            if (!level && (isMenu || (next.x < words.right() && next.right() > words.x))) {
                if (next.y < words.y)
                    top = std::max(top, (next.bottom() + words.y) / 2 - 2);
                else
                    bottom = std::min(bottom, (words.bottom() + next.y) / 2 + 2);
            }
        }
        const QString name = line.text();
        const bool isLabel = line.words.size() <= 7 && !name.contains('?') && !name.contains(u'？');
        const Role role = isLabel ? Role::Button : Role::Text;
        tree.nodes << Node{
            .handle = QString("ocr %1 %2").arg(window.id).arg(tree.nodes.size() - root),
            .role = isMenu ? Role::MenuItem : role,
            .name = name,
            .bounds = words,
            .visible =
                ScreenRect{left, top, right - left, bottom - top}.united(words).intersected(window.bounds),
            .window = window.id,
            .parent = root,
            .end = int(tree.nodes.size() + 1)};
    }
}

} // namespace clawd
