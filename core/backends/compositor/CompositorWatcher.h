#pragma once

#include "core/backends/compositor/CompositorInput.h"
#include "core/ports/reading/TreeReader.h"

namespace clawd {

// The person's input. Where the compositor tells only of the pointer, keys come from the applications that get
// them.
class CompositorWatcher : public InputWatcher {
public:
    CompositorWatcher(Compositor& compositor, CompositorWindows& windows, const CompositorInput& input,
                      InputWatcher& keys, TreeReader& trees)
        : m_compositor(compositor), m_windows(windows), m_input(input), m_keys(keys), m_trees(trees) {}

    Result<Subscription> watch(std::function<void(const InputEvent&)> onEvent) override;
    Result<Subscription> intercept(const std::function<void(const InputEvent&)>& onEvent) override;

private:
    Result<Subscription> watchSeat(std::function<void(const InputEvent&)> onEvent, bool swallows);

    Compositor& m_compositor;
    CompositorWindows& m_windows;
    const CompositorInput& m_input;
    InputWatcher& m_keys;
    TreeReader& m_trees;
};

} // namespace clawd
