#include "core/backends/windows/rules/Labels.h"
#include "core/backends/windows/trees/StandardControls.h"

namespace clawd::win {
namespace {

struct MenuItem {
    Label label;
    MENUITEMINFOW info;
};

QList<MenuItem> itemsOf(HMENU menu) {
    QList<MenuItem> items;
    for (int index = 0; index < GetMenuItemCount(menu); ++index) {
        std::array<wchar_t, 512> text{};
        MENUITEMINFOW info{.cbSize = sizeof info,
                           .fMask = MIIM_FTYPE | MIIM_STATE | MIIM_STRING | MIIM_SUBMENU | MIIM_ID,
                           .dwTypeData = text.data(),
                           .cch = UINT(text.size())};
        GetMenuItemInfoW(menu, index, TRUE, &info);
        items << MenuItem{Label::parse(QString::fromWCharArray(text.data())), info};
    }
    return items;
}

// Only the bar's own mnemonics work while the menus are closed.
QList<KeyBinding> bindingsIn(HMENU menu, int depth = 0) {
    constexpr int deepestMenu = 8;
    QList<KeyBinding> bindings;
    for (MenuItem& item : depth <= deepestMenu ? itemsOf(menu) : QList<MenuItem>()) {
        if (depth > 0)
            item.label.mnemonic.clear();
        bindings += item.label.bindings() + bindingsIn(item.info.hSubMenu, depth + 1);
    }
    return bindings;
}

// The owner is null for a popup.
void addItems(HMENU menu, HWND owner, Element& into) {
    const QList<MenuItem> items = itemsOf(menu);
    for (int index = 0; index < items.size(); ++index) {
        const auto& [label, info] = items[index];
        RECT place{};
        if ((info.fType & MFT_SEPARATOR) || !GetMenuItemRect(owner, menu, index, &place))
            continue;
        Element item{{.handle = QString("menu %1 %2").arg(reinterpret_cast<quintptr>(menu), 0, 16).arg(index),
                      .role = info.hSubMenu ? Role::Menu : Role::MenuItem,
                      .name = label.name,
                      .bounds = rectOf(place)}};
        item.node.states.setFlag(State::Disabled, (info.fState & MFS_DISABLED) != 0)
            .setFlag(State::Checked, (info.fState & MFS_CHECKED) != 0)
            .setFlag(State::Selected, (info.fState & MFS_HILITE) != 0);
        item.calls.keys = [bindings = label.bindings()] { return bindings; };
        into.children.push_back(std::move(item));
    }
}

} // namespace

std::optional<Element> readMenuBar(HWND window) {
    HMENU menu = GetMenu(window);
    Element bar{{.handle = QString("menu bar %1").arg(idOf(window), 0, 16), .role = Role::MenuBar}};
    addItems(menu, window, bar);
    for (const Element& item : bar.children)
        bar.node.bounds = bar.node.bounds.united(item.node.bounds);
    bar.calls.keys = [menu] { return bindingsIn(menu); };
    return bar.children.empty() ? std::nullopt : std::optional(std::move(bar));
}

Element readPopupMenu(Control& control) {
    Element menu = control.element(Role::Menu);
    addItems(reinterpret_cast<HMENU>(control.send(MN_GETHMENU)), nullptr, menu);
    return menu;
}

} // namespace clawd::win
