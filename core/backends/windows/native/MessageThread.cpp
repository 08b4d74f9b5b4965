#include "core/backends/windows/native/MessageThread.h"

#include <future>
#include <thread>

namespace clawd::win {

Result<Subscription> runMessageThread(const std::function<Result<Subscription>()>& setUp) {
    std::promise<Result<DWORD>> started;
    auto outcome = started.get_future();
    const auto thread = std::make_shared<std::jthread>([&setUp, started = std::move(started)]() mutable {
        // Makes the thread's queue, which WM_QUIT needs.
        MSG message{};
        PeekMessageW(&message, nullptr, 0, 0, PM_NOREMOVE);
        const Result<Subscription> kept = setUp();
        started.set_value(kept ? Result<DWORD>(GetCurrentThreadId()) : kept.error());
        while (kept && GetMessageW(&message, nullptr, 0, 0) > 0)
            DispatchMessageW(&message);
    });
    TRY_SET(const DWORD id, outcome.get());
    return Subscription(thread.get(), [thread, id](void*) {
        PostThreadMessageW(id, WM_QUIT, 0, 0);
        thread->join();
    });
}

} // namespace clawd::win
