#include "core/base/Text.h"
#include "core/tools/Common.h"
#include "core/tools/Outline.h"
#include "core/tools/PageActions.h"
#include "core/tools/controls/Controls.h"

namespace clawd {
namespace {

Result<Query> queryFrom(const Arguments& arguments, const QString& nameKey) {
    Query query{.name = arguments[nameKey].toString(),
                .id = arguments["automationId"].toString().trimmed(),
                .pid = arguments["processId"].toInteger(),
                .row = arguments["row"].toString().trimmed(),
                .within = arguments["within"].toString().trimmed()};
    if (query.name.trimmed().isEmpty() && query.id.isEmpty())
        return Error{ErrorCode::InvalidArgument,
                     QString("The argument \"%1\" or \"automationId\" is needed.").arg(nameKey)};
    TRY_SET(query.role, roleArgument(arguments));
    return query;
}

Param withinParam() {
    return {"within", ParamType::String, "Its list or group."};
}

Result<ToolReply> smartClick(const ToolServices& services, const Arguments& arguments, const Context& context) {
    if (const auto target = pageTargetOf(services, arguments))
        return clickInPage(services, *target, arguments, context);
    ElementActions actions(services, context);
    TRY_SET(Query query, queryFrom(arguments, "target"));
    query.mayUseOcr = true;
    TRY_SET(const Click how, clickOf(arguments));
    TRY_SET(const LocatedElement target, actions.find(query, timeoutOf(arguments)));
    TRY_SET(const ScreenLayout layout, services.layout());
    const bool hovers = arguments["gesture"] == "hover";
    TRY_SET(Report report, hovers ? actions.hover(target) : actions.click(target, how));
    const QString point = pointText(layout.toImage(report.point));
    if (hovers)
        return actionReply(QString("Pointed at %1 at %2").arg(query.label(), point), report);
    if (!target.node() && target.view.noTree &&
        services.dispatcher.isNewAdvice(target.view.noTree->sentence(), context))
        report.changes << target.view.noTree->sentence();
    if (target.node() && context.caller.wantsCompact)
        return actionReply("Clicked " + query.label(), report);
    return actionReply(
        QString("Clicked %1 via %2")
            .arg(query.label(), target.node()
                                    ? QString("a11y bounds (coordinate fallback at %1)").arg(point)
                                    : QString("OCR (matched %1 at %2)").arg(quoted(target.text.line), point)),
        report);
}

Result<Report> setExpanded(ElementActions& actions, const LocatedElement& element, bool expand) {
    const Node& node = *element.node();
    const Node* parent = element.view.tree.parentOf(node);
    const bool opensPopup =
        node.role == Role::ComboBox || node.role == Role::Menu || (parent && parent->role == Role::MenuBar);

    // The arrow of a split button may be no element of its own.
    if (node.role == Role::Button && expand && !isOpen(element) && !node.is(State::Collapsed))
        if (auto shown = actions.perform(Operate{element.ref(), Operate::Verb::Expand});
            shown || shown.error().code != ErrorCode::Unsupported)
            return shown;
    // Anything else would simply be pressed.
    if (!opensPopup && !isOpen(element) && !node.is(State::Collapsed))
        return Error{ErrorCode::Unsupported, QString("%1 neither expands nor collapses.").arg(node.label())};
    if (isOpen(element) == expand)
        return alreadySo(element, expand ? "expanded" : "collapsed");
    if (opensPopup && !expand)
        return actions.perform(PressKey{{{}, "Escape"}});
    if (node.role == Role::TreeItem || node.role == Role::DataItem)
        return setItemExpanded(actions, element, expand);
    TRY_SET(Report clicked, actions.click(element));
    if (clicked.confirmed || node.role != Role::Button)
        return clicked;
    // A section's bounds include its content, and only its heading takes a click.
    const auto now = actions.refreshed(element, TreeScope::Showing);
    if (!now || isOpen(*now) == expand)
        return clicked;
    auto operated = actions.perform(Operate{now->ref(), Operate::Verb::Expand});
    return operated || operated.error().code != ErrorCode::Unsupported ? operated : clicked;
}

Result<ToolReply> getValue(const ToolServices& services, Query query, const Arguments& arguments,
                           const Context& context) {
    query.purpose = Purpose::Read;
    query.mustBeEnabled = false;
    TRY_SET(const LocatedElement element, services.locator.await(query, timeoutOf(arguments), context));
    TRY_SET(const ScreenLayout layout, services.layout());
    const Node& node = *element.node();
    ElementActions actions(services, context);
    TRY_SET(const QString value, valueOf(actions, element));
    constexpr qsizetype budget = 12'000;
    TRY_SET(const qsizetype start, startOfPage(arguments, value.size()));
    const QString page = leftWhole(value.sliced(start), budget);
    ToolReply reply(QString("Invoked %1 (get-value) → value: %2").arg(query.label(), quoted(page, budget)));
    reply.data = QJsonObject{{"value", page},
                             {"elements", QJsonArray{Outline(element.view, layout, services.ids).json(node)}}};
    noteRest(reply, start + page.size(), value.size(), budget);
    return reply;
}

Result<ToolReply> invokeElement(const ToolServices& services, const Arguments& arguments,
                                const Context& context) {
    const QString action = arguments["action"].toString();
    TRY_SET(const Query query, queryFrom(arguments, "name"));
    if (action == "set-value" && !arguments.contains("value"))
        return Error{ErrorCode::InvalidArgument, "The argument \"value\" is missing."};
    if (const auto target = pageTargetOf(services, arguments))
        return invokeInPage(services, *target, arguments, context);
    if (action == "get-value")
        return getValue(services, query, arguments, context);

    ElementActions actions(services, context);
    TRY_SET(const LocatedElement element, actions.find(query, timeoutOf(arguments)));
    const auto perform = [&]() -> Result<Report> {
        if (action == "set-value")
            return setValue(actions, element, arguments["value"].toString());
        if (action == "focus")
            return actions.focus(element);
        if (action != "click")
            return setExpanded(actions, element, action == "expand");
        // A real click is surest, but a button that is out of view can be pressed without scrolling to it.
        if (element.node()->visible.isEmpty() && element.node()->role == Role::Button)
            return services.perform(Operate{element.ref(), Operate::Verb::Invoke}, context);
        return actions.click(element);
    };
    TRY_SET(const Report report, perform());
    return actionReply(QString("Invoked %1 (%2)").arg(query.label(), action), report);
}

} // namespace

void addElementTools(ToolRegistry& registry, const ToolServices& services) {
    using enum ToolSpec::Kind;
    registry.add(
        {"smart_click",
         "orchestration",
         Acts,
         "Clicks an element by its whole name, or an id. Waits for it and scrolls to it. For a menu item, "
         "click its menu first.",
         {common({"target", ParamType::String, "The name as it is shown. This or automationId is required."}),
          automationIdParam(), processIdParam(), timeoutParam(), rowParam(), withinParam(), gestureParam(),
          holdParam()},
         bound(smartClick, services),
         "smart_click failed: "},
        ToolTrait::Clicks | ToolTrait::UsualOnDesktop);
    registry.add(
        {"invoke_element",
         "window",
         Acts,
         "Operates an element by its name or id. set-value fills a field or cell, chooses in a combo box, or "
         "sets a slider or a check box (true, false). get-value gives a whole text.",
         {common({"name", ParamType::String, "The element's whole name. This or automationId is required."}),
          automationIdParam(),
          controlTypeParam(),
          processIdParam(),
          {.name = "action",
           .description = "What to do.",
           .choices = {"click", "set-value", "get-value", "focus", "expand", "collapse"},
           .fallback = "click",
           .isCommon = true},
          {.name = "value",
           .description = "For set-value.",
           .longest = 100'000,
           .use = Param::Use::Typed,
           .isCommon = true},
          timeoutParam(),
          cursorParam(),
          rowParam(),
          withinParam()},
         bound(invokeElement, services),
         "invoke_element failed: ",
         [](const Arguments& arguments) { return arguments["action"] == "get-value"; }},
        ToolTrait::UsualOnDesktop);
}

} // namespace clawd
