#include "server/bridge/BridgeCommand.h"

#include "core/base/Text.h"
#include "core/runtime/ArgumentCheck.h"

namespace clawd {
namespace {

QList<BridgeCommand> declareCommands() {
    using enum ParamType;
    const QList<Param> point{{"x", Number, "Desktop pixels from the left.", true},
                             {"y", Number, "Desktop pixels from the top.", true}};
    const Param origin{"origin", String, "Where coordinates count from.", false, {"top-left", "bottom-left"}};
    const Param caption{"caption", String, "Plain text beside it."};
    const Param accent{"accentHex", String, "A colour such as #FF8A3D."};
    const Param stay{"durationMs", Number, "How long it stays: 200 to 60000, by default 4000."};
    const Param line{"lineWidth", Number, "1 to 48."};
    const QList<Param> style{caption, accent, stay, origin};
    const auto listOf = [](const QString& name, const QString& description, const QList<Param>& item,
                           qsizetype longest) {
        return Param{.name = name,
                     .type = Objects,
                     .description = description,
                     .required = true,
                     .longest = longest,
                     .itemSchema = jsonSchemaOf(item)};
    };
    return {
        {{"/cursor"},
         {"openclicky_point", "show_cursor"},
         {"point", "openclicky_show_cursor"},
         prepare::cursor,
         "Flies the blue cursor to a point, to show the user something. The real pointer stays.",
         point + style +
             QList<Param>{{"travelMs", Number, "How long the flight takes: up to 3000, by default 650."},
                          {"mode", String, "A secondary one is a dot.", false, {"primary", "secondary"}}}},
        {{"/cursors"},
         {"openclicky_point_many", "show_cursors"},
         {"point_many", "openclicky_show_cursors"},
         prepare::cursors,
         "Marks several points at once with dots.",
         {listOf("cursors", "The points.", point + QList{caption, accent, stay}, Mark::mostAtOnce), stay,
          origin}},
        {{"/caption"},
         {"show_caption"},
         {"openclicky_show_caption"},
         prepare::caption,
         "Shows a line of text at a point, or beside the pointer.",
         {{"text", String, "Plain text.", true},
          {"x", Number, point[0].description},
          {"y", Number, point[1].description},
          accent,
          stay,
          origin}},
        {{"/scribble"},
         {"show_scribble"},
         {"scribble", "openclicky_show_scribble"},
         prepare::scribble,
         "Draws a line through points.",
         QList{listOf("points", "Two or more.", point, 2000), line} + style},
        {{"/highlight", "/rectangle"},
         {"show_highlight", "show_rectangle"},
         {"highlight", "rectangle", "openclicky_show_highlight"},
         prepare::highlight,
         "Draws a rectangle around an area.",
         point + style +
             QList<Param>{{"width", Number, "In desktop pixels.", true},
                          {"height", Number, "In desktop pixels.", true},
                          line,
                          {"fillOpacity", Number, "0 to 0.65."}}},
        {{"/screenshot", "/screenshots"},
         {"screenshot"},
         {"screenshots", "capture_screenshot", "openclicky_screenshot"},
         prepare::screenshot,
         "Saves a JPEG of each screen, and gives the paths. Needs the token.",
         {{"focused", Boolean, "Only the frontmost window."}, origin},
         true},
        {{"/click"},
         {"openclicky_click", "click"},
         {"left_click", "mouse_click"},
         prepare::click,
         "Clicks a point with the real pointer. Risky clicks wait for the user's approval. Needs the token.",
         point + QList{caption, origin},
         true},
        {{"/speak"},
         {"speak"},
         {"openclicky_speak"},
         prepare::speak,
         "Reads text aloud.",
         {{"text", String, "What to say.", true}, {"interrupt", Boolean, "Cut short what is being spoken."}}},
        {{"/notify", "/notification"},
         {"notify"},
         {"notification", "openclicky_notify"},
         prepare::notify,
         "Shows a desktop notification.",
         {{"body", String, "Plain text.", true},
          {"title", String, "Its heading."},
          {"sound", Boolean, "By default true."}}},
        {{"/clear"}, {"clear"}, {"openclicky_clear"}, prepare::clear, "Removes all that callers have drawn."},
        {{"/tags"}, {}, {}, prepare::tags},
    };
}

const QList<BridgeCommand>& bridgeCommands() {
    static const QList<BridgeCommand> all = declareCommands();
    return all;
}

} // namespace

const BridgeCommand* BridgeCommand::atPath(const QString& path) {
    for (const BridgeCommand& command : bridgeCommands())
        if (command.paths.contains(path))
            return &command;
    return nullptr;
}

Result<const BridgeCommand*> BridgeCommand::named(const QString& tool) {
    for (const BridgeCommand& command : bridgeCommands())
        if (command.listedTools.contains(tool) || command.otherTools.contains(tool))
            return &command;
    return Error{ErrorCode::InvalidArgument, QString("There is no tool %1.").arg(quoted(tool)),
                 "GET /mcp/tools lists them."};
}

QJsonArray bridgeTools() {
    QJsonArray tools;
    for (const BridgeCommand& command : bridgeCommands())
        for (const QString& name : command.listedTools)
            tools << QJsonObject{{"name", name},
                                 {"description", command.description},
                                 {"inputSchema", jsonSchemaOf(command.params)}};
    return tools;
}

} // namespace clawd
