#pragma once

#include "core/ports/reading/InputWatcher.h"

namespace clawd {

// The keys that applications say they got. GTK 4 tells of none, so there it is the text that comes and goes in
// the element with the focus.
class KeyListener : public InputWatcher {
public:
    explicit KeyListener(QString sessionBus) : m_sessionBus(std::move(sessionBus)) {}

    Result<Subscription> watch(std::function<void(const InputEvent&)> heard) override;

private:
    const QString m_sessionBus;
};

} // namespace clawd
