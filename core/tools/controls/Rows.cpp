#include "core/base/Text.h"
#include "core/model/Tables.h"
#include "core/tools/Conditions.h"
#include "core/tools/controls/Controls.h"

namespace clawd {
namespace {

bool holdsRows(const Node& node) {
    return node.role == Role::List || node.role == Role::Table || node.role == Role::Tree;
}

QString cellText(const Node& cell, const Snapshot& tree) {
    if (cell.is(State::Toggles) && cell.name.isEmpty())
        return cell.is(State::Checked) ? "true" : "false";
    if (isSheetCell(cell))
        return *cell.value;
    for (const Node* part : QList{&cell} + tree.descendantsOf(cell)) {
        // A browser puts this character where a child stands.
        QString text =
            (part->takesText() && !part->holdsSecret() ? part->value.value_or(part->name) : textOf(*part));
        if (text = text.remove(QChar::ObjectReplacementCharacter).trimmed(); !text.isEmpty())
            return text;
    }
    return {};
}

// Toolkits list cells row by row, and give no place for those out of view.
Rows rowsIn(const Node& list, const Snapshot& tree, const Snapshot& showing) {
    Rows rows;
    QList<const Node*> items;
    for (const Node* node : tree.descendantsOf(list)) {
        const Node* parent = tree.parentOf(*node);
        const bool isPartOfItem =
            parent->role == Role::DataItem || (parent->role == Role::ListItem && node->role == Role::ListItem);
        if (isItem(node->role) && !isPartOfItem &&
            (listAround(*node, tree) == &list || list.role == Role::Tree))
            items << node;
    }
    // The first row in view tells how many cells a row has, and their columns.
    const Node* shownList = showing.withHandle(list.handle);
    QList<const Node*> firstRow;
    for (const Node* node : shownList ? showing.descendantsOf(*shownList) : QList<const Node*>())
        if (firstRow.isEmpty() && node->role == Role::DataItem && !node->visible.isEmpty())
            firstRow = cellsInRowOf(*node, showing);
    firstRow.removeIf([&](const Node* cell) { return showing.parentOf(*cell)->role == Role::DataItem; });
    for (const Node* cell : std::as_const(firstRow))
        rows.columns << cell->column;

    const Node* previous = nullptr;
    for (const Node* item : std::as_const(items)) {
        bool continuesRow = previous && item->role == Role::DataItem;
        if (continuesRow && tree.parentOf(*item)->role == Role::Row)
            continuesRow = item->parent == previous->parent;
        else if (continuesRow && item->position >= 0 && item->position == previous->position)
            continuesRow = true;
        else if (continuesRow && !item->bounds.isEmpty() && !previous->bounds.isEmpty())
            continuesRow = item->bounds.centre().y >= previous->bounds.y &&
                           item->bounds.centre().y < previous->bounds.bottom();
        else if (continuesRow)
            continuesRow = rows.cells.last().size() < firstRow.size();
        if (!continuesRow)
            rows.cells.emplace_back();
        rows.cells.last() << cellText(*item, tree);
        previous = item;
    }
    if (rows.columns.join("").isEmpty())
        rows.columns.clear();
    return rows;
}

} // namespace

Result<Rows> rowsOf(ElementActions& actions, const LocatedElement& element) {
    const Snapshot& showing = element.view.tree;
    QList<const Node*> lists = QList{element.node()} + showing.descendantsOf(*element.node());
    lists.removeIf([](const Node* node) { return !holdsRows(*node); });
    const Node* shown = lists.isEmpty() ? listAround(*element.node(), showing) : lists.first();
    if (!shown)
        return Error{ErrorCode::NotFound, QString("%1 is no list or table.").arg(element.node()->label())};
    TRY_SET(const LocatedElement whole, actions.refreshed(element.at(*shown), TreeScope::Offscreen));
    if (whole.view.tree.partial)
        return Error{ErrorCode::InvalidArgument,
                     QString("The window has more cells than are read at once, so %1 cannot be read whole.")
                         .arg(shown->label()),
                     "Narrow it with the application's own search or filter."};
    return rowsIn(*whole.node(), whole.view.tree, showing);
}

} // namespace clawd
