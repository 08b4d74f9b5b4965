#pragma once

#include "core/ports/reading/InputWatcher.h"

// Hearing the person's mouse and keyboard, through low-level hooks. Windows keeps from them the input that goes
// to a window with more rights than ours.
namespace clawd::win {

class HookWatcher : public InputWatcher {
public:
    Result<Subscription> watch(std::function<void(const InputEvent&)> heard) override;
    Result<Subscription> intercept(const std::function<void(const InputEvent&)>& heard) override;
};

// As Platform::watchKey. No application gets the chord.
Result<Subscription> watchKey(const KeyChord& chord, std::function<void()> pressed,
                              std::function<void()> released);

} // namespace clawd::win
