#include "core/safety/EnteredValues.h"

#include "core/base/Text.h"
#include "core/verify/ValueMatch.h"

namespace clawd {
namespace {

bool isBox(const Node& control) {
    return control.role == Role::CheckBox || control.role == Role::RadioButton;
}

bool holdsLines(const Node& field) {
    return field.is(State::Multiline) && field.role != Role::DataItem;
}

} // namespace

Error EnteredValues::Entry::mismatch(const std::optional<QString>& held) const {
    const QString label = field.name.isEmpty() ? "The field" : field.label();
    QString difference = QString("%1 does not hold what was typed").arg(label);
    if (held && !isSecret)
        difference = held->isEmpty() ? QString("%1 no longer holds %2").arg(label, quoted(text))
                                     : QString("%1 holds %2, not %3").arg(label, quoted(*held), quoted(text));
    return {ErrorCode::Rejected, QString("%1, so nothing was submitted.").arg(difference),
            choiceOf(field) && !field.takesText() ? "Set it after the step that changes it."
                                                  : "Give the text in a form that the field keeps, or let the "
                                                    "step accept a changed value, with \"mayDiffer\"."};
}

bool EnteredValues::Entry::isKeptIn(const QString& held) const {
    // A text of several lines may hold more than what was typed.
    return holdsLines(field) ? held.simplified().contains(text.simplified()) : keepsContent(text, held);
}

Status EnteredValues::add(const Node& field, const QString& text, const Report& report,
                          const Context& context) {
    const Entry entry{field, text, field.holdsSecret() || (context.replay && context.replay->typesSecret)};
    // An editor indents and closes brackets.
    if (report.contradicted && !holdsLines(field))
        return entry.mismatch(report.heldText);
    if (holdsLines(field) ? entry.isKeptIn(report.heldText.value_or(""))
                          : report.confirmed && !field.is(State::Password))
        m_entries.insert(field.handle, entry);
    return {};
}

std::optional<QString> EnteredValues::choiceOf(const Node& control) {
    if (isBox(control))
        return control.is(State::Checked) ? "checked" : "unchecked";
    // Chromium gives no choice at all once a script has changed it.
    if (control.role == Role::ComboBox && !control.takesText())
        return control.value.value_or("");
    if (control.role == Role::Slider || control.role == Role::Spinner)
        return control.value;
    return std::nullopt;
}

void EnteredValues::addChoice(const QString& handle, const Find& find) {
    const auto control = find(handle);
    const auto choice = control ? choiceOf(*control) : std::nullopt;
    if (!choice || choice->isEmpty())
        return;
    // One box may set others on purpose, as a radio button and "Select all" do.
    for (const Entry& earlier : m_entries.values())
        if (isBox(*control) && earlier.field.role == control->role &&
            choiceOf(find(earlier.field.handle).value_or(earlier.field)) != earlier.text)
            forget(earlier.field.handle);
    m_entries.insert(handle, {*control, *choice});
}

QString EnteredValues::describeLostChoice(const Find& find) const {
    for (const Entry& entry : m_entries) {
        const auto now =
            choiceOf(entry.field) && !entry.field.takesText() ? find(entry.field.handle) : std::nullopt;
        if (const auto held = now ? choiceOf(*now) : std::nullopt; held && !entry.isKeptIn(*held))
            return QString("%1 did not stay %2").arg(entry.field.label(), quoted(entry.text));
    }
    return {};
}

void EnteredValues::noteMayHaveLeftForm() {
    for (Entry& entry : m_entries)
        entry.isInCurrentForm = false;
}

Status EnteredValues::checkBeforeSubmitting(const Read& read, const FindNamesakes& namesakesOf) {
    for (const Entry& entry : std::as_const(m_entries)) {
        std::optional<QString> held = read(entry.field, entry.text);
        // A choice in one field may make the application build the whole form again.
        const bool mayBeRebuilt = !held && entry.isInCurrentForm && !entry.field.name.isEmpty();
        if (const QList<Node> namesakes = mayBeRebuilt ? namesakesOf(entry.field) : QList<Node>();
            namesakes.size() == 1 && !contains(namesakes.first().handle))
            held = read(namesakes.first(), entry.text);
        if (held && !entry.isKeptIn(*held) && !keepsContent(m_otherForms.value(entry.text, entry.text), *held))
            return entry.mismatch(held);
    }
    m_entries.removeIf(
        [this](QMap<QString, Entry>::iterator entry) { return !m_keptTexts.contains(entry->text); });
    return {};
}

} // namespace clawd
