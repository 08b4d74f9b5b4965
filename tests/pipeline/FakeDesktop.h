#pragma once

#include "core/ports/acting/ActionPorts.h"
#include "core/ports/reading/ReadPorts.h"

#include <QHash>

#include <list>

namespace clawd::test {

struct FakeControl {
    Role role = Role::Button;
    QString name;
    std::function<void()> onPress;
    std::optional<QString> value;
    States states;
    QString row;   // If set, the control stands in a row that begins with this text.
    int shift = 0; // Pixels to the right of its usual place.
    QString id;
    QString handle;
    std::function<void()> onLeave; // When it loses the focus.
    QString drawnLabel;            // Only OCR reads it.
};

// Its controls stand one under another.
struct FakeWindow {
    Window window;
    std::list<FakeControl> controls;

    FakeControl& add(FakeControl control);
    FakeControl& addButton(const QString& name, std::function<void()> onPress = {}) {
        return add({Role::Button, name, std::move(onPress)});
    }
    FakeControl& addField(const QString& name) { return add({Role::Edit, name, {}, "", State::Editable}); }
    FakeControl& addLabel(const QString& text) { return add({Role::Text, text}); }
    FakeControl* focused();
    void focus(FakeControl& control);
};

// A desktop in memory, behind the same ports as a real one. Tests judge by `received`, as they would by a real
// application's own state.
class FakeDesktop : private WindowReader,
                    private TreeReader,
                    private TextRecognizer,
                    private ClipboardReader,
                    public AppCatalog,
                    private InputDevice,
                    private WindowController,
                    private ElementOperator,
                    private ClipboardWriter,
                    private Launcher {
public:
    ReadPorts readPorts();
    ActionPorts actionPorts() { return {*this, *this, *this, *this, *this}; }

    // A new window comes to the front and takes the focus.
    FakeWindow& open(const QString& process, const QString& title);
    FakeWindow& openDialog(const FakeWindow& owner, const QString& title);
    void close(const FakeWindow& window);
    void raise(WindowId id);

    // Such as "click Save", "key Enter" and "type abc", in order.
    QStringList received;
    // Called as a tree is read, before the result is made.
    std::function<void()> onRead;
    // Called when a window is waited for, which lets its application finish its work.
    std::function<void(const Window&)> onAwait;
    // Called after each character that goes into a field.
    std::function<void()> onCharacter;
    bool isHung = false;

private:
    Result<ScreenLayout> layout() override { return ScreenLayout({{0, 0, 1280, 800}}); }
    Result<WindowList> windows() override;
    Result<WindowId> windowAt(ScreenPoint point) override;
    Status awaitInputTaken(const Window& window, const Context& context) override {
        if (onAwait)
            onAwait(window);
        return context.check();
    }
    Result<Frame> capture(const ScreenRect& area) override;

    Status available() override { return {}; }
    Result<Snapshot> read(const Window& window, const QList<Window>& popups, TreeScope reach,
                          const Context& context) override;
    Result<QString> fullText(const Node& node, const Context& context) override;
    Result<FieldState> fieldState(const Node& field, const Context& context) override;
    Result<QString> handleAt(const Snapshot&, const Node&, ScreenPoint, const Context&) override {
        return QString();
    }
    Result<QList<KeyBinding>> keyBindings(const QList<const Node*>&, const Context&) override {
        return QList<KeyBinding>();
    }

    Result<ScreenText> recognize(const Frame& frame, const QStringList&, const Context&) override;
    QStringList installedLanguages() override { return {"eng"}; }
    Result<QString> text(const Context&) override { return m_clipboard; }
    quint64 generation() override { return m_copies; }
    Status setText(const QString& text) override;

    Result<Application> resolve(const QString& name, const QStringList&) override {
        return Error{ErrorCode::NotFound, name + " is not installed."};
    }
    QStringList windowNames(const QString&) override { return {}; }
    CommandInput takesCommands(const Window& window) override {
        return window.process == "terminal" ? CommandInput::Yes : CommandInput::No;
    }
    ProcessOrigin originOf(const Window&) override { return {}; }
    Result<Process> launch(const Application& application) override {
        return Error{ErrorCode::Unsupported, application.name + " cannot be started."};
    }

    Status move(ScreenPoint) override { return {}; }
    Status click(const Click& click, WindowId window, const Context& context) override;
    Status scroll(const Scroll&, WindowId, const Context&) override { return {}; }
    Status drag(const Drag& drag, WindowId window, const Context& context) override;
    Status press(const KeyChord& chord, const Window& window, const Context& context) override;
    Status type(const QString& text, const Window& window, const SpaceCheck& beforeSpace,
                const Context& context) override;
    Status activate(const Window& window) override;
    Status minimize(const Window& window) override;
    Status operate(const Node& node, const Operate& operation, const Context& context) override;

    FakeWindow* find(WindowId id);
    FakeControl* controlAt(ScreenPoint point, WindowId window);
    FakeControl* controlOf(const Node& node);

    std::list<FakeWindow> m_windows; // The front one first.
    std::list<FakeWindow> m_closed;  // Kept, so that a control can close its own window.
    QHash<QString, qint64> m_pids;
    WindowId m_lastId = 0;
    QString m_clipboard;
    quint64 m_copies = 0;
    bool m_isAllSelected = false;
};

} // namespace clawd::test
