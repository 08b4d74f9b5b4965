#include "core/agent/assistant/RuntimeTools.h"

#include "core/agent/assistant/Answering.h"
#include "core/base/Text.h"
#include "core/tools/Common.h"
#include "core/tools/ElementActions.h"

namespace clawd {

RuntimeTools::RuntimeTools(RemoteWorkplace& place, const Observer& observer, const SettingsFile& settings,
                           Approvals& approvals)
    : m_place(place), m_settings(settings), m_conventions(observer.readPorts().conventions),
      m_approver(observer, settings, approvals) {
    using enum ToolSpec::Kind;
    m_registry.add({"read_screen",
                    "perception",
                    Reads,
                    "Describes the front window.",
                    {},
                    [this](const Arguments&, const Context& context) { return read(context); }});
    m_registry.add({"desktop_screenshot",
                    "perception",
                    Reads,
                    "A picture of the front window.",
                    {},
                    [this](const Arguments&, const Context& context) { return photograph(context); }});
    m_registry.add({"mouse_click",
                    "mouse",
                    Acts,
                    "Clicks at a pixel of the latest picture. Send one click for each picture.",
                    {coordinateParam("x", "From the left."), coordinateParam("y", "From the top.")},
                    std::bind_front(&RuntimeTools::click, this)});
    m_registry.add({"type_text",
                    "keyboard",
                    Acts,
                    "Types at the caret.",
                    {{.name = "text", .description = "Any Unicode.", .required = true}},
                    std::bind_front(&RuntimeTools::type, this)});
    m_registry.add(
        {"key_press",
         "keyboard",
         Acts,
         "Presses one key or chord.",
         {{.name = "key", .description = "Such as Enter or super+s.", .required = true, .longest = 100}},
         std::bind_front(&RuntimeTools::press, this)});
}

Result<ToolReply> RuntimeTools::read(const Context& context) {
    m_seen = {};
    TRY_SET(m_seen, m_place.look(Pictures::Window, context));
    return ToolReply(m_seen.facts + '\n' + leftWhole(m_seen.outline, 12'000));
}

Result<ToolReply> RuntimeTools::photograph(const Context& context) {
    TRY(read(context));
    ToolReply reply(m_seen.facts);
    TRY_SET(reply.jpeg, jpegOf(m_seen.pictures.first(), m_seen.shots.first()));
    return reply;
}

Result<ToolReply> RuntimeTools::click(const Arguments& arguments, const Context& context) {
    const QPointF pixel(arguments["x"].toDouble(), arguments["y"].toDouble());
    if (m_seen.shots.isEmpty() || !QRectF({}, m_seen.shots.first().size).contains(pixel))
        return Error{ErrorCode::InvalidArgument, "The point is not in the latest picture."};
    const ScreenPoint point = m_seen.shots.first().toScreen(pixel);
    const QRect around = QRect(point.x - 320, point.y - 120, 640, 240) & m_seen.pictures.first().rect();
    return sendOnceApproved(Click{point},
                            {.action = "Click the marked place",
                             .control = "any click",
                             .picture = m_seen.pictures.first().copy(around),
                             .marked = QRect(point.x - 10, point.y - 10, 20, 20).translated(-around.topLeft())},
                            context);
}

Result<ToolReply> RuntimeTools::type(const Arguments& arguments, const Context& context) {
    TRY_SET(const QString text, typableText(arguments["text"].toString()));
    return sendOnceApproved(TypeText{text},
                            {.action = "Type " + quoted(text, text.size()), .control = "any typing"}, context);
}

Result<ToolReply> RuntimeTools::press(const Arguments& arguments, const Context& context) {
    TRY_SET(const KeyChord chord, KeyChord::parse(arguments["key"].toString()));
    TRY_SET(const Settings settings, m_settings.load());
    if (Policy::from(settings, m_conventions).isBlocked(chord))
        return Error{ErrorCode::Blocked, QString("%1 closes windows or ends the session.").arg(chord.text())};
    return sendOnceApproved(PressKey{chord},
                            {.action = "Press " + chord.text(), .control = "key " + chord.text()}, context);
}

Result<ToolReply> RuntimeTools::sendOnceApproved(const RemoteWorkplace::Input& input, ApprovalRequest request,
                                                 const Context& context) {
    if (m_seen.pictures.isEmpty())
        return Error{ErrorCode::NotFound, "No window of the runtime has been seen."};
    // So that no rule for a local application of the same name holds there.
    Target target{.view = {m_seen.front}};
    target.view.window.id = qHash(m_seen.handle) | 1;
    target.view.window.process = "runtime " + m_seen.front.process;
    const Verdict verdict{Tier::Confirm, "What this does on a runtime's desktop cannot be judged from here.",
                          request.control};
    context.note("tier", tierName(verdict.tier));
    if (m_approver.standingApproval(target, verdict, context).isEmpty()) {
        request.caller = context.caller.name;
        request.window = target.view.window.label();
        request.reason = verdict.reason;
        if (request.picture.isNull())
            request.picture = m_seen.pictures.first().scaledToHeight(240, Qt::SmoothTransformation);
        TRY(m_approver.ask(request, target, verdict, context));
    }
    TRY(m_place.send(input, {.handle = m_seen.handle, .state = m_seen.state}, context));
    ToolReply reply("The runtime took it.");
    reply.confirmed = false;
    return reply;
}

} // namespace clawd
