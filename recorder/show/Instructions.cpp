#include "recorder/show/Instructions.h"

#include "core/base/Text.h"

namespace clawd {
namespace {

QString nameForPeople(const RecordedWindow& window) {
    if (window.dialog)
        return window.title;
    return window.isPage() ? window.site : window.process;
}

} // namespace

QString Instructions::named(const QString& text) {
    constexpr qsizetype longest = 200;
    const QString line = QString(text).replace('\n', QChar(0x21b5)).simplified();
    return tr("“%1”").arg(line.size() > longest ? leftWhole(line, longest) + QChar(0x2026) : line);
}

QString Instructions::forClick(const Step& step, const QString& target) {
    const QStringList byCount{tr("Click %1"), tr("Double-click %1"), tr("Triple-click %1")};
    const QString click = (step.button == MouseButton::Right ? tr("Right-click %1")
                                                             : byCount.value(step.count - 1, byCount.last()))
                              .arg(target);
    return step.key.modifiers ? tr("%1 while holding %2").arg(click, step.key.text()) : click;
}

QString Instructions::forStep(const Step& step, const Recording& recording, const ParameterValues& values) {
    const auto placeOf = [](const std::optional<Fingerprint>& print) {
        if (print && !print->name.isEmpty())
            return named(print->name);
        const Role role = print ? print->role.value_or(Role::Custom) : Role::Custom;
        if (role == Role::Edit)
            return tr("the text field");
        if (role == Role::Text)
            return tr("the text");
        return isCommand(role) ? tr("the button") : tr("the marked place");
    };
    const QString target = placeOf(step.target);
    const RecordedWindow recorded = recording.windows.value(step.window - 1);
    const QString window = named(nameForPeople(recorded));
    const Parameter* parameter = recording.parameter(step.parameter);
    const QString text = !parameter || parameter->secret || !values.contains(step.parameter)
                             ? tr("your %1").arg(named(step.parameter))
                             : named(values.value(step.parameter));
    switch (step.action) {
    case Action::Navigate:
    case Action::Launch:
        return tr("Open %1").arg(named((QStringList{step.text} + step.arguments).join(' ')));
    case Action::Tab:
    case Action::Focus:
        return tr("Switch to %1").arg(window);
    case Action::Minimize:
        return tr("Minimize %1").arg(window);
    case Action::Click:
        return forClick(step, target);
    case Action::Fill:
        return tr("Fill %1 with %2").arg(target, text);
    case Action::Type:
        return tr("Type %1").arg(text);
    case Action::Press:
        return step.count == 1 ? tr("Press %1").arg(step.key.text())
                               : tr("Press %1, %2 times").arg(step.key.text()).arg(step.count);
    case Action::Select:
        return tr("Set %1 to %2").arg(target, step.usesParameter() ? text : named(step.text));
    case Action::Check:
        return (step.checked ? tr("Check %1") : tr("Uncheck %1")).arg(target);
    case Action::Scroll:
        return QStringList{tr("Scroll up"), tr("Scroll down"), tr("Scroll left"), tr("Scroll right")}.at(
            int(step.direction));
    case Action::Drag:
        return step.dropTarget ? tr("Drag %1 to %2").arg(target, placeOf(step.dropTarget))
                               : tr("Drag along the line");
    case Action::Assert:
        return tr("Wait until %1 is visible").arg(named(step.text));
    case Action::Read:
        return tr("Read %1").arg(target);
    case Action::Copy:
        return tr("Copy %1 to the clipboard").arg(text);
    case Action::Script:
        return tr("Run the script %1").arg(named(step.text));
    case Action::Unknown:
        break;
    }
    return tr("This step was not recorded. Do it yourself, then skip it.");
}

QString Instructions::caption(const QString& instruction, int step, int total) {
    return tr("%1 (step %2 of %3)").arg(instruction, QString::number(step), QString::number(total));
}

QString Instructions::toOpen(const RecordedWindow& window) {
    return tr("First open %1, or bring it to the front.").arg(named(nameForPeople(window)));
}

QString Instructions::toUncover(const QString& window) {
    return tr("First bring %1 to the front.").arg(named(window));
}

QString Instructions::toAnswer(const QString& dialog) {
    return tr("First close the dialog %1.").arg(named(dialog));
}

QString Instructions::inPage() {
    return tr("Steps of the browser tools cannot be pointed at. Do it and skip it, or have it done for you.");
}

QString Instructions::toScroll() {
    return tr("It is out of view. Scroll to it first.");
}

QString Instructions::notFound() {
    return tr("It cannot be found in the window now.");
}

QString Instructions::disabled() {
    return tr("It is disabled now.");
}

QString Instructions::noEffect() {
    return tr("That did not have the effect that was recorded. Try again, or skip the step.");
}

QString Instructions::secretUnknown() {
    return tr("This secret is not in the keyring, so only you can type it.");
}

} // namespace clawd
