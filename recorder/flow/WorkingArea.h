#pragma once

#include "core/tools/Conditions.h"

namespace clawd {

// Where a flow is: in an application or in a page. Steps without a recorded window act there, and conditions
// look there.
class WorkingArea {
public:
    // An empty name is the application that is active.
    void enterApp(const QString& name);
    // An empty site is that of whichever page is open.
    void enterPage(const QString& site);
    void enter(const RecordedWindow& place) {
        place.isPage() ? enterPage(place.site) : enterApp(place.process);
    }
    // The application's other documents are left alone from now on.
    void enterWindow(const Window& window, const WindowList& windows);

    // The windows that other processes have open are left alone from now on.
    void enterProcess(qint64 pid, const WindowList& windows);

    qint64 pid() const { return m_pid; }
    bool isPage() const { return m_isPage; }
    const QString& site() const { return m_site; }
    // Empty in a page.
    const QString& app() const { return m_app; }
    // No window of the application has been seen yet.
    bool isNew() const { return m_pid == 0; }
    const QSet<WindowId>& ignoredWindows() const { return m_ignored; }

    // The application's front window, which may be a dialog. With `byTitle`, its name may be part of a title.
    Result<Window> findWindow(const WindowList& windows, AppCatalog& apps, bool byTitle = false);
    ConditionScope scope(const ToolServices& services);

    QStringList alerts; // What the page said to the last input. They were closed at once.

private:
    bool m_isPage = false;
    QString m_site;
    QString m_app;
    qint64 m_pid = 0;
    QSet<WindowId> m_ignored;
};

} // namespace clawd
