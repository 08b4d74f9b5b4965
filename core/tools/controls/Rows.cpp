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

// The cells of each row in view.
QList<QList<const Node*>> shownRowsOf(const Node* list, const Snapshot& showing) {
    QList<QList<const Node*>> rows;
    for (const Node* node : list ? showing.descendantsOf(*list) : QList<const Node*>()) {
        const auto isPartOfCell = [&](const Node* cell) {
            return showing.parentOf(*cell)->role == Role::DataItem;
        };
        if (node->role != Role::DataItem || node->visible.isEmpty() || isPartOfCell(node) ||
            (!rows.isEmpty() && rows.last().contains(node)))
            continue;
        rows << cellsInRowOf(*node, showing);
        rows.last().removeIf(isPartOfCell);
        if (rows.last().isEmpty())
            rows.removeLast();
    }
    return rows;
}

// Toolkits list cells row by row, and give no place for those out of view. `width` is a row's number of cells.
QList<QList<const Node*>> groupedByRow(const QList<const Node*>& items, qsizetype width, const Snapshot& tree) {
    QList<QList<const Node*>> rows;
    const Node* previous = nullptr;
    for (const Node* item : items) {
        bool continuesRow = previous && item->role == Role::DataItem;
        if (continuesRow && tree.parentOf(*item)->role == Role::Row)
            continuesRow = item->parent == previous->parent;
        else if (continuesRow && item->position >= 0 && item->position == previous->position)
            continuesRow = true;
        else if (continuesRow && !item->bounds.isEmpty() && !previous->bounds.isEmpty())
            continuesRow = item->bounds.centre().y >= previous->bounds.y &&
                           item->bounds.centre().y < previous->bounds.bottom();
        else if (continuesRow)
            continuesRow = rows.last().size() < width;
        if (!continuesRow)
            rows.emplace_back();
        rows.last() << item;
        previous = item;
    }
    return rows;
}

Rows rowsIn(const Node& list, const Snapshot& tree, const Snapshot& showing) {
    QList<const Node*> items;
    for (const Node* node : tree.descendantsOf(list)) {
        const Node* parent = tree.parentOf(*node);
        const bool isPartOfItem =
            parent->role == Role::DataItem || (parent->role == Role::ListItem && node->role == Role::ListItem);
        if (isItem(node->role) && !isPartOfItem &&
            (listAround(*node, tree) == &list || list.role == Role::Tree))
            items << node;
    }
    // A row may have more cells than are in view: of columns that are hidden, or scrolled away.
    const auto shown = shownRowsOf(showing.withHandle(list.handle), showing);
    const auto firstCellOf = [&](qsizetype row) {
        return row < shown.size() ? tree.withHandle(shown[row].first()->handle) : nullptr;
    };
    qsizetype width = shown.size() == 1 ? items.size() : shown.value(0).size();
    if (items.contains(firstCellOf(0)) && items.contains(firstCellOf(1)))
        width = items.indexOf(firstCellOf(1)) - items.indexOf(firstCellOf(0));
    const auto grouped = groupedByRow(items, width, tree);

    // The first row in view tells the columns.
    const auto found = std::ranges::find_if(
        grouped, [&](const QList<const Node*>& row) { return row.contains(firstCellOf(0)); });
    const QList<const Node*> model = found == grouped.end() ? shown.value(0) : *found;
    Rows rows;
    for (const Node* cell : model)
        if (const Node* seen = showing.withHandle(cell->handle); !cell->bounds.isEmpty())
            rows.columns << (seen ? seen : cell)->column;
    for (const QList<const Node*>& row : grouped) {
        QStringList& cells = rows.cells.emplace_back();
        for (qsizetype index = 0; index < row.size(); ++index)
            if (row.size() != model.size() || !model[index]->bounds.isEmpty())
                cells << cellText(*row[index], tree);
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
        return Error{ErrorCode::NotFound, QString("%1 is not a list or a table.").arg(element.node()->label())};
    TRY_SET(const LocatedElement whole, actions.refreshed(element.at(*shown), TreeScope::Offscreen));
    if (whole.view.tree.partial)
        return Error{ErrorCode::InvalidArgument,
                     QString("The window has more cells than are read at once, so %1 cannot be read whole.")
                         .arg(shown->label()),
                     "Narrow it with the application's own search or filter."};
    return rowsIn(*whole.node(), whole.view.tree, showing);
}

} // namespace clawd
