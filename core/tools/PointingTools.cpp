#include "core/tools/PointingTools.h"

#include "core/tools/Common.h"
#include "core/tools/PageActions.h"

namespace clawd {
namespace {

// Pointing changes nothing, so it neither scrolls to a target nor raises its window.
Result<ScreenPoint> visiblePlaceOf(const ToolServices& services, const Query& query, Millis timeout,
                                   const Context& context) {
    TRY_SET(const LocatedElement found, services.locator.await(query, timeout, context));
    TRY_SET(const ScreenLayout layout, services.layout());
    const ScreenRect shown = layout.onScreen(found.node() ? found.node()->visible : found.text.bounds);
    if (shown.isEmpty() || found.view.window.minimized)
        return Error{ErrorCode::Covered, QString("%1 is out of view.").arg(query.label()),
                     "Scroll to it, or use focus_window."};
    TRY_SET(const WindowList windows, services.windows());
    TRY_SET(const WindowId surface, services.observer.readPorts().windows.windowAt(shown.centre()));
    if (const Window* top = windows.find(surface);
        top && surface != (found.node() ? found.node()->window : found.textWindow))
        return Error{ErrorCode::Covered,
                     QString("%1 lies under %2.").arg(query.label(), top->ours ? "clawdcursor" : top->label()),
                     "Use focus_window first."};
    return shown.centre();
}

Result<ToolReply> pointAt(const ToolServices& services, MarkBoard& board, const Arguments& arguments,
                          const Context& context) {
    const Query query{.name = arguments["target"].toString().trimmed(),
                      .id = arguments["automationId"].toString().trimmed(),
                      .pid = arguments["processId"].toInteger(),
                      .mustBeEnabled = false,
                      .mayUseOcr = true};
    const bool named = !query.name.isEmpty() || !query.id.isEmpty();
    if (arguments.contains("x") == named || arguments.contains("y") == named)
        return Error{ErrorCode::InvalidArgument, R"(Give either "target", or "x" and "y".)"};
    TRY(board.available());
    const auto inPage = pageTargetOf(services, arguments);
    TRY_SET(const ScreenLayout layout, services.layout());
    TRY_SET(const ScreenPoint point,
            inPage  ? placeOnScreen(services, *inPage, context)
            : named ? visiblePlaceOf(services, query, timeoutOf(arguments), context)
                    : layout.toScreen(ImagePoint{arguments["x"].toDouble(), arguments["y"].toDouble()}));
    board.add(Layer::Callers, {{.points = {point},
                                .caption = arguments["caption"].toString(),
                                .duration = Millis(qRound(arguments["durationMs"].toDouble()))}});

    const ImagePoint place = layout.toImage(point);
    ToolReply reply(
        QString("Pointing at %1(%2)").arg(named ? query.label() + ' ' : QString(), pointText(place)));
    reply.data = QJsonObject{{"x", place.x}, {"y", place.y}};
    return reply;
}

} // namespace

void addPointingTools(ToolRegistry& registry, const ToolServices& services, MarkBoard& board) {
    registry.add(
        {"point_at",
         "mouse",
         ToolSpec::Kind::Reads,
         "Shows the user where something is, by name, id or point. It clicks nothing.",
         {common({"target", ParamType::String,
                  "The name as it is shown. This, automationId, or x and y is required."}),
          automationIdParam(),
          common({"x", ParamType::Number, "From the left, in image space."}),
          common({"y", ParamType::Number, "From the top, in image space."}),
          {.name = "caption", .description = "Plain text beside the cursor.", .longest = Mark::longestCaption},
          {.name = "durationMs",
           .type = ParamType::Number,
           .description = "How long it stays, in milliseconds.",
           .minimum = Mark::shortestStay.count(),
           .maximum = Mark::longestStay.count(),
           .fallback = 4000,
           .isCommon = true},
          processIdParam(),
          timeoutParam()},
         std::bind_front(pointAt, std::cref(services), std::ref(board))});
}

} // namespace clawd
