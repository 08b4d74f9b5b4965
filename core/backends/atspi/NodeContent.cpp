#include "core/backends/atspi/NodeContent.h"

#include <QRegularExpression>

namespace clawd {
namespace {

// Stands for a child element inside a parent's text.
const QChar embeddedObject = QChar::ObjectReplacementCharacter;

QString cleanName(const QString& reported, Toolkit toolkit) {
    QString name = QString(reported).remove(embeddedObject).trimmed();
    if (toolkit != Toolkit::Gtk4)
        return name;
    // GTK 4 gives a widget's class where it has no name, and says a label with a mnemonic twice.
    static const QRegularExpression className("^(Gtk|Adw)[A-Z][A-Za-z]+$");
    const QString unmarked = QString(name).remove('_');
    const QString half = unmarked.right(unmarked.size() / 2);
    if (className.match(name).hasMatch())
        return {};
    return unmarked == half + ' ' + half ? half : name;
}

// The text that a closed combo box or a tab draws, from the part that draws it.
std::optional<QString> shownChoice(const Element& element, Toolkit toolkit, int depth = 0) {
    if (!element.kept || element.role == Role::Menu || element.role == Role::List || depth > 8)
        return std::nullopt;
    if (element.role == Role::Edit)
        return element.value;
    if (element.role == Role::Text && !element.extents.isEmpty())
        return cleanName(element.name, toolkit);
    for (const Element* child : element.children)
        if (auto shown = shownChoice(*child, toolkit, depth + 1))
            return shown;
    return std::nullopt;
}

} // namespace

Role roleInContext(const Element& element, int nativeRole, Toolkit toolkit) {
    // GTK 4 keeps a scroll bar's value in a part that it gives no role.
    if (toolkit == Toolkit::Gtk4 && element.name == "GtkRange")
        return Role::ScrollBar;
    if (nativeRole == atspi::iconRole && element.flags.has(atspi::Flag::Selectable))
        return Role::ListItem;
    const Role role = atspi::roleOf(nativeRole);
    if (toolkit != Toolkit::Swing || !element.parent || (role != Role::Text && role != Role::CheckBox))
        return role;
    // Swing gives a row the role of whatever draws it, and a column's header no height.
    switch (element.parent->role) {
    case Role::List:
        return Role::ListItem;
    case Role::Tree:
    case Role::TreeItem:
        return Role::TreeItem;
    case Role::Table:
        return Role::DataItem;
    default:
        return element.extents.width() > 0 && element.extents.height() == 0 ? Role::HeaderItem : role;
    }
}

Node nodeContent(const Element& element, Toolkit toolkit) {
    Node node{.handle = element.handle,
              .ownId = element.ownId,
              .role = element.role,
              .name = cleanName(element.name, toolkit),
              .value = element.value,
              .length = element.length,
              .caret = element.caret,
              .selectedLength = element.selectedLength,
              .states = element.states,
              .position = element.position};
    if (node.value)
        node.value->remove(embeddedObject);
    // Qt 5 marks the current tab only as focused.
    if (toolkit == Toolkit::Qt && node.role == Role::TabItem && node.is(State::Focused))
        node.states |= State::Selected;
    // GTK 4 calls every tab "Tab".
    if (toolkit == Toolkit::Gtk4 && node.role == Role::TabItem && node.name == "Tab") {
        node.name = shownChoice(element, toolkit).value_or(node.name);
        node.hasNewName = true;
    }
    const QString label = cleanName(element.label, toolkit);

    if (node.role == Role::ComboBox) {
        if (node.value.value_or("").isEmpty())
            node.value = shownChoice(element, toolkit);
        // GTK and Qt name a combo box after its choice.
        if (!node.value && toolkit == Toolkit::Qt)
            node.value = node.name;
        // GTK takes the first text of the choice's row, which may be an icon's name.
        static const QRegularExpression iconName(R"(\A[a-z0-9]+(-[a-z0-9]+)+\z)");
        if (node.value == node.name || (toolkit == Toolkit::Other && node.name.contains(iconName)))
            node.name.clear();
    }
    // GTK 4 gives a drop-down's name to the button inside it too.
    if (toolkit == Toolkit::Gtk4 && node.role == Role::Button && element.parent &&
        element.parent->role == Role::ComboBox && element.name == element.parent->name)
        node.name.clear();
    // GTK describes a slider by its value, and Swing a text pane by its content type.
    static const QRegularExpression noDescription(R"(\A(\P{L}*|text/\w+)\z)");
    // In GTK 4, a label beside a control or inside it names it better than its tooltip does.
    const bool showsOnlyIcon =
        node.role == Role::Button &&
        std::ranges::all_of(element.children, [](const Element* child) { return child->role == Role::Image; });
    const bool isDescribed = toolkit == Toolkit::Gtk4 && !element.name.isEmpty()
                                 ? showsOnlyIcon
                                 : !takesLabel(node.role) || !element.description.contains(noDescription);
    if (node.name.isEmpty() || (node.role == Role::ScrollBar && !label.isEmpty()))
        node.name = label.isEmpty() && isDescribed ? element.description.trimmed() : label;

    // Gecko adds a text area's content to the name of a label around it, and names the area after that label.
    const Element& field =
        node.role == Role::Text && !element.children.empty() ? *element.children.back() : element;
    if (const QString content = field.value.value_or("").simplified();
        field.states.testFlag(State::Multiline) && !content.isEmpty() &&
        node.name.simplified().endsWith(' ' + content))
        node.name = node.name.simplified().chopped(content.size() + 1);
    // Gecko's alert is its own text.
    if (node.role == Role::Dialog && element.children.empty() && !node.value.value_or("").isEmpty())
        node.role = Role::Text;

    // A word processor's paragraph.
    if (node.role == Role::Text && node.is(State::Editable))
        node.role = Role::Edit;
    const bool isProse = (node.role == Role::Text || node.role == Role::StatusBar ||
                          node.role == Role::DataItem || node.role == Role::ListItem) &&
                         !node.is(State::Editable);
    if (isProse && node.name.isEmpty())
        node.name = node.value.value_or("").trimmed();
    if (node.value && (isProse || node.role == Role::DataItem) && node.value->trimmed() == node.name)
        node.value.reset();
    return node;
}

} // namespace clawd
