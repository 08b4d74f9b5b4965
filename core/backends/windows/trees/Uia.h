#pragma once

#include "core/backends/windows/native/Com.h"
#include "core/backends/windows/trees/Element.h"

#include <uiautomationclient.h>

// Reading through UI Automation.
namespace clawd::win {

// None unless the window has a provider of its own.
std::optional<Element> readUia(HWND window, Walk& walk);
// In one request. Where that fails, `readUia` asks for each element.
std::optional<Element> readUiaSubtree(HWND window, Walk& walk);

// An element whose properties are cached, and all below it.
using UiaChildren = std::function<QList<ComPtr<IUIAutomationElement>>(IUIAutomationElement&)>;
Element describeUia(const ComPtr<IUIAutomationElement>& element, const UiaChildren& childrenOf, Walk& walk,
                    int depth = 0);
// For an element that was cached with its subtree.
QList<ComPtr<IUIAutomationElement>> cachedChildrenOf(IUIAutomationElement& element);

// Whether UI Automation can be used at all.
Status checkUia();

} // namespace clawd::win
