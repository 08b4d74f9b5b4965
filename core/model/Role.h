#pragma once

#include <QFlags>
#include <QStringList>

#include <optional>

namespace clawd {

// Named after UI Automation's control types, which is how tools spell them.
enum class Role {
    Window,
    Dialog,
    Group,
    Pane, // An area that scrolls, and so clips its content.
    Document,
    Text,
    Image,
    Button,
    CheckBox,
    RadioButton,
    Hyperlink,
    Edit,
    Spinner,
    Terminal,
    ComboBox,
    Slider,
    ScrollBar,
    ProgressBar,
    MenuBar,
    Menu, // A list of menu items, or the item that opens one.
    MenuItem,
    Tab,
    TabItem,
    List,
    ListItem,
    Tree,
    TreeItem,
    Table,
    Row,
    DataItem,
    HeaderItem,
    ToolBar,
    StatusBar,
    Separator,
    Custom,
};

// "Button"
QString roleName(Role role);
// Takes "Button" or "ControlType.Button" in any letter case.
std::optional<Role> roleNamed(const QString& name);
QStringList allRoleNames();

// Does something when it is pressed.
bool isCommand(Role role);
// Is there to be operated, not just read.
bool isInteractive(Role role);
// A row or cell, which is known by its content alone.
bool isItem(Role role);

enum class State {
    Disabled = 1 << 0,
    Focused = 1 << 1,
    Selected = 1 << 2,
    Checked = 1 << 3,
    Mixed = 1 << 4,
    Expanded = 1 << 5,
    Collapsed = 1 << 6,
    Editable = 1 << 7,
    Multiline = 1 << 8,
    Password = 1 << 9,
    Default = 1 << 10,
    Modal = 1 << 11,
    Vertical = 1 << 12,
    Offscreen = 1 << 13,
    // Callers are not told of the rest.
    Toggles = 1 << 14,   // A menu item, button or cell that can be checked, set or not.
    Segmented = 1 << 15, // A date or time field with a spin box for each part.
    Invalid = 1 << 16,   // A field whose text the application objects to.
};
Q_DECLARE_FLAGS(States, State)
Q_DECLARE_OPERATORS_FOR_FLAGS(States)

// Lower case, such as "checked".
QStringList stateNames(States states);

} // namespace clawd
