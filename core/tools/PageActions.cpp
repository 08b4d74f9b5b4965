#include "core/tools/PageActions.h"

#include "core/base/Text.h"
#include "core/guides/ValueTypes.h"
#include "core/tools/Common.h"
#include "core/tools/Outline.h"
#include "core/tools/PageSnapshot.h"
#include "core/tools/ReadChanges.h"

namespace clawd {
namespace {

using Controls = QList<std::pair<QString, QString>>;

constexpr Millis hoverTimeout = 800ms;
constexpr Millis hoverInterval = 50ms;

void addNewControls(QStringList& changes, const Controls& before, const Controls& after) {
    constexpr qsizetype mostListed = 20;
    const QHash<QString, QString> known(before.begin(), before.end());
    QStringList added;
    for (const auto& [id, text] : after)
        if (!known.contains(id))
            added << text;
    if (added.isEmpty())
        return;
    QString line = "appeared: " + added.mid(0, mostListed).join(", ");
    if (added.size() > mostListed)
        line += QString(" and %1 more").arg(added.size() - mostListed);
    changes.removeIf([&](const QString& change) {
        return change.startsWith("text shown: ") && line.contains(change.section(": ", 1));
    });
    changes << line;
}

// Finding the target moves the pointer, so the page is read before that.
Result<ToolReply> hoverInPage(const ToolServices& services, const PageElementRef& target,
                              const Context& context) {
    constexpr qsizetype mostChanges = 20;
    TRY_SET(const Tab tab, services.pages.tab({}, context));
    TRY_SET(const QStringList before, snapshotOf(services, tab, {}, context));
    TRY_SET(Report report, services.perform(PageHover{target}, context));
    const auto hasChanged = [&] {
        report.changes =
            changedLines(before, snapshotOf(services, tab, {}, context).valueOr(before)).mid(0, mostChanges);
        return !report.changes.isEmpty();
    };
    TRY_SET(report.confirmed, context.waitUntil(hasChanged, hoverTimeout, hoverInterval));
    return actionReply("Pointed at " + labelOf(target), report);
}

} // namespace

std::optional<PageElementRef> pageTargetOf(const ToolServices& services, const Arguments& arguments,
                                           const QString& key) {
    const QString id = arguments[key].toString().trimmed();
    const bool isOfPage = services.pageLocator.hasGiven(id) || (id.startsWith('#') && key == "automationId");
    return isOfPage ? std::optional(PageElementRef{{.text = id}}) : std::nullopt;
}

Result<PageElement> findInPage(const ToolServices& services, const PageElementRef& target,
                               const Context& context) {
    if (target.element)
        return *target.element;
    TRY_SET(const Tab tab, services.pages.tab({}, context));
    if (tab.dialog)
        return behindDialog(*tab.dialog);
    const auto found = services.pageLocator.locate(tab, target.query, PageUse::Click, true, context);
    return found ? found
                 : services.pageLocator.withNearest(found.error(), tab, target.query, PageUse::Click, context);
}

QString labelOf(const PageElementRef& target) {
    return target.query.by == PageQuery::By::Name ? quoted(target.query.text) : oneLine(target.query.text);
}

Result<Report> performInPage(const ToolServices& services, const PageEffect& effect, const Context& context,
                             int count) {
    const Controls before = context.caller.wantsCompact ? controlsOfSnapshot(services, context) : Controls();
    TRY_SET(Report report, performRepeatedly(services, effect, count, context));
    if (context.caller.wantsCompact && !report.changes.value(0).startsWith("navigated: "))
        addNewControls(report.changes, before, controlsOfSnapshot(services, context));
    return report;
}

Result<ToolReply> replyInPage(const ToolServices& services, const PageEffect& effect, const QString& firstLine,
                              const Context& context, int count) {
    TRY_SET(const Report report, performInPage(services, effect, context, count));
    return actionReply(firstLine, report);
}

Result<ToolReply> clickInPage(const ToolServices& services, const PageElementRef& target,
                              const Arguments& arguments, const Context& context) {
    TRY_SET(const Click how, clickOf(arguments));
    if (arguments["gesture"] == "hover")
        return hoverInPage(services, target, context);
    TRY_SET(const Report report,
            performInPage(services, PageClick{target, how.button, how.count, how.held}, context));
    if (context.caller.wantsCompact)
        return actionReply("Clicked " + labelOf(target), report);
    return actionReply(QString("Clicked: %1 (method: %2)")
                           .arg(labelOf(target), report.element.handle.isEmpty() ? "dialog" : "mouse"),
                       report);
}

Result<ToolReply> fillInPage(const ToolServices& services, const PageFill& filling, const Context& context) {
    TRY_SET(const Report report, performInPage(services, filling, context));
    if (context.caller.wantsCompact)
        return actionReply(QString("Typed %1 chars").arg(filling.text.size()), report);
    const bool isPassword = report.element.states.testFlag(State::Password);
    return actionReply(
        QString("Typed %1 into %2")
            .arg(quoted(isPassword ? "••••••" : leftWhole(filling.text, 60)),
                 (filling.target.query.by == PageQuery::By::Name ? "label=" : "") + labelOf(filling.target)),
        report);
}

Result<ToolReply> invokeInPage(const ToolServices& services, const PageElementRef& target,
                               const Arguments& arguments, const Context& context) {
    const QString action = arguments["action"].toString();
    const QString value = arguments["value"].toString();
    const QString firstLine = QString("Invoked %1 (%2)").arg(labelOf(target), action);
    TRY_SET(const PageElement element, findInPage(services, target, context));
    const auto clickUnless = [&](bool isSo) -> Result<ToolReply> {
        return isSo ? actionReply(firstLine, {true, {"it was so already"}})
                    : replyInPage(services, PageClick{target}, firstLine, context);
    };
    if (action == "get-value") {
        constexpr qsizetype budget = 12'000;
        TRY_SET(const QString text, services.pages.fullText({}, element.handle, context));
        ToolReply reply(firstLine + " → value: " + quoted(text, budget));
        reply.data = QJsonObject{{"value", leftWhole(text, budget)}};
        return reply;
    }
    if (action == "expand" || action == "collapse") {
        if (!element.states.testAnyFlags(State::Expanded | State::Collapsed))
            return Error{ErrorCode::Unsupported,
                         QString("%1 neither expands nor collapses.").arg(element.label())};
        return clickUnless(element.states.testFlag(State::Expanded) == (action == "expand"));
    }
    // A click would press anything else.
    if (action == "focus" && !element.states.testFlag(State::Editable))
        return Error{ErrorCode::Unsupported, QString("%1 takes no text.").arg(element.label()),
                     "cdp_press_key gives it the focus and a key."};
    if (action != "set-value")
        return clickUnless(action == "focus" && element.states.testFlag(State::Focused));
    if (element.role == Role::CheckBox || element.role == Role::RadioButton) {
        if (!truthIn(value))
            return Error{ErrorCode::InvalidArgument, "The argument \"value\" must be true or false."};
        return clickUnless(element.states.testFlag(State::Checked) == truthIn(value));
    }
    return replyInPage(
        services, element.tag == "select" ? PageEffect(PageChoose{target, value}) : PageFill{target, value},
        firstLine, context);
}

Result<ToolReply> readPart(const ToolServices& services, const PageElementRef& target,
                           const Arguments& arguments, const Context& context) {
    TRY_SET(const PageElement element, findInPage(services, target, context));
    TRY_SET(const Tab tab, services.pages.tab({}, context));
    TRY_SET(const QStringList texts, snapshotOf(services, tab, element.handle, context));
    return pageOf(linesOf(texts.isEmpty() ? QStringList{"(it shows nothing)"} : texts), arguments);
}

Result<ScreenPoint> placeOnScreen(const ToolServices& services, const PageElementRef& target,
                                  const Context& context) {
    TRY_SET(const PageElement element, findInPage(services, target, context));
    TRY_SET(const Tab tab, services.pages.tab({}, context));
    TRY_SET(const auto viewport, services.pages.viewport(tab.id, context));
    TRY_SET(const qint64 browser, services.pages.processId(context));
    TRY_SET(const WindowList windows, services.windows());
    const Window* active = windows.active();
    if (!active || active->pid != browser || !active->title.contains(tab.title) ||
        element.states.testFlag(State::Offscreen))
        return Error{ErrorCode::Covered, QString("%1 is out of view.").arg(element.label()),
                     "Scroll to it, or use focus_window."};
    TRY_SET(const View view, services.observer.view(windows, *active, TreeScope::Showing, context));
    const Node* page = view.tree.first(
        [](const Node& node) { return node.role == Role::Document && !node.visible.isEmpty(); });
    if (!page)
        return view.noTree.value_or(Error{ErrorCode::NotFound, "Its window is empty."});
    const QPoint inPage =
        (element.bounds.center() * viewport.second * page->visible.width / viewport.first.width()).toPoint();
    return ScreenPoint{page->visible.x + inPage.x(), page->visible.y + inPage.y()};
}

} // namespace clawd
