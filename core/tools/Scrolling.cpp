#include "core/base/Lists.h"
#include "core/tools/controls/Controls.h"

// The step that brings an element into view.
namespace clawd {
namespace {

const Node* viewportOf(const LocatedElement& element) {
    const Snapshot& tree = element.view.tree;
    const Node* parent = tree.parentOf(*element.node());
    return parent ? tree.closest(*parent, [](const Node& outer) { return isInView(outer); }) : nullptr;
}

Direction directionTo(const LocatedElement& element, const Node& viewport) {
    const Node& node = *element.node();
    const ScreenRect& area = viewport.visible;
    if (node.bounds.isEmpty()) {
        // GTK 3 gives no place for what is out of view, but the tree is in order.
        const auto others = element.view.tree.descendantsOf(viewport);
        const auto shown = std::ranges::find_if(
            others, [&](const Node* other) { return other->role == node.role && !other->visible.isEmpty(); });
        return shown != others.end() && *shown > &node ? Direction::Up : Direction::Down;
    }
    const ScreenPoint middle = node.bounds.centre();
    if (middle.y < area.y || middle.y >= area.bottom() || (middle.x >= area.x && middle.x < area.right()))
        return middle.y < area.centre().y ? Direction::Up : Direction::Down;
    return middle.x < area.x ? Direction::Left : Direction::Right;
}

const Node* scrollBarOf(const Snapshot& tree, const Node& viewport, Direction direction) {
    const bool vertical = direction == Direction::Up || direction == Direction::Down;
    return tree.first([&](const Node& node) {
        return node.role == Role::ScrollBar && node.window == viewport.window &&
               (node.visible.height > node.visible.width) == vertical &&
               !node.visible.intersected(viewport.visible.grown(8)).isEmpty();
    });
}

// As far along the bar as the element is along the content. A click there jumps to it or pages towards it.
ScreenPoint troughPoint(const LocatedElement& element, const Node& viewport, const ScreenRect& bar) {
    ScreenRect content = viewport.bounds;
    for (const Node* inner : element.view.tree.descendantsOf(viewport))
        content = content.united(inner->bounds);
    const ScreenPoint target = element.node()->bounds.centre();
    const int arrow = std::min(bar.width, bar.height);
    const auto along = [&](int start, int length, double share) {
        return start + arrow + int((length - 2 * arrow) * std::clamp(share, 0.0, 1.0));
    };
    if (bar.height > bar.width)
        return {bar.centre().x, along(bar.y, bar.height, double(target.y - content.y) / content.height)};
    return {along(bar.x, bar.width, double(target.x - content.x) / content.width), bar.centre().y};
}

QList<ScreenRect> placesIn(const View& view) {
    QList<ScreenRect> places;
    for (const Node& node : view.tree.nodes)
        if (node.role != Role::ScrollBar)
            places << node.visible;
    return places;
}

} // namespace

bool isInView(const Node& node) {
    return !node.visible.isEmpty() && node.visible.height >= std::min(node.bounds.height / 2, 12) &&
           node.visible.width >= std::min(node.bounds.width / 2, 12);
}

// Over a spinner or slider the wheel would change its value, and over GTK's scroll bars it loses notches.
std::optional<ScreenPoint> harmlessWheelPoint(const Snapshot& tree, const ScreenRect& area, WindowId window,
                                              bool prefersMiddle) {
    const auto turnsWithWheel = [](const Node* node) {
        return node->role == Role::Spinner || node->role == Role::Slider || node->role == Role::ComboBox ||
               node->role == Role::TabItem;
    };
    const ScreenPoint edge{area.x + 2, area.centre().y};
    for (const ScreenPoint point :
         {prefersMiddle ? area.centre() : edge, prefersMiddle ? edge : area.centre()}) {
        auto under = tree.at(point, window);
        narrow(under, [&](const Node* node) { return tree.isInOpenMenu(*node); });
        if (std::ranges::none_of(under, turnsWithWheel))
            return point;
    }
    return std::nullopt;
}

Result<LocatedElement> ElementActions::onceStill(const LocatedElement& element) const {
    Result<LocatedElement> now = element;
    QList<ScreenRect> last;
    TRY(m_context.waitUntil(
        [&] {
            now = refreshed(element, TreeScope::Offscreen);
            return !now || std::exchange(last, placesIn(now->view)) == placesIn(now->view);
        },
        longestScrollAnimation, scrollPollInterval));
    return now;
}

Result<Report> ElementActions::scroll(const LocatedElement& area, Direction direction, int notches) {
    const auto point = harmlessWheelPoint(area.view.tree, area.node()->visible, area.node()->window);
    if (!point)
        return Error{ErrorCode::Covered,
                     QString("%1 was not scrolled, since the wheel would change a value there.")
                         .arg(area.node()->label()),
                     "Scroll with keys instead."};
    return perform(Scroll{*point, direction, notches});
}

Result<LocatedElement> ElementActions::scrolledIntoView(const LocatedElement& given) {
    if (isInView(*given.node()))
        return given;
    // What follows reads the whole list at each step.
    const bool isRow = given.node()->position >= 0 && isInView(*given.view.tree.parentOf(*given.node())) &&
                       !given.view.tree.isInDocument(*given.node());
    TRY_SET(LocatedElement element, isRow ? scrollToRow(*this, given) : given);
    if (isInView(*element.node()))
        return element;
    if (const auto asked = perform(Operate{element.ref(), Operate::Verb::ScrollIntoView});
        !asked && asked.error().code != ErrorCode::Unsupported)
        return asked.error();
    TRY_SET(LocatedElement now, onceStill(element));

    // A notch's worth is unknown, so the steps double until they overshoot, and halve from then on.
    int notches = 2;
    bool overshot = false;
    // Some toolkits lose the first turn of the wheel after the pointer has come, so one miss says nothing.
    int misses = 0;
    std::optional<Direction> last;
    for (int step = 0; step < 40 && !isInView(*now.node()); ++step) {
        const Node* viewport = viewportOf(now);
        if (!viewport)
            break;
        const Direction direction = directionTo(now, *viewport);
        const Node* bar = scrollBarOf(now.view.tree, *viewport, direction);
        auto point = harmlessWheelPoint(now.view.tree, viewport->visible, viewport->window);
        if (!point && bar)
            point = bar->visible.centre();
        if (!point)
            break;
        overshot |= last && *last != direction;
        notches = overshot ? std::max(notches / 2, 1) : std::min(notches * 2, 200);
        last = direction;
        const Effect turn = Scroll{*point, direction, notches};
        TRY_SET(const Report moved,
                perform(misses >= 2 && bar ? Click{troughPoint(now, *viewport, bar->visible)} : turn));
        TRY_SET(now, onceStill(now));
        if (!moved.confirmed && ++misses > 2)
            break;
    }
    if (now.node()->visible.isEmpty())
        return Error{ErrorCode::NotFound,
                     QString("%1 is out of view, and scrolling did not reach it.").arg(now.node()->label())};
    return now;
}

} // namespace clawd
