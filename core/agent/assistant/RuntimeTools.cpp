#include "core/agent/assistant/RuntimeTools.h"

#include "core/agent/assistant/QuestionAnswering.h"
#include "core/base/Text.h"
#include "core/tools/Common.h"
#include "core/tools/ElementActions.h"

namespace clawd {

RuntimeTools::RuntimeTools(RemoteAssistantPort& runtime, Gate& gate) : m_surface(runtime), m_gate(gate) {
    using enum ToolSpec::Kind;
    m_registry.add({"read_screen",
                    "perception",
                    Reads,
                    "Describes the front window.",
                    {},
                    std::bind_front(&RuntimeTools::read, this)},
                   ToolTrait::UsualOnDesktop);
    m_registry.add({"desktop_screenshot",
                    "perception",
                    Reads,
                    "A picture of the front window.",
                    {},
                    std::bind_front(&RuntimeTools::screenshot, this)},
                   ToolTrait::GivesPicture | ToolTrait::UsualOnDesktop);
    m_registry.add({"mouse_click",
                    "mouse",
                    Acts,
                    "Clicks at a pixel of the latest picture. Send one click for each picture.",
                    {coordinateParam("x", "From the left."), coordinateParam("y", "From the top.")},
                    std::bind_front(&RuntimeTools::click, this)},
                   ToolTrait::Clicks | ToolTrait::UsualOnDesktop);
    m_registry.add(
        {"type_text",
         "keyboard",
         Acts,
         "Types at the caret.",
         {{.name = "text", .description = "Any Unicode.", .required = true, .use = Param::Use::Typed}},
         std::bind_front(&RuntimeTools::type, this)},
        ToolTrait::UsualOnDesktop);
    m_registry.add(
        {"key_press",
         "keyboard",
         Acts,
         "Presses one key or chord.",
         {{.name = "key", .description = "Such as Enter or super+s.", .required = true, .longest = 100}},
         std::bind_front(&RuntimeTools::press, this)},
        ToolTrait::UsualOnDesktop);
}

Result<ToolReply> RuntimeTools::read(const Arguments& /*arguments*/, const Context& context) {
    TRY(m_surface.refresh(context));
    constexpr qsizetype longestOutline = 12'000;
    return ToolReply(m_surface.latest().facts + '\n' + leftWhole(m_surface.latest().outline, longestOutline));
}

Result<ToolReply> RuntimeTools::screenshot(const Arguments& /*arguments*/, const Context& context) {
    TRY(m_surface.refresh(context));
    const AssistantSnapshot& snapshot = m_surface.latest();
    ToolReply reply(snapshot.facts);
    TRY_SET(reply.jpeg, jpegOf(snapshot.pictures.first(), snapshot.shots.first()));
    return reply;
}

Result<ToolReply> RuntimeTools::click(const Arguments& arguments, const Context& context) {
    const QPointF pixel(arguments["x"].toDouble(), arguments["y"].toDouble());
    const QList<SentPicture>& shots = m_surface.latest().shots;
    if (shots.isEmpty() || !QRectF({}, shots.first().size).contains(pixel))
        return Error{ErrorCode::InvalidArgument, "The point is not in the latest picture."};
    return perform(Click{shots.first().toScreen(pixel)}, context);
}

Result<ToolReply> RuntimeTools::type(const Arguments& arguments, const Context& context) {
    TRY_SET(const QString text, typableText(arguments["text"].toString()));
    return perform(TypeText{text}, context);
}

Result<ToolReply> RuntimeTools::press(const Arguments& arguments, const Context& context) {
    TRY_SET(const KeyChord chord, KeyChord::parse(arguments["key"].toString()));
    return perform(PressKey{chord}, context);
}

Result<ToolReply> RuntimeTools::perform(const Effect& effect, const Context& context) {
    TRY_SET(const Report report, m_gate.perform(m_surface, effect, context));
    return actionReply("The runtime took it.", report);
}

} // namespace clawd
