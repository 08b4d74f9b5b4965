#pragma once

#include "core/ports/reading/InputWatcher.h"

namespace clawd {

// Watches the keys that applications report receiving. GTK 4 reports none, so there keys are inferred from the
// text that is inserted into or deleted from the focused element.
class KeyListener : public InputWatcher {
public:
    explicit KeyListener(QString sessionBus) : m_sessionBus(std::move(sessionBus)) {}

    Result<Subscription> watch(std::function<void(const InputEvent&)> onEvent) override;

private:
    const QString m_sessionBus;
};

} // namespace clawd
