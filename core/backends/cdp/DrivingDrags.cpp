#include "core/backends/cdp/CdpDriver.h"
#include "core/backends/cdp/InputEvents.h"
#include "core/backends/cdp/PageChangeWatcher.h"

#include <QScopeGuard>

// The part of the driver that drags: with the mouse alone, or as HTML's drag and drop if the page begins that.
namespace clawd {
namespace {

constexpr int moveCount = 16;
// Lists make room for what is dragged over them before they take it.
constexpr Millis restBeforeDropping = 200ms;

Result<QPointF> endOf(const PageDrag& how, QPointF start, CdpPage& page) {
    if (!how.onto)
        return start + how.offset;
    TRY_SET(const auto located, page.resolve(how.onto->handle));
    TRY_SET(const QJsonValue middle, page.call(located.first, "middleInView", {located.second}));
    TRY_SET(const FramePlace place, page.placeOf(located.first));
    return place.toTab.map(QPointF(middle[0].toDouble(), middle[1].toDouble())) + how.offset;
}

} // namespace

Result<Report> CdpDriver::drag(const PageTarget& target, const PageDrag& how, const Context& context) {
    TRY_SET(CdpPage page, m_browser.page(target.tab.id, context));
    TRY_SET(const auto located, page.resolve(target.element.handle));
    const auto& [frame, ref] = located;
    PageChangeWatcher watcher(m_browser, page);
    TRY(watcher.watchContent(frame));
    // The desktop's own drag and drop would wait for the real mouse.
    page.link().change(page.id(), [](TabState& tab) { tab.dragged = {}; });
    TRY(page.ask("Input.setInterceptDrags", {{"enabled", true}}));

    QPointF point = target.point;
    QJsonObject dragged;
    const auto postDrag = [&](const char* type) {
        return page.post("Input.dispatchDragEvent",
                         {{"type", type}, {"x", point.x()}, {"y", point.y()}, {"data", dragged}});
    };
    const auto moveTo = [&](QPointF next) {
        point = next;
        if (dragged.isEmpty()) {
            dragged = page.link().state(page.id()).value_or(TabState()).dragged;
            if (!dragged.isEmpty())
                postDrag("dragEnter");
        }
        return watcher.awaitTaken(dragged.isEmpty() ? postMouse(page, "mouseMoved", point, {MouseButton::Left})
                                                    : postDrag("dragOver"));
    };
    const auto letGo = [&](const char* ending) {
        if (!dragged.isEmpty())
            postDrag(ending);
        auto released = postMouse(page, "mouseReleased", point, {MouseButton::Left, 1});
        page.post("Input.setInterceptDrags", {{"enabled", false}});
        return released;
    };
    auto cancelling = qScopeGuard([&] { letGo("dragCancel"); });

    TRY(page.call(frame, "raiseGuard", {ref}));
    TRY(watcher.awaitTaken(postMouse(page, "mousePressed", point, {MouseButton::Left, 1})));
    TRY_SET(const QJsonValue heldBack, page.call(frame, "lowerGuard"));
    if (!heldBack.toString().isEmpty())
        return Error{ErrorCode::Covered,
                     "Something else came in the way at the last moment, so the input was held back.",
                     "Try again."};
    TRY_SET(const QPointF end, endOf(how, target.point, page));
    for (int move = 1; move <= moveCount; ++move)
        TRY(moveTo(target.point + (end - target.point) * move / moveCount));
    TRY(context.pause(restBeforeDropping));
    TRY(moveTo(end));
    cancelling.dismiss();
    TRY(watcher.awaitTaken(letGo("drop")));
    TRY_SET(Report report, watcher.awaitReport());
    report.element = target.element;
    return report;
}

} // namespace clawd
