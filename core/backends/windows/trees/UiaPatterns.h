#pragma once

#include "core/backends/windows/trees/Uia.h"

// All of our use of UI Automation's control patterns. It has run only against the tests' objects.
namespace clawd::win {

// From the value pattern, or else the text pattern.
std::optional<QString> textOfUia(IUIAutomationElement& element);
// Sets `caret` and `selectedLength`, if the element has the text pattern.
void readUiaSelection(IUIAutomationElement& element, Node& node);
QStringList actionsOfUia(IUIAutomationElement& element);
Result<bool> operateUia(IUIAutomationElement& element, const Operate& operation);

} // namespace clawd::win
