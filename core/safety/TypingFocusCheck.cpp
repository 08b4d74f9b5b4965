#include "core/safety/TypingFocusCheck.h"

#include "core/safety/Surroundings.h"

namespace clawd {
namespace {

// A browser reports a field's new text a frame or two after the keys. A window that has just been asked for
// also shows within this time.
constexpr Millis reactionTime = 200ms;
constexpr Millis fieldPollInterval = 1ms;

} // namespace

TypingFocusCheck::TypingFocusCheck(const Observer& observer, const TypeText& typing, const Target& target,
                                   const Context& context)
    : m_observer(observer), m_typing(typing), m_target(target), m_context(context) {
    const Node* field = target.node();
    if (!typing.text.contains(' ') || !field || !field->takesText() || field->role == Role::DataItem)
        return;
    if (const auto state = observer.readPorts().trees.fieldState(*field, context)) {
        m_field = *field;
        m_state = *state;
        m_state.length = typing.replace ? 0 : field->length - field->selectedLength;
    }
}

Status TypingFocusCheck::afterCharacters(qsizetype sent) {
    const qsizetype added = sent - std::exchange(m_sent, sent);
    const qsizetype expectedLength = m_state.length + added;
    if (m_field && fieldHasTaken(added)) {
        m_hasTakenAll &= m_state.length == expectedLength;
        return {};
    }
    m_hasTakenAll = false;
    TRY(m_context.check());
    if (m_field)
        return checkWholeWindow(sent);
    TRY_SET(const WindowList windows, m_observer.readPorts().windows.windows());
    return checkWindows(windows);
}

bool TypingFocusCheck::fieldHasTaken(qsizetype characters) {
    const FieldState before = m_state;
    const auto isAsExpected = [&] {
        m_state = m_observer.readPorts().trees.fieldState(*m_field, m_context).valueOr({});
        return m_state.focused && m_state.windowCount == before.windowCount &&
               m_state.length >= before.length + characters;
    };
    return m_context.waitUntil(isAsExpected, reactionTime, fieldPollInterval).valueOr(false);
}

Status TypingFocusCheck::checkWindows(const WindowList& windows) const {
    const Window& window = m_target.view.window;
    for (const Window& other : windows.all)
        if (other.pid == window.pid && other.isApplication() && other.modal && !m_target.windows.find(other.id))
            return Error{ErrorCode::FocusLost, QString("The dialog %1 opened.").arg(other.label())};
    return {};
}

// The field may only have reformatted its text, or opened a list of suggestions.
Status TypingFocusCheck::checkWholeWindow(qsizetype sent) {
    TRY_SET(const WindowList windows, m_observer.readPorts().windows.windows());
    TRY(checkWindows(windows));
    TRY_SET(const View view, m_observer.view(windows, m_target.view.window, TreeScope::Showing, m_context));
    const Node* focus = view.tree.focused();
    if (const auto thief = focusTakenFrom(*m_field, m_target.view.tree, view.tree, m_typing.text.left(sent)))
        return Error{ErrorCode::FocusLost,
                     QString("The focus moved from %1 to %2.").arg(m_field->label(), *thief)};
    // A word processor has a field for each paragraph, and a page may replace a field while it is typed into.
    if (focus && focus->takesText() && focus->handle != m_field->handle) {
        m_field = *focus;
        m_state = m_observer.readPorts().trees.fieldState(*focus, m_context).valueOr({});
    }
    return {};
}

} // namespace clawd
