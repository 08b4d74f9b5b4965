#include "recorder/capture/Episode.h"

#include "recorder/identity/Describing.h"
#include "recorder/identity/Symbols.h"

namespace clawd {

const Glance* Episode::before() const {
    const Glance* last = nullptr;
    for (const auto& glance : glances)
        if (glance->ended <= gesture.began)
            last = glance.get();
    return last;
}

const Glance* Episode::freshBefore() const {
    return before() && before()->began >= previousEnd ? before() : nullptr;
}

QList<const Glance*> Episode::during() const {
    QList<const Glance*> found;
    for (const auto& glance : glances)
        if (glance->ended > gesture.began && glance->ended <= next.began)
            found.prepend(glance.get());
    return found;
}

const Glance* Episode::settled() const {
    const Glance* last = during().value(0);
    return last && last->began >= gesture.ended ? last : nullptr;
}

QList<const Glance*> Episode::later() const {
    QList<const Glance*> found;
    for (const auto& glance : glances)
        if (glance->ended > next.began && found.size() < 3)
            found << glance.get();
    return found;
}

Seen seenAt(const Glances& glances, const Moment& moment, const Window& surface, ScreenPoint point) {
    const auto seenIn = [&](const Glance* glance) -> Seen {
        if (!glance)
            return {};
        const auto drawn = glance->view.popups + QList{glance->view.window};
        const auto same = std::ranges::find(drawn, surface.id, &Window::id);
        return same != drawn.end() && same->bounds == surface.bounds
                   ? Seen{glance, elementAt(glance->view, surface.id, point)}
                   : Seen();
    };
    const Glance* last = nullptr;
    const Glance* first = nullptr;
    for (const auto& glance : glances) {
        if (glance->ended <= moment.time)
            last = glance.get();
        else if (!first)
            first = glance.get();
    }
    const Seen before = seenIn(last);
    const Seen after = seenIn(first);
    // A menu does not change while it is open, and what is the same before and after was so in between.
    if (before && (surface.kind == WindowKind::Popup || (after && after.node->handle == before.node->handle &&
                                                         after.node->name == before.node->name)))
        return before;
    for (const Seen& seen : {before, after}) {
        if (!seen || moment.frame.image.isNull())
            continue;
        const ScreenRect area = seen.node->visible.intersected({point.x - 300, point.y - 60, 600, 120});
        const bool wasDrawnSo = cropOf(seen.glance->frame, area) == cropOf(moment.frame, area) ||
                                isSameSymbol(symbolOf(seen.glance->frame, area), symbolOf(moment.frame, area));
        // A read that the click overtook may already tell of what the click brought about.
        const bool wasOvertaken = seen.glance == first && surface.kind != WindowKind::Popup &&
                                  (before || (first->began <= moment.time && !seen.node->takesText()));
        if (wasDrawnSo && !wasOvertaken)
            return seen;
    }
    return {};
}

} // namespace clawd
