#include "core/backends/windows/trees/StandardControls.h"

#include "core/backends/windows/rules/Labels.h"
#include "core/backends/windows/system/WindowQuery.h"

#include <QRegularExpression>

#include <commctrl.h>

namespace clawd::win {
namespace {

using Verb = Operate::Verb;

// For a call that comes after the read.
template <typename Call>
auto later(const Control& control, Call call) {
    return [window = control.window(), call](const auto&... arguments) {
        Walk walk;
        Control again(window, walk);
        return call(again, arguments...);
    };
}

void setLabel(Element& element, const QString& text) {
    const Label label = Label::parse(text);
    element.node.name = label.name;
    element.calls.keys = [label] { return label.bindings(); };
}

Element readButton(Control& control) {
    const LONG type = GetWindowLongW(control.window(), GWL_STYLE) & BS_TYPEMASK;
    const auto isAny = [type](std::initializer_list<LONG> types) {
        return std::ranges::count(types, type) > 0;
    };
    Role role = type == BS_GROUPBOX ? Role::Group : Role::Button;
    if (isAny({BS_CHECKBOX, BS_AUTOCHECKBOX, BS_3STATE, BS_AUTO3STATE}))
        role = Role::CheckBox;
    if (isAny({BS_RADIOBUTTON, BS_AUTORADIOBUTTON}))
        role = Role::RadioButton;
    Element button = control.element(role);
    setLabel(button, control.text());
    if (role == Role::Group)
        return button;
    const LRESULT check = role == Role::Button ? BST_UNCHECKED : control.send(BM_GETCHECK);
    button.node.states.setFlag(State::Checked, check == BST_CHECKED)
        .setFlag(State::Mixed, check == BST_INDETERMINATE)
        .setFlag(State::Default, isAny({BS_DEFPUSHBUTTON, BS_DEFSPLITBUTTON, BS_DEFCOMMANDLINK}));
    button.calls.actions = [] { return QStringList{"click"}; };
    // Posted, since a dialog that it opens would hold up the answer.
    button.calls.operate = [window = control.window()](const Operate& operation) {
        return operation.verb == Verb::Invoke && PostMessageW(window, BM_CLICK, 0, 0);
    };
    return button;
}

Element readStatic(Control& control) {
    const LONG type = GetWindowLongW(control.window(), GWL_STYLE) & SS_TYPEMASK;
    if (type == SS_ICON || type == SS_BITMAP || type == SS_ENHMETAFILE)
        return control.element(Role::Image);
    Element label = control.element(Role::Text);
    const QString text = control.text();
    label.node.name = control.hasStyle(SS_NOPREFIX) ? withPlainLineEnds(text).trimmed()
                                                    : Label::parse(QString(text).replace('\t', ' ')).name;
    return label;
}

Element readLink(Control& control) {
    static const QRegularExpression anchor("</?a( [^>]*)?>", QRegularExpression::CaseInsensitiveOption);
    Element link = control.element(Role::Hyperlink);
    setLabel(link, control.text().remove(anchor));
    return link;
}

// A rich edit control counts a line end as one character, and gives it as two.
QString textAsCounted(const Control& control) {
    const bool isRich = classOf(control.window()).contains("richedit", Qt::CaseInsensitive);
    return isRich ? withPlainLineEnds(control.text()) : control.text();
}

Result<bool> operateEdit(Control& control, const Operate& operation) {
    if (operation.verb != Verb::SelectText)
        return false;
    const QString text = textAsCounted(control);
    control.send(EM_SETSEL, offsetOfCharacter(text, operation.start),
                 offsetOfCharacter(text, operation.start + operation.length));
    return !control.walk().isHung;
}

Element readEdit(Control& control) {
    Element field = control.element(Role::Edit);
    Node& node = field.node;
    node.states.setFlag(State::Editable, !control.hasStyle(ES_READONLY))
        .setFlag(State::Multiline, control.hasStyle(ES_MULTILINE))
        .setFlag(State::Password, control.hasStyle(ES_PASSWORD) || control.send(EM_GETPASSWORDCHAR) != 0);
    // Only its length is asked for, and dots stand in for it.
    const auto content = [isPassword = node.is(State::Password)](const Control& edit) {
        return isPassword ? QString(edit.send(WM_GETTEXTLENGTH), u'•') : textAsCounted(edit);
    };
    const QString text = content(control);
    field.setValue(withPlainLineEnds(text));
    if (node.is(State::Password))
        node.value.reset();
    if (node.is(State::Focused)) {
        DWORD start = 0;
        DWORD end = 0;
        control.send(EM_GETSEL, reinterpret_cast<WPARAM>(&start), &end);
        node.caret = charactersBefore(text, end);
        node.selectedLength = node.caret - charactersBefore(text, start);
    }
    field.calls.text = later(control, [content](Control& edit) {
        const QString now = withPlainLineEnds(content(edit));
        return edit.walk().isHung || !IsWindow(edit.window()) ? std::nullopt : std::optional(now);
    });
    field.calls.operate = later(control, operateEdit);
    return field;
}

Element readComboBox(Control& control) {
    Element box = control.element(Role::ComboBox);
    box.node.states |= control.send(CB_GETDROPPEDSTATE) ? State::Expanded : State::Collapsed;
    const bool hasField = (GetWindowLongW(control.window(), GWL_STYLE) & CBS_DROPDOWNLIST) != CBS_DROPDOWNLIST;
    // One that draws its own items may keep no text for them.
    const bool hasTexts =
        !control.hasStyle(CBS_OWNERDRAWFIXED | CBS_OWNERDRAWVARIABLE) || control.hasStyle(CBS_HASSTRINGS);
    if (hasField)
        box.setValue(control.text());
    else if (hasTexts)
        box.setValue(control.itemText(CB_GETLBTEXTLEN, CB_GETLBTEXT, int(control.send(CB_GETCURSEL))));
    return box;
}

Element readListBox(Control& control) {
    Element list = control.element(Role::List);
    if (control.hasStyle(LBS_OWNERDRAWFIXED | LBS_OWNERDRAWVARIABLE) && !control.hasStyle(LBS_HASSTRINGS))
        return list;
    const int rowHeight = std::max(int(control.send(LB_GETITEMHEIGHT)), 1);
    const auto count = int(control.send(LB_GETCOUNT));
    const int inView = control.hasStyle(LBS_MULTICOLUMN) ? count : list.node.bounds.height / rowHeight + 1;
    const auto [first, end] = itemsToRead(control.walk(), int(control.send(LB_GETTOPINDEX)), inView, count);
    for (int index = first; index < end && control.walk().admits(); ++index) {
        RECT place{};
        control.send(LB_GETITEMRECT, index, &place);
        Element item = control.item(Role::ListItem, QString::number(index),
                                    control.itemText(LB_GETTEXTLEN, LB_GETTEXT, index), place);
        item.node.position = index;
        item.node.states.setFlag(State::Selected, control.send(LB_GETSEL, index) > 0);
        item.calls.operate = later(control, [index](Control& box, const Operate& operation) {
            return operation.verb == Verb::ScrollIntoView && box.send(LB_SETTOPINDEX, index) != LB_ERR;
        });
        list.children.push_back(std::move(item));
    }
    return list;
}

// Their messages that set a value tell the application nothing, so they are set by keys.
Element readNumber(Control& control, Role role, UINT message) {
    Element element = control.element(role);
    element.setValue(QString::number(int(control.send(message))));
    return element;
}

Element readSlider(Control& control) {
    Element slider = readNumber(control, Role::Slider, TBM_GETPOS);
    slider.node.states.setFlag(State::Vertical, control.hasStyle(TBS_VERT));
    return slider;
}

Element readProgressBar(Control& control) {
    return readNumber(control, Role::ProgressBar, PBM_GETPOS);
}

// It does not say where its parts are, nor which has the focus. So it counts as read-only, and no tool types a
// date into the wrong one.
Element readDate(Control& control) {
    Element date = control.element(Role::Edit);
    date.setValue(control.text());
    return date;
}

// Two arrows, under the names that Windows gives them.
Element readUpDown(Control& control) {
    Element arrows = control.element(Role::Group);
    const ScreenRect whole = arrows.node.bounds;
    for (const int half : {0, 1}) {
        const bool isLevel = control.hasStyle(UDS_HORZ);
        Element arrow =
            control.item(Role::Button, QString::number(half), (half == 0) != isLevel ? "More" : "Less", {});
        arrow.node.bounds =
            isLevel ? ScreenRect{whole.x + half * whole.width / 2, whole.y, whole.width / 2, whole.height}
                    : ScreenRect{whole.x, whole.y + half * whole.height / 2, whole.width, whole.height / 2};
        arrows.children.push_back(std::move(arrow));
    }
    return arrows;
}

// A thread can move the focus only among the windows whose input it shares.
bool focus(HWND window) {
    const DWORD owner = GetWindowThreadProcessId(window, nullptr);
    MSG unused{};
    PeekMessageW(&unused, nullptr, 0, 0, PM_NOREMOVE);
    if (!AttachThreadInput(GetCurrentThreadId(), owner, TRUE))
        return false;
    SetFocus(window);
    AttachThreadInput(GetCurrentThreadId(), owner, FALSE);
    return true;
}

Element withFocusing(Element element, HWND window) {
    element.calls.operate = [window, others = element.calls.operate](const Operate& operation) {
        return operation.verb == Verb::Focus ? focus(window) : others(operation);
    };
    return element;
}

} // namespace

std::pair<int, int> itemsToRead(const Walk& walk, int firstInView, int countInView, int count) {
    const int margin = walk.includesOffscreen ? 500 : 0;
    return {std::max(firstInView - margin, 0), std::min(firstInView + countInView + margin, count)};
}

std::optional<Element> readStandardControl(Control& control) {
    static const QHash<QString, Element (*)(Control&)> readers{{"button", readButton},
                                                               {"static", readStatic},
                                                               {"syslink", readLink},
                                                               {"edit", readEdit},
                                                               {"richedit", readEdit},
                                                               {"richedit20a", readEdit},
                                                               {"richedit20w", readEdit},
                                                               {"richedit50w", readEdit},
                                                               {"combobox", readComboBox},
                                                               {"listbox", readListBox},
                                                               {"combolbox", readListBox},
                                                               {"syslistview32", readListView},
                                                               {"systreeview32", readTreeView},
                                                               {"systabcontrol32", readTabs},
                                                               {"toolbarwindow32", readToolBar},
                                                               {"msctls_statusbar32", readStatusBar},
                                                               {"msctls_trackbar32", readSlider},
                                                               {"msctls_progress32", readProgressBar},
                                                               {"sysdatetimepick32", readDate},
                                                               {"msctls_updown32", readUpDown},
                                                               {"#32768", readPopupMenu}};
    // Toolkits build their classes on the standard ones. Windows Forms has the base's name inside its own.
    std::array<wchar_t, 257> base{};
    RealGetWindowClassW(control.window(), base.data(), base.size());
    const QString own = classOf(control.window()).toLower();
    const bool isForms = own.startsWith("windowsforms");
    // Forms draws its check boxes as plain buttons, and tells the truth through its IAccessible.
    if (isForms && own.contains(".button."))
        return std::nullopt;
    for (const QString& name :
         {isForms ? own.section('.', 1, 1) : own, QString::fromWCharArray(base.data()).toLower()})
        if (const auto read = readers.value(name))
            return withFocusing(read(control), control.window());
    return std::nullopt;
}

} // namespace clawd::win
