#pragma once

#include "core/backends/dbus/BusConnection.h"

namespace clawd {

// Ranges of cells: x is the column and y the row.
struct CellRanges {
    QRect visible;
    QRect whole;
    bool isTable = true; // Otherwise it is a plain list, whose children are its rows.
};
using CellRangeHandler = std::function<void(const CellRanges&)>;

// Finds which cells of a large table are in view, by asking what lies near its corners.
void findVisibleCells(BusConnection& connection, const ObjectRef& table, int childCount, const QRect& extents,
                      CellRangeHandler found);

// The column and row of a spreadsheet address such as "AB12", from zero.
std::optional<QPoint> parseCellAddress(const QString& address);

} // namespace clawd
