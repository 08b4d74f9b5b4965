#include "recorder/replay/SelectionCheck.h"

#include "core/base/Text.h"
#include "core/model/Tables.h"

namespace clawd {

void SelectionCheck::noteDone(const Step& step, const Node* target, const Snapshot& tree) {
    m_hasSentInput |= !step.onlyReads() && !step.is<action::Focus, action::Launch>();
    // A form beside the list shows the selected item.
    const bool fillsForm = target && !isItem(target->role) && !cellEditedIn(*target, tree) &&
                           (step.takesText() || step.is<action::Check, action::Select>() ||
                            (step.isPlainClick() && target->takesText()));
    if (step.onlyReads() || step.expect.kind == Consequence::Kind::Menu || fillsForm)
        return;
    m_clicked.reset();
    if (!target || !isItem(target->role) || target->name.isEmpty() || !step.isPlainClick() ||
        !step.points.isEmpty() || step.expect.kind == Consequence::Kind::Title)
        return;
    if (const Node* list = listAround(*target, tree))
        m_clicked = {list->handle, target->name};
}

Status SelectionCheck::checkBefore(const Step& step, const Snapshot& tree) const {
    const auto* typing = step.as<action::Type>();
    const Node* field = tree.focused();
    const bool typesInField = typing && field && field->takesText();
    if (typesInField && typing->overSelection && field->length > 0 && field->selectedLength == 0)
        return Error{ErrorCode::NotFound,
                     "In the recording this text replaced a selection, but nothing is selected.",
                     "Check the step before it, which may have found nothing."};
    const bool isFirstRecordedInput = !step.isWritten() && !m_hasSentInput;
    if (typesInField && !typing->overSelection && isFirstRecordedInput && field->is(State::Multiline) &&
        field->selectedLength > 0)
        return Error{ErrorCode::NotFound,
                     "Some text is selected, which this step would replace. In the recording nothing was.",
                     "Put the caret where the text belongs, and replay again."};
    const Node* list = m_clicked && step.isCommand() ? tree.withHandle(m_clicked->list) : nullptr;
    const Node* other = nullptr;
    for (const Node* item : list ? tree.descendantsOf(*list) : QList<const Node*>()) {
        const bool isSelected = tree.closest(
            *item, [&](const Node& outer) { return outer.is(State::Selected) && tree.isWithin(outer, *list); });
        const auto hasRenamedIt = [&](const QString& value) {
            return !wordsOf(value).isEmpty() && hasWords(item->name, value);
        };
        if (isSelected && (item->name == m_clicked->name || std::ranges::any_of(m_values, hasRenamedIt)))
            return {};
        if (isSelected && !other && !item->name.isEmpty())
            other = item;
    }
    if (!other)
        return {};
    return Error{
        ErrorCode::NotFound,
        QString("%1 was clicked, but %2 is selected now.").arg(quoted(m_clicked->name), quoted(other->name)),
        "Check whether the list or its order has changed."};
}

Status awaitRecordedSelection(const Step& step, const LocatedElement& item, const ElementActions& actions,
                              Millis timeout) {
    constexpr Millis longestWait = 2s;
    QStringList selected;
    const auto isAsRecorded = [&] {
        selected = selectedInColumnOf(*item.node(), actions.viewOf(item.view.window.id).valueOr({}).tree);
        return selected.size() == step.selects.size() && textsNotIn(selected, step.selects).isEmpty();
    };
    TRY_SET(const bool holds,
            OutcomeVerifier::awaitExpected(isAsRecorded, std::min(timeout, longestWait), actions.context()));
    if (holds)
        return {};
    return Error{ErrorCode::NotFound,
                 QString("The step selected %1, but in the recording it selected %2.")
                     .arg(quoted(selected.join(", ")), quoted(step.selects.join(", "))),
                 "Check whether the list or its order has changed."};
}

} // namespace clawd
