#include "core/backends/atspi/Protocol.h"

#include <QHash>

#include <atspi/atspi-constants.h>

namespace clawd::atspi {

static_assert(comboBoxRole == ATSPI_ROLE_COMBO_BOX && fillerRole == ATSPI_ROLE_FILLER &&
              iconRole == ATSPI_ROLE_ICON && toggleButtonRole == ATSPI_ROLE_TOGGLE_BUTTON);

Flags Flags::from(const BusValue& reply) {
    const QList<BusValue> words = reply.items();
    return {quint64(quint32(words.value(0).integer())) | quint64(quint32(words.value(1).integer())) << 32};
}

Toolkit toolkitNamed(const QString& name, const QString& version) {
    if (name.compare("gtk", Qt::CaseInsensitive) == 0 && version.section('.', 0, 0).toInt() >= 4)
        return Toolkit::Gtk4;
    if (name == "Qt")
        return Toolkit::Qt;
    if (name.startsWith("J2SE"))
        return Toolkit::Swing;
    return name == "Chromium" ? Toolkit::Chromium : Toolkit::Other;
}

Role roleOf(int nativeRole) {
    static const QHash<int, Role> roles = [] {
        constexpr int switchRole = 130; // Newer than Debian 12's headers.
        const std::vector<std::pair<Role, std::vector<int>>> groups{
            {Role::Window, {ATSPI_ROLE_FRAME, ATSPI_ROLE_WINDOW}},
            {Role::Dialog, {ATSPI_ROLE_ALERT, ATSPI_ROLE_DIALOG, ATSPI_ROLE_FILE_CHOOSER}},
            {Role::Pane, {ATSPI_ROLE_SCROLL_PANE, ATSPI_ROLE_VIEWPORT}},
            {Role::Document,
             {ATSPI_ROLE_DOCUMENT_FRAME, ATSPI_ROLE_DOCUMENT_SPREADSHEET, ATSPI_ROLE_DOCUMENT_PRESENTATION,
              ATSPI_ROLE_DOCUMENT_TEXT, ATSPI_ROLE_DOCUMENT_WEB, ATSPI_ROLE_DOCUMENT_EMAIL}},
            {Role::Text,
             {ATSPI_ROLE_LABEL, ATSPI_ROLE_ACCELERATOR_LABEL, ATSPI_ROLE_STATIC, ATSPI_ROLE_PARAGRAPH,
              ATSPI_ROLE_HEADING, ATSPI_ROLE_CAPTION, ATSPI_ROLE_TOOL_TIP}},
            {Role::Image, {ATSPI_ROLE_IMAGE, ATSPI_ROLE_ICON, ATSPI_ROLE_ANIMATION, ATSPI_ROLE_DESKTOP_ICON}},
            {Role::Button, {ATSPI_ROLE_PUSH_BUTTON, ATSPI_ROLE_TOGGLE_BUTTON, ATSPI_ROLE_PUSH_BUTTON_MENU}},
            {Role::CheckBox, {ATSPI_ROLE_CHECK_BOX, switchRole}},
            {Role::RadioButton, {ATSPI_ROLE_RADIO_BUTTON}},
            {Role::Hyperlink, {ATSPI_ROLE_LINK}},
            {Role::Edit,
             {ATSPI_ROLE_TEXT, ATSPI_ROLE_ENTRY, ATSPI_ROLE_PASSWORD_TEXT, ATSPI_ROLE_EDITBAR,
              ATSPI_ROLE_DATE_EDITOR}},
            {Role::Spinner, {ATSPI_ROLE_SPIN_BUTTON}},
            {Role::Terminal, {ATSPI_ROLE_TERMINAL}},
            {Role::ComboBox, {ATSPI_ROLE_COMBO_BOX}},
            {Role::Slider, {ATSPI_ROLE_SLIDER, ATSPI_ROLE_DIAL}},
            {Role::ScrollBar, {ATSPI_ROLE_SCROLL_BAR}},
            {Role::ProgressBar, {ATSPI_ROLE_PROGRESS_BAR, ATSPI_ROLE_LEVEL_BAR}},
            {Role::MenuBar, {ATSPI_ROLE_MENU_BAR}},
            {Role::Menu, {ATSPI_ROLE_MENU, ATSPI_ROLE_POPUP_MENU}},
            {Role::MenuItem, {ATSPI_ROLE_MENU_ITEM, ATSPI_ROLE_CHECK_MENU_ITEM, ATSPI_ROLE_RADIO_MENU_ITEM}},
            {Role::Tab, {ATSPI_ROLE_PAGE_TAB_LIST}},
            {Role::TabItem, {ATSPI_ROLE_PAGE_TAB}},
            {Role::List, {ATSPI_ROLE_LIST, ATSPI_ROLE_LIST_BOX}},
            {Role::ListItem, {ATSPI_ROLE_LIST_ITEM}},
            {Role::Tree, {ATSPI_ROLE_TREE}},
            {Role::TreeItem, {ATSPI_ROLE_TREE_ITEM}},
            {Role::Table, {ATSPI_ROLE_TABLE, ATSPI_ROLE_TREE_TABLE}},
            {Role::Row, {ATSPI_ROLE_TABLE_ROW}},
            {Role::DataItem, {ATSPI_ROLE_TABLE_CELL}},
            {Role::HeaderItem,
             {ATSPI_ROLE_COLUMN_HEADER, ATSPI_ROLE_ROW_HEADER, ATSPI_ROLE_TABLE_COLUMN_HEADER,
              ATSPI_ROLE_TABLE_ROW_HEADER}},
            {Role::ToolBar, {ATSPI_ROLE_TOOL_BAR}},
            {Role::StatusBar, {ATSPI_ROLE_STATUS_BAR}},
            {Role::Separator, {ATSPI_ROLE_SEPARATOR}},
            {Role::Custom, {ATSPI_ROLE_CANVAS, ATSPI_ROLE_DRAWING_AREA, ATSPI_ROLE_CALENDAR}}};
        QHash<int, Role> byNumber;
        for (const auto& [role, numbers] : groups)
            for (const int number : numbers)
                byNumber.insert(number, role);
        return byNumber;
    }();
    return roles.value(nativeRole, Role::Group);
}

States statesOf(Flags flags, int nativeRole) {
    States states;
    for (const auto& [flag, state] :
         {std::pair(Flag::Focused, State::Focused), std::pair(Flag::Selected, State::Selected),
          std::pair(Flag::Checked, State::Checked), std::pair(Flag::Expanded, State::Expanded),
          std::pair(Flag::IsDefault, State::Default), std::pair(Flag::Modal, State::Modal)})
        states.setFlag(state, flags.has(flag));
    const Role role = roleOf(nativeRole);
    // GTK 4 sets only Sensitive, and GTK 3 clears Enabled on a mixed check box.
    states.setFlag(State::Disabled, !flags.has(Flag::Enabled) && !flags.has(Flag::Sensitive));
    states.setFlag(State::Mixed, flags.has(Flag::Indeterminate) && role == Role::CheckBox);
    states.setFlag(State::Collapsed,
                   !flags.has(Flag::Expanded) && (flags.has(Flag::Expandable) || flags.has(Flag::Collapsed)));
    // Qt does not say that a spin box takes text.
    states.setFlag(State::Editable,
                   (flags.has(Flag::Editable) || role == Role::Spinner) && !flags.has(Flag::ReadOnly));
    states.setFlag(State::Multiline,
                   flags.has(Flag::MultiLine) && (role == Role::Edit || flags.has(Flag::Editable)));
    states.setFlag(State::Vertical,
                   flags.has(Flag::Vertical) && (role == Role::ScrollBar || role == Role::Slider));
    states.setFlag(State::Invalid, flags.has(Flag::InvalidEntry));
    states.setFlag(State::Password, nativeRole == ATSPI_ROLE_PASSWORD_TEXT);
    states.setFlag(State::Toggles, nativeRole == ATSPI_ROLE_CHECK_MENU_ITEM ||
                                       (nativeRole == ATSPI_ROLE_MENU_ITEM && flags.has(Flag::Checkable)));
    if (nativeRole == ATSPI_ROLE_DATE_EDITOR)
        states = (states | State::Segmented | State::Editable) & ~States(State::Multiline);
    if (nativeRole == ATSPI_ROLE_TOGGLE_BUTTON && flags.has(Flag::Pressed))
        states |= State::Checked;
    return states;
}

QList<KeyChord> parseKeyBinding(const QString& binding) {
    QList<KeyChord> chords;
    for (QString part : binding.split(';', Qt::SkipEmptyParts))
        if (const auto chord = KeyChord::parse(part.remove('<').replace('>', '+')))
            chords << *chord;
    return chords;
}

} // namespace clawd::atspi
