#include "core/tools/BrowserTools.h"

#include "core/base/Text.h"
#include "core/locate/PageSearch.h"
#include "core/model/WebAddress.h"
#include "core/tools/Common.h"
#include "core/tools/PageActions.h"

namespace clawd {
namespace {

constexpr qsizetype scriptResultBudget = 100'000;

// By the argument `nameArgument` if it is given, else by the selector.
Result<PageElementRef> targetArgument(const ToolServices& services, const Arguments& arguments,
                                      const QString& nameArgument, PageUse use, const Context& context) {
    const QString name = arguments[nameArgument].toString();
    const QString selector = arguments["selector"].toString().trimmed();
    const bool isByName = !name.trimmed().isEmpty();
    if (!isByName && selector.isEmpty())
        return Error{ErrorCode::InvalidArgument, QString("Pass \"%1\" or \"selector\".").arg(nameArgument)};
    PageElementRef target{
        {isByName ? PageQuery::By::Name : PageQuery::By::Selector, isByName ? name : selector}};
    if (const QString row = arguments["row"].toString().trimmed();
        !row.isEmpty() && !PageLocator::isId(target.query)) {
        const Query query{.name = name.trimmed(), .row = row, .selector = isByName ? QString() : selector};
        TRY_SET(const Tab tab, services.pages.tab({}, context));
        TRY_SET(const QList<PageElement> found, searchPage(services.pages, tab, query, use, context));
        TRY_SET(target.element, onlyMatch(found, query));
        target.row = target.element->around;
    }
    return target;
}

// The browser has come forward at the caller's wish, so keys that follow are meant for it.
void expectBrowserInFront(const ToolServices& services, const Context& context) {
    (void)services.windowsSeenBy(context);
}

Result<ToolReply> navigateBrowser(const ToolServices& services, const Arguments& arguments,
                                  const Context& context) {
    TRY_SET(const QUrl url, parseWebAddress(arguments["url"].toString()));
    TRY_SET(Report report, services.perform(Navigate{url}, context));
    expectBrowserInFront(services, context);
    if (!report.startedPort)
        return actionReply("Navigated to: " + report.tab.label(), report);
    report.changes.prepend("page: " + report.tab.label());
    return actionReply(
        "Opened: " + shownAddress(url.toString(QUrl::FullyEncoded)) +
            (report.startedPort == 0 ? QString() : QString(" (CDP port %1 enabled)").arg(*report.startedPort)),
        report);
}

Result<ToolReply> connectToBrowser(const ToolServices& services, const Arguments& arguments,
                                   const Context& context) {
    const auto port =
        arguments.contains("port") ? std::optional(quint16(arguments["port"].toInt())) : std::nullopt;
    TRY_SET(const Tab tab, services.pages.connect(port, context));
    return ToolReply("Connected to: " + tab.label());
}

Result<ToolReply> clickByTool(const ToolServices& services, const Arguments& arguments,
                              const Context& context) {
    TRY_SET(const PageElementRef target, targetArgument(services, arguments, "text", PageUse::Click, context));
    return clickInPage(services, target, arguments, context);
}

Result<ToolReply> typeInPage(const ToolServices& services, const Arguments& arguments, const Context& context) {
    TRY_SET(const PageElementRef target, targetArgument(services, arguments, "label", PageUse::Fill, context));
    return fillInPage(
        services,
        {.target = target, .text = arguments["text"].toString(), .mayInsert = arguments["insert"].toBool()},
        context);
}

Result<ToolReply> pressInPage(const ToolServices& services, const Arguments& arguments,
                              const Context& context) {
    TRY_SET(const KeyChord chord, KeyChord::parse(arguments["key"].toString()));
    if (chord.key.isEmpty())
        return Error{ErrorCode::InvalidArgument, "The argument \"key\" needs a key beside its modifiers."};
    const QString firstLine = "Key pressed: " + chord.text();
    int count = arguments["count"].toInt(1);
    // The first one may move the focus on.
    if (const QString selector = arguments["selector"].toString().trimmed(); !selector.isEmpty()) {
        auto first = replyInPage(services, PagePress{{{.text = selector}}, chord}, firstLine, context);
        if (!first || --count == 0)
            return first;
    }
    return replyInPage(services, PagePress{{{.text = ":focus"}}, chord}, firstLine, context, count);
}

Result<ToolReply> dragInPage(const ToolServices& services, const Arguments& arguments, const Context& context) {
    TRY_SET(const PageElementRef target, targetArgument(services, arguments, "text", PageUse::Click, context));
    PageDrag drag{target, {}, {arguments["dx"].toDouble(), arguments["dy"].toDouble()}};
    if (arguments.contains("toText") || arguments.contains("toSelector")) {
        const Arguments end{{"toText", arguments["toText"].toString()},
                            {"selector", arguments["toSelector"].toString()}};
        TRY_SET(const PageElementRef onto, targetArgument(services, end, "toText", PageUse::Click, context));
        TRY_SET(drag.onto, findInPage(services, onto, context));
    } else if (drag.offset.isNull()) {
        return Error{ErrorCode::InvalidArgument, R"(Pass "toText", "toSelector", "dx" or "dy".)"};
    }
    return replyInPage(services, drag, "Dragged " + labelOf(target), context);
}

Result<ToolReply> selectInPage(const ToolServices& services, const Arguments& arguments,
                               const Context& context) {
    const PageElementRef target{{.text = arguments["selector"].toString().trimmed()}};
    const QStringList several = arguments["values"].toVariant().toStringList();
    if (arguments.contains("value") != several.isEmpty())
        return Error{ErrorCode::InvalidArgument, R"(Pass either "value" or "values".)"};
    TRY_SET(const PageElement list, several.isEmpty() ? PageElement() : findInPage(services, target, context));
    if (several.size() > 1 && !list.states.testFlag(State::Multiline))
        return Error{ErrorCode::InvalidArgument, QString("%1 takes only one choice.").arg(list.label())};
    bool dropsOthers = list.states.testFlag(State::Multiline) && !list.value.value_or("").isEmpty();
    bool isConfirmed = true;
    ToolReply reply;
    QStringList chosen;
    for (const QString& option : several.isEmpty() ? QStringList{arguments["value"].toString()} : several) {
        chosen << quoted(option);
        TRY_SET(reply,
                replyInPage(services, PageChoose{target, option, std::exchange(dropsOthers, false)},
                            QString("Selected %1 in %2").arg(chosen.join(", "), labelOf(target)), context));
        isConfirmed &= *reply.confirmed;
    }
    reply.confirmed = isConfirmed;
    return reply;
}

Result<ToolReply> evaluateInPage(const ToolServices& services, const Arguments& arguments,
                                 const Context& context) {
    TRY_SET(const Report report, services.runScript(arguments["javascript"].toString(), context));
    ToolReply reply(leftWhole(report.result, scriptResultBudget));
    if (reply.text.size() < report.result.size())
        reply.text += QString("\n... (truncated) at %1 characters; return less").arg(scriptResultBudget);
    reply.textIsData = true;
    if (!report.changes.isEmpty()) {
        reply.confirmed = report.confirmed;
        reply.changes = report.changes;
    }
    return reply;
}

Result<ToolReply> scrollPage(const ToolServices& services, const Arguments& arguments, const Context& context) {
    const QString direction = arguments["direction"].toString();
    const int pixels = qRound(arguments["amount"].toDouble());
    PageScroll scroll{direction == "up" ? -pixels : pixels};
    if (const QString selector = arguments["selector"].toString().trimmed(); !selector.isEmpty()) {
        TRY_SET(scroll.around, findInPage(services, {{.text = selector}}, context));
    }
    TRY_SET(const Report report, services.perform(scroll, context));
    return actionReply(QString("Scrolled %1 by %2 pixels").arg(direction).arg(std::abs(report.scrolled)),
                       report);
}

Result<Tab> tabNamed(const QList<Tab>& tabs, const QString& name) {
    if (const int number = name.toInt(); number >= 1 && number <= tabs.size())
        return tabs[number - 1];
    const auto isWhole = [&](const Tab& tab) {
        return tab.title.compare(name, Qt::CaseInsensitive) == 0 ||
               tab.url.compare(name, Qt::CaseInsensitive) == 0;
    };
    // A small number is a tab's number, and must not find a digit in some address.
    const bool isNumber = name.size() <= 2 && name.front().isDigit() && name.back().isDigit();
    const bool onlyWhole = isNumber || std::ranges::any_of(tabs, isWhole);
    QList<Tab> found;
    QString all;
    QString candidates;
    for (qsizetype index = 0; index < tabs.size(); ++index) {
        const Tab& tab = tabs[index];
        const QString line = "\n  " + tabLine(tab, index + 1);
        all += line;
        if (onlyWhole ? isWhole(tab) : (tab.title + '\n' + tab.url).contains(name, Qt::CaseInsensitive)) {
            found << tab;
            candidates += line;
        }
    }
    if (found.isEmpty())
        return Error{ErrorCode::NotFound, QString("No tab matches %1.").arg(quoted(name)), "There are:" + all};
    if (found.size() > 1)
        return Error{ErrorCode::Ambiguous, QString("%1 tabs match %2.").arg(found.size()).arg(quoted(name)),
                     "Pass one's number:" + candidates};
    return found.first();
}

Result<ToolReply> switchTab(const ToolServices& services, const Arguments& arguments, const Context& context) {
    const QString name = arguments["target"].toString().trimmed();
    if (name.isEmpty())
        return Error{ErrorCode::InvalidArgument, "The argument \"target\" is empty."};
    TRY_SET(const QList<Tab> tabs, services.pages.tabs(context));
    TRY_SET(const Tab tab, tabNamed(tabs, name));
    TRY_SET(const Report report, services.perform(SwitchTab{tab.id}, context));
    expectBrowserInFront(services, context);
    return actionReply("Switched to: " + report.tab.label(), report);
}

} // namespace

void addBrowserTools(ToolRegistry& registry, const ToolServices& services) {
    using enum ToolSpec::Kind;
    using enum ParamType;
    const Param selector = common({"selector", String, "CSS, or an id like e12."});
    const Param neededSelector = common({"selector", String, selector.description, true});
    const Param text{"text", String, "The element's whole name."};

    registry.add({"navigate_browser",
                  "orchestration",
                  Acts,
                  "Loads a page, starting a browser for the cdp_ tools if need be.",
                  {{.name = "url", .description = "The address.", .required = true, .longest = 1'000'000}},
                  bound(navigateBrowser, services),
                  "Navigation failed: "},
                 ToolTrait::UsualOnDesktop | ToolTrait::UsualInPage);
    registry.add({"cdp_connect",
                  "browser",
                  Reads,
                  "Attaches to the front tab of a browser or Electron app.",
                  {{.name = "port",
                    .type = Integer,
                    .description = "Its debugging port, if not ours or 9223.",
                    .minimum = 1,
                    .maximum = 65535}},
                  bound(connectToBrowser, services)});
    registry.add({"cdp_page_context",
                  "browser",
                  Reads,
                  "The page's fields, buttons and links, with values and states.",
                  {cursorParam()},
                  bound(describePage, services)},
                 ToolTrait::Redundant);
    registry.add(
        {"cdp_snapshot",
         "browser",
         Reads,
         "The page's text and controls in order, with ids, values and states; or one element's. Start here.",
         {selector, changedParam(), cursorParam()},
         std::bind_front(readSnapshot, std::cref(services), std::make_shared<LastReads>())},
        ToolTrait::UsualInPage);
    registry.add({"cdp_screenshot",
                  "browser",
                  Reads,
                  "A JPEG of what the page shows.",
                  {},
                  bound(photographPage, services)},
                 ToolTrait::GivesPicture);
    registry.add({"cdp_read_text",
                  "browser",
                  Reads,
                  "The page's text.",
                  {{.name = "selector", .description = "CSS.", .fallback = "body"},
                   {.name = "maxLength",
                    .type = Integer,
                    .description = "Characters.",
                    .minimum = 1,
                    .maximum = 1'000'000,
                    .fallback = 3000},
                   cursorParam()},
                  bound(readPageText, services)},
                 ToolTrait::Redundant);
    registry.add({"cdp_click",
                  "browser",
                  Acts,
                  "Clicks or hovers in the page, or answers its dialog.",
                  {text, selector, rowParam(), gestureParam(), holdParam()},
                  bound(clickByTool, services),
                  "Click failed: "},
                 ToolTrait::Clicks | ToolTrait::UsualInPage);
    registry.add({"cdp_type",
                  "browser",
                  Acts,
                  "Replaces a field's text. A final newline in a one-line field is Enter.",
                  {{"label", String, "The field's label or placeholder."},
                   selector,
                   rowParam(),
                   {.name = "text",
                    .description = "What to type.",
                    .required = true,
                    .longest = 100'000,
                    .use = Param::Use::Typed},
                   {"insert", ParamType::Boolean, "Quicker, but the page sees no keys."}},
                  bound(typeInPage, services),
                  "Type failed: "},
                 ToolTrait::UsualInPage);
    registry.add({"cdp_press_key",
                  "browser",
                  Acts,
                  "Presses a key or chord in the page, or on an element of it.",
                  {{.name = "key", .description = "Such as Enter or ctrl+b.", .required = true, .longest = 100},
                   countParam(),
                   selector},
                  bound(pressInPage, services)},
                 ToolTrait::UsualInPage);
    const auto distance = [](const QString& name, const QString& description) {
        return Param{
            .name = name, .type = Number, .description = description, .minimum = -10'000, .maximum = 10'000};
    };
    registry.add({"cdp_drag",
                  "browser",
                  Acts,
                  "Drags an element onto another's middle, by a distance, or both.",
                  {text, selector, common({"toText", String, "The other's name."}),
                   common({"toSelector", String, "Or its selector."}),
                   distance("dx", "CSS pixels to the right."), distance("dy", "Downwards.")},
                  bound(dragInPage, services)},
                 ToolTrait::Clicks | ToolTrait::UsualInPage);
    registry.add({"cdp_select_option",
                  "browser",
                  Acts,
                  "Chooses in a <select>.",
                  {neededSelector,
                   {"value", String, "The option's value or text."},
                   {.name = "values",
                    .type = Strings,
                    .description = "Or all that a multiple one is to have.",
                    .longest = 200}},
                  bound(selectInPage, services),
                  "Select failed: "},
                 ToolTrait::UsualInPage);
    // The gate takes the lease once it knows that the script does more than read.
    registry.add({"cdp_evaluate",
                  "browser",
                  Acts,
                  "Runs JavaScript in the page. Unless it only reads, the user is asked.",
                  {{.name = "javascript",
                    .description = "Its last value is returned.",
                    .required = true,
                    .alias = "script",
                    .longest = 100'000}},
                  bound(evaluateInPage, services),
                  {},
                  [](const Arguments&) { return true; }});
    registry.add({"cdp_scroll",
                  "browser",
                  Arranges,
                  "Scrolls the page, or the list around an element.",
                  {{"direction", String, "Which way.", true, {"up", "down"}},
                   {.name = "amount",
                    .type = Number,
                    .description = "CSS pixels.",
                    .minimum = 1,
                    .maximum = 10'000'000,
                    .fallback = 500,
                    .alias = "px"},
                   selector},
                  bound(scrollPage, services)});
    registry.add({"cdp_wait_for_selector",
                  "browser",
                  Reads,
                  "Waits until an element shows.",
                  {neededSelector, timeoutParam()},
                  bound(awaitSelector, services),
                  "Wait failed: "});
    registry.add({"cdp_list_tabs", "browser", Reads, "The browser's tabs.", {}, bound(listTabs, services)});
    registry.add({"cdp_switch_tab",
                  "browser",
                  Arranges,
                  "Raises a tab and works in it.",
                  {{"target", String, "Its number, or part of its title or address.", true}},
                  bound(switchTab, services)});
}

} // namespace clawd
