#include "core/safety/Surroundings.h"

#include <QRegularExpression>

namespace clawd {

bool isTerminal(const Target& target) {
    const Node* focus = target.view.tree.focused();
    // A terminal in a page or an Electron application is a text area that says so.
    static const QRegularExpression webTerminal(R"(\ATerminal (input|[0-9]+,))");
    if (target.commands == CommandInput::Yes ||
        (focus && (focus->role == Role::Terminal || webTerminal.match(focus->name).hasMatch())))
        return true;
    return target.commands == CommandInput::Possibly && (!focus || !isInteractive(focus->role));
}

bool isKeyboardHeldByUnseen(const Target& target) {
    return target.windows.keyboardGrabbed &&
           std::ranges::count(target.windows.all, WindowKind::Popup, &Window::kind) == 0;
}

bool isFocusInText(const Target& target) {
    const Node* focus = target.view.tree.focused();
    return focus && focus->takesText();
}

std::optional<QString> focusTakenFrom(const Node& field, const Snapshot& before, const Snapshot& now,
                                      const QString& typed) {
    const Node* focus = now.focused();
    if (!focus || focus->handle == field.handle || focus->window != field.window)
        return std::nullopt;
    // Another tab has a field just like this one.
    const auto isNewTab = [&](const Node& tab) {
        if (tab.role != Role::TabItem || !tab.is(State::Selected))
            return false;
        const Node* earlier = before.withHandle(tab.handle);
        return !earlier || !earlier->is(State::Selected);
    };
    if (const Node* tab = focus->takesText() ? now.first(isNewTab) : nullptr)
        return tab->label();
    const bool isSameField = focus->role == field.role && focus->name == field.name &&
                             (typed.contains('\n') || !now.withHandle(field.handle));
    const Node* own = now.withHandle(field.handle);
    const bool isRelated = own && (now.isWithin(*focus, *own) || now.isWithin(*own, *focus));
    const bool takesKeys = focus->takesText() || focus->role == Role::Button || focus->role == Role::CheckBox ||
                           focus->role == Role::RadioButton || focus->role == Role::Hyperlink;
    // The paragraphs of a document are fields of their own, and may have other names and roles.
    const bool isNextParagraph = typed.contains('\n') && focus->takesText();
    if (!takesKeys || isSameField || isRelated || isNextParagraph)
        return std::nullopt;
    return focus->label();
}

bool fillsLine(const TypeText& typing, const Target& target) {
    const Node* field = target.node();
    return field && field->takesText() && !field->is(State::Multiline) && field->role != Role::DataItem &&
           field->role != Role::Text && !typing.text.contains('\t') && !typing.text.contains('\n') &&
           (typing.replace || field->selectedLength == field->length);
}

const Node* displacerOf(const Node& clicked, const Target& before, const Snapshot& now) {
    const auto named = [&](const Snapshot& tree, const QString& name) {
        return tree.all([&](const Node& node) { return node.role == clicked.role && node.name == name; });
    };
    const auto hasClick = [&](const Node* node) {
        return now.closest(*node, [](const Node& outer) { return outer.is(State::Selected); }) ||
               node->is(State::Focused);
    };
    const auto moved = named(now, clicked.name);
    const auto under = now.at(before.point, before.hitWindow);
    if (clicked.name.isEmpty() || moved.isEmpty() || std::ranges::any_of(moved, hasClick) ||
        std::ranges::find_first_of(under, moved) != under.end())
        return nullptr;
    for (const Node* other : under)
        if (other->role == clicked.role && !other->name.isEmpty() &&
            !named(before.view.tree, other->name).isEmpty())
            return other;
    return nullptr;
}

bool maySubmit(const Effect& effect, const Target& target) {
    const auto isComboBox = [](const Node& outer) { return outer.role == Role::ComboBox; };
    const Node* box = target.node() ? target.view.tree.closest(*target.node(), isComboBox) : nullptr;
    if (box && (isAnyOf<Click, Operate>(effect) || (!target.view.popups.isEmpty() && !box->takesText())))
        return false;
    if (const auto* typing = std::get_if<TypeText>(&effect))
        return typing->text == "\n" || (typing->text == " " && !isFocusInText(target));
    if (const auto* press = std::get_if<PressKey>(&effect))
        return press->chord.key == "Enter" || (press->chord.key == "Space" && !isFocusInText(target)) ||
               (press->chord.isCharacter() && !press->chord.isPlain());
    const auto* operation = std::get_if<Operate>(&effect);
    const bool presses = isAnyOf<Click>(effect) || (operation && operation->verb == Operate::Verb::Invoke);
    // Beside a label that OCR has read there may be a field.
    if (const Node* label = target.node(); label && Target::isOcr(*label) && label->role == Role::Button)
        return presses && label->bounds.grown(label->bounds.height).contains(target.point);
    const Node* parent = target.node() ? target.view.tree.parentOf(*target.node()) : nullptr;
    const bool opensMenu = parent && (target.node()->role == Role::Menu || parent->role == Role::MenuBar);
    return presses && target.node() && !opensMenu &&
           target.view.tree.closest(*target.node(), [](const Node& outer) { return isCommand(outer.role); });
}

QList<const Node*> openMenuItems(const Target& target) {
    const Snapshot& tree = target.view.tree;
    return tree.all([&](const Node& node) {
        // An unreadable list under a text field is its suggestions, and typing goes on.
        return node.role == Role::MenuItem && (Target::isOcr(node) || tree.isInOpenMenu(node)) &&
               !(Target::isOcr(node) && isFocusInText(target) && !target.windows.keyboardGrabbed);
    });
}

const Node* dialogAround(const Node& node, const Target& target) {
    const Window& window = target.view.window;
    return target.view.tree.closest(node, [&](const Node& outer) {
        const bool isWindow = outer.parent < 0 && outer.window == window.id;
        return outer.role == Role::Dialog ||
               (isWindow && (window.kind == WindowKind::Dialog || target.view.noTree));
    });
}

QString questionAround(const Node& node, const Target& target) {
    const Snapshot& tree = target.view.tree;
    const Node* dialog = dialogAround(node, target);
    if (!dialog)
        return {};
    const auto asks = [](const QString& text) { return text.contains('?') || text.contains(u'？'); };
    // An unreadable window that is no dialog may show anything, so only its questions count.
    const bool onlyQuestions = Target::isOcr(node) && target.view.window.kind != WindowKind::Dialog;
    QStringList sentences{onlyQuestions ? QString() : dialog->name};
    int buttons = 0;
    int inputs = 0;
    for (const Node* inner : tree.descendantsOf(*dialog)) {
        const Node* control = tree.closest(*inner, [](const Node& outer) { return isInteractive(outer.role); });
        if (inner->role == Role::Button)
            ++buttons;
        else if (inner->role == Role::Edit && !inner->is(State::Editable))
            sentences << inner->value.value_or("");
        else if (isInteractive(inner->role))
            ++inputs;
        else if ((!control || !tree.isWithin(*control, *dialog)) && (!onlyQuestions || asks(inner->name)))
            sentences << inner->name;
    }
    sentences.removeAll(QString());
    sentences.removeDuplicates();
    const QString text = sentences.join(' ');
    return asks(text) || (buttons > 1 && inputs <= 1 && !onlyQuestions) ? text : QString();
}

} // namespace clawd
