#pragma once

#include "core/base/Context.h"
#include "core/model/Window.h"

#include <QCache>

#include <mutex>

namespace clawd {

// Where each caller believes the focus to be, so that input meant for one application never goes to
// another that the person, or a crash, has brought forward since.
class FocusMemory {
public:
    void expect(const Context& context, const WindowList& windows, const Window& actedOn);
    // The caller has read the active window, and will act on what it read.
    void anchor(const Context& context, const WindowList& windows);
    // At the start of a batch: the active window, unless the caller has lately been at work in another.
    void expectUnlessKnown(const Context& context, const WindowList& windows);
    // The caller has listed the windows, so an expectation that no longer holds is dropped, except during a
    // batch.
    void refresh(const Context& context, const WindowList& windows);
    // Holds the caller to its expectation, however old, for as long as the returned object lives.
    Subscription pin(const Context& context);

    // `focus_lost` if the focus is not where the caller expects it. The error says where it is, and the caller
    // is from then on taken to expect that.
    Status check(const Context& context, const WindowList& windows);

private:
    struct Expectation {
        Window window;
        QList<WindowId> existing;
        Clock::time_point when;
        bool onlyRead;
    };
    void record(const Context& context, const WindowList& windows, const Window& window, bool onlyRead);
    static constexpr Millis memorySpan = 60s;

    std::mutex m_mutex;
    QCache<QString, Expectation> m_byCaller{256};
    QList<quint64> m_pinnedJobs; // A job is listed once for each pin, as for a replay inside a batch.
};

} // namespace clawd
