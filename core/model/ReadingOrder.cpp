#include "core/model/ReadingOrder.h"

#include <algorithm>

namespace clawd {

QList<const Node*> childrenInReadingOrder(const Node& parent, const Snapshot& tree) {
    QList<const Node*> nodes;
    for (const Node* child = &parent + 1; child < tree.nodes.constData() + parent.end;
         child = tree.nodes.constData() + child->end)
        nodes << child;
    if (nodes.size() < 2 || (tree.isInDocument(parent) && parent.role != Role::Table))
        return nodes;
    std::ranges::stable_sort(nodes, {}, [](const Node* node) { return node->bounds.y; });
    for (auto rowStart = nodes.begin(); rowStart != nodes.end();) {
        const int middle = (*rowStart)->bounds.centre().y;
        const auto rowEnd =
            std::find_if(rowStart + 1, nodes.end(), [&](const Node* node) { return node->bounds.y > middle; });
        std::stable_sort(rowStart, rowEnd,
                         [](const Node* a, const Node* b) { return a->bounds.x < b->bounds.x; });
        rowStart = rowEnd;
    }
    return nodes;
}

} // namespace clawd
