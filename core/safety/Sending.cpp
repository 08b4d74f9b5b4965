#include "core/safety/Sending.h"

#include "core/safety/Surroundings.h"
#include "core/safety/TypingFocusCheck.h"

#include <QRegularExpression>

namespace clawd {
namespace {

// A field of one line may have a mask or suggestions that listen for keys, and a document corrects what is
// typed.
bool mayInsertInto(const Target& target, const TypeText& typing) {
    const Node* field = target.node();
    // Over a selection, the field's length does not show whether the first word has arrived.
    if (!typing.mayInsert || !field || field->selectedLength > 0 || (typing.replace && field->length > 0))
        return false;
    return field->role == Role::Edit && field->takesText() && field->is(State::Multiline) &&
           !field->holdsSecret() && !isTerminal(target) && !target.view.tree.isInDocument(*field) &&
           target.view.popups.isEmpty();
}

// A text area takes a millisecond or more for each key. So the middle of a long line is given to it at once,
// after the line's first word has shown that keys arrive there as text.
Status typeText(const ActionPorts& actionPorts, const TypeText& typing, const Window& window,
                const Target& target, TypingFocusCheck& focusCheck, const Context& context) {
    const QString& text = typing.text;
    qsizetype done = 0;
    const auto charactersBefore = [&](qsizetype end) { return text.first(end).toUcs4().size(); };
    const auto withProgress = [&](Status status) -> Status {
        if (status || done == 0)
            return status;
        Error error = status.error();
        error.message += QString(" That was after the text's first %1 characters.").arg(charactersBefore(done));
        return error;
    };
    const auto pressKeysUntil = [&](qsizetype end) -> Status {
        const qsizetype earlier = charactersBefore(done);
        const auto check = [&](qsizetype sent) { return focusCheck.afterCharacters(earlier + sent); };
        TRY(withProgress(actionPorts.input.type(text.sliced(done, end - done), window, check, context)));
        done = end;
        return {};
    };
    static const QRegularExpression middle(R"((?<=\S) [ -~]{80,} (?=\S))");
    for (auto parts = middle.globalMatch(mayInsertInto(target, typing) ? text : QString()); parts.hasNext();) {
        const QRegularExpressionMatch part = parts.next();
        TRY(pressKeysUntil(part.capturedStart()));
        TRY(withProgress(focusCheck.afterCharacters(charactersBefore(done))));
        const Operate insertion{.verb = Operate::Verb::InsertText, .text = part.captured()};
        const Status inserted = focusCheck.hasTakenAll()
                                    ? actionPorts.elements.operate(*target.node(), insertion, context)
                                    : Error{ErrorCode::Unsupported};
        if (!inserted && inserted.error().code != ErrorCode::Unsupported)
            return withProgress(inserted);
        if (!inserted)
            break;
        done = part.capturedEnd();
        TRY(withProgress(focusCheck.afterCharacters(charactersBefore(done))));
    }
    return pressKeysUntil(text.size());
}

} // namespace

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
        return typeText(actionPorts, text, window, target, focusCheck, context);
    };
    return std::visit(
        Overloaded{typing,
                   [&](const Click& click) {
                       return input.click(std::get<Click>(byPlace(click, target)), target.hitWindow, context);
                   },
                   [&](const Hover& hover) { return input.move(hover.point); },
                   [&](const Scroll& scroll) { return input.scroll(scroll, target.hitWindow, context); },
                   [&](const Drag& drag) { return input.drag(drag, target.hitWindow, context); },
                   [&](const PressKey& press) -> Status {
                       for (int done = 0; done < press.count; ++done)
                           TRY(input.press(press.chord, window, context));
                       return {};
                   },
                   [&](const Operate& operation) {
                       return actionPorts.elements.operate(*target.node(), operation, context);
                   },
                   [](const auto&) { return Status(); }},
        effect);
}

} // namespace clawd
