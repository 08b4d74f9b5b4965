#include "core/tools/Common.h"

#include "core/base/Files.h"

namespace clawd {

Param coordinateParam(const QString& name, const QString& description) {
    return {name, ParamType::Number, description + ", in image space.", true};
}

Param processIdParam() {
    return {.name = "processId",
            .type = ParamType::Integer,
            .description = "The application, by its pid from get_windows. Default: the active one.",
            .minimum = 1,
            .maximum = std::numeric_limits<int>::max()};
}

Param automationIdParam() {
    return {"automationId", ParamType::String, "An id from read_screen or find_element, in place of a name."};
}

Param controlTypeParam() {
    return {"controlType", ParamType::String, "A role as read_screen spells it, such as ControlType.Button."};
}

Param cursorParam() {
    return {"cursor", ParamType::String, "To go on where a reply was cut: the cursor that it gave."};
}

Param timeoutParam() {
    return {.name = "timeout",
            .type = ParamType::Number,
            .description = "How long to wait, in milliseconds.",
            .minimum = 0,
            .maximum = 300'000,
            .fallback = 10'000,
            .use = Param::Use::Timeout};
}

Millis timeoutOf(const Arguments& arguments) {
    return Millis(qRound(arguments["timeout"].toDouble()));
}

Result<std::optional<Role>> roleArgument(const Arguments& arguments) {
    const QString name = arguments["controlType"].toString();
    if (!name.isEmpty() && !roleNamed(name))
        return Error{ErrorCode::InvalidArgument,
                     QString("The argument \"controlType\" must be one of %1.").arg(allRoleNames().join(", "))};
    return roleNamed(name);
}

Result<qsizetype> startOfPage(const Arguments& arguments, qsizetype total) {
    bool isNumber = false;
    const qsizetype start = arguments["cursor"].toString("0").toLongLong(&isNumber);
    if (!isNumber || start < 0 || (start > 0 && start >= total))
        return Error{ErrorCode::InvalidArgument,
                     "The argument \"cursor\" is not from the last reply, or there is less to read now.",
                     "Read again without it."};
    return start;
}

void noteRest(ToolReply& reply, qsizetype next, qsizetype total, qsizetype budget) {
    if (next >= total)
        return;
    reply.text +=
        QString("\n... (truncated) at %1 characters; for the rest pass cursor=\"%2\"").arg(budget).arg(next);
    reply.data->insert("next", QString::number(next));
}

ToolReply actionReply(const QString& firstLine, const Report& report) {
    ToolReply reply(firstLine);
    reply.confirmed = report.confirmed;
    reply.changes = report.changes;
    return reply;
}

ToolReply jsonReply(const QJsonObject& json) {
    // JSON leaves characters that break or reorder a line as they are. Their escapes are valid JSON too.
    ToolReply reply(oneLine(QString::fromUtf8(compactJson(json))));
    reply.data = json;
    reply.textIsData = true;
    return reply;
}

QString labelOrUnknown(const Window& window) {
    return window.id == 0 ? "(unknown)" : window.label();
}

QJsonObject boundsJson(const ImageRect& bounds) {
    return {{"x", bounds.x}, {"y", bounds.y}, {"width", bounds.width}, {"height", bounds.height}};
}

QString pointText(ImagePoint point) {
    return QString("%1,%2").arg(qRound(point.x)).arg(qRound(point.y));
}

QString sizeText(const ImageRect& bounds) {
    return QString("%1x%2").arg(qRound(bounds.width)).arg(qRound(bounds.height));
}

} // namespace clawd
