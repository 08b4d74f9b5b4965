#include "recorder/flow/WorkingArea.h"

#include "core/base/Lists.h"
#include "core/base/Text.h"
#include "core/tools/WindowSearch.h"

namespace clawd {
namespace {

// A file dialog may be another process's.
bool isOfProcess(const Window& window, qint64 pid, const WindowList& windows) {
    const Window* owner = windows.find(window.owner);
    return window.pid == pid || (owner && owner->pid == pid);
}

} // namespace

void WorkingArea::enterApp(const QString& name) {
    if (!m_isPage && name == m_app)
        return;
    *this = {};
    m_app = name;
}

void WorkingArea::enterPage(const QString& site) {
    if (!m_isPage)
        *this = {};
    m_isPage = true;
    m_site = site;
}

void WorkingArea::enterWindow(const Window& window, const WindowList& windows) {
    const Window* owner = windows.find(window.owner);
    const Window& main = owner ? *owner : window;
    if (std::exchange(m_pid, main.pid) != main.pid && main.kind != WindowKind::Dialog)
        for (const Window& other : windows.all)
            if (other.kind == WindowKind::Normal && !other.modal && other.owner != main.id &&
                other.process == main.process)
                m_ignored << other.id;
    m_ignored.remove(main.id);
    m_ignored.remove(window.id);
}

void WorkingArea::enterProcess(qint64 pid, const WindowList& windows) {
    m_pid = pid;
    for (const Window& window : windows.all)
        if (window.kind == WindowKind::Normal && !isOfProcess(window, pid, windows))
            m_ignored << window.id;
}

Result<Window> WorkingArea::findWindow(const WindowList& windows, AppCatalog& apps, bool byTitle) {
    QList<Window> open = listedWindows(windows);
    QStringList labels;
    for (const Window& window : open.mid(0, 8))
        labels << window.label();
    open.removeIf([&](const Window& window) {
        return m_ignored.contains(window.id) || m_ignored.contains(window.owner);
    });
    QList<Window> found = open;
    found.removeIf([&](const Window& window) { return m_pid == 0 || !isOfProcess(window, m_pid, windows); });

    // A splash screen or a launcher may hand over to another process.
    if (found.isEmpty()) {
        const auto hasName = [&](const Window& window) {
            return QStringList{window.process, window.appClass}.contains(m_app, Qt::CaseInsensitive);
        };
        const auto isOfIt = [&](const Window& window) {
            return m_app.isEmpty() ? window.focused && m_pid == 0 : isOfApp(window, m_app, apps);
        };
        found = open;
        found.removeIf([&](const Window& window) {
            return !isOfIt(window) && !(byTitle && window.title.contains(m_app, Qt::CaseInsensitive));
        });
        narrow(found, hasName);
        narrow(found, isOfIt);
        if (found.isEmpty())
            return Error{ErrorCode::NotFound,
                         QString("No window of %1 is open. %2")
                             .arg(m_app.isEmpty() ? "the application" : quoted(m_app),
                                  labels.isEmpty() ? "No other is open either."
                                                   : QString("Open windows: %1.").arg(labels.join(", "))),
                         "Open it, or correct the flow's \"app\"."};
        narrow(found, [](const Window& window) { return !window.minimized; });
        enterWindow(found.first(), windows);
    }
    narrow(found, [](const Window& window) { return !window.minimized; });
    const Window* dialog = windows.blockerOf(found.first());
    return dialog ? *dialog : found.first();
}

ConditionScope WorkingArea::scope(const ToolServices& services) {
    if (m_isPage)
        return {.isPage = true, .alerts = alerts, .needsSameNumbers = true};
    const auto front = findWindow(services.windows().valueOr({}), services.observer.readPorts().apps);
    const auto counts = [pid = m_pid, ignored = m_ignored](const Window& window, const WindowList& windows) {
        return !window.minimized && isOfProcess(window, pid, windows) && !ignored.contains(window.id);
    };
    return {.pid = front ? std::optional(front->pid) : std::nullopt,
            .ignoredWindows = m_ignored,
            .countsWindow = counts,
            .needsSameNumbers = true};
}

} // namespace clawd
