#include "core/base/Text.h"
#include "core/tools/Common.h"
#include "core/tools/ElementActions.h"
#include "core/tools/PageActions.h"

namespace clawd {
namespace {

// The named field, else the document or field that has the focus.
Result<LocatedElement> areaToSearch(ElementActions& actions, const Arguments& arguments) {
    const Query query{.name = arguments["target"].toString().trimmed(),
                      .id = arguments["automationId"].toString().trimmed(),
                      .purpose = Purpose::Type};
    if (!query.name.isEmpty() || !query.id.isEmpty())
        return actions.find(query, ElementActions::usualTimeout);
    TRY(actions.enterApplication(0));
    TRY_SET(const WindowList windows, actions.services().windows());
    TRY_SET(const View view, actions.viewOf(windows.active() ? windows.active()->id : 0, TreeScope::Offscreen));
    const Node* focus = view.tree.focused();
    if (!focus)
        return view.noTree.value_or(Error{ErrorCode::NotFound, "No field has the focus.", "Pass \"target\"."});
    // A word processor has an element for each paragraph.
    const Node* document =
        view.tree.closest(*focus, [](const Node& outer) { return outer.role == Role::Document; });
    return LocatedElement{view}.at(document && view.tree.site.isEmpty() ? *document : *focus);
}

Result<ToolReply> selectText(const ToolServices& services, const Arguments& arguments, const Context& context) {
    const QString words = arguments["text"].toString();
    const int wanted = arguments["occurrence"].toInt();
    if (words.isEmpty())
        return Error{ErrorCode::InvalidArgument, "The argument \"text\" is empty."};
    if (const auto target = pageTargetOf(services, arguments))
        return replyInPage(services, PageSelectText{*target, words, wanted}, "Selected " + quoted(words, 60),
                           context);

    ElementActions actions(services, context);
    TRY_SET(const LocatedElement area, areaToSearch(actions, arguments));
    QList<std::pair<const Node*, int>> places;
    for (const Node* node : QList{area.node()} + area.view.tree.descendantsOf(*area.node())) {
        if (!node->takesText() || node->holdsSecret())
            continue;
        const QString text = services.observer.readPorts().trees.fullText(*node, context).valueOr({});
        // Accessibility counts whole characters.
        for (qsizetype at = text.indexOf(words); at >= 0; at = text.indexOf(words, at + words.size()))
            places.emplace_back(node, int(text.first(at).toUcs4().size()));
    }
    if (places.isEmpty() || wanted > places.size())
        return Error{
            ErrorCode::NotFound,
            QString("%1 holds that text %2 times.").arg(area.node()->label(), QString::number(places.size())),
            "It must be spelt exactly, and lie within one paragraph."};
    if (places.size() > 1 && wanted == 0)
        return Error{
            ErrorCode::Ambiguous,
            QString("%1 holds that text %2 times.").arg(area.node()->label(), QString::number(places.size())),
            "Pass \"occurrence\"."};

    const auto [node, start] = places[std::max(wanted - 1, 0)];
    const int length = int(words.toUcs4().size());
    const LocatedElement field = area.at(*node);
    TRY(actions.focus(field));
    TRY_SET(Report report, actions.perform(Operate{field.ref(), Operate::Verb::SelectText, 0, start, length}));
    const auto now = actions.refreshed(field, TreeScope::Showing);
    report.confirmed =
        now && (now->node()->selectedLength == length || now->node()->selectedLength == words.size());
    return actionReply("Selected " + quoted(words, 60), report);
}

} // namespace

void addTextSelectionTool(ToolRegistry& registry, const ToolServices& services) {
    registry.add({"select_text",
                  "keyboard",
                  ToolSpec::Kind::Arranges,
                  "Selects words in a field or document, to format or replace them.",
                  {{"text", ParamType::String, "The exact words.", true},
                   {.name = "occurrence",
                    .type = ParamType::Integer,
                    .description = "Which, from 1, if they occur more than once.",
                    .minimum = 1,
                    .maximum = 100'000},
                   {"target", ParamType::String, "The field. Default: the focused one."},
                   automationIdParam()},
                  bound(selectText, services)});
}

} // namespace clawd
