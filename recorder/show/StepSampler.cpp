#include "recorder/show/StepSampler.h"

#include "core/base/Lists.h"
#include "core/model/WebAddress.h"
#include "recorder/identity/PageIdentity.h"
#include "recorder/replay/StepTargets.h"
#include "recorder/show/Instructions.h"

namespace clawd {
namespace {

QString obstacleIn(const StepSample& sample, const Step& step) {
    const bool hasTarget = step.target || step.query;
    const Window& window = sample.state.view.window;
    if (const Window* dialog = sample.state.windows.blockerOf(window))
        return Instructions::toAnswer(dialog->title);
    if (window.minimized || (!hasTarget && !window.focused && !step.is<action::Minimize>()))
        return Instructions::toUncover(window.title);
    if (!hasTarget)
        return {};
    if (!sample.target)
        return Instructions::notFound();
    if (sample.area().isEmpty())
        return Instructions::toScroll();
    // Our bar moves aside by itself, and a list that drops down is part of choosing.
    const Window* top = sample.hitWindowAt(sample.point(step));
    if (top && top->id != sample.target->hitWindow && !top->ours && top->kind != WindowKind::Popup)
        return Instructions::toUncover(window.title);
    const Node* node = sample.node();
    return node && node->is(State::Disabled) && isInteractive(node->role) ? Instructions::disabled()
                                                                          : QString();
}

void sampleWindow(StepSample& seen, const Step& step, RunningFlow& flow, bool thorough,
                  const ToolServices& services, const Context& context) {
    DesktopObservation& state = seen.state;
    if (step.isWritten() && step.is<action::Launch, action::Copy, action::Unknown>())
        return;
    const auto window = windowOf(step, flow, state.windows, services);
    if (!window) {
        if (!step.is<action::Launch>())
            seen.obstacle = Instructions::toOpen(
                flow.recording.windows.value(step.window - 1, {.process = flow.area.app()}));
        return;
    }
    const auto find = [&](const std::optional<Fingerprint>& print, const std::optional<TargetQuery>& query,
                          const Result<Window>& in) {
        Result<FingerprintMatch> found = Error();
        if (in && print)
            found = FingerprintFinder(services.observer, flow.recording)
                        .look(*print, state.windows, *in, thorough, context);
        else if (in && query)
            found = findByQuery(step, *query, *in, flow.area, thorough, services, context);
        return found && !found->isGuess ? std::optional(*found) : std::nullopt;
    };
    seen.target = find(step.target, step.query, window);
    if (const auto* drag = step.as<action::Drag>())
        seen.drop = find(drag->dropTarget, drag->to,
                         drag->dropTarget ? flow.binder.find(drag->dropWindow, state.windows) : window);
    state.view = seen.target ? seen.target->element.view : View{*window};
    if (!seen.target && needsTree(step.expect))
        state.view =
            services.observer.view(state.windows, *window, TreeScope::Showing, context).valueOr({*window});
    if (!step.is<action::Focus>())
        seen.obstacle = obstacleIn(seen, step);
}

std::optional<PageElement> elementOf(const Step& step, const Tab& tab, PageReader& pages,
                                     const Context& context) {
    if (!step.target) {
        const auto found = step.query ? findInPageByQuery(step, tab, pages, context) : Error();
        return found ? std::optional(*found) : std::nullopt;
    }
    const PageIdentity identity(pages, tab.id, pageUseOf(step), context);
    const auto found =
        step.is<action::Read>() ? identity.recognizeForReading(*step.target) : identity.recognize(*step.target);
    return found ? std::optional(found->element) : std::nullopt;
}

// The page as a tree in the browser's window, so that a person's input is followed as in any other window.
void samplePage(StepSample& seen, const Step& step, RunningFlow& flow, const ToolServices& services,
                const Context& context) {
    PageReader& pages = services.pages;
    const RecordedWindow place = flow.recording.windows.value(step.window - 1, {.site = flow.area.site()});
    const Tab tab = pages.tab({}, context).valueOr({});
    QList<Window> windows =
        windowsInScope(seen.state.windows, pages.processId(context).valueOr(-1)).valueOr({});
    narrow(windows, [&](const Window& window) { return window.title.startsWith(tab.title); });
    const auto viewport =
        windows.isEmpty() || tab.id.isEmpty() || tab.dialog ? Error() : pages.viewport(tab.id, context);
    if (!viewport || step.is<action::Script>()) {
        seen.obstacle = Instructions::inPage();
        return;
    }
    View& view = seen.state.view;
    view.window = windows.first();
    view.window.title = tab.title;
    seen.address = tab.url;
    if (step.is<action::Navigate>() || (step.isWritten() && step.is<action::Tab>()))
        return;
    if (!place.site.isEmpty() && siteOf(tab.url) != place.site) {
        seen.obstacle = Instructions::toOpen({.site = place.site});
        return;
    }

    // The page fills the bottom of its window, but for a border that is as wide at the sides.
    const auto [size, scale] = *viewport;
    const ScreenRect& frame = view.window.bounds;
    const int border = std::max(frame.width - size.width(), 0) / 2;
    const ScreenRect page{frame.x + border, frame.bottom() - border - size.height(), size.width(),
                          size.height()};
    QList<Node>& nodes = view.tree.nodes;
    nodes << Node{.role = Role::Document, .bounds = page, .visible = page, .window = view.window.id};
    for (const QString& text :
         needsTree(step.expect) ? pages.content(tab.id, context).valueOr({}).texts : QStringList())
        nodes << Node{.role = Role::Text, .name = text, .parent = 0};
    const auto element = step.is<action::Scroll>() ? std::nullopt : elementOf(step, tab, pages, context);
    if (element) {
        const QRectF box(element->bounds.topLeft() * scale, element->bounds.size() * scale);
        nodes << element->asNode();
        nodes.last().bounds = ScreenRect::from(box.toRect().translated(page.x, page.y));
        nodes.last().visible = nodes.last().bounds.intersected(page);
        nodes.last().length = int(element->value.value_or("").size());
        nodes.last().parent = 0;
    }
    if (const int index = element ? int(nodes.size()) - 1 : 0; element || step.is<action::Scroll>())
        seen.target = FingerprintMatch{{view, index}, nodes[index].bounds, view.window.id};
    seen.obstacle = step.is<action::Tab>() ? QString() : obstacleIn(seen, step);
}

} // namespace

StepSample sampleStep(const Step& step, RunningFlow& flow, bool thorough, const ToolServices& services,
                      const Context& context) {
    StepSample seen{
        .state = {services.windows().valueOr({}), {}, services.observer.readPorts().clipboard.generation()}};
    if (flow.area.isPage() && !step.is<action::Launch, action::Copy>())
        samplePage(seen, step, flow, services, context);
    else
        sampleWindow(seen, step, flow, thorough, services, context);
    seen.time = Clock::now();
    return seen;
}

} // namespace clawd
