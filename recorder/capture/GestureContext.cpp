#include "recorder/capture/GestureContext.h"

#include "recorder/identity/ElementDescription.h"
#include "recorder/identity/SymbolMatching.h"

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

const TreeSample* GestureContext::firstSincePrevious() const {
    for (const auto& treeSample : treeSamples)
        if (treeSample->began >= previousEnd && treeSample->ended <= gesture.began)
            return treeSample.get();
    return nullptr;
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

const TreeSample* GestureContext::after() const {
    return settled() ? settled() : later().value(0);
}

SampledElement sampledElementAt(const TreeSamples& treeSamples, const ScreenSample& screen,
                                const Window& hitWindow, ScreenPoint point) {
    const auto seenIn = [&](const TreeSample* treeSample) -> SampledElement {
        if (!treeSample)
            return {};
        const auto drawn = treeSample->view.popups + QList{treeSample->view.window};
        const auto same = std::ranges::find(drawn, hitWindow.id, &Window::id);
        if (same == drawn.end() || same->bounds != hitWindow.bounds)
            return {};
        return {treeSample, elementAt(treeSample->view, hitWindow.id, point, &treeSamples.first()->view.tree)};
    };
    const TreeSample* last = nullptr;
    const TreeSample* first = nullptr;
    for (const auto& treeSample : treeSamples) {
        if (treeSample->ended <= screen.time)
            last = treeSample.get();
        else if (!first)
            first = treeSample.get();
    }
    const SampledElement before = seenIn(last);
    const SampledElement after = seenIn(first);
    // A menu does not change while it is open, and an element that is there before and after was there in
    // between.
    if (before && (hitWindow.kind == WindowKind::Popup || (after && after.node->handle == before.node->handle &&
                                                           after.node->name == before.node->name)))
        return before;
    // Otherwise a sample is trusted if the element looked the same in it as it did at the gesture.
    for (const SampledElement& seen : {before, after}) {
        if (!seen || screen.frame.image.isNull())
            continue;
        const ScreenRect area = seen.node->visible.intersected({point.x - 300, point.y - 60, 600, 120});
        const bool looksTheSame =
            seen.treeSample->frame.cropped(area).image == screen.frame.cropped(area).image ||
            isSameSymbol(symbolOf(seen.treeSample->frame, area), symbolOf(screen.frame, area));
        // A read that was under way during the click may already show the click's result.
        const bool mayShowResult = seen.treeSample == first && hitWindow.kind != WindowKind::Popup &&
                                   (before || (first->began <= screen.time && !seen.node->takesText()));
        if (looksTheSame && !mayShowResult)
            return seen;
    }
    return {};
}

} // namespace clawd
