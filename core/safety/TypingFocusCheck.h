#pragma once

#include "core/safety/Target.h"

namespace clawd {

// A typed space presses whichever button has the focus by then, and an application may open a dialog at any
// time. This checks, between the words of one text, that the keys still go to the field.
class TypingFocusCheck {
public:
    TypingFocusCheck(const Observer& observer, const TypeText& typing, const Target& target,
                     const Context& context);

    // `focus_lost` unless the application has taken the first `sent` characters and kept the focus in place.
    Status afterCharacters(qsizetype sent);
    // Whether the field has grown by exactly the characters so far. An editor may add some, or take keys as
    // commands.
    bool hasTakenAll() const { return m_field && m_hasTakenAll; }

private:
    Status checkWindows(const WindowList& windows) const;
    bool fieldHasTaken(qsizetype characters);
    Status checkWholeWindow(qsizetype sent);

    const Observer& m_observer;
    const TypeText& m_typing;
    const Target& m_target;
    const Context& m_context;
    std::optional<Node> m_field; // Empty where the focus is in no field that can be read.
    FieldState m_state;          // As of the last check.
    qsizetype m_sent = 0;
    bool m_hasTakenAll = true;
};

} // namespace clawd
