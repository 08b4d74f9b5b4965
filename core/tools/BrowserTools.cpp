#include "core/tools/BrowserTools.h"

#include "core/base/Text.h"
#include "core/model/WebAddress.h"
#include "core/tools/Common.h"

namespace clawd {
namespace {

constexpr qsizetype scriptResultBudget = 100'000;

// By the argument `nameArgument` if it is given, else by the selector.
Result<PageElementRef> targetArgument(const Arguments& arguments, const QString& nameArgument) {
    const QString name = arguments[nameArgument].toString();
    const QString selector = arguments["selector"].toString().trimmed();
    if (!name.trimmed().isEmpty())
        return PageElementRef{{PageQuery::By::Name, name}};
    if (!selector.isEmpty())
        return PageElementRef{{PageQuery::By::Selector, selector}};
    return Error{ErrorCode::InvalidArgument, QString("Pass \"%1\" or \"selector\".").arg(nameArgument)};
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
    if (report.startedPort == 0)
        return actionReply("Navigated to: " + report.tab.label(), report);
    report.changes.prepend("page: " + report.tab.label());
    return actionReply(
        QString("Opened: %1 (CDP port %2 enabled)")
            .arg(shownAddress(url.toString(QUrl::FullyEncoded)), QString::number(report.startedPort)),
        report);
}

Result<ToolReply> connectToBrowser(const ToolServices& services, const Arguments& arguments,
                                   const Context& context) {
    const auto port =
        arguments.contains("port") ? std::optional(quint16(arguments["port"].toInt())) : std::nullopt;
    TRY_SET(const Tab tab, services.pages.connect(port, context));
    return ToolReply("Connected to: " + tab.label());
}

Result<ToolReply> clickInPage(const ToolServices& services, const Arguments& arguments,
                              const Context& context) {
    TRY_SET(const PageElementRef target, targetArgument(arguments, "text"));
    TRY_SET(const Report report, services.perform(PageClick{target}, context));
    const bool byName = target.query.by == PageQuery::By::Name;
    return actionReply(QString("Clicked: %1 (method: %2)")
                           .arg(byName ? quoted(target.query.text) : oneLine(target.query.text),
                                report.element.handle.isEmpty() ? "dialog" : "mouse"),
                       report);
}

Result<ToolReply> typeInPage(const ToolServices& services, const Arguments& arguments, const Context& context) {
    const QString text = arguments["text"].toString();
    TRY_SET(const PageElementRef target, targetArgument(arguments, "label"));
    TRY_SET(const Report report, services.perform(PageFill{target, text}, context));
    const bool byName = target.query.by == PageQuery::By::Name;
    return actionReply(
        QString("Typed %1 into %2")
            .arg(quoted(report.element.states.testFlag(State::Password) ? "••••••" : leftWhole(text, 60)),
                 byName ? "label=" + quoted(target.query.text) : oneLine(target.query.text)),
        report);
}

Result<ToolReply> selectInPage(const ToolServices& services, const Arguments& arguments,
                               const Context& context) {
    const QString selector = arguments["selector"].toString().trimmed();
    const QString option = arguments["value"].toString();
    TRY_SET(const Report report, services.perform(PageChoose{{{.text = selector}}, option}, context));
    return actionReply(QString("Selected %1 in %2").arg(quoted(option), oneLine(selector)), report);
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
    TRY_SET(const Report report, services.perform(PageScroll{direction == "up" ? -pixels : pixels}, context));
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
    const Param selector{"selector", String, "CSS, or an id like e12."};
    const Param neededSelector{"selector", String, selector.description, true};

    registry.add({"navigate_browser",
                  "orchestration",
                  Acts,
                  "Loads a page, starting a browser for the cdp_ tools if need be.",
                  {{.name = "url", .description = "The address.", .required = true, .longest = 1'000'000}},
                  bound(navigateBrowser, services),
                  "Navigation failed: "});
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
                  bound(describePage, services)});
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
                  bound(readPageText, services)});
    registry.add({"cdp_click",
                  "browser",
                  Acts,
                  "Clicks in the page, or answers its dialog.",
                  {{"text", String, "The element's whole name."}, selector},
                  bound(clickInPage, services),
                  "Click failed: "},
                 ToolTrait::Clicks);
    registry.add({"cdp_type",
                  "browser",
                  Acts,
                  "Replaces a field's text. A final newline in a one-line field is Enter.",
                  {{"label", String, "The field's label or placeholder."},
                   selector,
                   {.name = "text",
                    .description = "What to type.",
                    .required = true,
                    .longest = 100'000,
                    .use = Param::Use::Typed}},
                  bound(typeInPage, services),
                  "Type failed: "});
    registry.add({"cdp_select_option",
                  "browser",
                  Acts,
                  "Chooses in a <select>.",
                  {neededSelector, {"value", String, "The option's value or text.", true}},
                  bound(selectInPage, services),
                  "Select failed: "});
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
                  "Scrolls the page.",
                  {{"direction", String, "Which way.", true, {"up", "down"}},
                   {.name = "amount",
                    .type = Number,
                    .description = "CSS pixels.",
                    .minimum = 1,
                    .maximum = 10'000'000,
                    .fallback = 500,
                    .alias = "px"}},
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
