#include "core/safety/Neighbours.h"

#include "core/base/Text.h"

namespace clawd {
namespace {

// In heights of the button, so that the scale of the screen does not matter.
constexpr int tallestMessageBox = 5; // A taller field is a letter, where Enter starts a line.
constexpr int widestGapInRow = 6;    // Room for a few other buttons.
constexpr int widestGapBelow = 1;

bool isBeside(const ScreenRect& field, const ScreenRect& button) {
    if (field.isEmpty() || button.isEmpty() || field.height > tallestMessageBox * button.height)
        return false;
    const int middle = button.centre().y;
    if (middle >= field.y && middle < field.bottom())
        return std::max(button.x - field.right(), field.x - button.right()) <= widestGapInRow * button.height;
    return middle >= field.bottom() && button.y - field.bottom() <= widestGapBelow * button.height &&
           button.x >= field.centre().x && button.x < field.right();
}

bool hasCaption(const Node& node) {
    constexpr std::array roles{Role::Edit,        Role::Spinner, Role::ComboBox, Role::CheckBox,
                               Role::RadioButton, Role::Slider,  Role::TabItem};
    return std::ranges::find(roles, node.role) != roles.end();
}

} // namespace

bool isCaption(const Node& node, const Snapshot& tree) {
    if (node.role != Role::Text)
        return false;
    // GTK 3 puts a tab's whole page inside the tab, so only the name tells its caption from the rest.
    const QString name = spokenForm(node.name);
    return node.name.trimmed().endsWith(':') || (!name.isEmpty() && tree.first([&](const Node& other) {
               return hasCaption(other) && spokenForm(other.name) == name;
           }));
}

QList<const Node*> buttonsBeside(const Node& field, const Snapshot& tree) {
    return tree.all([&](const Node& node) {
        return node.role == Role::Button && node.window == field.window && isBeside(field.bounds, node.bounds);
    });
}

} // namespace clawd
