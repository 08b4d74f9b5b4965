#include "core/safety/FocusMemory.h"

namespace clawd {

void FocusMemory::expect(const Context& context, const WindowList& windows, qint64 pid) {
    const std::scoped_lock lock(m_mutex);
    const Window* active = windows.active();
    if (!active || active->pid != pid) {
        m_byCaller.remove(context.caller.id);
        return;
    }
    auto* expectation = new Expectation{*active, {}, Clock::now()};
    for (const Window& window : windows.all)
        expectation->existing << window.id;
    m_byCaller.insert(context.caller.id, expectation);
}

void FocusMemory::expectUnlessKnown(const Context& context, const WindowList& windows) {
    std::unique_lock lock(m_mutex);
    const Expectation* expected = m_byCaller.object(context.caller.id);
    if (expected && Clock::now() - expected->when <= memorySpan && windows.find(expected->window.id) &&
        expected->window.id != windows.focused)
        return;
    lock.unlock();
    expect(context, windows, windows.active() ? windows.active()->pid : 0);
}

void FocusMemory::refresh(const Context& context, const WindowList& windows) {
    const std::scoped_lock lock(m_mutex);
    const Expectation* expected = m_byCaller.object(context.caller.id);
    const Window* active = windows.active();
    // While a batch holds the desktop, a look by another program of the same name must not speak for it.
    if (expected && m_pinnedJobs.isEmpty() && (!active || active->id != expected->window.id))
        m_byCaller.remove(context.caller.id);
}

std::shared_ptr<void> FocusMemory::pin(const Context& context) {
    const std::scoped_lock lock(m_mutex);
    m_pinnedJobs << context.job;
    return {this, [job = context.job](FocusMemory* memory) {
                const std::scoped_lock again(memory->m_mutex);
                memory->m_pinnedJobs.remove(job);
            }};
}

Status FocusMemory::check(const Context& context, const WindowList& windows) {
    const std::scoped_lock lock(m_mutex);
    const Expectation* expected = m_byCaller.object(context.caller.id);
    const Window* active = windows.active();
    const bool pinned = m_pinnedJobs.contains(context.job);
    if (!expected || (!pinned && Clock::now() - expected->when > memorySpan) ||
        (active && active->id == expected->window.id))
        return {};
    // The application's own doing: a window that it opened late, or the one under a dialog that closed.
    const Window* former = windows.find(expected->window.id);
    const bool isNew = active && !expected->existing.contains(active->id);
    if (active && active->pid == expected->window.pid && (isNew || !former || windows.blockerOf(*former)))
        return {};
    // A script that closed one application and started the next by its own means.
    if (!former && isNew && !pinned)
        return {};
    const Error error{ErrorCode::FocusLost,
                      QString("The focus has moved from %1 to %2, so nothing was sent.")
                          .arg(expected->window.label(), active ? active->label() : "no window"),
                      "Use focus_window on the one you mean."};
    m_byCaller.remove(context.caller.id);
    return error;
}

} // namespace clawd
