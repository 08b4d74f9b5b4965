#pragma once

#include "core/tools/ElementActions.h"

// Reads and sets a control of any kind, for tools and replays alike. Each kind has a file of its own here.
namespace clawd {

// What the control holds, whole.
Result<QString> valueOf(ElementActions& actions, const LocatedElement& control);
// Confirmed once the control holds the value, with its list or editor closed.
Result<Report> setValue(ElementActions& actions, const LocatedElement& control, const QString& value);

// For a check box, a radio button or a toggle button. The third state of a box is neither.
bool isBoxSetTo(const Node& box, bool checked);
Result<Report> setBox(ElementActions& actions, const LocatedElement& box, bool checked);

// DropDown.cpp. The field in a combo box, a spin box or a cell that takes its text; null if there is none.
const Node* fieldWithin(const LocatedElement& control);
// By OCR where the tree does not say.
QString shownChoiceOf(ElementActions& actions, const LocatedElement& comboBox);
Result<Report> choose(ElementActions& actions, const LocatedElement& comboBox, const QString& choice);

// NumberField.cpp. For a spin box, a slider or a scroll bar.
Result<Report> setNumber(ElementActions& actions, const LocatedElement& control, const QString& value);

// Grid.cpp
Result<Report> setCell(ElementActions& actions, const LocatedElement& cell, const QString& text);

// Rows.cpp. Of a list, a table or a tree, or of the one in the element, with the rows that are out of view.
Result<Rows> rowsOf(ElementActions& actions, const LocatedElement& list);

// TreeItem.cpp
Result<Report> setItemChecked(ElementActions& actions, const LocatedElement& item, bool checked);
Result<Report> setItemExpanded(ElementActions& actions, const LocatedElement& item, bool expanded);

// DateField.cpp. Takes the date as the field shows it, or as YYYY-MM-DD.
Result<Report> setDate(ElementActions& actions, const LocatedElement& field, const QString& date);

// A spin box with a date or a time in it.
bool holdsDate(const Node& node);
// Qt takes a date only one section at a time. Gives nothing if the field did not end up with the date.
Result<std::optional<Report>> typeDateBySections(ElementActions& actions, const LocatedElement& field,
                                                 const QString& date);

// LongList.cpp. Scrolls to a row whose position is known.
Result<LocatedElement> scrollToRow(ElementActions& actions, const LocatedElement& item);
// For a list whose tree has only the rows in view, or none: scrolls through it, down and then up, until
// `isFound` says so. `text` is the row's, by which a sorted list is searched faster.
struct ListArea {
    WindowId window = 0;
    WindowId drawnIn = 0; // That window, or a popup of it.
    ScreenRect bounds;
};
ListArea areaOf(const Node& list, const View& view);
Result<bool> scrollUntil(ElementActions& actions, const ListArea& list, const QString& text,
                         const std::function<bool()>& isFound);

Report alreadySo(const LocatedElement& element, const QString& state);

} // namespace clawd
