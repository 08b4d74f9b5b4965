#include "core/backends/atspi/TreeWalk.h"
#include "core/backends/atspi/VisibleCells.h"

// The part of the walk that reads long lists, tables and sheets by row and column.
namespace clawd {
namespace {

constexpr int mostOffscreenCells = 2000;

} // namespace

// A spreadsheet claims 2^31 children, and asking for them hangs it.
void TreeWalk::readManagedChildren(Element* element) {
    m_connection.get(element->object, atspi::accessible, "ChildCount", [this, element](const BusValue& reply) {
        const int count = reply.integer();
        if (count >= 0 && count <= mostListedChildren) {
            readChildren(element);
            return;
        }
        const bool isSheet = count < 0 || count > 100'000'000;
        const bool everyCell = m_reach == TreeScope::Offscreen && !isSheet && count <= mostOffscreenCells;
        m_skippedCells |= m_reach == TreeScope::Offscreen && !everyCell;
        // Swing gives a list the size of all its rows.
        const Element* pane = m_toolkit == Toolkit::Swing ? element->scrollPane() : nullptr;
        findVisibleCells(m_connection, element->object, count,
                         pane ? element->extents & pane->extents : element->extents,
                         [=, this](const CellRanges& cells) {
                             const QRect& range = everyCell ? cells.whole : cells.visible;
                             if (cells.isTable && isSheet)
                                 readSheet(element, range);
                             else if (cells.isTable)
                                 readCells(element, range);
                             else
                                 readRows(element, range.top(), range.bottom());
                         });
    });
}

void TreeWalk::readCells(Element* table, const QRect& range) {
    for (int column = range.left(); column <= range.right(); ++column)
        m_connection.call(table->object, atspi::table, "GetColumnHeader", {column},
                          [=, this](const BusValue& reply) {
                              Element* header = add(reply.object());
                              if (!header)
                                  return;
                              // Qt's headers are new objects on each request too.
                              if (m_toolkit == Toolkit::Qt)
                                  header->handle = cellHandle(*table, -1, column);
                              table->children.push_back(header);
                              visit(header);
                          });
    for (int row = range.top(); row <= range.bottom(); ++row) {
        for (int column = range.left(); column <= range.right(); ++column) {
            m_connection.call(table->object, atspi::table, "GetAccessibleAt", {row, column},
                              [=, this](const BusValue& reply) {
                                  Element* cell = addChild(table, reply.object());
                                  if (!cell)
                                      return;
                                  cell->handle = cellHandle(*table, row, column);
                                  cell->position = row;
                                  visit(cell);
                              });
        }
    }
}

void TreeWalk::readSheet(Element* sheet, const QRect& range) {
    const Element* known = m_known.value(sheet->handle);
    const bool isSameRange = known && known->cellRange == range;
    sheet->cellRange = range;
    for (int row = range.top(); row <= range.bottom(); ++row) {
        for (int column = range.left(); column <= range.right(); ++column) {
            Element* cell = &m_elements.emplace_back(Element{.handle = cellHandle(*sheet, row, column)});
            sheet->adopt(*cell);
            if (isSameRange && reuse(cell))
                continue;
            m_connection.call(sheet->object, atspi::table, "GetAccessibleAt", {row, column},
                              [=, this](const BusValue& reply) {
                                  cell->object = reply.object();
                                  if (isNew(cell->object))
                                      readSheetCell(cell);
                              });
        }
    }
}

void TreeWalk::readRows(Element* list, int first, int last) {
    for (int index = first; index <= last; ++index) {
        m_connection.call(list->object, atspi::accessible, "GetChildAtIndex", {index},
                          [=, this](const BusValue& reply) {
                              Element* row = addChild(list, reply.object());
                              if (!row)
                                  return;
                              row->handle = QString("%1 %2").arg(list->handle).arg(index);
                              row->position = index;
                              visit(row);
                          });
    }
}

// There are over a thousand on a screen, so each is asked as little as possible.
void TreeWalk::readSheetCell(Element* cell) {
    cell->role = Role::DataItem;
    m_connection.call(cell->object, atspi::accessible, "GetState", {}, [cell](const BusValue& state) {
        cell->flags = atspi::Flags::from(state);
        cell->states = atspi::statesOf(cell->flags, 0).setFlag(State::Multiline, false);
        cell->kept = state.isValid();
    });
    m_connection.get(cell->object, atspi::accessible, "Name",
                     [cell](const BusValue& name) { cell->name = name.text(); });
    m_connection.call(cell->object, atspi::component, "GetExtents", {atspi::screenCoordinates},
                      [cell](const BusValue& extents) { cell->extents = extents.rect(); });
    m_connection.call(cell->object, atspi::text, "GetText", {0, -1}, [cell](const BusValue& text) {
        cell->value = text.text().left(valueLimit);
        cell->length = int(cell->value->size());
    });
}

} // namespace clawd
