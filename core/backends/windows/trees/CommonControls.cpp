#include "core/backends/windows/rules/Labels.h"
#include "core/backends/windows/trees/StandardControls.h"

#include <commctrl.h>

namespace clawd::win {
namespace {

// Windows' item structures, as far as we use them, with the pointer size of the process that gets them.
template <typename Pointer>
struct ListViewItem {
    UINT mask;
    int row, column;
    UINT state, stateMask;
    Pointer text;
    int room;
    std::array<Pointer, 12> unused;
};
template <typename Pointer>
struct TreeViewItem {
    UINT mask;
    Pointer item;
    UINT state, stateMask;
    Pointer text;
    int room, image, selectedImage, children;
    std::array<Pointer, 8> unused;
};
template <typename Pointer>
struct TabItem {
    UINT mask, state, stateMask;
    Pointer text;
    int room;
    std::array<Pointer, 4> unused;
};
template <typename Pointer>
struct HeaderItem {
    UINT mask;
    int width;
    Pointer text, bitmap;
    int room;
    std::array<Pointer, 10> unused;
};
template <typename Pointer>
struct ToolTip {
    UINT size, flags;
    Pointer window, id;
    RECT place;
    Pointer module, text, room; // The last is an unused field: the message itself gives the room.
};
static_assert(sizeof(ToolTip<quintptr>) == offsetof(TTTOOLINFOW, lpReserved));
static_assert(offsetof(ListViewItem<quintptr>, room) == offsetof(LVITEMW, cchTextMax));
static_assert(offsetof(TreeViewItem<quintptr>, children) == offsetof(TVITEMW, cChildren));
static_assert(offsetof(TabItem<quintptr>, room) == offsetof(TCITEMW, cchTextMax));
static_assert(offsetof(HeaderItem<quintptr>, room) == offsetof(HDITEMW, cchTextMax));

// Sends an item structure that `prepare` has filled and `inspect` then reads, and gives the item's text.
template <template <typename> typename Item>
QString queryItem(Control& control, UINT message, WPARAM first, const auto& prepare, const auto& inspect) {
    const auto ask = [&]<typename Pointer>(Item<Pointer> item) {
        item.text = Pointer(control.textAddress());
        item.room = Control::longestText;
        prepare(item);
        control.exchange(message, first, item);
        inspect(item);
        return control.textAt(item.text);
    };
    return control.is32Bit() ? ask(Item<quint32>{}) : ask(Item<quint64>{});
}

template <template <typename> typename Item>
QString queryItem(Control& control, UINT message, WPARAM first, const auto& prepare) {
    return queryItem<Item>(control, message, first, prepare, [](const auto&) {});
}

// Some messages take their input in the rectangle.
RECT placeBy(Control& control, UINT message, WPARAM first, RECT input = {}) {
    return control.exchange(message, first, input) ? input : RECT{};
}

// Lists and trees draw a check box as an item's state image, where the second is the ticked one.
void setCheck(Node& item, UINT state) {
    item.states |= State::Toggles;
    item.states.setFlag(State::Checked, (state & LVIS_STATEIMAGEMASK) == INDEXTOSTATEIMAGEMASK(2));
}

auto scrollingBy(const Control& control, UINT message, WPARAM first, LPARAM second) {
    return [window = control.window(), message, first, second](const Operate& operation) {
        Walk walk;
        if (operation.verb == Operate::Verb::ScrollIntoView)
            Control(window, walk).send(message, first, second);
        return operation.verb == Operate::Verb::ScrollIntoView && !walk.isHung;
    };
}

std::vector<Element> readHeaders(Control& list) {
    Control header(handleOf(list.send(LVM_GETHEADER)), list.walk());
    list.walk().described << header.window();
    std::vector<Element> headers;
    for (int index = 0, count = int(header.send(HDM_GETITEMCOUNT)); index < count && list.walk().admits();
         ++index)
        headers.push_back(header.item(
            Role::HeaderItem, QString::number(index),
            queryItem<HeaderItem>(header, HDM_GETITEMW, index, [](auto& item) { item.mask = HDI_TEXT; }),
            placeBy(header, HDM_GETITEMRECT, index)));
    return headers;
}

Element readListViewCell(Control& list, Role role, int row, int column) {
    const QString text =
        queryItem<ListViewItem>(list, LVM_GETITEMTEXTW, row, [column](auto& item) { item.column = column; });
    const RECT place = column == 0 ? placeBy(list, LVM_GETITEMRECT, row, {LVIR_SELECTBOUNDS})
                                   : placeBy(list, LVM_GETSUBITEMRECT, row, {LVIR_BOUNDS, column});
    Element cell = list.item(role, QString("%1,%2").arg(row).arg(column), text, place);
    cell.node.position = row;
    cell.calls.operate = scrollingBy(list, LVM_ENSUREVISIBLE, row, FALSE);
    return cell;
}

void addTreeItems(Control& tree, LRESULT first, int depth, std::vector<Element>& into) {
    for (LRESULT id = first; id != 0 && tree.walk().admits(depth);
         id = tree.send(TVM_GETNEXTITEM, TVGN_NEXT, id)) {
        UINT state = 0;
        bool hasChildren = false;
        const QString text = queryItem<TreeViewItem>(
            tree, TVM_GETITEMW, 0,
            [id](auto& item) {
                item.mask = TVIF_HANDLE | TVIF_TEXT | TVIF_STATE | TVIF_CHILDREN;
                item.item = decltype(item.item)(id);
                item.stateMask = TVIS_SELECTED | TVIS_EXPANDED | TVIS_STATEIMAGEMASK;
            },
            [&](const auto& item) {
                state = item.state;
                hasChildren = item.children != 0;
            });
        Element item = tree.item(Role::TreeItem, QString::number(id, 16), text,
                                 placeBy(tree, TVM_GETITEMRECT, TRUE, {LONG(id), LONG(id >> 32)}));
        item.node.states.setFlag(State::Selected, (state & TVIS_SELECTED) != 0)
            .setFlag(State::Focused, (state & TVIS_SELECTED) != 0 && tree.isFocused());
        item.calls.operate = scrollingBy(tree, TVM_ENSUREVISIBLE, 0, id);
        // The box lies beside the text, so it is ticked by a click and Space.
        if (tree.hasStyle(TVS_CHECKBOXES)) {
            setCheck(item.node, state);
            item.node.states.setFlag(State::Toggles, false);
        }
        if (hasChildren)
            item.node.states |= state & TVIS_EXPANDED ? State::Expanded : State::Collapsed;
        if (item.node.is(State::Expanded))
            addTreeItems(tree, tree.send(TVM_GETNEXTITEM, TVGN_CHILD, id), depth + 1, item.children);
        into.push_back(std::move(item));
    }
}

// The name of a button that has only an icon.
QString toolTipOf(Control& bar, int command) {
    Control tips(handleOf(bar.send(TB_GETTOOLTIPS)), bar.walk());
    return queryItem<ToolTip>(tips, TTM_GETTEXTW, Control::longestText, [&](auto& tip) {
        tip.size = sizeof tip;
        tip.window = decltype(tip.window)(idOf(bar.window()));
        tip.id = command;
    });
}

} // namespace

Element readListView(Control& control) {
    const bool hasColumns = (GetWindowLongW(control.window(), GWL_STYLE) & LVS_TYPEMASK) == LVS_REPORT;
    Element list = control.element(hasColumns ? Role::Table : Role::List);
    if (hasColumns)
        list.children = readHeaders(control);
    const int columns = std::max(int(list.children.size()), 1);
    const bool hasBoxes = (control.send(LVM_GETEXTENDEDLISTVIEWSTYLE) & LVS_EX_CHECKBOXES) != 0;
    // In a view of icons, these two say that all is in view.
    const auto [first, end] =
        itemsToRead(control.walk(), int(control.send(LVM_GETTOPINDEX)),
                    int(control.send(LVM_GETCOUNTPERPAGE)) + 1, int(control.send(LVM_GETITEMCOUNT)));
    for (int row = first; row < end && control.walk().admits(); ++row) {
        const auto state =
            UINT(control.send(LVM_GETITEMSTATE, row, LVIS_SELECTED | LVIS_FOCUSED | LVIS_STATEIMAGEMASK));
        for (int column = 0; column < columns; ++column) {
            Element cell = readListViewCell(control, hasColumns ? Role::DataItem : Role::ListItem, row, column);
            Node& node = cell.node;
            node.states.setFlag(State::Selected, (state & LVIS_SELECTED) != 0)
                .setFlag(State::Focused, column == 0 && (state & LVIS_FOCUSED) != 0 && control.isFocused());
            // The first cell's rectangle may be the whole row's.
            if (column == 0 && columns > 1) {
                const ScreenRect& header = list.children.front().node.bounds;
                node.bounds =
                    node.bounds.intersected({header.x, node.bounds.y, header.width, node.bounds.height});
            }
            const ScreenRect place = node.bounds;
            const QString name = node.name;
            list.children.push_back(std::move(cell));
            if (column == 0 && hasBoxes) {
                Element box = control.item(Role::CheckBox, QString("%1,box").arg(row), name, {});
                box.node.bounds = {place.x - place.height, place.y, place.height, place.height};
                setCheck(box.node, state);
                list.children.back().node.states |= box.node.states & State::Checked;
                list.children.push_back(std::move(box));
            }
        }
    }
    return list;
}

Element readTreeView(Control& control) {
    Element tree = control.element(Role::Tree);
    addTreeItems(control, control.send(TVM_GETNEXTITEM, TVGN_ROOT), 0, tree.children);
    return tree;
}

Element readTabs(Control& control) {
    Element tabs = control.element(Role::Tab);
    const LRESULT current = control.send(TCM_GETCURSEL);
    for (int index = 0, count = int(control.send(TCM_GETITEMCOUNT)); index < count && control.walk().admits();
         ++index) {
        const QString text =
            queryItem<TabItem>(control, TCM_GETITEMW, index, [](auto& item) { item.mask = TCIF_TEXT; });
        tabs.children.push_back(control.item(Role::TabItem, QString::number(index), Label::parse(text).name,
                                             placeBy(control, TCM_GETITEMRECT, index)));
        tabs.children.back().node.states.setFlag(State::Selected, index == current);
    }
    return tabs;
}

Element readToolBar(Control& control) {
    Element bar = control.element(Role::ToolBar);
    for (int index = 0, count = int(control.send(TB_BUTTONCOUNT)); index < count && control.walk().admits();
         ++index) {
        // What we use of it comes before its first pointer.
        TBBUTTON button{};
        control.exchange(TB_GETBUTTON, index, button);
        if ((button.fsStyle & BTNS_SEP) || (button.fsState & TBSTATE_HIDDEN))
            continue;
        const quintptr address = control.textAddress();
        control.send(TB_GETBUTTONTEXTW, button.idCommand, LPARAM(address));
        Element item =
            control.item(Role::Button, QString::number(index), Label::parse(control.textAt(address)).name,
                         placeBy(control, TB_GETITEMRECT, index));
        if (item.node.name.isEmpty())
            item.node.name = toolTipOf(control, button.idCommand).section('\n', 0, 0).trimmed();
        item.node.ownId = QString::number(button.idCommand);
        item.node.states.setFlag(State::Disabled, !(button.fsState & TBSTATE_ENABLED))
            .setFlag(State::Toggles, (button.fsStyle & BTNS_CHECK) != 0)
            .setFlag(State::Checked, (button.fsState & TBSTATE_CHECKED) != 0);
        bar.children.push_back(std::move(item));
    }
    return bar;
}

Element readStatusBar(Control& control) {
    Element bar = control.element(Role::StatusBar);
    for (int index = 0, count = int(control.send(SB_GETPARTS)); index < count && control.walk().admits();
         ++index) {
        const quintptr address = control.textAddress();
        control.send(SB_GETTEXTW, index, LPARAM(address));
        const QString text = control.textAt(address).trimmed();
        bar.children.push_back(
            control.item(Role::Text, QString::number(index), text, placeBy(control, SB_GETRECT, index)));
    }
    return bar;
}

} // namespace clawd::win
