#pragma once

#include "core/base/Context.h"
#include "core/model/Effect.h"

namespace clawd {

// Real mouse and keyboard input. Each call checks, in one step with sending, that the input will reach
// `window`, and leaves no key or button down however it ends.
class InputDevice {
public:
    virtual ~InputDevice() = default;

    virtual Status move(ScreenPoint point) = 0;
    virtual Status click(const Click& click, WindowId window, const Context& context) = 0;
    virtual Status scroll(const Scroll& scroll, WindowId window, const Context& context) = 0;
    virtual Status drag(const Drag& drag, WindowId window, const Context& context) = 0;
    virtual Status press(const KeyChord& chord, const Window& window, const Context& context) = 0;
    // Called before each space inside a text, with the number of characters that the window has been sent. An
    // error ends the typing.
    using SpaceCheck = std::function<Status(qsizetype sent)>;
    virtual Status type(const QString& text, const Window& window, const SpaceCheck& beforeSpace,
                        const Context& context) = 0;
};

// These only ask; the caller watches for the result.
class WindowController {
public:
    virtual ~WindowController() = default;

    virtual Status activate(const Window& window) = 0;
    virtual Status minimize(const Window& window) = 0;
};

class ElementOperator {
public:
    virtual ~ElementOperator() = default;

    // `unsupported` means that nothing was done.
    virtual Status operate(const Node& node, const Operate& operation, const Context& context) = 0;
};

class ClipboardWriter {
public:
    virtual ~ClipboardWriter() = default;

    virtual Status setText(const QString& text) = 0;
};

class Launcher {
public:
    virtual ~Launcher() = default;

    struct Process {
        qint64 pid = 0;
        // Whether another process was started by this one, however indirectly.
        std::function<bool(qint64)> started;
        std::function<std::optional<int>()> exitCode;
        // Whether it or a descendant is computing or reading the disk, as in a slow start and not in a stuck
        // one.
        std::function<bool()> isBusy;
        // Asks it and its descendants to end.
        std::function<void()> terminate;
        // The end of its error output. Empty until it and its descendants have ended.
        std::function<QString()> lastErrors = [] { return QString(); };
        // If the application takes one, our end, as a local socket. The caller must close it.
        qintptr pipe = -1;
    };
    // The process outlives us, and has accessibility switched on.
    virtual Result<Process> launch(const Application& application) = 0;
};

// Every way to change one desktop. Only the gate holds these.
struct ActionPorts {
    InputDevice& input;
    WindowController& windows;
    ElementOperator& elements;
    ClipboardWriter& clipboard;
    Launcher& launcher;
};

} // namespace clawd
