#include "core/locate/Observer.h"

#include "core/base/Text.h"

namespace clawd {

ScreenRect View::bounds() const {
    ScreenRect area = window.bounds;
    for (const Window& popup : popups)
        area = area.united(popup.bounds);
    return area;
}

QList<Window> View::blindParts() const {
    QList<Window> parts;
    for (const Window& popup : popups)
        if (!tree.first([&](const Node& node) {
                return node.window == popup.id && node.parent >= 0 && !node.name.isEmpty();
            }))
            parts << popup;
    if (noTree)
        parts << window;
    return parts;
}

Result<View> Observer::view(const WindowList& windows, const Window& window, TreeScope reach,
                            const Context& context) const {
    View view{window, windows.popupsOf(window)};
    const auto began = Clock::now();
    auto tree = m_readPorts.trees.read(window, view.popups, reach, context);
    if (tree && tree->outrunsWindows) {
        view.popups = m_readPorts.windows.windows().valueOr(windows).popupsOf(window);
        tree = m_readPorts.trees.read(window, view.popups, reach, context);
    }
    if (!tree && tree.error().code != ErrorCode::Unsupported)
        return tree.error();
    if (!tree) {
        view.noTree = tree.error();
        return view;
    }
    view.tree = std::move(*tree);
    view.settled =
        reach != TreeScope::Offscreen && m_layouts->settles(window.id, view.tree, Clock::now()) <= began;
    const auto tellsSomething = [&](const Node& node) {
        return isInteractive(node.role) ||
               (node.parent >= 0 && !node.name.isEmpty() && node.name != window.title);
    };
    if (!view.tree.first(tellsSomething))
        view.noTree = Error{
            ErrorCode::Unsupported, QString("The accessibility tree of %1 is empty.").arg(window.label()),
            "If it is still starting, read again. smart_read, smart_click and smart_type fall back to OCR."};
    return view;
}

Observer::DialogContent Observer::readDialog(const WindowList& windows, const Window& dialog,
                                             const Context& context) const {
    const Snapshot tree = view(windows, dialog, TreeScope::Showing, context).valueOr({}).tree;
    QStringList buttons;
    for (const Node& node : tree.nodes)
        if (node.role == Role::Button && !node.name.isEmpty() && !node.visible.isEmpty() &&
            !node.is(State::Disabled))
            buttons << quoted(node.name, 40);
    DialogContent content{.texts =
                              tree.nodes.isEmpty() ? QStringList() : tree.textsOfDialog(tree.nodes.first())};
    const QString text = content.texts.join(' ');
    if (!text.isEmpty())
        content.sentences += ' ' + QString("It says %1.").arg(quoted(text, 300));
    if (!buttons.isEmpty())
        content.sentences += ' ' + QString("Its buttons: %1.").arg(buttons.mid(0, 8).join(", "));
    // One that shows work going on may offer only to cancel it.
    const bool isAtWork = tree.first([](const Node& node) { return node.role == Role::ProgressBar; }) ||
                          (buttons.size() == 1 && (text.endsWith("...") || text.endsWith(u'…')));
    content.waitsForAnswer = !buttons.isEmpty() && !isAtWork;
    return content;
}

Result<Frame> Observer::capture(const ScreenRect& area) const {
    TRY_SET(const WindowList windows, m_readPorts.windows.windows());
    TRY_SET(Frame frame, m_readPorts.windows.capture(area));
    for (const Window& window : windows.all) {
        if (!window.ours || window.minimized)
            continue;
        const QRegion shown = QRegion(window.frame.toQRect()) - windows.coveredPartOf(window);
        for (const QRect& part : shown.translated(-frame.origin.x, -frame.origin.y) & frame.image.rect())
            for (int y = part.top(); y <= part.bottom(); ++y)
                std::fill_n(reinterpret_cast<QRgb*>(frame.image.scanLine(y)) + part.left(), part.width(),
                            qRgb(128, 128, 128));
    }
    return frame;
}

Result<ScreenText> Observer::readText(const ScreenRect& area, const Context& context) const {
    TRY_SET(const Frame frame, capture(area));
    return readText(frame, context);
}

Result<ScreenText> Observer::readText(const Frame& frame, const Context& context) const {
    return m_readPorts.ocr.recognize(frame, m_ocrLanguages(), context);
}

Result<ScreenText> Observer::readText(const WindowList& windows, const Window& window, const ScreenRect& area,
                                      const Context& context, qsizetype labelLength) const {
    TRY_SET(const ScreenLayout layout, m_readPorts.windows.layout());
    const ScreenRect part = area.intersected(window.bounds).intersected(layout.extent());
    if (window.minimized || part.isEmpty())
        return ScreenText();
    TRY_SET(const Frame frame, capture(part));
    TRY_SET(ScreenText text, m_readPorts.ocr.recognizeLabel(frame, labelLength, m_ocrLanguages(), context));
    const QRegion covered = windows.coveredPartOf(window);
    for (TextLine& line : text)
        line.words.removeIf([&](const TextWord& word) { return covered.intersects(word.bounds.toQRect()); });
    text.removeIf([](const TextLine& line) { return line.words.isEmpty(); });
    return text;
}

Result<QList<Window>> windowsInScope(const WindowList& windows, qint64 pid) {
    const Window* active = windows.active();
    if (pid == 0 && !active)
        return Error{ErrorCode::NotFound, "No window is active.",
                     "Use focus_window or open_app, or pass processId."};
    QList<Window> scope;
    if (active && (pid == 0 || active->pid == pid))
        scope << *active;
    for (const bool minimized : {false, true})
        for (const Window& window : windows.all)
            if ((window.isApplication() || window.kind == WindowKind::Shell) && window.minimized == minimized &&
                window.pid == (pid == 0 ? active->pid : pid) && (!active || window.id != active->id))
                scope << window;
    if (scope.isEmpty())
        return Error{ErrorCode::NotFound, QString("No window belongs to process %1.").arg(pid),
                     "get_windows lists the processes."};
    return scope;
}

} // namespace clawd
