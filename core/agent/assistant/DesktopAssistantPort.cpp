#include "core/agent/assistant/DesktopAssistantPort.h"

#include "core/agent/assistant/QuestionAnswering.h"
#include "core/locate/FrontWindow.h"
#include "core/tools/ElementActions.h"
#include "core/tools/Outline.h"

namespace clawd {

namespace {

// In a text area or on a slider the very pixel is meant, and not the middle.
bool isPointedAtWhole(const Node& node) {
    return node.visible.height <= 80 && !node.is(State::Multiline) && node.role != Role::Slider &&
           node.role != Role::ScrollBar && node.role != Role::Terminal;
}

// Models miss by a few pixels, so the nearest control will do if there is none at the point.
const Node* controlNear(const Snapshot& tree, ScreenPoint point, WindowId surface) {
    for (const int reach : {0, 4, 8, 12}) {
        const auto near = tree.all([&](const Node& node) {
            return node.window == surface && isInteractive(node.role) && !node.visible.isEmpty() &&
                   node.visible.grown(reach).contains(point) && (reach == 0 || isPointedAtWhole(node));
        });
        if (!near.isEmpty())
            return *std::ranges::min_element(near, {}, [](const Node* node) { return node->visible.area(); });
    }
    return nullptr;
}

void addElementsAndGuide(AssistantSnapshot& snapshot, const ToolServices& services, const ScreenLayout& layout,
                         const Context& context) {
    constexpr qsizetype mostLessons = 20;
    const View view = services.observer.view(snapshot.windows, snapshot.front, TreeScope::Showing, context)
                          .valueOr({snapshot.front});
    // The answer is often a toolbar's button.
    const Outline outline(view, layout, services.ids,
                          {.isCompact = true, .hasBounds = false, .foldsToolbars = false});
    snapshot.outline = textsOf(withRunsJoined(outline.tree())).join('\n');
    for (const Node& node : view.tree.nodes)
        if (isInteractive(node.role) && !node.visible.isEmpty())
            snapshot.places[services.ids.idOf(view, node)] = node.visible.centre();

    QList<GuideFile> files = services.guides.all();
    const auto own = services.guideFor(view);
    const QString ownKey = own ? own->key : QString();
    snapshot.guide = own ? own->guide->text() : QString();
    std::ranges::stable_partition(files, [&](const GuideFile& file) { return file.key == ownKey; });
    for (const GuideFile& file : std::as_const(files))
        for (const QString& name :
             file.guide && (!file.builtIn || file.key == ownKey) ? file.guide->recordingNames() : QStringList())
            if (snapshot.lessons.size() < mostLessons)
                snapshot.lessons << Lesson{file.key, name,
                                           file.guide->json()["recordings"][name]["description"].toString()};
}

// The window or menu that the pictures showed there.
Window surfaceSeenAt(const AssistantSnapshot& snapshot, ScreenPoint point) {
    for (const Window& window : snapshot.windows.all)
        if (!window.minimized && window.frame.united(window.bounds).contains(point) &&
            (!snapshot.showsOnlyFront || snapshot.windows.hostOf(window).id == snapshot.front.id))
            return window.ours ? Window() : window;
    return {};
}

} // namespace

Result<AssistantSnapshot> DesktopAssistantPort::look(Pictures pictures, const Context& context) {
    TRY_SET(const ScreenLayout layout, m_services.layout());
    AssistantSnapshot snapshot;
    TRY_SET(snapshot.windows, m_services.windows());
    const auto front = frontWindowOf(snapshot.windows, layout);
    snapshot.front = front.valueOr({});
    const ScreenRect bounds = snapshot.front.bounds;
    snapshot.facts = !front ? front.error().message
                            : QString("%1, process %2, window %3, %4x%5 at %6,%7 of the desktop")
                                  .arg(front->label(), QString::number(front->pid), QString::number(front->id),
                                       QString::number(bounds.width), QString::number(bounds.height),
                                       QString::number(bounds.x), QString::number(bounds.y));

    QList<Frame> frames;
    snapshot.showsOnlyFront = pictures != Pictures::Screens;
    if (front && pictures != Pictures::None)
        addElementsAndGuide(snapshot, m_services, layout, context);
    if (pictures == Pictures::Window && front) {
        TRY_SET(frames.emplace_back(),
                captureWindow(m_services.observer, m_camera, m_cameraTurn, snapshot.windows, *front, context));
    }
    for (const ScreenRect& screen : pictures == Pictures::Screens ? layout.screens() : QList<ScreenRect>()) {
        TRY_SET(frames.emplace_back(), m_services.observer.capture(screen));
    }
    for (const Frame& frame : std::as_const(frames)) {
        snapshot.pictures << frame.image;
        snapshot.shots << SentPicture::of(frame.bounds());
    }
    return snapshot;
}

Status DesktopAssistantPort::returnFocus(const Context& context) {
    TRY_SET(const ScreenLayout layout, m_services.layout());
    TRY_SET(const WindowList windows, m_services.windows());
    if (const auto front = frontWindowOf(windows, layout); front && !windows.active())
        TRY(m_services.perform(FocusWindow{front->id}, context));
    return {};
}

Result<MarkedTarget> DesktopAssistantPort::followed(MarkedTarget marked) const {
    if (marked.window.id == 0)
        return marked;
    TRY_SET(const WindowList windows, m_services.windows());
    const Window* now = windows.find(marked.window.id);
    if (!now)
        return Error{ErrorCode::NotFound, QString("%1 has closed.").arg(marked.window.label())};
    const QPoint moved(now->bounds.x - marked.window.bounds.x, now->bounds.y - marked.window.bounds.y);
    for (ScreenPoint& point : marked.mark.points)
        point = {point.x + moved.x(), point.y + moved.y()};
    marked.mark.box = ScreenRect::from(marked.mark.box.toQRect().translated(moved));
    marked.window = *now;
    return marked;
}

Result<MarkedTarget> DesktopAssistantPort::find(const AssistantSnapshot& snapshot, const Mark& mark,
                                                const Context& context) {
    const Window surface = surfaceSeenAt(snapshot, anchorOf(mark));
    TRY_SET(MarkedTarget marked,
            followed({mark, surface.id == 0 ? surface : snapshot.windows.hostOf(surface)}));
    if (marked.window.id == 0 || mark.shape != Mark::Shape::Cursor)
        return marked;

    // Without a tree the pixel stands.
    TRY_SET(const WindowList windows, m_services.windows());
    const View view = m_services.observer.view(windows, marked.window, TreeScope::Showing, context).valueOr({});
    TRY(context.check());
    if (const Node* node = controlNear(view.tree, anchorOf(marked.mark), surface.id)) {
        marked.element = ElementRef{marked.window.id, node->handle, node->name, node->bounds};
        marked.elementLabel = node->label();
        marked.takesText = node->takesText();
        if (isPointedAtWhole(*node))
            marked.mark.points = {node->visible.centre()};
    }
    return marked;
}

Status DesktopAssistantPort::point(const MarkedTarget& marked, bool mayRaise, const Context& context) {
    TRY(m_board.available());
    if (mayRaise && marked.window.id != 0)
        TRY(m_services.perform(FocusWindow{marked.window.id}, context));
    TRY_SET(const MarkedTarget now, followed(marked));
    TRY_SET(const WindowList windows, m_services.windows());
    TRY_SET(const WindowId onTop, m_services.observer.readPorts().windows.windowAt(anchorOf(now.mark)));
    const Window* cover = windows.find(onTop);
    if (now.window.id != 0 && (now.window.minimized || (cover && windows.hostOf(*cover).id != now.window.id)))
        return Error{ErrorCode::Covered, "Another window covers the place."};
    m_board.add(Layer::Callers, {now.mark});
    return {};
}

Status DesktopAssistantPort::type(const MarkedTarget& marked, const QString& text, const Context& context) {
    TRY_SET(const QString typable, typableText(text));
    if (marked.window.id == 0)
        return Error{ErrorCode::NotFound, "No application's window is at that place."};
    TRY(m_services.perform(FocusWindow{marked.window.id}, context));
    TRY_SET(const MarkedTarget now, followed(marked));
    if (now.window.bounds.toQRect().size() != marked.window.bounds.toQRect().size())
        return Error{ErrorCode::NotFound, "The window has changed its size since the picture.", "Ask again."};
    // A control that the person accepted by name is found again, wherever it is now.
    const bool isWhole = marked.element && marked.element->bounds.centre() == anchorOf(marked.mark);
    TRY(m_services.perform(Click{.point = anchorOf(now.mark),
                                 .element = isWhole ? marked.element : std::nullopt,
                                 .window = marked.window.id},
                           context));
    if (!typable.isEmpty())
        TRY(m_services.perform(TypeText{typable, false, marked.takesText ? marked.element : std::nullopt},
                               context));
    return {};
}

} // namespace clawd
