#include "server/ActionRoute.h"

#include "core/runtime/ArgumentCheck.h"

namespace clawd {

Result<ActionCall> translateAction(const QJsonObject& body) {
    static const QList<Param> params{{.name = "action",
                                      .required = true,
                                      .choices = {"click", "double_click", "move", "scroll", "type", "key"}},
                                     {"x", ParamType::Number},
                                     {"y", ParamType::Number},
                                     {.name = "text", .longest = 100'000},
                                     {"key"},
                                     {.name = "button", .choices = {"left", "right"}, .fallback = "left"},
                                     {.name = "scrollDelta", .type = ParamType::Number, .fallback = 3}};
    TRY_SET(const Arguments given, checkArguments(params, body));
    const QString action = given["action"].toString();
    ActionCall call{.echo = {{"ok", true}, {"action", action}}};
    if (action == "type") {
        call.echo["length"] = given["text"].toString().size();
        return ActionCall{"type_text", {{"text", given["text"]}}, call.echo};
    }
    if (action == "key") {
        call.echo["key"] = given["key"];
        return ActionCall{"key_press", {{"key", given["key"]}}, call.echo};
    }
    for (const char* axis : {"x", "y"})
        call.echo[axis] = call.arguments[axis] = given[axis];
    if (action == "scroll") {
        const double delta = given["scrollDelta"].toDouble();
        call.echo["scrollDelta"] = delta;
        call.arguments["direction"] = delta < 0 ? "up" : "down";
        call.arguments["amount"] = std::abs(delta);
    }
    static const QHash<QString, QString> tools{{"click", "mouse_click"},
                                               {"double_click", "mouse_double_click"},
                                               {"move", "mouse_hover"},
                                               {"scroll", "mouse_scroll"}};
    call.tool = action == "click" && given["button"] == "right" ? "mouse_right_click" : tools[action];
    return call;
}

QJsonObject ActionCall::answer(const ToolReply& reply) const {
    QJsonObject json = echo;
    const QJsonObject full = reply.toJson(tool);
    json["outcome"] = full["outcome"];
    json["changes"] = full["changes"];
    for (const char* key : {"realX", "realY"})
        json[key] = full["data"][key];
    return json;
}

} // namespace clawd
