#include "recorder/capture/ToolSteps.h"

#include "core/base/Text.h"

namespace clawd {
namespace {

using GestureKind = Gesture::Kind;

Gesture gestureOfKey(const KeyChord& chord) {
    if (chord.isPlain() && chord.key == "Space")
        return {.kind = GestureKind::Typing, .chord = chord, .text = " "};
    if (chord.isPlain() && chord.isCharacter())
        return {.kind = GestureKind::Typing,
                .chord = chord,
                .text = chord.has(Modifier::Shift) ? chord.key.toUpper() : chord.key};
    return {.kind = GestureKind::Key, .chord = chord};
}

std::optional<Gesture> gestureOfOperation(const Operate& operation, const Node* element) {
    if (operation.verb == Operate::Verb::Invoke || operation.verb == Operate::Verb::Expand)
        return Gesture{.kind = GestureKind::Click, .path = {element->bounds.centre()}};
    if (operation.verb == Operate::Verb::SetNumber || operation.verb == Operate::Verb::SelectText)
        return Gesture{GestureKind::ToolEffect};
    return std::nullopt;
}

void writeNumberStep(StepBuffer& buffer, const GestureContext& context, double number) {
    const TreeSample* sample = context.before();
    const Node* node = sample ? sample->view.tree.withHandle(context.gesture.handle) : nullptr;
    if (!node)
        return buffer.addUnknown(context, "A number was set in a control that could not be read.");
    buffer.entries << buffer.entry(action::Select{Template::literal(QString::number(number, 'g', 15))}, context,
                                   {sample, node});
}

} // namespace

std::optional<Gesture> gestureOf(const Effect& effect, ScreenPoint point, const Node* element) {
    if (const auto* click = std::get_if<Click>(&effect))
        return Gesture{.kind = GestureKind::Click,
                       .path = {point},
                       .button = InputEvent::buttonFor(click->button),
                       .count = click->count,
                       .chord = {click->held}};
    if (const auto* scroll = std::get_if<Scroll>(&effect))
        return Gesture{.kind = GestureKind::Scroll,
                       .path = {scroll->point},
                       .direction = scroll->direction,
                       .count = scroll->notches};
    if (const auto* drag = std::get_if<Drag>(&effect))
        return Gesture{.kind = GestureKind::Drag, .path = QList{drag->from} + drag->via + QList{drag->to}};
    if (const auto* press = std::get_if<PressKey>(&effect)) {
        Gesture gesture = gestureOfKey(press->chord);
        gesture.count = press->count;
        return gesture;
    }
    if (const auto* typing = std::get_if<TypeText>(&effect)) {
        if (typing->text == "\n" || typing->text == "\t")
            return gestureOfKey(KeyChord::typing(typing->text.front().unicode()));
        return Gesture{.kind = GestureKind::Typing, .text = typing->text, .replaces = typing->replace};
    }
    if (const auto* operation = std::get_if<Operate>(&effect))
        return gestureOfOperation(*operation, element);
    if (isAnyOf<Hover, WatchInput>(effect))
        return std::nullopt;
    return Gesture{GestureKind::ToolEffect};
}

void writeToolStep(StepBuffer& buffer, const GestureContext& context) {
    const Effect& effect = *context.gesture.effect;
    const bool isInApplication = context.window.id != 0 && context.window.isApplication();
    if (const auto* launch = std::get_if<Launch>(&effect)) {
        const Application& application = launch->application;
        action::Launch opening{
            Template::literal(application.listed ? application.name : application.command.first())};
        for (const QString& argument : application.extraArguments)
            opening.arguments << Template::literal(argument);
        buffer.entries << StepBuffer::Entry{{opening, isInApplication ? buffer.numberOf(context.window) : 0}};
    } else if (const auto* write = std::get_if<WriteClipboard>(&effect)) {
        buffer.addTyped({{action::Copy()}}, "clipboard", write->text, StepBuffer::Secrecy::Unsure);
    } else if (!isInApplication) {
        buffer.addNote(
            QString("What a tool did in %1 was left out: a replay works only in application windows.")
                .arg(quoted(context.window.process)));
    } else if (const auto* operation = std::get_if<Operate>(&effect)) {
        if (operation->verb == Operate::Verb::SelectText)
            return buffer.addUnknown(context, "Selecting text by its words cannot be replayed.");
        writeNumberStep(buffer, context, operation->number);
    } else if (isAnyOf<FocusWindow>(effect)) {
        buffer.entries << buffer.entry(action::Focus(), context);
    } else if (isAnyOf<MinimizeWindow>(effect)) {
        buffer.entries << buffer.entry(action::Minimize(), context);
    }
}

} // namespace clawd
