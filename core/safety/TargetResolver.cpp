#include "core/safety/TargetResolver.h"

#include "core/base/Lists.h"
#include "core/base/Text.h"
#include "core/safety/OcrNodes.h"
#include "core/safety/Surroundings.h"

namespace clawd {
namespace {

// How long an element may stay covered or keep moving before the effect fails.
constexpr Millis uncoverTimeout = 1500ms;
// A window in which something always moves never settles, so we wait for that no longer than this.
constexpr Millis longestSettling = 4 * LayoutTracker::twoFrames;
// A window manager may give the focus elsewhere just after we asked, as when our own dialog has closed.
constexpr int focusAttempts = 6;
constexpr Millis focusTimeout = 500ms;
constexpr Millis menuCloseTimeout = 1s;
// A second Escape might close the dialog around the field.
constexpr Millis suggestionClosingTime = 400ms;

const Error ownWindowError{ErrorCode::Blocked,
                           "That is one of clawdcursor's own windows, which no tool may operate."};

Error behindDialog(const Window& window, const Window& dialog, const QString& content) {
    return {ErrorCode::Covered,
            QString("%1 takes no input while its dialog %2 is open.").arg(window.label(), dialog.label()) +
                content,
            "Answer the dialog first."};
}

// A window of 0 allows any.
Status checkIsIn(WindowId window, const Target& target) {
    if (window != 0 && target.hitWindow != window)
        return Error{ErrorCode::Covered, QString("%1 lies over the target.").arg(target.view.window.label()),
                     "Move or close what covers it."};
    return {};
}

// The middle first. A check box may be far wider than the part of it that reacts.
QList<ScreenPoint> pointsIn(const ScreenRect& area, Role role) {
    const ScreenPoint middle = area.centre();
    const int nearLeft = area.x + std::min(area.width, area.height) / 2;
    if (role == Role::CheckBox || role == Role::RadioButton)
        return {{nearLeft, middle.y}, middle};
    return {middle,
            {nearLeft, middle.y},
            {area.x + area.width * 3 / 4, middle.y},
            {middle.x, area.y + area.height / 4},
            {middle.x, area.y + area.height * 3 / 4}};
}

// The control at a point, else the text there.
const Node* likeliestHit(const Target& target) {
    auto under = target.view.tree.at(target.point, target.hitWindow);
    // Swing draws its menus inside the window, over other controls.
    if (target.hitWindow == target.view.window.id)
        narrow(under, [&](const Node* node) { return target.view.tree.isInOpenMenu(*node); });
    const Node* nearestText = nullptr;
    const auto distance = [&](const Node* node) {
        return std::max({0, node->bounds.x - target.point.x, target.point.x - node->bounds.right()}) +
               std::max({0, node->bounds.y - target.point.y, target.point.y - node->bounds.bottom()});
    };
    for (const Node* node : under)
        if (Target::isOcr(*node) && node->parent >= 0 &&
            (!nearestText || distance(node) < distance(nearestText)))
            nearestText = node;
    if (nearestText)
        return nearestText;
    for (const Node* node : under)
        if (isInteractive(node->role) && (!node->name.isEmpty() || node->role != Role::ListItem))
            return node;
    for (const Node* node : under)
        if (!node->name.isEmpty() &&
            (node->role == Role::Text || node->role == Role::Image || node->role == Role::HeaderItem))
            return node;
    return nullptr;
}

bool isInMenuBar(const Snapshot& tree, const Node& node) {
    return tree.closest(node, [](const Node& outer) { return outer.role == Role::MenuBar; }) != nullptr;
}

// Such a list takes the next click to close itself, even where it leaves the keyboard to its field.
bool showsSuggestions(const View& view) {
    const Node* field = view.tree.focused();
    return field && field->takesText() && !field->is(State::Multiline) &&
           std::ranges::any_of(view.popups, [&](const Window& popup) {
               return !popup.bounds.intersected(field->bounds.grown(field->bounds.height / 2)).isEmpty();
           });
}

} // namespace

Result<Target> TargetResolver::uncoverAndResolve(const Effect& effect, const Policy& policy,
                                                 const Context& context) {
    TRY_SET(Target target, resolveOnce(effect, policy, context));
    // The pointer may hide the word that would make the gate ask. It may also be what makes that word appear,
    // so the first result counts too.
    const auto aside = placeAside(effect, target);
    if (!aside || policy.judge(effect, target).tier >= RiskTier::Confirm)
        return target;
    TRY(m_actionPorts.input.move(*aside));
    TRY(m_observer.readPorts().windows.awaitInputTaken(target.view.window, context));
    return resolveOnce(effect, policy, context);
}

std::optional<ScreenPoint> TargetResolver::placeAside(const Effect& effect, const Target& target) const {
    const bool byPointer = isAnyOf<Click, Drag>(effect);
    const Node* hit = target.node();
    const bool isNamedByTree = hit && !Target::isOcr(*hit) && !hit->name.isEmpty();
    QList<Window> readByOcr =
        byPointer || isAnyOf<PressKey, TypeText>(effect) ? target.view.blindParts() : QList<Window>();
    if (const Window* hitWindow = target.windows.find(target.hitWindow);
        hitWindow && byPointer && !isNamedByTree)
        readByOcr.prepend(*hitWindow);
    if (readByOcr.isEmpty())
        return std::nullopt;
    WindowList windows = target.windows;
    // Finding the pointer's picture moves the pointer, and would move a menu's highlight with it.
    if (target.view.popups.isEmpty())
        windows.cursorArtifact =
            m_observer.readPorts().windows.findCursorArtifact().valueOr(windows.cursorArtifact);
    return windows.placeAside(readByOcr, byPointer ? std::optional(target.point) : std::nullopt);
}

Result<Target> TargetResolver::resolveOnce(const Effect& effect, const Policy& policy, const Context& context) {
    if (const auto* click = std::get_if<Click>(&effect))
        return click->element ? uncoverElement(*click->element, true, context) : forClick(*click, context);
    if (const auto* operation = std::get_if<Operate>(&effect))
        return uncoverElement(operation->element, false, context);
    if (const auto* drag = std::get_if<Drag>(&effect))
        return forDrag(*drag, context);
    if (const auto* typing = std::get_if<TypeText>(&effect))
        return forTyping(*typing, policy, context);
    if (const auto* press = std::get_if<PressKey>(&effect))
        return atFocus(policy, press->chord, context);
    if (const auto* hover = std::get_if<Hover>(&effect))
        return atPoint(hover->point, context);
    if (const auto* scroll = std::get_if<Scroll>(&effect))
        return atPoint(scroll->point, context);
    if (const auto* focus = std::get_if<FocusWindow>(&effect))
        return atWindow(focus->window);
    if (const auto* minimize = std::get_if<MinimizeWindow>(&effect))
        return atWindow(minimize->window);
    return atWindow(0);
}

Result<Target> TargetResolver::forClick(const Click& click, const Context& context) const {
    TRY_SET(Target target, atPoint(click.point, context));
    TRY(checkIsIn(click.window, target));
    if (const Node* hit = target.node(); hit && isInteractive(hit->role) && hit->is(State::Disabled))
        return Error{ErrorCode::Disabled, QString("%1, at that point, is disabled.").arg(hit->label())};
    return target;
}

Result<Target> TargetResolver::forDrag(const Drag& drag, const Context& context) const {
    TRY_SET(const Target end, atPoint(drag.to, context));
    TRY_SET(Target start, atPoint(drag.from, context));
    TRY(checkIsIn(drag.window, start));
    start.dropLabel = end.node() ? end.node()->name : QString();
    return start;
}

Result<Target> TargetResolver::forTyping(const TypeText& typing, const Policy& policy,
                                         const Context& context) const {
    TRY_SET(Target target,
            atFocus(policy, KeyChord::typing(typing.text.startsWith('\n') ? '\n' : 'a'), context));
    if (target.view.window.id == 0)
        return Error{ErrorCode::FocusLost, "No window has the focus, so nothing was typed.",
                     "Use focus_window first."};
    if (!typing.field)
        return target;
    const Node* field = target.view.tree.withHandle(typing.field->handle);
    if (!field || !target.node() || !target.view.tree.takesKeys(*field))
        return Error{ErrorCode::FocusLost,
                     QString("The focus is not in %1, so nothing was typed.").arg(quoted(typing.field->name))};
    return target;
}

Result<Target> TargetResolver::atWindow(WindowId id) const {
    TRY_SET(const WindowList windows, m_observer.readPorts().windows.windows());
    const Window* window = windows.find(id);
    if (id != 0 && !window)
        return Error{ErrorCode::NotFound, "The window has closed."};
    if (window && window->ours)
        return ownWindowError;
    return Target{windows, {window ? *window : Window()}, id};
}

Result<Target> TargetResolver::observe(const WindowList& windows, const Window& window, TreeScope reach,
                                       const Context& context) const {
    if (window.ours)
        return ownWindowError;
    if (const Window* dialog = windows.blockerOf(window))
        return behindDialog(window, *dialog, m_observer.readDialog(windows, *dialog, context).sentences);
    TRY_SET(View view, m_observer.view(windows, window, reach, context));
    Target target{windows, std::move(view), window.id};
    target.commands = m_observer.readPorts().apps.takesCommands(window);
    for (const Window& part : target.view.blindParts())
        TRY(addText(target, part, part.bounds, context));
    return target;
}

Status TargetResolver::addText(Target& target, const Window& part, const ScreenRect& area,
                               const Context& context) const {
    TRY_SET(const ScreenText text, m_observer.readText(target.windows, part, area, context));
    appendOcrNodes(target.view.tree, part, text);
    return {};
}

Result<Target> TargetResolver::atPoint(ScreenPoint point, const Context& context) const {
    WindowReader& reader = m_observer.readPorts().windows;
    TRY_SET(const WindowList windows, reader.windows());
    TRY_SET(const WindowId hitWindow, reader.windowAt(point));
    Target target{windows};
    if (const Window* window = windows.find(hitWindow)) {
        m_observer.readPorts().trees.forget(windows.hostOf(*window).id, {point.x, point.y, 1, 1});
        TRY_SET(target, observe(windows, windows.hostOf(*window), TreeScope::AsDrawn, context));
    }
    target.hitWindow = hitWindow;
    target.point = point;
    TRY(findHit(target, context));
    return target;
}

Status TargetResolver::findHit(Target& target, const Context& context) const {
    addDrawnLabel(target, likeliestHit(target), target.point, context);
    const Node* hit = likeliestHit(target);
    target.handle = hit ? hit->handle : QString();
    return context.check();
}

// A canvas may draw a Delete button that its tree knows nothing of, and a button may draw its own label.
void TargetResolver::addDrawnLabel(Target& target, const Node* hit, ScreenPoint point,
                                   const Context& context) const {
    const Window* hitWindow = target.windows.find(target.hitWindow);
    const bool isUnnamed = !hit || (hit->name.isEmpty() && isCommand(hit->role));
    if (!isUnnamed || !hitWindow || target.view.noTree || !hitWindow->bounds.contains(point))
        return;
    // OCR takes a border at the picture's edge for part of the text.
    constexpr int margin = 12;
    const ScreenRect around = hit ? hit->visible : ScreenRect{point.x - 240, point.y - 50, 480, 100};
    auto text =
        m_observer.readText(target.windows, *hitWindow, around.grown(hit ? margin : 0), context).valueOr({});
    text.removeIf([&](const TextLine& line) {
        const auto under = target.view.tree.at(line.bounds().centre(), target.hitWindow);
        return !around.contains(line.bounds().centre()) || std::ranges::any_of(under, &Node::hasOwnWords);
    });
    if (!hit || !text.isEmpty())
        appendOcrNodes(target.view.tree, *hitWindow, text);
}

Result<Target> TargetResolver::uncoverElement(const ElementRef& element, bool byPointer,
                                              const Context& context) {
    ScreenRect lastBounds = element.bounds;
    const auto settleBy = Clock::now() + longestSettling;
    // One try. Where it finds the element covered, it removes the cover for the next try if it can.
    const auto look = [&]() -> Result<Target> {
        TRY_SET(const Target placed, atWindow(element.window));
        const Window& window = placed.view.window;
        TRY(closeOtherMenus(placed.windows, window.id, context));
        if (window.isApplication() && (!window.focused || window.minimized) &&
            placed.windows.popupsOf(window).isEmpty())
            TRY(bringForward(window, context));
        TRY_SET(const Target raised, atWindow(element.window));
        m_observer.readPorts().trees.forget(window.id, lastBounds);
        TRY_SET(Target target, observe(raised.windows, raised.view.window, TreeScope::AsDrawn, context));
        if (!byPointer && !target.view.tree.withHandle(element.handle)) {
            TRY_SET(target, observe(raised.windows, raised.view.window, TreeScope::Offscreen, context));
        }
        const Node* node = target.view.tree.withHandle(element.handle);
        if (!node || node->name != element.name || (byPointer && node->visible.isEmpty()))
            return Error{ErrorCode::NotFound,
                         QString("%1 has gone or changed, so nothing was done.").arg(quoted(element.name))};
        if (node->is(State::Disabled) && isInteractive(node->role))
            return Error{ErrorCode::Disabled, QString("%1 is disabled.").arg(node->label())};
        target.hitWindow = node->window;
        target.handle = node->handle;
        // A click beside an open menu would only close it.
        if (!target.view.popups.isEmpty() && node->window == window.id &&
            (target.windows.keyboardGrabbed || (byPointer && showsSuggestions(target.view))) &&
            !isInMenuBar(target.view.tree, *node)) {
            TRY(closeMenus(window, context));
            return Error{ErrorCode::Covered, QString("A menu is open over %1.").arg(node->label()),
                         "Close the menu with Escape."};
        }
        if (!byPointer) {
            addDrawnLabel(target, node, node->visible.centre(), context);
            return target;
        }
        if (std::exchange(lastBounds, node->bounds) != node->bounds ||
            (!target.view.settled && Clock::now() < settleBy))
            return Error{ErrorCode::Covered, QString("%1 keeps moving.").arg(node->label()),
                         "Try again when it has come to rest."};
        TRY_SET(target.point, uncoverPoint(target, *node, context));
        addDrawnLabel(target, node, target.point, context);
        return target;
    };
    Result<Target> target = Target();
    TRY(context.waitUntil([&] { return (target = look()) || target.error().code != ErrorCode::Covered; },
                          uncoverTimeout, LayoutTracker::twoFrames));
    return target;
}

Result<ScreenPoint> TargetResolver::uncoverPoint(const Target& target, const Node& node,
                                                 const Context& context) {
    const ReadPorts& readPorts = m_observer.readPorts();
    const Snapshot& tree = target.view.tree;
    TRY_SET(const ScreenLayout layout, readPorts.windows.layout());
    const ScreenRect area = layout.onScreen(node.visible);
    if (area.isEmpty())
        return Error{ErrorCode::NotFound, QString("%1 is off the screen.").arg(node.label()),
                     "Move or maximize its window."};

    QString cover = "Something";
    for (const ScreenPoint point : pointsIn(area, node.role)) {
        TRY_SET(const WindowId top, readPorts.windows.windowAt(point));
        if (top != node.window) {
            const Window* window = target.windows.find(top);
            cover = window && !window->ours ? window->label() : "Another window";
            // Moving the pointer removes a tooltip. Raising the target's window uncovers it from any other.
            TRY(window && window->kind == WindowKind::Notice
                    ? m_actionPorts.input.move(point)
                    : m_actionPorts.windows.activate(target.view.window));
            continue;
        }
        const auto isRelated = [&](const Node* other) {
            return tree.isWithin(*other, node) || tree.isWithin(node, *other);
        };
        const auto under = tree.at(point, node.window);
        // A row's own Delete button is not the row.
        const auto inner = std::ranges::find_if(under, [&](const Node* other) {
            return other != &node && tree.isWithin(*other, node) && isCommand(other->role) &&
                   !isCommand(node.role) && node.role != Role::ComboBox && node.role != Role::CheckBox;
        });
        if (inner != under.end()) {
            cover = (*inner)->label();
            continue;
        }
        if (std::ranges::all_of(under, isRelated) || node.window != target.view.window.id)
            return point;
        const auto isInMenu = [&](const Node* other) {
            return !tree.isInDocument(*other) && tree.isInOpenMenu(*other);
        };
        if (const auto item = std::ranges::find_if(under, isInMenu); item != under.end() && !isInMenu(&node)) {
            cover = (*item)->label();
            continue;
        }
        // A browser's answer to the question below may be about the page before the list opened.
        const auto isSuggestion = [&](const Node* other) {
            return other->role == Role::ListItem && !isRelated(other);
        };
        if (const Node* field = tree.focused();
            field && field->takesText() && field->is(State::Expanded) &&
            !tree.closest(node, [](const Node& outer) { return outer.role == Role::ListItem; }) &&
            std::ranges::any_of(under, isSuggestion)) {
            TRY(m_actionPorts.input.press({{}, "Escape"}, target.view.window, context));
            TRY(context.pause(suggestionClosingTime));
            cover = "A list of suggestions";
            break;
        }
        // In a page, only the browser knows which of two overlapping elements is on top.
        TRY_SET(const QString handle, readPorts.trees.handleAt(tree, node, point, context));
        const Node* onTop = tree.withHandle(handle);
        if (!onTop || isRelated(onTop) || (onTop->role == Role::Text && onTop->name == node.name))
            return point;
        cover = onTop->label();
    }
    return Error{ErrorCode::Covered,
                 QString("%1 lies over %2, so nothing was clicked.").arg(cover, node.label()),
                 "Move or close what covers it."};
}

Result<Target> TargetResolver::atFocus(const Policy& policy, const KeyChord& chord,
                                       const Context& context) const {
    TRY_SET(const WindowList windows, m_observer.readPorts().windows.windows());
    const Window* window = windows.find(windows.focused);
    // A menu of another process, such as the window manager's, takes the keys while it is open.
    const auto popup = std::ranges::find(windows.all, WindowKind::Popup, &Window::kind);
    if (windows.keyboardGrabbed && popup != windows.all.end() && (!window || popup->pid != window->pid)) {
        if (windows.hostOf(*popup).id != popup->id)
            return Error{ErrorCode::FocusLost,
                         QString("A menu of %1 holds the keyboard.").arg(windows.hostOf(*popup).label()),
                         "Close the menu with Escape."};
        window = &*popup;
    }
    if (!window)
        return Target{windows, {}, windows.focused};
    TRY_SET(Target target, observe(windows, windows.hostOf(*window), TreeScope::AsDrawn, context));
    // Enter submits a page's form even when its button is out of view.
    const Node* focus = target.view.tree.focused();
    if (chord.key == "Enter" && focus && !focus->is(State::Multiline) && !isCommand(focus->role) &&
        focus->role != Role::DataItem && target.view.tree.isInDocument(*focus)) {
        TRY_SET(target, observe(windows, windows.hostOf(*window), TreeScope::Offscreen, context));
        focus = target.view.tree.focused();
    }
    target.handle = focus ? focus->handle : QString();

    if (chord.isPlain() && chord.isCharacter() && isFocusInText(target) && openMenuItems(target).isEmpty())
        return target;
    auto bound = policy.riskyControls(target);
    bound.removeIf([](const Node* node) { return Target::isOcr(*node); });
    if (!chord.isPlain() || (!chord.isCharacter() && chord.key.startsWith('F')))
        bound += target.view.tree.all([](const Node& node) { return node.role == Role::MenuBar; });
    if (!bound.isEmpty()) {
        TRY_SET(target.bindings, m_observer.readPorts().trees.keyBindings(bound, context));
    }
    return target;
}

Status TargetResolver::bringForward(const Window& window, const Context& context) {
    const auto hasFocus = [&] {
        const WindowList windows = m_observer.readPorts().windows.windows().valueOr({});
        const Window* now = windows.find(window.id);
        const Window* dialog = now ? windows.blockerOf(*now) : nullptr;
        return now && !now->minimized && (now->focused || (dialog && dialog->focused));
    };
    for (int attempt = 0; attempt < focusAttempts; ++attempt) {
        TRY(m_actionPorts.windows.activate(window));
        TRY_SET(const bool focused, context.waitUntil(hasFocus, focusTimeout));
        if (focused) {
            // A hung application can still be brought forward.
            (void)m_observer.readPorts().windows.awaitInputTaken(window, context);
            return context.check();
        }
    }
    return Error{ErrorCode::FocusLost, QString("%1 did not take the focus.").arg(window.label())};
}

Status TargetResolver::closeOtherMenus(const WindowList& windows, WindowId kept, const Context& context) {
    const auto popup = std::ranges::find(windows.all, WindowKind::Popup, &Window::kind);
    if (!windows.keyboardGrabbed || popup == windows.all.end() || popup->ours ||
        windows.hostOf(*popup).id == kept)
        return {};
    return closeMenus(windows.hostOf(*popup), context);
}

Status TargetResolver::closeMenus(const Window& window, const Context& context) {
    const auto openCount = [&] {
        return m_observer.readPorts().windows.windows().valueOr({}).popupsOf(window).size();
    };
    for (qsizetype open = openCount(); open > 0; open = openCount()) {
        TRY(m_actionPorts.input.press({{}, "Escape"}, Window{.id = window.id, .kind = WindowKind::Popup},
                                      context));
        TRY_SET(const bool closed, context.waitUntil([&] { return openCount() < open; }, menuCloseTimeout));
        if (!closed)
            break;
    }
    return {};
}

} // namespace clawd
