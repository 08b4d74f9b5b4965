#pragma once

#include "core/model/Snapshot.h"

// Rows and columns of tables, trees and lists. Toolkits mark them in different ways or not at all, so places
// decide.
namespace clawd {

// The list, table or tree that holds an element. Null if none does.
const Node* listAround(const Node& node, const Snapshot& tree);
// The cell that the element is or lies in, and the others of its row, in the application's order.
QList<const Node*> cellsInRowOf(const Node& node, const Snapshot& tree);
// A spreadsheet's cell is named after its address, and holds its text as a value.
bool isSheetCell(const Node& node);
// The cell that this field is a temporary editor for. Null if it is none.
const Node* cellEditedIn(const Node& field, const Snapshot& tree);
// The box that ticks an item: a cell of its own in the item's row, or else the item itself.
const Node* tickBoxOf(const Node& item, const Snapshot& tree);

// Sets `column` for each cell that has a header above it.
void nameColumns(Snapshot& snapshot);

// The names of what is selected in the list where `item` was, which may be from an earlier tree.
QStringList selectedInColumnOf(const Node& item, const Snapshot& tree);

} // namespace clawd
