#pragma once

#include "core/backends/atspi/Protocol.h"
#include "core/base/Clock.h"
#include "core/model/Geometry.h"

#include <QHash>

#include <optional>
#include <vector>

namespace clawd {

// One accessible object as its application described it.
struct Element {
    ObjectRef object;
    QString handle;
    atspi::Flags flags;
    Role role = Role::Group;
    States states;
    QString name;
    QString label;       // The name of the element that labels it.
    QString labelHandle; // That element.
    QString description;
    QString ownId;
    std::optional<QString> value;
    int length = 0;
    int caret = 0;
    int selectedLength = 0;

    QRect extents;
    QRect cellRange; // Of a spreadsheet: the columns and rows that were read. Empty for anything else.
    bool mayEmbed = false;
    bool kept = false;
    int position = -1;            // In a list or table: its row, or else its index.
    bool isUnlisted = false;      // It was found by its focus, and no parent lists it.
    bool isJoined = false;        // Its siblings are part of its description.
    bool hasManyChildren = false; // So only those that show are listed.
    const Element* parent = nullptr;
    Element* previous = nullptr; // The sibling before it.
    std::vector<Element*> children;

    // These three are TreeCache's.
    std::optional<Clock::time_point> readAt;
    ScreenRect drawnAt; // In the window. Empty if it is not drawn there.
    bool isStale = false;

    void adopt(Element& child) {
        child.parent = this;
        child.previous = children.empty() ? nullptr : children.back();
        children.push_back(&child);
    }
    // Null unless its parent is a scroll pane.
    const Element* scrollPane() const { return parent && parent->role == Role::Pane ? parent : nullptr; }
    bool isSheet() const { return !cellRange.isEmpty(); }
    bool holdsRows() const {
        return role == Role::List || role == Role::Table || role == Role::Tree || role == Role::TreeItem;
    }
};

using ElementsByHandle = QHash<QString, Element*>;

// A table's cells are new objects on each request, so the handle names the table, row and column.
inline QString cellHandle(const Element& table, int row, int column) {
    return table.handle + ' ' + QString::number(row) + ',' + QString::number(column);
}

} // namespace clawd
