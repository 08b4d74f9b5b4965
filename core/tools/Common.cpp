#include "core/tools/Common.h"

#include "core/base/Files.h"
#include "core/tools/ElementActions.h"

namespace clawd {

Param common(Param param) {
    param.isCommon = true;
    return param;
}

Param coordinateParam(const QString& name, const QString& description) {
    return common({name, ParamType::Number, description + ", in image space.", true});
}

Param processIdParam() {
    return {.name = "processId",
            .type = ParamType::Integer,
            .description = "The application's pid. Default: the active one.",
            .minimum = 1,
            .maximum = std::numeric_limits<int>::max(),
            .isCommon = true};
}

Param automationIdParam() {
    return common({"automationId", ParamType::String, "An id such as e12, in place of a name."});
}

Param controlTypeParam() {
    return {"controlType", ParamType::String, "A role, such as Button."};
}

Param cursorParam() {
    return common({"cursor", ParamType::String, "From a reply that was cut."});
}

Param timeoutParam() {
    return {.name = "timeout",
            .type = ParamType::Number,
            .description = "How long to wait, in milliseconds.",
            .minimum = 0,
            .maximum = 300'000,
            .fallback = qint64(ElementActions::usualTimeout.count()),
            .use = Param::Use::Timeout,
            .isCommon = true};
}

Param changedParam() {
    return {"changed", ParamType::Boolean, "Only what differs from your last read."};
}

Param rowParam() {
    return common({"row", ParamType::String, "A text in its row. The name may then be a column's."});
}

Param gestureParam() {
    return {.name = "gesture",
            .description = "Default: a left click.",
            .choices = {"left", "right", "middle", "double", "triple", "hover"},
            .isCommon = true};
}

Param holdParam() {
    return common({"hold", ParamType::String, "Modifiers, such as ctrl."});
}

Param countParam() {
    return {.name = "count",
            .type = ParamType::Integer,
            .description = "How many times.",
            .minimum = 1,
            .maximum = 200,
            .isCommon = true};
}

Result<Click> clickOf(const Arguments& arguments) {
    const QString gesture = arguments["gesture"].toString();
    Click click{.button = gesture == "right"    ? MouseButton::Right
                          : gesture == "middle" ? MouseButton::Middle
                                                : MouseButton::Left,
                .count = gesture == "double"   ? 2
                         : gesture == "triple" ? 3
                                               : 1};
    if (!arguments.contains("hold"))
        return click;
    const auto held = KeyChord::parse(arguments["hold"].toString());
    if (!held || !held->key.isEmpty() || gesture == "hover")
        return Error{ErrorCode::InvalidArgument,
                     "The argument \"hold\" takes modifiers such as ctrl or ctrl+shift, and needs a click."};
    click.held = held->modifiers;
    return click;
}

Result<Report> performRepeatedly(const ToolServices& services, const Effect& effect, int count,
                                 const Context& context) {
    for (int done = 0;; ++done) {
        const bool isLast = done + 1 >= count;
        Result<Report> report =
            services.perform(effect, context, isLast ? OutcomeWait::UntilSeen : OutcomeWait::None);
        if (!report && done > 0)
            return Error{report.error().code,
                         QString("After %1 of %2 times: %3")
                             .arg(QString::number(done), QString::number(count), report.error().message),
                         report.error().hint};
        if (!report || isLast)
            return report;
    }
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
