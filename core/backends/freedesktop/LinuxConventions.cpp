#include "core/backends/freedesktop/LinuxConventions.h"

namespace clawd {
namespace {

constexpr Modifiers ctrlAlt = Modifier::Ctrl | Modifier::Alt;

// Closing a window, ending the session or the X server, the kernel's SysRq, tiling managers' exit keys, and
// switching to a text console.
QList<KeyChord> blockedChords() {
    QList<KeyChord> blocked{{Modifier::Alt, "F4"},
                            {ctrlAlt, "Delete"},
                            {ctrlAlt, "Backspace"},
                            {ctrlAlt, "End"},
                            {ctrlAlt, "Escape"},
                            {ctrlAlt | Modifier::Shift, "PageUp"},
                            {ctrlAlt | Modifier::Shift, "PageDown"},
                            {Modifier::Alt, "Print"},
                            {Modifier::Super | Modifier::Shift, "e"},
                            {Modifier::Super | Modifier::Shift, "q"}};
    for (int console = 1; console <= 12; ++console)
        blocked << KeyChord{ctrlAlt, QString("F%1").arg(console)};
    return blocked;
}

} // namespace

const SystemConventions& linuxConventions() {
    static const SystemConventions conventions{.primaryModifier = Modifier::Ctrl,
                                               .blockedChords = blockedChords(),
                                               .screenLockChords = {{Modifier::Super, "l"}, {ctrlAlt, "l"}},
                                               .lineStart = {{}, "Home"},
                                               .lineEnd = {{}, "End"},
                                               .documentStart = {Modifier::Ctrl, "Home"},
                                               .documentEnd = {Modifier::Ctrl, "End"},
                                               // Editors take +command, and some programs @file, as options.
                                               .optionPrefixes = "-+@|",
                                               .programSuffixes = {"desktop"}};
    return conventions;
}

} // namespace clawd
