#include "core/backends/windows/trees/Uia.h"

#include "core/backends/windows/rules/Labels.h"
#include "core/backends/windows/system/WindowQuery.h"
#include "core/backends/windows/trees/UiaPatterns.h"

// MinGW's header for it does not compile as C++.
extern "C" BOOL WINAPI UiaHasServerSideProvider(HWND window); // NOLINT(readability-identifier-naming)

namespace clawd::win {
namespace {

using UiaElement = ComPtr<IUIAutomationElement>;

const std::initializer_list<PROPERTYID> cachedProperties{UIA_RuntimeIdPropertyId,
                                                         UIA_ControlTypePropertyId,
                                                         UIA_NamePropertyId,
                                                         UIA_AutomationIdPropertyId,
                                                         UIA_BoundingRectanglePropertyId,
                                                         UIA_NativeWindowHandlePropertyId,
                                                         UIA_IsEnabledPropertyId,
                                                         UIA_IsOffscreenPropertyId,
                                                         UIA_IsPasswordPropertyId,
                                                         UIA_HasKeyboardFocusPropertyId,
                                                         UIA_AccessKeyPropertyId,
                                                         UIA_AcceleratorKeyPropertyId,
                                                         UIA_ValueValuePropertyId,
                                                         UIA_ValueIsReadOnlyPropertyId,
                                                         UIA_RangeValueValuePropertyId,
                                                         UIA_ToggleToggleStatePropertyId,
                                                         UIA_ExpandCollapseExpandCollapseStatePropertyId,
                                                         UIA_SelectionItemIsSelectedPropertyId};

// An element's cached properties. One that it lacks is null, and not the property's default.
class Cached {
public:
    explicit Cached(IUIAutomationElement& element) : m_element(element) {}

    QVariant operator[](PROPERTYID id) const {
        ComValue value;
        if (FAILED(m_element.GetCachedPropertyValueEx(id, TRUE, &value)))
            return {};
        switch (value.vt) {
        case VT_BOOL:
            return value.boolVal != VARIANT_FALSE;
        case VT_I4:
            return int(value.lVal);
        case VT_R8:
            return std::isnan(value.dblVal) ? QVariant() : value.dblVal;
        case VT_BSTR:
            return QString::fromWCharArray(value.bstrVal, SysStringLen(value.bstrVal));
        case VT_ARRAY | VT_I4:
            return listOf<int>(*value.parray);
        case VT_ARRAY | VT_R8:
            return listOf<double>(*value.parray);
        default:
            return {};
        }
    }

private:
    template <typename Number>
    static QVariantList listOf(const SAFEARRAY& array) {
        const auto* first = static_cast<const Number*>(array.pvData);
        return QVariantList(first, first + array.rgsabound[0].cElements);
    }

    IUIAutomationElement& m_element;
};

Role roleOfUia(int type) {
    static const QHash<int, Role> roles{{UIA_WindowControlTypeId, Role::Dialog},
                                        {UIA_DocumentControlTypeId, Role::Document},
                                        {UIA_TextControlTypeId, Role::Text},
                                        {UIA_ImageControlTypeId, Role::Image},
                                        {UIA_ButtonControlTypeId, Role::Button},
                                        {UIA_SplitButtonControlTypeId, Role::Button},
                                        {UIA_CheckBoxControlTypeId, Role::CheckBox},
                                        {UIA_RadioButtonControlTypeId, Role::RadioButton},
                                        {UIA_HyperlinkControlTypeId, Role::Hyperlink},
                                        {UIA_EditControlTypeId, Role::Edit},
                                        {UIA_SpinnerControlTypeId, Role::Spinner},
                                        {UIA_ComboBoxControlTypeId, Role::ComboBox},
                                        {UIA_SliderControlTypeId, Role::Slider},
                                        {UIA_ScrollBarControlTypeId, Role::ScrollBar},
                                        {UIA_ProgressBarControlTypeId, Role::ProgressBar},
                                        {UIA_MenuBarControlTypeId, Role::MenuBar},
                                        {UIA_MenuControlTypeId, Role::Menu},
                                        {UIA_MenuItemControlTypeId, Role::MenuItem},
                                        {UIA_TabControlTypeId, Role::Tab},
                                        {UIA_TabItemControlTypeId, Role::TabItem},
                                        {UIA_ListControlTypeId, Role::List},
                                        {UIA_ListItemControlTypeId, Role::ListItem},
                                        {UIA_TreeControlTypeId, Role::Tree},
                                        {UIA_TreeItemControlTypeId, Role::TreeItem},
                                        {UIA_TableControlTypeId, Role::Table},
                                        {UIA_DataGridControlTypeId, Role::Table},
                                        {UIA_DataItemControlTypeId, Role::DataItem},
                                        {UIA_HeaderItemControlTypeId, Role::HeaderItem},
                                        {UIA_ToolBarControlTypeId, Role::ToolBar},
                                        {UIA_StatusBarControlTypeId, Role::StatusBar},
                                        {UIA_SeparatorControlTypeId, Role::Separator},
                                        {UIA_CustomControlTypeId, Role::Custom}};
    return roles.value(type, Role::Group);
}

States statesOfUia(const Cached& cached, Role role) {
    States states;
    states.setFlag(State::Disabled, cached[UIA_IsEnabledPropertyId] == false)
        .setFlag(State::Offscreen, cached[UIA_IsOffscreenPropertyId].toBool())
        .setFlag(State::Password, cached[UIA_IsPasswordPropertyId].toBool())
        .setFlag(State::Focused, cached[UIA_HasKeyboardFocusPropertyId].toBool())
        .setFlag(role == Role::RadioButton ? State::Checked : State::Selected,
                 cached[UIA_SelectionItemIsSelectedPropertyId].toBool());
    if (const QVariant toggle = cached[UIA_ToggleToggleStatePropertyId]; toggle.isValid())
        states.setFlag(State::Toggles, role != Role::CheckBox && role != Role::RadioButton)
            .setFlag(State::Checked, toggle == int(ToggleState_On))
            .setFlag(State::Mixed, toggle == int(ToggleState_Indeterminate));
    if (const QVariant state = cached[UIA_ExpandCollapseExpandCollapseStatePropertyId];
        state.isValid() && state != int(ExpandCollapseState_LeafNode))
        states |= state == int(ExpandCollapseState_Collapsed) ? State::Collapsed : State::Expanded;
    const QVariant isReadOnly = cached[UIA_ValueIsReadOnlyPropertyId];
    return states.setFlag(State::Editable, role == Role::Edit ? !isReadOnly.toBool()
                                                              : role == Role::Spinner && isReadOnly == false);
}

void readValue(IUIAutomationElement& source, const Cached& cached, Element& element) {
    Node& node = element.node;
    if (node.is(State::Password) || node.role == Role::Hyperlink || node.role == Role::Document)
        return;
    QVariant value = cached[UIA_ValueValuePropertyId];
    if (!value.isValid())
        value = cached[UIA_RangeValueValuePropertyId];
    const auto text = value.isValid()           ? withPlainLineEnds(value.toString())
                      : node.role == Role::Edit ? textOfUia(source)
                                                : std::nullopt;
    if (text && (isInteractive(node.role) || node.role == Role::ProgressBar) &&
        (*text != node.name || !isItem(node.role)))
        element.setValue(*text);
    if (node.role == Role::Edit && text && text->contains('\n'))
        node.states |= State::Multiline;
    if (node.role == Role::Edit && node.is(State::Focused))
        readUiaSelection(source, node);
}

ElementCalls callsOf(const UiaElement& source, const Cached& cached, const QString& name) {
    QList<KeyBinding> keys;
    for (const PROPERTYID id : {UIA_AccessKeyPropertyId, UIA_AcceleratorKeyPropertyId})
        if (const auto chord = printedChord(cached[id].toString()))
            keys << KeyBinding{name, *chord};
    return {.text = [source] { return textOfUia(*source.Get()); },
            .isFocused =
                [source] {
                    ComValue value;
                    return SUCCEEDED(source->GetCurrentPropertyValueEx(UIA_HasKeyboardFocusPropertyId, TRUE,
                                                                       &value)) &&
                           value.vt == VT_BOOL && value.boolVal != VARIANT_FALSE;
                },
            .keys = [keys] { return keys; },
            .actions = [source] { return actionsOfUia(*source.Get()); },
            .operate = [source](const Operate& operation) { return operateUia(*source.Get(), operation); }};
}

// It is never released, since that may wait for applications.
IUIAutomation* automation() {
    static IUIAutomation* const client = [] {
        joinComApartment();
        IUIAutomation* made = nullptr;
        ComPtr<IUIAutomation2> newer;
        if (SUCCEEDED(CoCreateInstance(__uuidof(CUIAutomation8), nullptr, CLSCTX_INPROC_SERVER,
                                       IID_PPV_ARGS(&made))) &&
            SUCCEEDED(made->QueryInterface(IID_PPV_ARGS(&newer))))
            newer->put_TransactionTimeout(DWORD(Walk::longest.count()));
        return made;
    }();
    return client;
}

ComPtr<IUIAutomationCacheRequest> makeRequest() {
    ComPtr<IUIAutomationCacheRequest> request;
    if (FAILED(automation()->CreateCacheRequest(&request)))
        return nullptr;
    for (const PROPERTYID id : cachedProperties)
        request->AddProperty(id);
    return request;
}

UiaElement rootOf(HWND window, Walk& walk) {
    UiaElement root;
    if (automation() && SUCCEEDED(automation()->ElementFromHandle(window, &root)))
        walk.described << window;
    return root;
}

// One element at a time, where a whole subtree cannot be had at once.
std::optional<Element> walkUia(const UiaElement& root, Walk& walk) {
    const auto request = makeRequest();
    ComPtr<IUIAutomationCondition> any;
    ComPtr<IUIAutomationTreeWalker> walker;
    UiaElement cachedRoot;
    if (!request || FAILED(automation()->CreateTrueCondition(&any)) ||
        FAILED(request->put_TreeFilter(any.Get())) ||
        FAILED(automation()->CreateTreeWalker(any.Get(), &walker)) ||
        FAILED(root->BuildUpdatedCache(request.Get(), &cachedRoot)) || !cachedRoot)
        return std::nullopt;
    const UiaChildren childrenOf = [&](IUIAutomationElement& parent) {
        QList<UiaElement> children;
        UiaElement next;
        for (walker->GetFirstChildElementBuildCache(&parent, request.Get(), &next); next && walk.admits();) {
            children << std::exchange(next, nullptr);
            walker->GetNextSiblingElementBuildCache(children.last().Get(), request.Get(), &next);
        }
        return children;
    };
    return describeUia(cachedRoot, childrenOf, walk);
}

} // namespace

QList<UiaElement> cachedChildrenOf(IUIAutomationElement& element) {
    // An element without children gives no array.
    ComPtr<IUIAutomationElementArray> array;
    int count = 0;
    if (FAILED(element.GetCachedChildren(&array)) || !array || FAILED(array->get_Length(&count)))
        return {};
    QList<UiaElement> children;
    for (int index = 0; index < count; ++index)
        if (UiaElement child; SUCCEEDED(array->GetElement(index, &child)) && child)
            children << child;
    return children;
}

Element describeUia(const UiaElement& element, const UiaChildren& childrenOf, Walk& walk, int depth) {
    const Cached cached(*element.Get());
    Element made{{.handle = "uia " + cached[UIA_RuntimeIdPropertyId].toStringList().join('.'),
                  .ownId = cached[UIA_AutomationIdPropertyId].toString(),
                  .role = roleOfUia(cached[UIA_ControlTypePropertyId].toInt()),
                  .name = cached[UIA_NamePropertyId].toString().section('\t', 0, 0).trimmed()}};
    Node& node = made.node;
    if (const QVariantList place = cached[UIA_BoundingRectanglePropertyId].toList(); place.size() == 4)
        node.bounds = {place[0].toInt(), place[1].toInt(), place[2].toInt(), place[3].toInt()};
    walk.described << handleOf(cached[UIA_NativeWindowHandlePropertyId].toUInt());

    for (const UiaElement& child : childrenOf(*element.Get())) {
        const Cached inner(*child.Get());
        // Dialogs and menus that it owns are windows of their own to us.
        HWND own = handleOf(inner[UIA_NativeWindowHandlePropertyId].toUInt());
        const bool isTopLevel = own && GetAncestor(own, GA_ROOT) == own && !walk.described.contains(own);
        if (!isTopLevel && inner[UIA_ControlTypePropertyId] != UIA_TitleBarControlTypeId && walk.admits(depth))
            made.children.push_back(describeUia(child, childrenOf, walk, depth + 1));
    }
    // To us a document is a web page. An editor's text area has the same control type.
    const bool isTextArea = node.role == Role::Document &&
                            (made.children.empty() || cached[UIA_ValueIsReadOnlyPropertyId] == false);
    if (isTextArea)
        node.role = Role::Edit;
    node.states = statesOfUia(cached, node.role).setFlag(State::Multiline, isTextArea);
    if (node.role == Role::MenuItem && node.states.testAnyFlags(State::Collapsed | State::Expanded))
        node.role = Role::Menu;
    readValue(*element.Get(), cached, made);
    made.calls = callsOf(element, cached, node.name);
    return made;
}

std::optional<Element> readUiaSubtree(HWND window, Walk& walk) {
    const UiaElement root = rootOf(window, walk);
    UiaElement whole;
    if (const auto request = root ? makeRequest() : nullptr;
        request && SUCCEEDED(request->put_TreeScope(TreeScope_Subtree)) &&
        SUCCEEDED(root->BuildUpdatedCache(request.Get(), &whole)) && whole)
        return describeUia(whole, cachedChildrenOf, walk);
    return std::nullopt;
}

std::optional<Element> readUia(HWND window, Walk& walk) {
    if (!UiaHasServerSideProvider(window))
        return std::nullopt;
    if (auto whole = readUiaSubtree(window, walk))
        return whole;
    const UiaElement root = rootOf(window, walk);
    return root ? walkUia(root, walk) : std::nullopt;
}

Status checkUia() {
    if (!automation())
        return Error{ErrorCode::Unsupported, "UI Automation cannot be started.",
                     "clawdcursor needs Windows 10 or later."};
    return {};
}

} // namespace clawd::win
