#include "core/safety/FocusMemory.h"

namespace clawd {

void FocusMemory::record(const Context& context, const WindowList& windows, const Window& window,
                         bool onlyRead) {
    auto* expectation = new Expectation{window, {}, Clock::now(), onlyRead};
    for (const Window& other : windows.all)
        expectation->existing << other.id;
    m_byCaller.insert(context.caller.id, expectation);
}

void FocusMemory::expect(const Context& context, const WindowList& windows, const Window& actedOn) {
    const std::scoped_lock lock(m_mutex);
    const Window* active = windows.active();
    if (active && active->pid == actedOn.pid)
        record(context, windows, *active, false);
    // A single call's reply tells where the focus went. The rest of a batch was written without knowing.
    else if (m_pinnedJobs.contains(context.job))
        record(context, windows, actedOn, false);
    else
        m_byCaller.remove(context.caller.id);
}

void FocusMemory::anchor(const Context& context, const WindowList& windows) {
    const std::scoped_lock lock(m_mutex);
    if (m_pinnedJobs.isEmpty() && windows.active())
        record(context, windows, *windows.active(), true);
}

void FocusMemory::expectUnlessKnown(const Context& context, const WindowList& windows) {
    std::unique_lock lock(m_mutex);
    const Expectation* expected = m_byCaller.object(context.caller.id);
    if (expected && Clock::now() - expected->when <= memorySpan && windows.find(expected->window.id) &&
        expected->window.id != windows.focused)
        return;
    lock.unlock();
    expect(context, windows, windows.active() ? *windows.active() : Window());
}

void FocusMemory::refresh(const Context& context, const WindowList& windows) {
    const std::scoped_lock lock(m_mutex);
    const Expectation* expected = m_byCaller.object(context.caller.id);
    const Window* active = windows.active();
    // While a batch holds the desktop, a look by another program of the same name must not speak for it.
    if (expected && m_pinnedJobs.isEmpty() && (!active || active->id != expected->window.id))
        m_byCaller.remove(context.caller.id);
}

Subscription FocusMemory::pin(const Context& context) {
    const std::scoped_lock lock(m_mutex);
    m_pinnedJobs << context.job;
    return {this, [job = context.job](FocusMemory* memory) {
                const std::scoped_lock again(memory->m_mutex);
                memory->m_pinnedJobs.removeOne(job);
            }};
}

Status FocusMemory::check(const Context& context, const WindowList& windows) {
    const std::scoped_lock lock(m_mutex);
    const Expectation* expected = m_byCaller.object(context.caller.id);
    const Window* active = windows.active();
    const bool pinned = m_pinnedJobs.contains(context.job);
    if (!expected || (!pinned && Clock::now() - expected->when > memorySpan) ||
        (active ? active->id : 0) == expected->window.id)
        return {};
    // The application's own doing: a window that it opened late, or the one under a dialog that closed.
    const Window* former = windows.find(expected->window.id);
    const bool isNew = active && !expected->existing.contains(active->id);
    if (active && active->pid == expected->window.pid && (isNew || !former || windows.blockerOf(*former)))
        return {};
    // A script that has started its next application by its own means.
    if ((!former || expected->onlyRead) && isNew && !pinned)
        return {};
    const Error error{ErrorCode::FocusLost,
                      QString("The focus has moved from %1 to %2, so nothing was sent.")
                          .arg(expected->window.id != 0 ? expected->window.label() : "where it was meant to be",
                               active ? active->label() : "no window"),
                      "Use focus_window on the one you mean."};
    m_byCaller.remove(context.caller.id);
    return error;
}

} // namespace clawd
