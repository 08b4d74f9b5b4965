#pragma once

#include "core/tools/Tools.h"

// Parameters and pieces of replies that several tools share.
namespace clawd {

Param coordinateParam(const QString& name, const QString& description);
Param processIdParam();
Param automationIdParam();
Param controlTypeParam();
Param cursorParam();
Param timeoutParam();

// Binds a tool's function to its services.
using ToolFunction = Result<ToolReply> (*)(const ToolServices&, const Arguments&, const Context&);
inline auto bound(ToolFunction function, const ToolServices& services) {
    return std::bind_front(function, std::cref(services));
}

Millis timeoutOf(const Arguments& arguments);
Result<std::optional<Role>> roleArgument(const Arguments& arguments);
// Where the caller's `cursor` says to go on; 0 without one.
Result<qsizetype> startOfPage(const Arguments& arguments, qsizetype total);

// One page of a long text: appends the notice of a cut to `reply`, and sets `data.next`.
void noteRest(ToolReply& reply, qsizetype next, qsizetype total, qsizetype budget);

ToolReply actionReply(const QString& firstLine, const Report& report);
ToolReply jsonReply(const QJsonObject& json);
QString labelOrUnknown(const Window& window);

QJsonObject boundsJson(const ImageRect& bounds);
// "x,y", rounded.
QString pointText(ImagePoint point);
// "WxH", rounded.
QString sizeText(const ImageRect& bounds);

} // namespace clawd
