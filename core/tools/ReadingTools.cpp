#include "core/base/Text.h"
#include "core/runtime/ArgumentCheck.h"
#include "core/tools/Common.h"
#include "core/tools/Outline.h"
#include "core/tools/PageActions.h"
#include "core/tools/ReadChanges.h"
#include "core/tools/WindowSearch.h"

namespace clawd {
namespace {

// The desktop, and the window that a read is about.
struct Scene {
    WindowList windows;
    ScreenLayout layout;
    QList<Window> scope;
    View view;
    OutlineStyle style;

    Outline outline(const ToolServices& services) const { return {view, layout, services.ids, style}; }
};

Result<Scene> lookAt(const ToolServices& services, const Arguments& arguments, const Context& context) {
    const qint64 pid = arguments["processId"].toInteger();
    TRY_SET(const WindowList windows, pid == 0 ? services.windowsSeenBy(context) : services.windows());
    TRY_SET(const ScreenLayout layout, services.layout());
    const auto style = OutlineStyle::of(context, arguments);
    if (pid == 0 && !windows.active())
        return Scene{.windows = windows, .layout = layout, .style = style};
    if (pid == 0)
        services.desktop.focus().anchor(context, windows);
    TRY_SET(const QList<Window> scope, windowsInScope(windows, pid));
    TRY_SET(View view, services.observer.view(windows, scope.first(), TreeScope::Showing, context));
    return Scene{windows, layout, scope, std::move(view), style};
}

// A canvas, or a view that keeps its items to itself.
bool hasBlankArea(const View& view) {
    return view.tree.first([&](const Node& node) {
        return (node.role == Role::Group || node.role == Role::Custom) &&
               node.visible.area() * 4 > view.window.bounds.area() && view.tree.descendantsOf(node).isEmpty() &&
               (node.role == Role::Custom || node.is(State::Focused));
    });
}

QList<OutlineLine> windowLines(const Scene& scene) {
    QList<OutlineLine> lines;
    QStringList others;
    for (const Window& window : listedWindows(scene.windows)) {
        lines << OutlineLine{QString(window.minimized ? "  🔽 " : "  🟢 ") + windowLine(window, scene.layout)};
        if (window.id != scene.view.window.id)
            others << QString("%1 pid:%2%3")
                          .arg(window.label(), QString::number(window.pid),
                               window.minimized ? " minimized" : "");
    }
    if (!scene.style.isCompact)
        return QList<OutlineLine>{{"WINDOWS:"}} + lines;
    if (others.isEmpty())
        return {};
    return {{"Other windows: " + others.join("; ")}};
}

QList<OutlineLine> screenLines(const ToolServices& services, const Scene& scene, const Context& context) {
    QList<OutlineLine> lines = windowLines(scene);
    if (scene.scope.isEmpty())
        return lines << OutlineLine{"(no active window: use focus_window or open_app)"};
    if (!scene.style.isCompact)
        lines << OutlineLine{""} << OutlineLine{"FOCUSED WINDOW UI TREE:"};
    lines += scene.outline(services).tree();
    const auto isNew = [&](const QString& advice) { return services.dispatcher.isNewAdvice(advice, context); };
    if (scene.view.noTree)
        lines << OutlineLine{isNew(scene.view.noTree->sentence()) ? "(" + scene.view.noTree->sentence() + ")"
                                                                  : "(no tree)"};
    else if (!scene.view.blindParts().isEmpty())
        lines << OutlineLine{"(A menu is open that has no tree; smart_read shows it.)"};
    else if (hasBlankArea(scene.view) && isNew("blank area of " + scene.view.window.process))
        lines << OutlineLine{
            "(Much of the window has no elements; smart_read adds any text that is drawn there.)"};
    if (scene.view.tree.partial)
        lines << OutlineLine{"(Partial: the window shows more elements than one read takes.)"};
    return lines;
}

Result<ToolReply> treeReply(const ToolServices& services, const Scene& scene, const QList<OutlineLine>& lines,
                            const Arguments& arguments) {
    QStringList ending;
    if (const Node* focus = scene.view.tree.focused(); focus && !scene.style.isCompact) {
        Node brief = *focus;
        brief.states.setFlag(State::Multiline, false).setFlag(State::Focused, false);
        ending << ""
               << "FOCUSED ELEMENT:"
               << scene.outline(services).line(brief, 1).text + QString(" pid:%1").arg(scene.view.window.pid);
    }
    TRY_SET(ToolReply reply, pageOf(scene.style.isCompact ? withRunsJoined(lines) : lines, arguments, ending));
    reply.data->insert("windows", windowsJson(scene.windows, scene.layout));
    if (!scene.style.isCompact || scene.view.tree.partial)
        reply.data->insert("partial", scene.view.tree.partial || reply.data->contains("next"));
    return reply;
}

Result<const Node*> partNamed(const ToolServices& services, const View& view, const QString& name) {
    const auto known = services.ids.lookUp(name);
    QList<const Node*> found = view.tree.all([&](const Node& node) {
        return known && known->identity.startsWith(node.handle + ' ') && services.ids.idOf(view, node) == name;
    });
    if (found.isEmpty())
        found = containersNamed(view.tree, name);
    if (found.isEmpty())
        return Error{ErrorCode::NotFound,
                     QString("%1 has no part with the name or id %2.").arg(view.window.label(), quoted(name)),
                     "Read it without \"within\"."};
    return found.first();
}

Result<ToolReply> readScreen(const ToolServices& services, const std::shared_ptr<LastReads>& lastReads,
                             const Arguments& arguments, const Context& context) {
    if (const auto target = pageTargetOf(services, arguments, "within"))
        return readPart(services, *target, arguments, context);
    TRY_SET(const Scene scene, lookAt(services, arguments, context));
    if (scene.view.noTree && scene.view.tree.nodes.isEmpty())
        return *scene.view.noTree;
    const QString within = arguments["within"].toString().trimmed();
    TRY_SET(const Node* part,
            within.isEmpty() ? Result<const Node*>(nullptr) : partNamed(services, scene.view, within));
    QList<OutlineLine> lines =
        part ? scene.outline(services).subtree(*part) : screenLines(services, scene, context);

    const QString view = QString("%1 %2 %3 %4")
                             .arg(scene.view.window.id)
                             .arg(scene.style.isCompact)
                             .arg(scene.style.hasBounds)
                             .arg(within);
    if (const auto changes = lastReads->changesIn(view, textsOf(lines), context);
        changes && arguments["changed"].toBool())
        lines = linesOf(*changes);
    return treeReply(services, scene, lines, arguments);
}

Result<ToolReply> focusedElement(const ToolServices& services, const Scene& scene) {
    if (scene.view.noTree)
        return *scene.view.noTree;
    const Node* focus = scene.view.tree.focused();
    if (!focus) {
        ToolReply reply("(no focused element)");
        reply.data = QJsonObject{{"elements", QJsonArray()}};
        return reply;
    }
    if (scene.style.isCompact)
        return pageOf({scene.outline(services).line(*focus)}, {});
    const QJsonObject element = scene.outline(services).json(*focus);
    ToolReply reply = jsonReply({{"name", element["name"]},
                                 {"automationId", element["id"]},
                                 {"controlType", "ControlType." + roleName(focus->role)},
                                 {"className", scene.view.window.appClass},
                                 {"processId", scene.view.window.pid},
                                 {"isEnabled", !focus->is(State::Disabled)},
                                 {"bounds", element["bounds"]},
                                 {"value", focus->value.value_or("")}});
    reply.data->insert("elements", QJsonArray{element});
    return reply;
}

Result<ToolReply> getFocusedElement(const ToolServices& services, const Arguments& arguments,
                                    const Context& context) {
    TRY_SET(const Scene scene, lookAt(services, arguments, context));
    return focusedElement(services, scene);
}

// Over every window in scope; whole names first, then names that contain the text.
Result<QList<OutlineLine>> search(const ToolServices& services, const Scene& scene, const QString& name,
                                  const std::function<bool(const View&, const Node&)>& passes,
                                  const Context& context) {
    QList<OutlineLine> whole;
    QList<OutlineLine> partly;
    const QString wanted = spokenForm(name);
    for (const Window& window : scene.scope) {
        const bool isFirst = window.id == scene.view.window.id;
        TRY_SET(const View view,
                isFirst ? scene.view
                        : services.observer.view(scene.windows, window, TreeScope::Showing, context));
        for (const Node& node : view.tree.nodes) {
            const QString form = spokenForm(node.name);
            const Node* parent = view.tree.parentOf(node);
            const bool isOwnCaption =
                node.role == Role::Text && parent && isInteractive(parent->role) && parent->name == node.name;
            if (!node.visible.isEmpty() && !isOwnCaption && form.contains(wanted) && passes(view, node))
                (form == wanted || name.isEmpty() ? whole : partly)
                    << Outline(view, scene.layout, services.ids, scene.style).line(node);
        }
    }
    return whole + partly;
}

Result<ToolReply> findElement(const ToolServices& services, const Arguments& arguments,
                              const Context& context) {
    if (const auto target = pageTargetOf(services, arguments))
        return readPart(services, *target, arguments, context);
    TRY_SET(const std::optional<Role> role, roleArgument(arguments));
    TRY_SET(const Scene scene, lookAt(services, arguments, context));
    if (scene.view.noTree)
        return *scene.view.noTree;
    const QString id = arguments["automationId"].toString();
    const auto passes = [&](const View& view, const Node& node) {
        return (role ? node.role == *role : !node.name.isEmpty() || isInteractive(node.role)) &&
               (id.isEmpty() || node.ownId == id || services.ids.idOf(view, node) == id);
    };
    TRY_SET(const auto found, search(services, scene, arguments["name"].toString(), passes, context));
    TRY_SET(const qsizetype start, startOfPage(arguments, found.size()));
    constexpr qsizetype perPage = 20;
    TRY_SET(ToolReply reply, pageOf(found.mid(start, perPage), {}));
    const qsizetype next = start + reply.data->value("elements").toArray().size();
    if (found.isEmpty()) {
        reply.text = "(no elements found)";
    } else if (next < found.size()) {
        reply.text = reply.text.section("\n... (truncated)", 0, 0) +
                     QString("\n... and %1 more; pass cursor=\"%2\"").arg(found.size() - next).arg(next);
        reply.data->insert("next", QString::number(next));
    }
    return reply;
}

// What the tree already says at that place is not said again.
bool isInTree(const View& view, const TextWord& word) {
    return view.tree.first([&](const Node& node) { return accountsFor(node, word); });
}

Result<QList<OutlineLine>> pixelLines(const ToolServices& services, const Scene& scene, bool wholeScreen,
                                      const Context& context) {
    ScreenText text;
    if (wholeScreen) {
        TRY_SET(text, services.observer.readText(scene.layout.extent(), context));
    }
    for (const Window& part : wholeScreen ? QList<Window>() : scene.view.popups + QList{scene.view.window}) {
        TRY_SET(ScreenText read, services.observer.readText(scene.windows, part, part.bounds, context));
        const bool isBlind = std::ranges::count(scene.view.blindParts(), part.id, &Window::id) > 0;
        for (TextLine& line : read)
            line.words.removeIf([&](const TextWord& word) { return !isBlind && isInTree(scene.view, word); });
        text += read;
    }
    return ocrLines(text, scene.layout, scene.style);
}

Result<ToolReply> smartRead(const ToolServices& services, const Arguments& arguments, const Context& context) {
    TRY_SET(const Scene scene, lookAt(services, arguments, context));
    const QString target = arguments["target"].toString();
    if (arguments["scope"] == "focused" && scene.view.tree.focused()) {
        TRY_SET(ToolReply reply, focusedElement(services, scene));
        reply.text.prepend("[via UI Automation focused element]\n");
        return reply;
    }
    if (!target.isEmpty()) {
        TRY_SET(const auto found,
                search(
                    services, scene, target, [](const View&, const Node&) { return true; }, context));
        if (!found.isEmpty())
            return pageOf(QList<OutlineLine>{{"[via UI Automation search]"}} + found.mid(0, 10), {});
    }

    const bool wholeScreen = arguments["scope"] == "screen" || scene.scope.isEmpty();
    const bool hasTree = !wholeScreen && !scene.view.noTree;
    const auto started = Clock::now();
    const auto fromPixels = pixelLines(services, scene, wholeScreen, context);
    if (!fromPixels && (!hasTree || fromPixels.error().code != ErrorCode::Unsupported))
        return fromPixels.error();
    if (hasTree && fromPixels.valueOr({}).isEmpty())
        return treeReply(services, scene,
                         QList<OutlineLine>{{"[via UI Automation active window]"}} +
                             screenLines(services, scene, context),
                         arguments);
    if (fromPixels->isEmpty())
        return Error{ErrorCode::NotFound, "Neither accessibility nor OCR found any text.",
                     "If the window is covered or minimized, use focus_window; else desktop_screenshot."};

    QList<OutlineLine> lines{
        {QString("[via OCR — %1 lines, %2ms]").arg(fromPixels->size()).arg(millisSince(started))}};
    lines += *fromPixels;
    if (hasTree)
        lines += QList<OutlineLine>{{""}, {"=== A11Y TREE (supplement) ==="}} +
                 screenLines(services, scene, context);
    else if (!wholeScreen && services.dispatcher.isNewAdvice(scene.view.noTree->sentence(), context))
        lines << OutlineLine{"(" + scene.view.noTree->sentence() + ")"};
    return treeReply(services, scene, lines, arguments);
}

} // namespace

void addReadingTools(ToolRegistry& registry, const ToolServices& services) {
    using enum ToolSpec::Kind;
    registry.add({"read_screen",
                  "perception",
                  Reads,
                  "Lists the windows, and the active one's elements with their names, ids, values and states. "
                  "Start here.",
                  {{"within", ParamType::String, "Only this part, such as a folded toolbar: its name or id."},
                   changedParam(),
                   {"bounds", ParamType::Boolean, "Adds places to a compact read."},
                   formatParam(),
                   processIdParam(),
                   cursorParam()},
                  std::bind_front(readScreen, std::cref(services), std::make_shared<LastReads>())},
                 ToolTrait::UsualOnDesktop);
    registry.add({"smart_read",
                  "perception",
                  Reads,
                  "As read_screen, plus the text that only OCR can see.",
                  {{.name = "scope",
                    .description = "screen is by OCR alone.",
                    .choices = {"focused", "window", "screen"},
                    .fallback = "window"},
                   {"target", ParamType::String, "Only elements whose names contain this."},
                   formatParam(),
                   processIdParam(),
                   cursorParam()},
                  bound(smartRead, services)});
    registry.add({"get_focused_element",
                  "window",
                  Reads,
                  "The element that has the keyboard focus, with its value.",
                  {},
                  bound(getFocusedElement, services)},
                 ToolTrait::Redundant);
    registry.add({"find_element",
                  "window",
                  Reads,
                  "Lists the showing elements that match.",
                  {{"name", ParamType::String, "Part of the name."},
                   controlTypeParam(),
                   automationIdParam(),
                   processIdParam(),
                   cursorParam()},
                  bound(findElement, services)});
}

} // namespace clawd
