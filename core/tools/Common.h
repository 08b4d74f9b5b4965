#pragma once

#include "core/tools/Tools.h"

// Parameters and pieces of replies that several tools share.
namespace clawd {

// See Param::isCommon.
Param common(Param param);
Param coordinateParam(const QString& name, const QString& description);
Param processIdParam();
Param automationIdParam();
Param controlTypeParam();
Param cursorParam();
Param timeoutParam();
Param changedParam();
Param rowParam();
Param gestureParam();
Param holdParam();
Param countParam();

// Binds a tool's function to its services.
using ToolFunction = Result<ToolReply> (*)(const ToolServices&, const Arguments&, const Context&);
inline auto bound(ToolFunction function, const ToolServices& services) {
    return std::bind_front(function, std::cref(services));
}

// The button, the count and the keys to hold, from `gesture` and `hold`.
Result<Click> clickOf(const Arguments& arguments);
// Each time through the gate. The report is that of the last.
Result<Report> performRepeatedly(const ToolServices& services, const Effect& effect, int count,
                                 const Context& context);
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
