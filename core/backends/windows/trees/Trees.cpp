#include "core/backends/windows/trees/Trees.h"

#include "core/backends/windows/native/MessageThread.h"
#include "core/backends/windows/system/WindowQuery.h"
#include "core/backends/windows/trees/Uia.h"
#include "core/backends/windows/trees/UiaTrial.h"
#include "core/backends/windows/trees/WindowTree.h"

#include <future>

namespace clawd::win {
namespace {

// A COM call to a hung application never returns, and cannot be cancelled.
template <typename Value>
Result<Value> onOwnThread(std::function<Result<Value>()> work, const QString& subject, Millis timeout,
                          const Context& context) {
    std::packaged_task<Result<Value>()> task(std::move(work));
    auto result = task.get_future();
    std::thread(std::move(task)).detach();
    const auto isDone = [&] { return result.wait_for(Context::pollInterval) == std::future_status::ready; };
    TRY_SET(const bool done, context.waitUntil(isDone, timeout, 0ms));
    if (!done)
        return Error{ErrorCode::NotResponding, QString("%1 is not responding.").arg(subject)};
    return result.get();
}

int visibleWindowsOf(qint64 pid) {
    return int(std::ranges::count_if(
        topLevelWindows(), [pid](HWND window) { return processOf(window) == pid && IsWindowVisible(window); }));
}

} // namespace

// The last read of each window, for the calls that follow it.
class Trees::RecentReads {
public:
    // Dropping an element may wait for its application, so the caller's thread does it, outside the lock.
    void keep(WindowId window, bool includesOffscreen, QHash<QString, ElementCalls> calls) {
        constexpr size_t mostReads = 16;
        std::list<Read> dropped;
        const std::scoped_lock lock(m_mutex);
        const std::pair key(window, includesOffscreen);
        if (const auto old = std::ranges::find(m_reads, key, &Read::key); old != m_reads.end())
            dropped.splice(dropped.end(), m_reads, old);
        m_reads.push_front({key, std::move(calls)});
        if (m_reads.size() > mostReads)
            dropped.splice(dropped.end(), m_reads, std::prev(m_reads.end()));
    }

    std::optional<ElementCalls> find(const QString& handle) {
        const std::scoped_lock lock(m_mutex);
        for (const Read& read : m_reads)
            if (const auto found = read.calls.constFind(handle); found != read.calls.cend())
                return *found;
        return std::nullopt;
    }

private:
    struct Read {
        std::pair<WindowId, bool> key;
        QHash<QString, ElementCalls> calls;
    };
    std::mutex m_mutex;
    std::list<Read> m_reads;
};

// What is kept at the end is left to Windows, so that a hung application cannot hold that up.
Trees::Trees() : m_reads(new RecentReads, [](RecentReads*) {}) {}

template <typename Value>
Result<Value> Trees::ask(const Node& node, std::function<Result<Value>(const ElementCalls&)> question,
                         const Context& context) {
    return onOwnThread<Value>(
        [reads = m_reads, node, question = std::move(question)]() -> Result<Value> {
            const auto calls = reads->find(node.handle);
            return calls ? question(*calls)
                         : Error{ErrorCode::NotFound, QString("%1 has gone.").arg(node.label())};
        },
        node.label(), 2 * answerTimeout, context);
}

Status Trees::available() {
    // The caller may be the GUI thread, whose objects other threads cannot use.
    return std::async(std::launch::async, checkUia).get();
}

Result<Snapshot> Trees::read(const Window& window, const QList<Window>& popups, TreeScope reach,
                             const Context& context) {
    TRY(checkIsReachable(window));
    TRY(checkResponds(window, context));
    return onOwnThread<Snapshot>(
        [reads = m_reads, window, popups, offscreen = reach == TreeScope::Offscreen]() -> Result<Snapshot> {
            TRY_SET(WindowTree tree, readWindowTree(window, popups, offscreen));
            reads->keep(window.id, offscreen, std::move(tree.calls));
            return std::move(tree.snapshot);
        },
        window.label(), Walk::longest + answerTimeout, context);
}

Result<QString> Trees::fullText(const Node& node, const Context& context) {
    if (node.is(State::Password))
        return Error{ErrorCode::Blocked, "A password field's content is never read."};
    return ask<QString>(
        node,
        [label = node.label()](const ElementCalls& calls) -> Result<QString> {
            if (const auto text = calls.text())
                return *text;
            return Error{ErrorCode::Unsupported, QString("%1 has no text to read.").arg(label)};
        },
        context);
}

Result<FieldState> Trees::fieldState(const Node& field, const Context& context) {
    return ask<FieldState>(
        field,
        [pid = processOf(handleOf(field.window))](const ElementCalls& calls) {
            return FieldState{calls.isFocused(), int(calls.text().value_or("").toUcs4().size()),
                              visibleWindowsOf(pid)};
        },
        context);
}

// Of overlapping child windows, Windows knows which is on top. Inside one window it cannot say.
Result<QString> Trees::handleAt(const Snapshot& tree, const Node& /*near*/, ScreenPoint point,
                                const Context& /*context*/) {
    const Node* top = tree.withHandle(QString::number(idOf(WindowFromPoint({point.x, point.y})), 16));
    return top && isInteractive(top->role) ? top->handle : QString();
}

Result<QList<KeyBinding>> Trees::keyBindings(const QList<const Node*>& nodes, const Context& context) {
    QList<KeyBinding> bindings;
    for (const Node* node : nodes) {
        TRY_SET(const auto own, ask<QList<KeyBinding>>(
                                    *node, [](const ElementCalls& calls) { return calls.keys(); }, context));
        bindings += own;
    }
    return bindings;
}

Status Trees::operate(const Node& node, const Operate& operation, const Context& context) {
    TRY(checkIsReachable({.id = node.window}));
    const auto accepted = ask<bool>(
        node, [operation](const ElementCalls& calls) { return calls.operate(operation); }, context);
    // An action that opens a modal dialog is answered only when that closes.
    if (!accepted && accepted.error().code == ErrorCode::NotResponding &&
        !IsWindowEnabled(handleOf(node.window)))
        return {};
    TRY(accepted);
    if (!*accepted)
        return Error{ErrorCode::Unsupported, QString("%1 does not offer that operation.").arg(node.label())};
    return {};
}

Result<QStringList> Trees::actionsOf(const Node& node, const Context& context) {
    return ask<QStringList>(
        node, [](const ElementCalls& calls) { return calls.actions(); }, context);
}

QList<TreeProbe::Trial> Trees::tryInterfaces(const Window& window, const QString& field,
                                             const QString& button) {
    const auto trials = onOwnThread<QList<Trial>>([=] { return tryUia(handleOf(window.id), field, button); },
                                                  "UI Automation", 3 * Walk::longest, {});
    return trials ? *trials : QList<Trial>{{"uia", trials.error()}};
}

Status Trees::follow(qint64 pid, std::function<void()> changed, const Context& /*context*/) {
    const std::scoped_lock lock(m_mutex);
    if (std::exchange(m_followed, pid) == pid && m_events)
        return {};
    m_events.reset();
    static thread_local std::function<void()> listener;
    const auto setUp = [&] {
        listener = std::move(changed);
        // The pointer and the caret announce every move.
        const auto heard = [](HWINEVENTHOOK, DWORD, HWND, LONG object, LONG, DWORD, DWORD) {
            if (object != OBJID_CURSOR && object != OBJID_CARET)
                listener();
        };
        return Subscription(SetWinEventHook(EVENT_OBJECT_CREATE, EVENT_OBJECT_END, nullptr, heard, DWORD(pid),
                                            0, WINEVENT_OUTOFCONTEXT),
                            UnhookWinEvent);
    };
    TRY_SET(m_events, runMessageThread(setUp));
    return {};
}

void Trees::stopFollowing() {
    const std::scoped_lock lock(m_mutex);
    m_events.reset();
}

} // namespace clawd::win
