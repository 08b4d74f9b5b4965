#include "core/backends/windows/trees/UiaPatterns.h"

#include "core/backends/windows/rules/Labels.h"

namespace clawd::win {
namespace {

// Null if the element lacks it, which the call reports as success.
template <typename Pattern>
ComPtr<Pattern> patternOf(IUIAutomationElement& element, PATTERNID id) {
    ComPtr<Pattern> pattern;
    return SUCCEEDED(element.GetCurrentPatternAs(id, IID_PPV_ARGS(&pattern))) ? pattern : nullptr;
}

std::optional<QString> textOfRange(const ComPtr<IUIAutomationTextRange>& range) {
    ComString text;
    return range && SUCCEEDED(range->GetText(-1, text.out())) ? std::optional(withPlainLineEnds(text.text()))
                                                              : std::nullopt;
}

// A call that has timed out has reached the application, so it must not be followed by a click.
bool wasTaken(HRESULT result) {
    constexpr auto timedOut = HRESULT(0x80131505); // UIA_E_TIMEOUT
    return SUCCEEDED(result) || result == timedOut;
}

bool invoke(IUIAutomationElement& element) {
    if (const auto pattern = patternOf<IUIAutomationInvokePattern>(element, UIA_InvokePatternId))
        return wasTaken(pattern->Invoke());
    if (const auto pattern = patternOf<IUIAutomationTogglePattern>(element, UIA_TogglePatternId))
        return wasTaken(pattern->Toggle());
    const auto pattern = patternOf<IUIAutomationSelectionItemPattern>(element, UIA_SelectionItemPatternId);
    return pattern && wasTaken(pattern->Select());
}

bool expandOrCollapse(IUIAutomationElement& element) {
    const auto pattern = patternOf<IUIAutomationExpandCollapsePattern>(element, UIA_ExpandCollapsePatternId);
    ExpandCollapseState state = ExpandCollapseState_LeafNode;
    return pattern && SUCCEEDED(pattern->get_CurrentExpandCollapseState(&state)) &&
           state != ExpandCollapseState_LeafNode &&
           wasTaken(state == ExpandCollapseState_Collapsed ? pattern->Expand() : pattern->Collapse());
}

Result<bool> setNumber(IUIAutomationElement& element, double number) {
    const auto pattern = patternOf<IUIAutomationRangeValuePattern>(element, UIA_RangeValuePatternId);
    double lowest = 0;
    double highest = 0;
    if (!pattern || FAILED(pattern->get_CurrentMinimum(&lowest)) ||
        FAILED(pattern->get_CurrentMaximum(&highest)))
        return false;
    if (number < lowest || number > highest)
        return outOfRange(lowest, highest);
    return wasTaken(pattern->SetValue(number));
}

} // namespace

std::optional<QString> textOfUia(IUIAutomationElement& element) {
    ComString value;
    if (const auto pattern = patternOf<IUIAutomationValuePattern>(element, UIA_ValuePatternId);
        pattern && SUCCEEDED(pattern->get_CurrentValue(value.out())))
        return withPlainLineEnds(value.text());
    ComPtr<IUIAutomationTextRange> whole;
    if (const auto pattern = patternOf<IUIAutomationTextPattern>(element, UIA_TextPatternId))
        pattern->get_DocumentRange(&whole);
    return textOfRange(whole);
}

void readUiaSelection(IUIAutomationElement& element, Node& node) {
    const auto pattern = patternOf<IUIAutomationTextPattern>(element, UIA_TextPatternId);
    ComPtr<IUIAutomationTextRangeArray> selections;
    ComPtr<IUIAutomationTextRange> selected;
    ComPtr<IUIAutomationTextRange> before;
    if (!pattern || FAILED(pattern->GetSelection(&selections)) || !selections ||
        FAILED(selections->GetElement(0, &selected)) || !selected ||
        FAILED(pattern->get_DocumentRange(&before)) || !before ||
        FAILED(before->MoveEndpointByRange(TextPatternRangeEndpoint_End, selected.Get(),
                                           TextPatternRangeEndpoint_End)))
        return;
    node.selectedLength = int(textOfRange(selected).value_or("").toUcs4().size());
    node.caret = int(textOfRange(before).value_or("").toUcs4().size());
}

QStringList actionsOfUia(IUIAutomationElement& element) {
    QStringList names;
    for (const auto& [id, name] : std::initializer_list<std::pair<PATTERNID, const char*>>{
             {UIA_InvokePatternId, "invoke"},
             {UIA_TogglePatternId, "toggle"},
             {UIA_SelectionItemPatternId, "select"},
             {UIA_ExpandCollapsePatternId, "expand or collapse"}})
        if (patternOf<IUnknown>(element, id))
            names << name;
    return names;
}

Result<bool> operateUia(IUIAutomationElement& element, const Operate& operation) {
    switch (operation.verb) {
    case Operate::Verb::Invoke:
        return invoke(element);
    case Operate::Verb::Expand:
        return expandOrCollapse(element);
    case Operate::Verb::Focus:
        return SUCCEEDED(element.SetFocus());
    case Operate::Verb::SetNumber:
        return setNumber(element, operation.number);
    case Operate::Verb::ScrollIntoView: {
        const auto pattern = patternOf<IUIAutomationScrollItemPattern>(element, UIA_ScrollItemPatternId);
        return pattern && wasTaken(pattern->ScrollIntoView());
    }
    case Operate::Verb::SelectText:
    case Operate::Verb::InsertText:
        break;
    }
    return false;
}

} // namespace clawd::win
