#pragma once

#include "core/ports/reading/InputWatcher.h"

namespace clawd {

// Through the RECORD extension, which also tells which client made an event up.
class XInputWatcher : public InputWatcher {
public:
    XInputWatcher(QString display, uint32_t ownClient)
        : m_display(std::move(display)), m_ownClient(ownClient) {}

    Result<Subscription> watch(std::function<void(const InputEvent&)> heard) override;

private:
    QString m_display;
    uint32_t m_ownClient;
};

} // namespace clawd
