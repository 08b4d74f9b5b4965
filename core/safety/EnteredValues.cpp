#include "core/safety/EnteredValues.h"

#include "core/base/Text.h"
#include "core/verify/ValueMatch.h"

namespace clawd {

Error EnteredValues::Entry::mismatch(const std::optional<QString>& held) const {
    const QString difference = held && !isSecret ? QString("holds %1, not %2").arg(quoted(*held), quoted(text))
                                                 : QString("does not hold what was typed");
    return {ErrorCode::Rejected,
            QString("%1 %2, so nothing was submitted.")
                .arg(field.name.isEmpty() ? "The field" : field.label(), difference),
            "Give the text in a form that the field keeps."};
}

Status EnteredValues::add(const Node& field, const QString& text, const Report& report,
                          const Context& context) {
    const Entry entry{field, text, field.holdsSecret() || (context.replay && context.replay->typesSecret)};
    if (report.contradicted)
        return entry.mismatch(report.heldText);
    if (report.confirmed && !field.is(State::Password))
        m_entries.insert(field.handle, entry);
    return {};
}

Status EnteredValues::checkBeforeSubmitting(const Read& read) {
    for (const Entry& entry : std::as_const(m_entries))
        if (const auto held = read(entry.field, entry.text); held && !keepsContent(entry.text, *held))
            return entry.mismatch(held);
    m_entries.clear();
    return {};
}

} // namespace clawd
