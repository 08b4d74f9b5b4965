#include "core/safety/Sending.h"

#include "core/safety/TypingFocusCheck.h"

namespace clawd {

Effect byPlace(Effect effect, const Target& target) {
    if (auto* click = std::get_if<Click>(&effect))
        *click = {.point = target.point,
                  .button = click->button,
                  .count = click->count,
                  .held = click->held,
                  .hold = click->hold};
    else if (isAnyOf<Operate>(effect) && target.node())
        effect = Click{target.node()->visible.centre()};
    return effect;
}

QList<KeyChord> keysBefore(const TypeText& typing, const Target& target, const SystemConventions& conventions) {
    if (!typing.replace)
        return {};
    // Not ctrl+a, which some toolkits take for Home.
    const bool isMultiline = target.node() && target.node()->is(State::Multiline);
    const KeyChord end = conventions.endOfField(isMultiline);
    QList<KeyChord> keys{conventions.startOfField(isMultiline), {end.modifiers | Modifier::Shift, end.key}};
    if (typing.text.isEmpty())
        keys << KeyChord{{}, "Backspace"};
    return keys;
}

Status sendInput(const ActionPorts& actionPorts, const Effect& effect, const Target& target,
                 const Observer& observer, const Context& context) {
    InputDevice& input = actionPorts.input;
    const Window window = target.view.window.id != 0 ? target.view.window : Window{.id = target.hitWindow};
    const auto typing = [&](const TypeText& text) -> Status {
        TypingFocusCheck focusCheck(observer, text, target, context);
        for (const KeyChord& key : keysBefore(text, target, observer.readPorts().conventions))
            TRY(input.press(key, window, context));
        if (text.replace && text.text.isEmpty())
            return {};
        return input.type(text.text, window, std::bind_front(&TypingFocusCheck::afterCharacters, &focusCheck),
                          context);
    };
    return std::visit(
        Overloaded{typing,
                   [&](const Click& click) {
                       return input.click(std::get<Click>(byPlace(click, target)), target.hitWindow, context);
                   },
                   [&](const Hover& hover) { return input.move(hover.point); },
                   [&](const Scroll& scroll) { return input.scroll(scroll, target.hitWindow, context); },
                   [&](const Drag& drag) { return input.drag(drag, target.hitWindow, context); },
                   [&](const PressKey& press) { return input.press(press.chord, window, context); },
                   [&](const Operate& operation) {
                       return actionPorts.elements.operate(*target.node(), operation, context);
                   },
                   [](const auto&) { return Status(); }},
        effect);
}

} // namespace clawd
