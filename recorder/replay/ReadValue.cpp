#include "recorder/replay/ReadValue.h"

#include "core/base/Text.h"

namespace clawd {

Result<StepAttempt> attemptThatRead(const Step& step, const QString& text, const QString& name) {
    if (!step.query || step.query->matching.isEmpty())
        return StepAttempt{.confirmed = true, .value = Value{text}};
    TRY_SET(const Pattern pattern, Pattern::compile(step.query->matching.text()));
    for (const QString& searched : {text, name}) {
        TRY_SET(const auto match, pattern.search(searched));
        if (match)
            return StepAttempt{.confirmed = true, .value = Value{match->group}, .matchedText = match->whole};
    }
    return Error{ErrorCode::NotFound,
                 QString("%1 does not match %2.").arg(quoted(text), quoted(pattern.source())),
                 "Check the step's \"matching\"."};
}

Result<StepAttempt> attemptThatRead(const Step& step, const Rows& rows) {
    const QString evidence = QString("%1 rows").arg(rows.cells.size());
    if (step.as<action::Read>()->what == action::Read::What::Table)
        return StepAttempt{
            .confirmed = true, .value = Value::ofTable(rows.columns, rows.cells), .evidence = evidence};
    QStringList items;
    for (const QStringList& cells : rows.cells) {
        // A row may begin with an icon or a check box.
        const auto first = std::ranges::find_if(
            cells, [](const QString& cell) { return !cell.isEmpty() && cell != "true" && cell != "false"; });
        if (first != cells.end())
            items << *first;
    }
    return StepAttempt{.confirmed = true, .value = Value::ofList(items), .evidence = evidence};
}

Value stateValueOf(const Node& node) {
    QStringList words = stateNames(node.states & (State::Checked | State::Mixed | State::Selected |
                                                  State::Expanded | State::Collapsed | State::Focused));
    return Value::ofList(words << (node.is(State::Disabled) ? "disabled" : "enabled"));
}

} // namespace clawd
