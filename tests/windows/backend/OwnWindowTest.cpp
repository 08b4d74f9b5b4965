#include "core/backends/windows/trees/WindowTree.h"
#include "tests/support/Checks.h"
#include "tests/windows/backend/FakeCom.h"

#include <oleacc.h>

// What Wine tells only the process that owns a window, and a window with an IAccessible.
namespace clawd::test {
namespace {

class OwnWindow : public testing::Test {
protected:
    static LRESULT CALLBACK onMessage(HWND window, UINT message, WPARAM first, LPARAM second) {
        if (message == WM_GETOBJECT && LONG(second) == OBJID_CLIENT && offered)
            return LresultFromObject(__uuidof(IAccessible), first, offered);
        return DefWindowProcW(window, message, first, second);
    }

    void SetUp() override {
        win::joinComApartment();
        const WNDCLASSW type{.lpfnWndProc = onMessage, .lpszClassName = L"own"};
        RegisterClassW(&type);
        window = CreateWindowW(L"own", L"Own", WS_OVERLAPPEDWINDOW | WS_VISIBLE, 0, 0, 400, 300, nullptr,
                               nullptr, nullptr, nullptr);
    }
    void TearDown() override {
        offered = nullptr;
        DestroyWindow(window);
    }

    win::WindowTree read() const {
        return *win::readWindowTree({.id = win::idOf(window), .bounds = {0, 0, 400, 300}}, {}, false);
    }

    static inline IAccessible* offered = nullptr;
    HWND window = nullptr;
};

TEST_F(OwnWindow, AMenuBarGivesItsMenusAndTheShortcutsInThem) {
    HMENU edit = CreatePopupMenu();
    AppendMenuW(edit, MF_STRING, 1, L"&Delete\tCtrl+D");
    HMENU bar = CreateMenu();
    AppendMenuW(bar, MF_POPUP, reinterpret_cast<UINT_PTR>(edit), L"&Edit");
    SetMenu(window, bar);

    const win::WindowTree tree = read();
    ASSERT_EQ(tree.snapshot.nodes.size(), 3);
    EXPECT_EQ(tree.snapshot.nodes[2].label(), "Menu \"Edit\"");
    QStringList keys;
    for (const KeyBinding& binding : tree.calls[tree.snapshot.nodes[1].handle].keys())
        keys << binding.label + ' ' + binding.chord.text();
    EXPECT_EQ(keys.join(", "), "Edit alt+e, Delete ctrl+d");
}

TEST_F(OwnWindow, ItsOwnAccessibleIsReadAndPressed) {
    struct Child {
        LONG role;
        QString name;
        LONG state;
    };
    const QList<Child> children{{ROLE_SYSTEM_CLIENT, "", 0},
                                {ROLE_SYSTEM_TEXT, "City", STATE_SYSTEM_FOCUSED},
                                {ROLE_SYSTEM_TEXT, "PIN", STATE_SYSTEM_PROTECTED},
                                {ROLE_SYSTEM_PUSHBUTTON, "Hidden", STATE_SYSTEM_INVISIBLE},
                                {ROLE_SYSTEM_CHECKBUTTON, "Express", STATE_SYSTEM_CHECKED}};
    const auto number = [&](LONG Child::*part) {
        return [&, part](VARIANT id, VARIANT* out) {
            out->vt = VT_I4;
            return giveValue(children[id.lVal].*part, &out->lVal);
        };
    };
    LONG pressed = 0;
    // COM keeps what it has marshalled.
    static FakeCom<IAccessible> object;
    object.on<&IAccessible::get_accChildCount>(std::bind_front(giveValue<LONG>, 4));
    object.on<&IAccessible::get_accChild>([](VARIANT, IDispatch** out) { return *out = nullptr, S_FALSE; });
    object.on<&IAccessible::get_accRole>(number(&Child::role));
    object.on<&IAccessible::get_accState>(number(&Child::state));
    object.on<&IAccessible::get_accName>(
        [&](VARIANT id, BSTR* out) { return giveText(children[id.lVal].name, out); });
    object.on<&IAccessible::get_accValue>(
        [](VARIANT id, BSTR* out) { return id.lVal < 3 ? giveText("Oslo", out) : S_FALSE; });
    object.on<&IAccessible::accDoDefaultAction>([&](VARIANT id) { return giveValue(id.lVal, &pressed); });
    object.on<&IAccessible::accLocation>([](LONG* x, LONG* y, LONG* width, LONG* height, VARIANT id) {
        *x = *y = 40 * id.lVal;
        *width = *height = 30;
        return S_OK;
    });
    offered = object.get();

    const win::WindowTree tree = read();
    const QList<Node>& nodes = tree.snapshot.nodes;
    ASSERT_EQ(nodes.size(), 4);
    EXPECT_EQ(nodes[1].label() + nodes[1].value.value_or(""), "Edit \"City\"Oslo");
    EXPECT_EQ(nodes[1].states, State::Editable | State::Focused);
    EXPECT_TRUE(nodes[2].is(State::Password) && !nodes[2].value);
    EXPECT_EQ(nodes[3].states, State::Checked);
    EXPECT_EQ(nodes[3].bounds, ScreenRect(160, 160, 30, 30));
    EXPECT_TRUE(*tree.calls[nodes[3].handle].operate({}));
    EXPECT_EQ(pressed, 4);
}

} // namespace
} // namespace clawd::test
