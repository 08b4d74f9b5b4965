#include "app/inspect/ElementModel.h"

#include "core/base/Text.h"
#include "core/model/ReadingOrder.h"

#include <algorithm>

namespace clawd {
namespace {

QString valueOrStates(const Node& node) {
    if (node.value && !node.value->isEmpty())
        return leftWhole(*node.value, 200).simplified();
    constexpr States telling = State::Focused | State::Selected | State::Checked | State::Mixed |
                               State::Expanded | State::Collapsed | State::Password;
    return stateNames(node.states & (isInteractive(node.role) ? telling | State::Disabled : telling))
        .join(", ");
}

} // namespace

struct ElementModel::Source {
    const QList<Node>& nodes;
    QList<QList<int>> children; // Shifted by one: the first holds the roots.

    const QList<int>& childrenOf(int node) const { return children[node + 1]; }
};

void ElementModel::show(const Snapshot& tree) {
    Source source{tree.nodes, QList<QList<int>>(tree.nodes.size() + 1)};
    for (int index = 0; index < tree.nodes.size(); ++index) {
        if (tree.nodes[index].parent < 0)
            source.children.first() << index;
        for (const Node* child : childrenInReadingOrder(tree.nodes[index], tree))
            source.children[index + 1] << int(child - tree.nodes.constData());
    }
    merge(m_root, source.childrenOf(-1), source);
}

void ElementModel::merge(Item& item, const QList<int>& wanted, const Source& source) {
    removeStrays(item, wanted, source);
    const auto holds = [&](int row, int position) {
        return row < int(item.children.size()) &&
               item.children[row]->node.handle == source.nodes[wanted[position]].handle;
    };
    for (int row = 0; row < wanted.size();) {
        if (holds(row, row)) {
            Item& child = *item.children[row];
            const Node& fresh = source.nodes[wanted[row]];
            const bool changed = child.node.name != fresh.name || child.node.value != fresh.value ||
                                 child.node.states != fresh.states || child.node.role != fresh.role;
            child.node = fresh;
            if (changed)
                Q_EMIT dataChanged(indexOf(child), indexOf(child, ColumnCount - 1));
            merge(child, source.childrenOf(wanted[row++]), source);
            continue;
        }
        int end = row + 1;
        while (end < wanted.size() && !holds(row, end))
            ++end;
        beginInsertRows(indexOf(item), row, end - 1);
        std::vector<std::unique_ptr<Item>> added;
        for (int position = row; position < end; ++position)
            added.push_back(build(item, wanted[position], source));
        item.children.insert(item.children.begin() + row, std::move_iterator(added.begin()),
                             std::move_iterator(added.end()));
        renumber(item, row);
        endInsertRows();
        row = end;
    }
}

// Leaves only children that are still wanted, in the wanted order.
void ElementModel::removeStrays(Item& item, const QList<int>& wanted, const Source& source) {
    const auto isSame = [&](const std::unique_ptr<Item>& child, int node) {
        return child->node.handle == source.nodes[node].handle;
    };
    if (std::ranges::equal(item.children, wanted, isSame))
        return;
    QHash<QString, int> positions;
    for (int position = 0; position < wanted.size(); ++position)
        positions.insert(source.nodes[wanted[position]].handle, position);
    QList<std::pair<int, int>> runs; // First and last row.
    int reached = -1;
    int gaps = 0;
    for (const auto& child : item.children) {
        if (const int position = positions.value(child->node.handle, -1); position > reached)
            gaps += std::exchange(reached, position) + 1 < position ? 1 : 0;
        else if (!runs.isEmpty() && runs.last().second == child->row - 1)
            ++runs.last().second;
        else
            runs.append({child->row, child->row});
    }
    // Each run costs a pass over the siblings, so a list that was shuffled is replaced whole.
    constexpr int mostRuns = 100;
    if (runs.size() + gaps > mostRuns)
        runs = {{0, int(item.children.size()) - 1}};
    std::ranges::reverse(runs);
    for (const auto& [first, last] : std::as_const(runs)) {
        beginRemoveRows(indexOf(item), first, last);
        for (int row = first; row <= last; ++row)
            forget(*item.children[row]);
        item.children.erase(item.children.begin() + first, item.children.begin() + last + 1);
        renumber(item, first);
        endRemoveRows();
    }
}

std::unique_ptr<ElementModel::Item> ElementModel::build(Item& parent, int node, const Source& source) {
    auto item = std::make_unique<Item>(Item{source.nodes[node], &parent});
    m_byHandle.insert(item->node.handle, item.get());
    for (const int child : source.childrenOf(node))
        item->children.push_back(build(*item, child, source));
    renumber(*item, 0);
    return item;
}

void ElementModel::forget(const Item& item) {
    // An element that moved may already be listed under its new parent.
    if (m_byHandle.value(item.node.handle) == &item)
        m_byHandle.remove(item.node.handle);
    for (const auto& child : item.children)
        forget(*child);
}

void ElementModel::renumber(Item& item, int from) {
    for (int row = from; row < int(item.children.size()); ++row)
        item.children[row]->row = row;
}

const ElementModel::Item& ElementModel::itemOf(const QModelIndex& index) const {
    return index.isValid() ? *static_cast<const Item*>(index.internalPointer()) : m_root;
}

QModelIndex ElementModel::indexOf(const Item& item, int column) const {
    return &item == &m_root ? QModelIndex() : createIndex(item.row, column, &item);
}

const Node* ElementModel::nodeOf(const QModelIndex& index) const {
    return index.isValid() ? &itemOf(index).node : nullptr;
}

QModelIndex ElementModel::indexOf(const QString& handle) const {
    const Item* item = m_byHandle.value(handle);
    return item ? indexOf(*item) : QModelIndex();
}

QModelIndex ElementModel::index(int row, int column, const QModelIndex& parent) const {
    return hasIndex(row, column, parent) ? indexOf(*itemOf(parent).children[row], column) : QModelIndex();
}

QModelIndex ElementModel::parent(const QModelIndex& child) const {
    return child.isValid() ? indexOf(*itemOf(child).parent) : QModelIndex();
}

int ElementModel::rowCount(const QModelIndex& parent) const {
    return parent.column() > 0 ? 0 : int(itemOf(parent).children.size());
}

QVariant ElementModel::data(const QModelIndex& index, int role) const {
    const Node* node = nodeOf(index);
    if (!node || role != Qt::DisplayRole)
        return {};
    return index.column() == ValueColumn
               ? valueOrStates(*node)
               : (roleName(node->role) + ' ' + leftWhole(node->name, 200)).simplified();
}

QVariant ElementModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return section == ValueColumn ? tr("Value or state") : tr("Element");
}

ElementFilter::ElementFilter(ElementModel& elements) : m_elements(elements) {
    setRecursiveFilteringEnabled(true);
    QSortFilterProxyModel::setSourceModel(&elements);
}

void ElementFilter::narrow(const QString& words, bool interactiveOnly) {
    m_words = words.split(' ', Qt::SkipEmptyParts);
    m_interactiveOnly = interactiveOnly;
    invalidate();
}

bool ElementFilter::matches(const Node& node) const {
    const auto has = [&](const QString& word) {
        return std::ranges::any_of(
            QStringList{node.name, roleName(node.role), node.value.value_or(""), node.ownId},
            [&](const QString& text) { return text.contains(word, Qt::CaseInsensitive); });
    };
    return (!m_interactiveOnly || isInteractive(node.role)) && std::ranges::all_of(m_words, has);
}

bool ElementFilter::filterAcceptsRow(int row, const QModelIndex& parent) const {
    return matches(*m_elements.nodeOf(m_elements.index(row, 0, parent)));
}

} // namespace clawd
