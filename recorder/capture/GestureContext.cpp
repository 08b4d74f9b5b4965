#include "recorder/capture/GestureContext.h"

#include "recorder/identity/Describing.h"
#include "recorder/identity/Symbols.h"

namespace clawd {

const TreeSample* GestureContext::before() const {
    const TreeSample* last = nullptr;
    for (const auto& treeSample : treeSamples)
        if (treeSample->ended <= gesture.began)
            last = treeSample.get();
    return last;
}

const TreeSample* GestureContext::freshBefore() const {
    return before() && before()->began >= previousEnd ? before() : nullptr;
}

QList<const TreeSample*> GestureContext::during() const {
    QList<const TreeSample*> found;
    for (const auto& treeSample : treeSamples)
        if (treeSample->ended > gesture.began && treeSample->ended <= next.began)
            found.prepend(treeSample.get());
    return found;
}

const TreeSample* GestureContext::settled() const {
    const TreeSample* last = during().value(0);
    return last && last->began >= gesture.ended ? last : nullptr;
}

QList<const TreeSample*> GestureContext::later() const {
    QList<const TreeSample*> found;
    for (const auto& treeSample : treeSamples)
        if (treeSample->ended > next.began && found.size() < 3)
            found << treeSample.get();
    return found;
}

SampledElement seenAt(const TreeSamples& treeSamples, const ScreenSample& moment, const Window& surface,
                      ScreenPoint point) {
    const auto seenIn = [&](const TreeSample* treeSample) -> SampledElement {
        if (!treeSample)
            return {};
        const auto drawn = treeSample->view.popups + QList{treeSample->view.window};
        const auto same = std::ranges::find(drawn, surface.id, &Window::id);
        return same != drawn.end() && same->bounds == surface.bounds
                   ? SampledElement{treeSample, elementAt(treeSample->view, surface.id, point)}
                   : SampledElement();
    };
    const TreeSample* last = nullptr;
    const TreeSample* first = nullptr;
    for (const auto& treeSample : treeSamples) {
        if (treeSample->ended <= moment.time)
            last = treeSample.get();
        else if (!first)
            first = treeSample.get();
    }
    const SampledElement before = seenIn(last);
    const SampledElement after = seenIn(first);
    // A menu does not change while it is open, and what is the same before and after was so in between.
    if (before && (surface.kind == WindowKind::Popup || (after && after.node->handle == before.node->handle &&
                                                         after.node->name == before.node->name)))
        return before;
    for (const SampledElement& seen : {before, after}) {
        if (!seen || moment.frame.image.isNull())
            continue;
        const ScreenRect area = seen.node->visible.intersected({point.x - 300, point.y - 60, 600, 120});
        const bool wasDrawnSo =
            cropOf(seen.treeSample->frame, area) == cropOf(moment.frame, area) ||
            isSameSymbol(symbolOf(seen.treeSample->frame, area), symbolOf(moment.frame, area));
        // A read that the click overtook may already tell of what the click brought about.
        const bool wasOvertaken = seen.treeSample == first && surface.kind != WindowKind::Popup &&
                                  (before || (first->began <= moment.time && !seen.node->takesText()));
        if (wasDrawnSo && !wasOvertaken)
            return seen;
    }
    return {};
}

} // namespace clawd
