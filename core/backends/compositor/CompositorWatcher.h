#pragma once

#include "core/backends/compositor/CompositorInput.h"
#include "core/ports/reading/TreeReader.h"

namespace clawd {

// The person's input, pieced together: the pointer from the compositor, and keys from the applications that
// get them.
class CompositorWatcher : public InputWatcher {
public:
    CompositorWatcher(Compositor& compositor, CompositorWindows& windows, const CompositorInput& input,
                      InputWatcher& keys, TreeReader& trees)
        : m_compositor(compositor), m_windows(windows), m_input(input), m_keys(keys), m_trees(trees) {}

    Result<Subscription> watch(std::function<void(const InputEvent&)> onEvent) override;
    Result<Subscription> intercept(const std::function<void(const InputEvent&)>& onEvent) override;

private:
    Result<Subscription> watchPointer(std::function<void(const InputEvent&)> onEvent, bool swallows);

    Compositor& m_compositor;
    CompositorWindows& m_windows;
    const CompositorInput& m_input;
    InputWatcher& m_keys;
    TreeReader& m_trees;
};

} // namespace clawd
