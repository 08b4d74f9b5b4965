#include "core/backends/input_method/InputMethodBypass.h"

#include "core/backends/input_method/Fcitx.h"
#include "core/backends/input_method/IBus.h"

namespace clawd {
namespace {

// An application that has read a key may still be about to ask the input method about it.
constexpr Millis keyForwardingTime = 150ms;

} // namespace

Status InputMethodBypass::press(const KeyChord& chord, const Window& window, const Context& context) {
    const auto send = [&] { return m_device.press(chord, window, context); };
    // The keys that select a field's text come just before typing, and switching off would lose one on its way.
    const bool selects = chord.key == "Home" || chord.key == "End";
    return selects || (chord.isCharacter() && chord.isPlain()) ? withoutInputMethod(window, context, send)
                                                               : send();
}

Status InputMethodBypass::type(const QString& text, const Window& window, const SpaceCheck& beforeSpace,
                               const Context& context) {
    const auto send = [&] { return m_device.type(text, window, beforeSpace, context); };
    // These two may move the focus, and Fcitx would be switched back on in the wrong field.
    return text == "\t" || text == "\n" ? send() : withoutInputMethod(window, context, send);
}

// If it cannot be switched off the keys go anyway, and reading the field back shows what came of them.
Status InputMethodBypass::withoutInputMethod(const Window& window, const Context& context,
                                             const std::function<Status()>& send) {
    Subscription suspension = suspendFcitx(m_sessionBus, context).valueOr(nullptr);
    if (!suspension)
        suspension = suspendIBus(m_environment, context).valueOr(nullptr);
    TRY(context.check());
    Status sent = send();
    if (suspension) {
        const Context unstoppable;
        (void)m_windows.awaitInputTaken(window, unstoppable);
        (void)unstoppable.pause(keyForwardingTime);
    }
    return sent;
}

} // namespace clawd
