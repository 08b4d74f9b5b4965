#include "core/base/Text.h"
#include "core/model/Tables.h"
#include "core/tools/controls/Controls.h"
#include "core/verify/ValueMatch.h"

namespace clawd {
namespace {

constexpr Millis editorTimeout = 300ms;

Result<std::optional<LocatedElement>> awaitEditor(ElementActions& actions, const LocatedElement& cell) {
    std::optional<LocatedElement> editor;
    const auto hasOpened = [&] {
        const View view = actions.viewOf(cell.view.window.id).valueOr({});
        const Node* focus = view.tree.focused();
        const Node* edited = focus ? cellEditedIn(*focus, view.tree) : nullptr;
        if (edited && edited->bounds.contains(cell.node()->bounds.centre()))
            editor = LocatedElement{view}.at(*focus);
        return editor.has_value();
    };
    TRY(OutcomeVerifier::awaitExpected(hasOpened, editorTimeout, actions.context()));
    return editor;
}

// One toolkit opens the editor at a click on a selected row, and the others at F2.
Result<LocatedElement> openEditor(ElementActions& actions, const LocatedElement& cell) {
    const Effect click = Click{.element = cell.ref()};
    for (const Effect& effect : {click, Effect(PressKey{{{}, "F2"}}), click}) {
        TRY(actions.perform(effect, OutcomeWait::None));
        TRY_SET(const std::optional<LocatedElement> editor, awaitEditor(actions, cell));
        if (editor)
            return *editor;
    }
    return Error{
        ErrorCode::Disabled,
        QString("%1 opened no editor at a click or at F2, so nothing was typed.").arg(cell.node()->label()),
        "It may be read-only."};
}

// Typing on a sheet's cell replaces its content, which the sheet may complete or convert.
Result<Report> setSheetCell(ElementActions& actions, const LocatedElement& cell, const QString& text) {
    TRY_SET(Report report, actions.fill(cell, text, true, true));
    if (text.isEmpty() || text.endsWith('\n') || text.endsWith('\t'))
        return report;
    TRY_SET(report, actions.perform(PressKey{{{}, "Enter"}}));
    // Enter has read the cell back, if it found the cell's editor.
    if (report.confirmed && report.heldText && keepsContent(text, *report.heldText))
        return report;
    const auto now = actions.refreshed(cell, TreeScope::AsDrawn);
    const bool isOneValue = !text.startsWith('=') && !text.contains('\n') && !text.contains('\t');
    if (now && isOneValue && !keepsContent(text, now->node()->value.value_or("")))
        report.addDoubt(QString("The cell does not show %1.").arg(quoted(text)));
    return report;
}

} // namespace

Result<Report> setCell(ElementActions& actions, const LocatedElement& given, const QString& text) {
    if (const Node* field = fieldWithin(given))
        return actions.fill(given.at(*field), text, true, true);
    if (isSheetCell(*given.node()))
        return setSheetCell(actions, given, text);
    if (text.contains('\n') || text.contains('\t'))
        return Error{ErrorCode::InvalidArgument, "A cell holds one line, without a tab."};
    if (given.node()->value.value_or(given.node()->name) == text)
        return alreadySo(given, quoted(text));
    TRY_SET(const LocatedElement cell, actions.scrolledIntoView(given));
    TRY_SET(const LocatedElement editor, openEditor(actions, cell));
    TRY_SET(const Report typed, actions.fill(editor, text, true, true));
    if (!typed.contradicted)
        return actions.perform(PressKey{{{}, "Enter"}});
    TRY(actions.perform(PressKey{{{}, "Escape"}}));
    return Error{ErrorCode::Rejected,
                 QString("The editor of %1 did not keep %2, so the cell was left as it was.")
                     .arg(cell.node()->label(), quoted(text))};
}

} // namespace clawd
