#include "core/tools/PageSnapshot.h"

#include "core/base/Text.h"

namespace clawd {
namespace {

QString textOfControl(const PageLine::Part& part, const QString& id) {
    const PageElement& control = *part.control;
    const QString role = control.role == Role::Text ? "Clickable" : roleName(control.role);
    if (part.text == "…")
        return role + ' ' + id + (control.states.testFlag(State::Selected) ? " selected" : "");
    QStringList words{role, quoted(control.name, 100), id};
    if (!part.text.isEmpty())
        words << "icon=" + quoted(part.text, 40);
    if (!QStringList{"", "text", "button", "submit", "checkbox", "radio", "search", "password"}.contains(
            control.type))
        words << "type=" + oneLine(control.type);
    if (!control.value.value_or("").isEmpty())
        words << "value=" + quoted(*control.value, control.states.testFlag(State::Multiline) ? 500 : 120);
    QStringList options;
    for (const QString& option : control.options.mid(0, 12))
        options << quoted(option, 40);
    if (!options.isEmpty())
        words << "options=" + options.join('|') + (options.size() < control.options.size() ? "|…" : "");
    if (control.tag == "select" && control.states.testFlag(State::Multiline))
        words << "multiple";
    const States unsaid = State::Editable | State::Multiline | State::Modal | State::Offscreen;
    return (words + stateNames(control.states & ~unsaid).replaceInStrings("disabled", "DISABLED")).join(' ');
}

} // namespace

Result<QStringList> snapshotOf(const ToolServices& services, const Tab& tab, const QString& handle,
                               const Context& context) {
    if (tab.dialog)
        return QStringList{QString("DIALOG: %1. %2").arg(tab.dialog->label(), tab.dialog->advice())};
    TRY_SET(const QList<PageLine> lines, services.pages.snapshot(tab.id, handle, context));
    QStringList texts;
    for (const PageLine& line : lines) {
        QStringList words;
        if (!line.kind.isEmpty())
            words << line.kind + (line.parts.isEmpty() ? ":" : "");
        bool hasCell = false;
        for (const PageLine::Part& part : line.parts) {
            if (part.control)
                words << textOfControl(part, services.pageLocator.idOf(*part.control));
            else if (!part.startsCell)
                words << quoted(part.text, 1000);
            else if (std::exchange(hasCell, true))
                words << "|";
        }
        texts << words.join(' ');
    }
    return texts;
}

QList<std::pair<QString, QString>> controlsOfSnapshot(const ToolServices& services, const Context& context) {
    const auto tab = services.pages.tab({}, context);
    if (!tab || tab->dialog)
        return {};
    QList<std::pair<QString, QString>> controls;
    for (const PageLine& line : services.pages.snapshot(tab->id, {}, context).valueOr({}))
        for (const PageLine::Part& part : line.parts)
            if (part.control && part.text != "…") {
                const QString id = services.pageLocator.idOf(*part.control);
                controls.emplace_back(id, textOfControl(part, id));
            }
    return controls;
}

} // namespace clawd
