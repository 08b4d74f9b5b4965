#include "core/backends/windows/trees/Msaa.h"

#include "core/backends/windows/native/Com.h"
#include "core/backends/windows/rules/Labels.h"

#include <oleacc.h>

namespace clawd::win {
namespace {

// An object, or one of its children that has no object of its own.
struct Accessible {
    ComPtr<IAccessible> object;
    LONG child = CHILDID_SELF;

    VARIANT id() const {
        VARIANT variant{};
        variant.vt = VT_I4;
        variant.lVal = child;
        return variant;
    }
    std::optional<QString> text(HRESULT (STDMETHODCALLTYPE IAccessible::*getter)(VARIANT, BSTR*)) const {
        ComString string;
        return (object.Get()->*getter)(id(), string.out()) == S_OK
                   ? std::optional(withPlainLineEnds(string.text()))
                   : std::nullopt;
    }
    LONG number(HRESULT (STDMETHODCALLTYPE IAccessible::*getter)(VARIANT, VARIANT*)) const {
        ComValue value;
        return SUCCEEDED((object.Get()->*getter)(id(), &value)) && value.vt == VT_I4 ? value.lVal : 0;
    }
};

Role roleOfMsaa(LONG role) {
    static const QHash<LONG, Role> roles{{ROLE_SYSTEM_DIALOG, Role::Dialog},
                                         {ROLE_SYSTEM_DOCUMENT, Role::Document},
                                         {ROLE_SYSTEM_STATICTEXT, Role::Text},
                                         {ROLE_SYSTEM_GRAPHIC, Role::Image},
                                         {ROLE_SYSTEM_PUSHBUTTON, Role::Button},
                                         {ROLE_SYSTEM_SPLITBUTTON, Role::Button},
                                         {ROLE_SYSTEM_BUTTONMENU, Role::Button},
                                         {ROLE_SYSTEM_BUTTONDROPDOWN, Role::Button},
                                         {ROLE_SYSTEM_CHECKBUTTON, Role::CheckBox},
                                         {ROLE_SYSTEM_RADIOBUTTON, Role::RadioButton},
                                         {ROLE_SYSTEM_LINK, Role::Hyperlink},
                                         {ROLE_SYSTEM_TEXT, Role::Edit},
                                         {ROLE_SYSTEM_SPINBUTTON, Role::Spinner},
                                         {ROLE_SYSTEM_COMBOBOX, Role::ComboBox},
                                         {ROLE_SYSTEM_DROPLIST, Role::ComboBox},
                                         {ROLE_SYSTEM_SLIDER, Role::Slider},
                                         {ROLE_SYSTEM_SCROLLBAR, Role::ScrollBar},
                                         {ROLE_SYSTEM_PROGRESSBAR, Role::ProgressBar},
                                         {ROLE_SYSTEM_MENUBAR, Role::MenuBar},
                                         {ROLE_SYSTEM_MENUPOPUP, Role::Menu},
                                         {ROLE_SYSTEM_MENUITEM, Role::MenuItem},
                                         {ROLE_SYSTEM_PAGETABLIST, Role::Tab},
                                         {ROLE_SYSTEM_PAGETAB, Role::TabItem},
                                         {ROLE_SYSTEM_LIST, Role::List},
                                         {ROLE_SYSTEM_LISTITEM, Role::ListItem},
                                         {ROLE_SYSTEM_OUTLINE, Role::Tree},
                                         {ROLE_SYSTEM_OUTLINEITEM, Role::TreeItem},
                                         {ROLE_SYSTEM_TABLE, Role::Table},
                                         {ROLE_SYSTEM_ROW, Role::Row},
                                         {ROLE_SYSTEM_CELL, Role::DataItem},
                                         {ROLE_SYSTEM_COLUMNHEADER, Role::HeaderItem},
                                         {ROLE_SYSTEM_TOOLBAR, Role::ToolBar},
                                         {ROLE_SYSTEM_STATUSBAR, Role::StatusBar},
                                         {ROLE_SYSTEM_SEPARATOR, Role::Separator}};
    return roles.value(role, Role::Group);
}

States statesOfMsaa(LONG flags, Role role) {
    States states;
    for (const auto& [flag, state] :
         std::initializer_list<std::pair<LONG, State>>{{STATE_SYSTEM_UNAVAILABLE, State::Disabled},
                                                       {STATE_SYSTEM_FOCUSED, State::Focused},
                                                       {STATE_SYSTEM_SELECTED, State::Selected},
                                                       {STATE_SYSTEM_CHECKED, State::Checked},
                                                       {STATE_SYSTEM_MIXED, State::Mixed},
                                                       {STATE_SYSTEM_EXPANDED, State::Expanded},
                                                       {STATE_SYSTEM_COLLAPSED, State::Collapsed},
                                                       {STATE_SYSTEM_PROTECTED, State::Password},
                                                       {STATE_SYSTEM_DEFAULT, State::Default},
                                                       {STATE_SYSTEM_OFFSCREEN, State::Offscreen}})
        states.setFlag(state, (flags & flag) != 0);
    return states.setFlag(State::Editable, role == Role::Edit && !(flags & STATE_SYSTEM_READONLY));
}

ElementCalls callsOf(const Accessible& item) {
    return {
        .text = [item] { return item.text(&IAccessible::get_accValue); },
        .isFocused = [item] { return (item.number(&IAccessible::get_accState) & STATE_SYSTEM_FOCUSED) != 0; },
        .keys =
            [item] {
                const auto chord = printedChord(item.text(&IAccessible::get_accKeyboardShortcut).value_or(""));
                const Label label = Label::parse(item.text(&IAccessible::get_accName).value_or(""));
                return chord ? label.bindings() << KeyBinding{label.name, *chord} : label.bindings();
            },
        .actions =
            [item] {
                const QString action = item.text(&IAccessible::get_accDefaultAction).value_or("");
                return action.isEmpty() ? QStringList() : QStringList{action};
            },
        .operate =
            [item](const Operate& operation) {
                if (operation.verb == Operate::Verb::Focus)
                    return item.object->accSelect(SELFLAG_TAKEFOCUS, item.id()) == S_OK;
                return operation.verb == Operate::Verb::Invoke &&
                       item.object->accDoDefaultAction(item.id()) == S_OK;
            }};
}

QList<Accessible> childrenOf(const Accessible& parent) {
    constexpr LONG mostChildren = 2000;
    LONG count = 0;
    if (parent.child != CHILDID_SELF || FAILED(parent.object->get_accChildCount(&count)) || count <= 0)
        return {};
    std::vector<ComValue> found(size_t(std::min(count, mostChildren)));
    if (FAILED(AccessibleChildren(parent.object.Get(), 0, LONG(found.size()), found.data(), &count)))
        return {};
    QList<Accessible> children;
    for (const ComValue& value : std::span(found.data(), size_t(count))) {
        Accessible child;
        if (value.vt == VT_I4)
            children << Accessible{parent.object, value.lVal};
        else if (value.vt == VT_DISPATCH &&
                 SUCCEEDED(value.pdispVal->QueryInterface(IID_PPV_ARGS(&child.object))))
            children << child;
    }
    return children;
}

std::optional<Element> readAccessible(const Accessible& item, const QString& handle, int depth, Walk& walk) {
    const LONG nativeRole = item.number(&IAccessible::get_accRole);
    const LONG flags = item.number(&IAccessible::get_accState);
    // Child windows are read by themselves. A row that is scrolled away has both flags.
    const bool isShown =
        flags & STATE_SYSTEM_OFFSCREEN ? walk.includesOffscreen : !(flags & STATE_SYSTEM_INVISIBLE);
    if (depth > 0 && (nativeRole == ROLE_SYSTEM_WINDOW || !isShown || !walk.admits(depth)))
        return std::nullopt;
    const Role role = roleOfMsaa(nativeRole);
    Element element{{.handle = handle,
                     .role = role,
                     .name = item.text(&IAccessible::get_accName).value_or("").section('\t', 0, 0).trimmed(),
                     .states = statesOfMsaa(flags, role)},
                    callsOf(item)};
    std::array<LONG, 4> place{};
    if (item.object->accLocation(place.data(), &place[1], &place[2], &place[3], item.id()) == S_OK)
        element.node.bounds = {int(place[0]), int(place[1]), int(place[2]), int(place[3])};
    if (!element.node.is(State::Password) && isInteractive(role) && role != Role::Hyperlink)
        if (const auto value = item.text(&IAccessible::get_accValue); value || role == Role::Edit)
            element.setValue(value.value_or(""));
    element.node.states.setFlag(State::Multiline,
                                role == Role::Edit && element.node.value.value_or("").contains('\n'));
    // A browser also offers its page through a window of its own.
    if (HWND own = nullptr;
        role == Role::Document && SUCCEEDED(WindowFromAccessibleObject(item.object.Get(), &own)))
        walk.described << own;
    int index = 0;
    for (const Accessible& child : childrenOf(item))
        if (auto inner = readAccessible(child, handle + '.' + QString::number(index++), depth + 1, walk))
            element.children.push_back(std::move(*inner));
    return element;
}

} // namespace

std::optional<Element> readMsaa(Control& control) {
    const LRESULT offered = control.send(WM_GETOBJECT, 0, LPARAM(OBJID_CLIENT));
    Accessible root;
    if (offered <= 0 || FAILED(ObjectFromLresult(offered, __uuidof(IAccessible), 0, &root.object)))
        return std::nullopt;
    return readAccessible(root, QString::number(idOf(control.window()), 16), 0, control.walk());
}

} // namespace clawd::win
