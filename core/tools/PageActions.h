#pragma once

#include "core/tools/Tools.h"

// What the tools do to an element of a page, whichever of them names it.
namespace clawd {

// Set if that argument of a desktop tool is an id from a page.
std::optional<PageElementRef> pageTargetOf(const ToolServices& services, const Arguments& arguments,
                                           const QString& key = "automationId");
Result<PageElement> findInPage(const ToolServices& services, const PageElementRef& target,
                               const Context& context);
// Its name in quotes, or its selector.
QString labelOf(const PageElementRef& target);

// A compact reply lists the controls that have appeared, with their ids.
Result<Report> performInPage(const ToolServices& services, const PageEffect& effect, const Context& context,
                             int count = 1);
Result<ToolReply> replyInPage(const ToolServices& services, const PageEffect& effect, const QString& firstLine,
                              const Context& context, int count = 1);

Result<ToolReply> fillInPage(const ToolServices& services, const PageFill& filling, const Context& context);
// These take the arguments of smart_click and of invoke_element.
Result<ToolReply> clickInPage(const ToolServices& services, const PageElementRef& target,
                              const Arguments& arguments, const Context& context);
Result<ToolReply> invokeInPage(const ToolServices& services, const PageElementRef& target,
                               const Arguments& arguments, const Context& context);

Result<ToolReply> readPart(const ToolServices& services, const PageElementRef& target,
                           const Arguments& arguments, const Context& context);
Result<ScreenPoint> placeOnScreen(const ToolServices& services, const PageElementRef& target,
                                  const Context& context);

} // namespace clawd
