#pragma once

#include "core/ports/reading/InputWatcher.h"

#include <atomic>

namespace clawd {

// Watches input through the RECORD extension, which also tells which client faked an event.
class XInputWatcher : public InputWatcher {
public:
    XInputWatcher(QString display, std::shared_ptr<const std::atomic<uint32_t>> ownClient)
        : m_display(std::move(display)), m_ownClient(std::move(ownClient)) {}

    Result<Subscription> watch(std::function<void(const InputEvent&)> onEvent) override;

private:
    QString m_display;
    std::shared_ptr<const std::atomic<uint32_t>> m_ownClient;
};

} // namespace clawd
