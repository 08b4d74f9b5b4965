#include "recorder/capture/TreeWarnings.h"

#include "core/base/Text.h"

#include <future>

namespace clawd {

QString treeWarningFor(const View& view, const Observer& observer) {
    if (!view.noTree || observer.readPorts().apps.takesCommands(view.window) == CommandInput::Yes)
        return {};
    // Not its title, which may show a secret.
    return QString(
               "Warning: %1 has no accessibility tree, so its steps go by OCR and by place, and replay less "
               "surely. %2")
        .arg(quoted(view.window.process), view.noTree->hint);
}

QStringList treeWarningsForOpenWindows(const Observer& observer, qint64 pid, const Context& context) {
    const WindowList windows = observer.readPorts().windows.windows().valueOr({});
    QSet<qint64> asked;
    // All at once, since each window without a tree is waited for.
    std::vector<std::future<QString>> answers;
    for (const Window& window : windows.all) {
        if (!window.isApplication() || window.minimized || (pid != 0 && window.pid != pid) ||
            asked.contains(window.pid))
            continue;
        if (window.pid != 0)
            asked << window.pid;
        answers.push_back(std::async(std::launch::async, [&] {
            return treeWarningFor(observer.view(windows, window, TreeScope::Showing, context).valueOr({}),
                                  observer);
        }));
    }
    QStringList warnings;
    for (auto& answer : answers)
        if (const QString warning = answer.get(); !warning.isEmpty() && !warnings.contains(warning))
            warnings << warning;
    return warnings;
}

} // namespace clawd
