#include "core/model/Tables.h"

#include "core/base/Text.h"

#include <QRegularExpression>

namespace clawd {
namespace {

QList<const Node*> columnHeadersIn(const Node& scope, const Snapshot& tree) {
    QList<const Node*> headers = tree.descendantsOf(scope);
    headers.removeIf(
        [](const Node* node) { return node->role != Role::HeaderItem || !hasLetters(node->name); });
    return headers;
}

// Swing lists a cell's editor instead of the cell.
bool takesPlaceOfCell(const Node& node, const Snapshot& tree) {
    return node.role == Role::Edit && node.position >= 0 && tree.parentOf(node)->role == Role::Table;
}

} // namespace

const Node* listAround(const Node& node, const Snapshot& tree) {
    return tree.closest(node, [&](const Node& outer) {
        return &outer != &node &&
               (outer.role == Role::List || outer.role == Role::Table || outer.role == Role::Tree);
    });
}

QList<const Node*> cellsInRowOf(const Node& node, const Snapshot& tree) {
    const Node* list = listAround(node, tree);
    const Node* row = tree.closest(node, [](const Node& outer) { return outer.role == Role::Row; });
    if (!list || (!row && node.bounds.isEmpty()))
        return {};
    QList<const Node*> cells = tree.descendantsOf(row ? *row : *list);
    cells.removeIf([&](const Node* cell) {
        const int middle = cell->bounds.centre().y;
        return cell->role != Role::DataItem ||
               (!row && (cell->bounds.isEmpty() || middle < node.bounds.y || middle >= node.bounds.bottom()));
    });
    return cells;
}

QStringList selectedInColumnOf(const Node& item, const Snapshot& tree) {
    const auto under = tree.at(item.visible.centre(), item.window);
    const Node* list = under.isEmpty() ? nullptr : listAround(*under.first(), tree);
    QStringList names;
    for (const Node* other : list ? tree.descendantsOf(*list) : QList<const Node*>())
        if (other->role == item.role && other->column == item.column && !other->name.isEmpty() &&
            tree.closest(*other, [&](const Node& outer) {
                return outer.is(State::Selected) && tree.isWithin(outer, *list);
            }))
            names << other->name;
    names.removeDuplicates();
    return names;
}

bool isSheetCell(const Node& node) {
    static const QRegularExpression address(R"(\A[A-Z]{1,3}[0-9]+\z)");
    return node.role == Role::DataItem && node.value && node.name.contains(address);
}

const Node* cellEditedIn(const Node& field, const Snapshot& tree) {
    if (!field.takesText() || field.role == Role::DataItem || field.visible.isEmpty())
        return nullptr;
    const Node* under = tree.first([&](const Node& cell) {
        // An editor grows to the right and downwards with its text.
        const bool startsThere = std::abs(field.bounds.x - cell.bounds.x) < cell.bounds.height &&
                                 std::abs(field.bounds.y - cell.bounds.y) < cell.bounds.height / 2;
        // A field that a page has put into a table stays when it is left.
        const bool staysThere = tree.isWithin(field, cell) && !cell.takesText();
        return cell.role == Role::DataItem && cell.window == field.window && startsThere && !staysThere;
    });
    return under || !takesPlaceOfCell(field, tree) ? under : &field;
}

const Node* tickBoxOf(const Node& item, const Snapshot& tree) {
    QList<const Node*> boxes = cellsInRowOf(item, tree);
    boxes.removeIf([](const Node* cell) { return !cell->is(State::Toggles); });
    return boxes.size() == 1 && !item.is(State::Toggles) ? boxes.first() : &item;
}

void nameColumns(Snapshot& snapshot) {
    for (const Node& table : std::as_const(snapshot.nodes)) {
        if (table.role != Role::Table && table.role != Role::Tree)
            continue;
        // Swing keeps the headers beside the table, in the pane that scrolls both.
        const Node* scope = &table;
        while (snapshot.parentOf(*scope) && snapshot.parentOf(*scope)->role == Role::Pane)
            scope = snapshot.parentOf(*scope);
        const QList<const Node*> headers = columnHeadersIn(*scope, snapshot);
        for (auto index = int(&table - snapshot.nodes.constData()); index < table.end && !headers.isEmpty();
             ++index) {
            Node& cell = snapshot.nodes[index];
            const ScreenPoint middle = cell.bounds.centre();
            for (const Node* header : headers)
                if ((cell.role == Role::DataItem || takesPlaceOfCell(cell, snapshot)) &&
                    !cell.bounds.isEmpty() && header->bounds.y < middle.y && middle.x >= header->bounds.x &&
                    middle.x < header->bounds.right())
                    cell.column = header->name;
        }
    }
}

} // namespace clawd
