#include "core/guides/Sentences.h"

#include "core/base/Text.h"
#include "core/model/WebAddress.h"

namespace clawd {
namespace {

QString clickVerbOf(const Step& step) {
    if (step.button == MouseButton::Right)
        return "Right-click";
    if (step.count == 1)
        return "Click";
    return step.count == 2 ? "Double-click" : "Triple-click";
}

QString weaknessOf(const Recording& recording, qsizetype index) {
    const Step& step = recording.steps.at(index);
    if (step.goesByPlace())
        return "it goes by a place alone. Pick a target that has a name, or use keys";
    if (step.target && step.target->has(LocatorKind::Order))
        return "only its position tells its target from others like it. Pick one that has a name of its own";
    if (step.action == Action::Press && (step.key.key == "Up" || step.key.key == "Down") && step.target &&
        step.target->role == Role::ComboBox)
        return "it chooses by position. Record it again, and click the choice";
    if (recording.lacksEvidence(index) && recording.steps.value(index + 1).action != Action::Assert)
        return "nothing was seen to follow it, so a replay cannot confirm it. Add a check after it";
    return {};
}

QString sentenceOfMain(const Consequence& consequence) {
    const QString first = quoted(consequence.texts.value(0));
    switch (consequence.kind) {
    case Consequence::Kind::Opens:
        return QString("a window %1 opens").arg(first);
    case Consequence::Kind::Closes:
        return "the window closes";
    case Consequence::Kind::Menu:
        return "a menu opens";
    case Consequence::Kind::Shows:
        return first + " appears";
    case Consequence::Kind::Title:
        return "the title changes";
    case Consequence::Kind::Value:
        return (consequence.texts.value(0) == roleName(Role::Edit) ? "the text"
                                                                   : oneLine(consequence.texts.value(0))) +
               " changes";
    case Consequence::Kind::Clipboard:
        return "the clipboard changes";
    case Consequence::Kind::Still:
    case Consequence::Kind::None:
        break;
    }
    return {};
}

QString sentenceOf(const SideEffects& effects) {
    if (!effects.listed.isEmpty())
        return oneLine(effects.listed.first()) + " appears in a list";
    if (!effects.appeared.isEmpty())
        return quoted(effects.appeared.first()) + " appears";
    if (!effects.gone.isEmpty())
        return quoted(effects.gone.first()) + " goes away";
    if (!effects.disabled.isEmpty())
        return oneLine(effects.disabled) + " becomes disabled";
    if (effects.changesList)
        return "a list changes";
    return effects.changesField ? "a field changes" : "";
}

} // namespace

QString sentenceOf(const Step& step, const Recording& recording) {
    const QString target = step.target ? step.target->label() : QString();
    const QString window = recording.windows.value(step.window - 1).label();
    const Parameter* parameter = recording.parameter(step.parameter);
    const QString text = !parameter || parameter->secret
                             ? QString("the secret {%1}").arg(oneLine(step.parameter))
                             : QString("%1 {%2}").arg(quoted(parameter->fallback, 60), oneLine(step.parameter));
    const QString times = step.count > 1 ? QString(" %1 times").arg(step.count) : QString();
    switch (step.action) {
    case Action::Launch:
        return "Open " + oneLine((QStringList{step.text} + step.arguments).join(' '));
    case Action::Navigate:
        return "Go to " + shownAddress(step.text);
    case Action::Script:
        return QString("Run the script %1 in %2").arg(quoted(step.text), window);
    case Action::Tab:
    case Action::Focus:
        return "Switch to " + window;
    case Action::Click:
        return clickVerbOf(step) + ' ' + target + (step.key.modifiers ? " with " + step.key.text() : QString());
    case Action::Fill:
        return QString("Fill %1 with %2").arg(target, text);
    case Action::Type:
        return QString("Type %1 into %2").arg(text, step.target ? target : window);
    case Action::Press:
        return "Press " + step.key.text() + times + (step.target ? " in " + target : QString());
    case Action::Select:
        return QString("Set %1 to %2").arg(target, step.usesParameter() ? text : quoted(step.text));
    case Action::Check:
        return (step.checked ? "Check " : "Uncheck ") + target;
    case Action::Scroll:
        return QString("Scroll %1 %2%3")
            .arg(target, QStringList{"up", "down", "left", "right"}.at(int(step.direction)),
                 step.pixels > 0 ? QString(" by %1 pixels").arg(step.pixels) : times);
    case Action::Drag:
        return step.dropTarget ? QString("Drag %1 to %2").arg(target, step.dropTarget->label())
                               : "Drag in " + target;
    case Action::Assert:
        return QString("See that %1 is visible").arg(quoted(step.text));
    case Action::Read:
        return QString("Read %1 as {%2}").arg(target, oneLine(step.parameter));
    case Action::Copy:
        return QString("Put %1 on the clipboard").arg(text);
    case Action::Minimize:
        return "Minimize " + window;
    case Action::Unknown:
        break;
    }
    return "Stop: " + oneLine(step.text);
}

QString sentenceOf(const Consequence& consequence) {
    QStringList parts{sentenceOfMain(consequence), sentenceOf(consequence.also)};
    parts.removeAll(QString());
    return parts.join(" and ");
}

QStringList weaknessesOf(const Recording& recording) {
    QStringList lines;
    for (qsizetype index = 0; index < recording.steps.size(); ++index)
        if (const QString weakness = weaknessOf(recording, index); !weakness.isEmpty())
            lines << QString("Step %1 is weak: %2.").arg(index + 1).arg(weakness);
    return lines;
}

} // namespace clawd
