#include "FakeDesktop.h"

#include "core/backends/freedesktop/LinuxConventions.h"

namespace clawd::test {
namespace {

constexpr int lineHeight = 30;
constexpr int rowTextWidth = 150;
constexpr Millis readTime = 2ms;

ScreenRect placeOf(const FakeWindow& window, const FakeControl& control) {
    int y = window.window.bounds.y;
    for (const FakeControl& earlier : window.controls) {
        if (&earlier == &control)
            break;
        y += lineHeight;
    }
    return {window.window.bounds.x + rowTextWidth + control.shift, y, 200, lineHeight};
}

} // namespace

FakeControl& FakeWindow::add(FakeControl control) {
    static int count = 0;
    control.handle = QString("control %1").arg(++count);
    return controls.emplace_back(std::move(control));
}

FakeControl* FakeWindow::focused() {
    for (FakeControl& control : controls)
        if (control.states.testFlag(State::Focused))
            return &control;
    return nullptr;
}

void FakeWindow::focus(FakeControl& control) {
    if (const FakeControl* left = focused(); left && left != &control && left->onLeave)
        left->onLeave();
    for (FakeControl& other : controls)
        other.states.setFlag(State::Focused, &other == &control);
}

ReadPorts FakeDesktop::readPorts() {
    return {*this, *this, *this, *this, *this, linuxConventions()};
}

FakeWindow& FakeDesktop::open(const QString& process, const QString& title) {
    if (!m_pids.contains(process))
        m_pids.insert(process, 100 + m_pids.size());
    const ScreenRect bounds{100, 100, 600, 500};
    return m_windows.emplace_front(Window{.id = ++m_lastId,
                                          .pid = m_pids[process],
                                          .process = process,
                                          .title = title,
                                          .bounds = bounds,
                                          .surface = bounds,
                                          .frame = bounds});
}

FakeWindow& FakeDesktop::openDialog(const FakeWindow& owner, const QString& title) {
    FakeWindow& dialog = open(owner.window.process, title);
    dialog.window.kind = WindowKind::Dialog;
    dialog.window.owner = owner.window.id;
    dialog.window.modal = true;
    return dialog;
}

void FakeDesktop::close(const FakeWindow& window) {
    const auto found = std::ranges::find_if(m_windows, [&](const FakeWindow& one) { return &one == &window; });
    m_closed.splice(m_closed.end(), m_windows, found);
}

void FakeDesktop::raise(WindowId id) {
    const auto found =
        std::ranges::find_if(m_windows, [id](const FakeWindow& one) { return one.window.id == id; });
    found->window.minimized = false;
    m_windows.splice(m_windows.begin(), m_windows, found);
}

FakeWindow* FakeDesktop::find(WindowId id) {
    for (FakeWindow& one : m_windows)
        if (one.window.id == id)
            return &one;
    return nullptr;
}

FakeControl* FakeDesktop::controlAt(ScreenPoint point, WindowId window) {
    for (FakeControl& control : find(window)->controls)
        if (placeOf(*find(window), control).contains(point))
            return &control;
    return nullptr;
}

FakeControl* FakeDesktop::controlOf(const Node& node) {
    for (FakeWindow& window : m_windows)
        for (FakeControl& control : window.controls)
            if (control.handle == node.handle)
                return &control;
    return nullptr;
}

Result<WindowList> FakeDesktop::windows() {
    WindowList list;
    for (const FakeWindow& one : m_windows) {
        list.all << one.window;
        if (list.focused == 0 && !one.window.minimized) {
            list.focused = one.window.id;
            list.all.last().focused = true;
        }
    }
    return list;
}

Result<WindowId> FakeDesktop::windowAt(ScreenPoint point) {
    for (const FakeWindow& one : m_windows)
        if (!one.window.minimized && one.window.bounds.contains(point))
            return one.window.id;
    return WindowId(0);
}

Result<Frame> FakeDesktop::capture(const ScreenRect& area) {
    QImage image(area.width, area.height, QImage::Format_RGB32);
    image.fill(Qt::white);
    return Frame{image, {area.x, area.y}};
}

Result<ScreenText> FakeDesktop::recognize(const Frame& frame, const QStringList&, const Context&) {
    ScreenText text;
    for (const FakeWindow& window : m_windows)
        for (const FakeControl& control : window.controls)
            if (const ScreenRect place = placeOf(window, control);
                !control.drawnLabel.isEmpty() && frame.bounds().contains(place.centre()))
                text << TextLine{{{control.drawnLabel, place, 1}}};
    return text;
}

Result<Snapshot> FakeDesktop::read(const Window& window, const QList<Window>& /*popups*/, TreeScope /*reach*/,
                                   const Context& context) {
    TRY(context.pause(readTime));
    if (onRead)
        onRead();
    if (isHung)
        return Error{ErrorCode::NotResponding, window.label() + " does not answer."};
    const FakeWindow* shown = find(window.id);
    if (!shown)
        return Error{ErrorCode::NotFound, "The window has closed."};

    Snapshot tree;
    const auto add = [&](Node node, const ScreenRect& place, int parent) {
        node.bounds = node.visible = place;
        node.window = window.id;
        node.parent = parent;
        tree.nodes << node;
        for (int outer = int(tree.nodes.size()) - 1; outer >= 0; outer = tree.nodes[outer].parent)
            tree.nodes[outer].end = int(tree.nodes.size());
        return int(tree.nodes.size()) - 1;
    };
    add({.handle = QString("window %1").arg(window.id), .role = Role::Window, .name = shown->window.title},
        window.bounds, -1);
    for (const FakeControl& control : shown->controls) {
        const ScreenRect place = placeOf(*shown, control);
        int parent = 0;
        if (!control.row.isEmpty()) {
            const ScreenRect text{window.bounds.x, place.y, rowTextWidth, lineHeight};
            parent = add({.handle = control.handle + " row", .role = Role::Row}, text.united(place), 0);
            add({.handle = control.handle + " text", .role = Role::Text, .name = control.row}, text, parent);
        }
        const bool isPassword = control.states.testFlag(State::Password);
        add({.handle = control.handle,
             .ownId = control.id,
             .role = control.role,
             .name = control.name,
             .value = isPassword ? std::nullopt : control.value,
             .length = int(control.value.value_or("").size()),
             .states = control.states},
            place, parent);
    }
    return tree;
}

Result<QString> FakeDesktop::fullText(const Node& node, const Context& /*context*/) {
    const FakeControl* control = controlOf(node);
    if (!control || control->states.testFlag(State::Password))
        return Error{ErrorCode::Blocked, "It cannot be read."};
    return control->value.value_or("");
}

Result<FieldState> FakeDesktop::fieldState(const Node& field, const Context& /*context*/) {
    const FakeControl* control = controlOf(field);
    return FieldState{control->states.testFlag(State::Focused), int(control->value->size()),
                      int(m_windows.size())};
}

Status FakeDesktop::setText(const QString& text) {
    m_clipboard = text;
    ++m_copies;
    return {};
}

Status FakeDesktop::click(const Click& click, WindowId window, const Context& /*context*/) {
    if (*windowAt(click.point) != window)
        return Error{ErrorCode::Covered, "Another window came in the way."};
    raise(window);
    FakeControl* control = controlAt(click.point, window);
    if (!control) {
        received << "click on nothing";
        return {};
    }
    received << ("click " + control->name + ' ' + control->row).trimmed();
    if (isInteractive(control->role))
        find(window)->focus(*control);
    if (control->onPress)
        control->onPress();
    else if (control->role == Role::CheckBox)
        control->states ^= State::Checked;
    return {};
}

Status FakeDesktop::drag(const Drag& drag, WindowId window, const Context& /*context*/) {
    received
        << QString("drag %1 to %2").arg(controlAt(drag.from, window)->name, controlAt(drag.to, window)->name);
    return {};
}

Status FakeDesktop::press(const KeyChord& chord, const Window& window, const Context& /*context*/) {
    if (windows()->focused != window.id)
        return Error{ErrorCode::FocusLost, "Another window took the focus."};
    // The two keys that select a field's content are no input of interest.
    m_isAllSelected = chord == KeyChord{Modifier::Shift, "End"};
    if (m_isAllSelected || chord.key == "Home")
        return {};
    received << "key " + chord.text();
    FakeWindow& front = *find(window.id);
    FakeControl* control = front.focused();
    if (control && chord.key == "Tab")
        if (FakeControl* next =
                controlAt({placeOf(front, *control).x, placeOf(front, *control).bottom()}, window.id))
            front.focus(*next);
    if (control && control->onPress && (chord.key == "Enter" || chord.key == "Space"))
        control->onPress();
    return {};
}

Status FakeDesktop::type(const QString& text, const Window& window, const SpaceCheck& beforeSpace,
                         const Context& context) {
    FakeControl* field = find(window.id)->focused();
    const bool takesText = field && field->states.testFlag(State::Editable);
    if (text == "\t" || text == "\n" || (text == " " && !takesText))
        return press(KeyChord::typing(text.front().unicode()), window, context);
    received << "type " + text;
    if (takesText && std::exchange(m_isAllSelected, false))
        field->value = "";
    for (qsizetype index = 0; takesText && index < text.size(); ++index) {
        if (index > 0 && text[index] == ' ')
            TRY(beforeSpace(index));
        // Keys go to whatever has the focus by then.
        FakeControl* control = m_windows.front().focused();
        if (control && control->value)
            *control->value += text[index];
        else if (control && control->onPress && text[index] == ' ')
            control->onPress();
        if (onCharacter)
            onCharacter();
    }
    return {};
}

Status FakeDesktop::activate(const Window& window) {
    raise(window.id);
    return {};
}

Status FakeDesktop::minimize(const Window& window) {
    find(window.id)->window.minimized = true;
    return {};
}

Status FakeDesktop::operate(const Node& node, const Operate& operation, const Context& /*context*/) {
    if (operation.verb != Operate::Verb::Focus)
        return Error{ErrorCode::Unsupported, "This application only gives the focus."};
    find(node.window)->focus(*controlOf(node));
    return {};
}

} // namespace clawd::test
