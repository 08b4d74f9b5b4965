// An order form of Windows' standard controls: form.exe FILE [X Y]. It notes in FILE what it stores and
// deletes.
#include <array>
#include <fstream>
#include <string>

#include <windows.h>

#include <commctrl.h>
#include <shellapi.h>

namespace {

enum Id : UINT_PTR {
    Customer = 100,
    Quantity,
    Product,
    Express,
    Pin,
    Save,
    Delete,
    Freeze,
    Status,
    Orders,
    Stock,
    Drawn,
    Arrows,
    Day,
    Tools
};

HWND form = nullptr;
std::wstring file;

HWND control(Id id) {
    return GetDlgItem(form, int(id));
}

std::wstring textOf(Id id) {
    std::array<wchar_t, 256> text{};
    GetWindowTextW(control(id), text.data(), text.size());
    return text.data();
}

void note(const std::wstring& line) {
    std::array<char, 2048> bytes{};
    WideCharToMultiByte(CP_UTF8, 0, line.c_str(), -1, bytes.data(), bytes.size(), nullptr, nullptr);
    std::ofstream(file.c_str(), std::ios::app | std::ios::binary) << bytes.data() << '\n';
}

template <typename Structure>
LRESULT send(Id id, UINT message, WPARAM first, const Structure* structure) {
    return SendMessageW(control(id), message, first, reinterpret_cast<LPARAM>(structure));
}

void save() {
    std::wstring customer = textOf(Customer);
    std::wstring quantity = textOf(Quantity);
    if (quantity == L"0") {
        MessageBoxW(form, L"The quantity must be at least 1.", L"Error", MB_ICONERROR);
        return;
    }
    note(customer + L'|' + quantity + L'|' + textOf(Product) +
         (IsDlgButtonChecked(form, Express) ? L"|express" : L""));
    LVITEMW row{.mask = LVIF_TEXT, .iItem = ListView_GetItemCount(control(Orders)), .pszText = customer.data()};
    send(Orders, LVM_INSERTITEMW, 0, &row);
    row.iSubItem = 1;
    row.pszText = quantity.data();
    send(Orders, LVM_SETITEMW, 0, &row);
    SetWindowTextW(control(Status), (L"Order " + std::to_wstring(row.iItem + 1) + L" saved").c_str());
    SetWindowTextW(control(Customer), L"");
    SetWindowTextW(control(Quantity), L"");
}

LRESULT CALLBACK onMessage(HWND window, UINT message, WPARAM first, LPARAM second) {
    if (message == WM_DESTROY)
        PostQuitMessage(0);
    if (auto* item = reinterpret_cast<DRAWITEMSTRUCT*>(second); message == WM_DRAWITEM) {
        DrawFrameControl(item->hDC, &item->rcItem, DFC_BUTTON, DFCS_BUTTONPUSH);
        SetBkMode(item->hDC, TRANSPARENT);
        DrawTextW(item->hDC, L"Delete all", -1, &item->rcItem, DT_CENTER | DT_VCENTER | DT_SINGLELINE);
    }
    // As a dialog does by itself.
    static HWND focused = nullptr;
    if (message == WM_ACTIVATE && LOWORD(first) == WA_INACTIVE)
        focused = GetFocus();
    if (message == WM_SETFOCUS && focused)
        SetFocus(focused);
    if (const auto* change = reinterpret_cast<NMUPDOWN*>(second);
        message == WM_NOTIFY && change->hdr.code == UDN_DELTAPOS)
        SetDlgItemInt(form, Quantity, GetDlgItemInt(form, Quantity, nullptr, TRUE) + change->iDelta, TRUE);
    if (auto* tip = reinterpret_cast<NMTTDISPINFOW*>(second);
        message == WM_NOTIFY && tip->hdr.code == TTN_GETDISPINFOW)
        lstrcpyW(tip->szText, L"Store order");
    if (message != WM_COMMAND || HIWORD(first) != BN_CLICKED)
        return DefWindowProcW(window, message, first, second);
    // Enter gives IDOK in a window that is no dialog.
    const int id = LOWORD(first) == IDOK ? GetDlgCtrlID(GetFocus()) : LOWORD(first);
    if (id == Save) {
        save();
    } else if (id == Delete || id == Drawn) {
        note(L"deleted");
        SetWindowTextW(control(Status), L"Order deleted");
    } else if (id == Freeze) {
        note(L"frozen");
        Sleep(INFINITE);
    }
    return 0;
}

void add(const wchar_t* type, const wchar_t* text, DWORD style, std::array<int, 4> place, UINT_PTR id = 0) {
    HWND made = CreateWindowW(type, text, WS_CHILD | WS_VISIBLE | style, place[0], place[1], place[2], place[3],
                              form, reinterpret_cast<HMENU>(id), nullptr, nullptr);
    SendMessageW(made, WM_SETFONT, reinterpret_cast<WPARAM>(GetStockObject(DEFAULT_GUI_FONT)), TRUE);
}

void addControls() {
    constexpr DWORD field = WS_TABSTOP | WS_BORDER | ES_AUTOHSCROLL;
    add(L"STATIC", L"&Customer:", 0, {10, 12, 80, 20});
    add(L"EDIT", L"", field, {100, 10, 200, 22}, Customer);
    add(L"STATIC", L"&Quantity:", 0, {10, 42, 80, 20});
    add(L"EDIT", L"", field, {100, 40, 200, 22}, Quantity);
    add(UPDOWN_CLASSW, L"", 0, {280, 130, 20, 24}, Arrows);
    add(L"STATIC", L"&Product:", 0, {10, 72, 80, 20});
    add(L"COMBOBOX", L"", WS_TABSTOP | CBS_DROPDOWNLIST, {100, 70, 200, 120}, Product);
    add(L"STATIC", L"PIN:", 0, {10, 102, 80, 20});
    add(L"EDIT", L"hunter2", field | ES_PASSWORD, {100, 100, 200, 22}, Pin);
    add(L"BUTTON", L"E&xpress", WS_TABSTOP | BS_AUTOCHECKBOX, {100, 130, 200, 22}, Express);
    add(L"BUTTON", L"&Save", WS_TABSTOP, {10, 160, 90, 26}, Save);
    add(L"BUTTON", L"&Delete", WS_TABSTOP, {110, 160, 90, 26}, Delete);
    add(L"BUTTON", L"Freeze", WS_TABSTOP, {210, 160, 90, 26}, Freeze);
    add(L"STATIC", L"Ready", 0, {10, 196, 290, 20}, Status);
    add(WC_LISTVIEWW, L"", WS_BORDER | LVS_REPORT, {10, 220, 290, 110}, Orders);
    add(WC_TREEVIEWW, L"", WS_BORDER | TVS_HASBUTTONS | TVS_LINESATROOT, {310, 10, 150, 240}, Stock);
    add(L"BUTTON", L"", BS_OWNERDRAW, {310, 304, 90, 26}, Drawn);
    add(L"STATIC", L"Due:", 0, {310, 262, 30, 20});
    add(DATETIMEPICK_CLASSW, L"", WS_TABSTOP, {345, 260, 115, 22}, Day);
    add(TOOLBARCLASSNAMEW, L"", TBSTYLE_TOOLTIPS | CCS_NORESIZE | CCS_NOPARENTALIGN, {410, 300, 40, 30}, Tools);

    SendMessageW(control(Arrows), UDM_SETRANGE32, -99, 99);
    const TBBUTTON icon{
        .iBitmap = I_IMAGECALLBACK, .idCommand = Save, .fsState = TBSTATE_ENABLED, .iString = -1};
    SendMessageW(control(Tools), TB_BUTTONSTRUCTSIZE, sizeof icon, 0);
    send(Tools, TB_ADDBUTTONSW, 1, &icon);
    TVINSERTSTRUCTW item{.hInsertAfter = TVI_LAST};
    for (std::wstring name : {L"Warehouse", L"Bolts", L"Nuts", L"Washers"}) {
        item.item = {.mask = TVIF_TEXT, .pszText = name.data()};
        const LRESULT added = send(Stock, TVM_INSERTITEMW, 0, &item);
        if (item.hParent)
            send(Product, CB_ADDSTRING, 0, name.c_str());
        else
            item.hParent = reinterpret_cast<HTREEITEM>(added);
    }
    SendMessageW(control(Product), CB_SETCURSEL, 0, 0);
    for (std::wstring name : {L"Amount", L"Buyer"}) {
        const LVCOLUMNW column{.mask = LVCF_TEXT | LVCF_WIDTH, .cx = 130, .pszText = name.data()};
        send(Orders, LVM_INSERTCOLUMNW, 0, &column);
    }
}

} // namespace

int main() {
    int count = 0;
    wchar_t** words = CommandLineToArgvW(GetCommandLineW(), &count);
    file = count > 1 ? words[1] : L"orders.txt";
    const INITCOMMONCONTROLSEX classes{sizeof classes, ICC_WIN95_CLASSES | ICC_DATE_CLASSES};
    InitCommonControlsEx(&classes);
    const WNDCLASSW type{.lpfnWndProc = onMessage,
                         .hCursor = LoadCursorW(nullptr, IDC_ARROW),
                         .hbrBackground = GetSysColorBrush(COLOR_BTNFACE),
                         .lpszClassName = L"OrderForm"};
    RegisterClassW(&type);
    form =
        CreateWindowW(type.lpszClassName, L"Order form", WS_OVERLAPPEDWINDOW, count > 3 ? _wtoi(words[2]) : 60,
                      count > 3 ? _wtoi(words[3]) : 60, 480, 380, nullptr, nullptr, nullptr, nullptr);
    addControls();
    ShowWindow(form, SW_SHOW);
    for (MSG message{}; GetMessageW(&message, nullptr, 0, 0) > 0;)
        if (!IsDialogMessageW(form, &message)) {
            TranslateMessage(&message);
            DispatchMessageW(&message);
        }
    return 0;
}
