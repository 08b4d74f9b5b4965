#include "core/model/Role.h"

#include <array>

namespace clawd {
namespace {

constexpr std::array roleNames{"Window",     "Dialog",   "Group",     "Pane",        "Document",  "Text",
                               "Image",      "Button",   "CheckBox",  "RadioButton", "Hyperlink", "Edit",
                               "Spinner",    "Terminal", "ComboBox",  "Slider",      "ScrollBar", "ProgressBar",
                               "MenuBar",    "Menu",     "MenuItem",  "Tab",         "TabItem",   "List",
                               "ListItem",   "Tree",     "TreeItem",  "Table",       "Row",       "DataItem",
                               "HeaderItem", "ToolBar",  "StatusBar", "Separator",   "Custom"};
static_assert(roleNames.size() == size_t(Role::Custom) + 1);

} // namespace

QString roleName(Role role) {
    return roleNames.at(size_t(role));
}

std::optional<Role> roleNamed(const QString& name) {
    const QString bare = name.trimmed().remove("ControlType.", Qt::CaseInsensitive);
    for (size_t index = 0; index < roleNames.size(); ++index)
        if (bare.compare(roleNames.at(index), Qt::CaseInsensitive) == 0)
            return Role(index);
    return std::nullopt;
}

QStringList allRoleNames() {
    return {roleNames.begin(), roleNames.end()};
}

bool isCommand(Role role) {
    return role == Role::Button || role == Role::MenuItem || role == Role::Hyperlink;
}

bool isInteractive(Role role) {
    constexpr std::array others{Role::CheckBox, Role::RadioButton, Role::Edit,     Role::Spinner,
                                Role::Terminal, Role::ComboBox,    Role::Slider,   Role::Menu,
                                Role::TabItem,  Role::ListItem,    Role::TreeItem, Role::DataItem};
    return isCommand(role) || std::ranges::find(others, role) != others.end();
}

bool isItem(Role role) {
    return role == Role::ListItem || role == Role::TreeItem || role == Role::DataItem || role == Role::Row;
}

QStringList stateNames(States states) {
    constexpr std::array names{"disabled", "focused",   "selected", "checked",   "mixed",
                               "expanded", "collapsed", "editable", "multiline", "password",
                               "default",  "modal",     "vertical", "offscreen"};
    QStringList set;
    for (size_t bit = 0; bit < names.size(); ++bit)
        if (states.testFlag(State(1 << bit)))
            set << names.at(bit);
    return set;
}

} // namespace clawd
