#include "core/base/Lists.h"
#include "core/base/Text.h"
#include "core/tools/Common.h"
#include "core/tools/WindowSearch.h"

#include <QDir>

namespace clawd {
namespace {

Result<ToolReply> getWindows(const ToolServices& services, const Arguments& /*arguments*/,
                             const Context& context) {
    TRY_SET(const WindowList windows, services.windowsSeenBy(context));
    TRY_SET(const ScreenLayout layout, services.layout());
    QStringList lines;
    for (const Window& window : listedWindows(windows))
        lines << (window.minimized ? "[MIN] " : "[OK] ") + windowLine(window, layout);
    ToolReply reply(lines.isEmpty() ? "(no windows found)" : lines.join('\n'));
    reply.data = QJsonObject{{"windows", windowsJson(windows, layout)}};
    return reply;
}

Result<ToolReply> getActiveWindow(const ToolServices& services, const Arguments& /*arguments*/,
                                  const Context& context) {
    TRY_SET(const WindowList windows, services.windowsSeenBy(context));
    TRY_SET(const ScreenLayout layout, services.layout());
    if (const Window* active = windows.active())
        return jsonReply(windowJson(*active, layout));
    ToolReply reply("(no active window)");
    reply.data = QJsonObject();
    return reply;
}

// Of one application's windows the front one is meant. Between applications we do not guess.
Result<Window> selectWindow(const ToolServices& services, const Arguments& arguments,
                            const QString& missPrefix) {
    const QString process = arguments["processName"].toString().trimmed();
    const QString title = arguments["title"].toString();
    const qint64 pid = arguments["processId"].toInteger();
    if (process.isEmpty() && title.isEmpty() && pid == 0)
        return Error{ErrorCode::InvalidArgument, "Give processName, processId or title."};
    TRY_SET(const WindowList windows, services.windows());
    TRY_SET(const ScreenLayout layout, services.layout());
    const auto linesOf = [&](const QList<Window>& some) {
        QStringList lines;
        for (const Window& window : some.mid(0, 10))
            lines << windowLine(window, layout);
        return lines.isEmpty() ? "none" : lines.join("; ");
    };
    QList<Window> found = listedWindows(windows);
    found.removeIf([&](const Window& window) {
        const bool isOfProcess =
            pid != 0 ? window.pid == pid
                     : process.isEmpty() || isOfApp(window, process, services.observer.readPorts().apps);
        return !isOfProcess || !window.title.contains(title, Qt::CaseInsensitive);
    });
    if (found.isEmpty())
        return Error{ErrorCode::NotFound, QString("%1 %2.").arg(missPrefix, jsonReply(arguments).text),
                     QString("Open windows: %1.").arg(linesOf(listedWindows(windows)))};
    narrow(found, [&](const Window& window) {
        return window.title.compare(title, Qt::CaseInsensitive) == 0 && !title.isEmpty();
    });
    narrow(found,
           [&](const Window& window) { return window.process.compare(process, Qt::CaseInsensitive) == 0; });
    narrow(found, [](const Window& window) { return !window.minimized; });
    if (std::ranges::any_of(found, [&](const Window& window) { return window.pid != found.first().pid; }))
        return Error{ErrorCode::Ambiguous,
                     QString("Windows of several processes match: %1.").arg(linesOf(found)), "Pass processId."};
    return found.first();
}

QString namedWindow(const Window& window) {
    return QString("%1 %2 pid:%3")
        .arg(quoted(window.title), window.label().section(' ' + quoted(window.title), 0, 0))
        .arg(window.pid);
}

Result<ToolReply> focusWindow(const ToolServices& services, const Arguments& arguments,
                              const Context& context) {
    TRY_SET(const Window window, selectWindow(services, arguments, "No window found matching"));
    const auto report = services.perform(FocusWindow{window.id}, context);
    if (!report)
        return Error{report.error().code, "Failed to focus: " + report.error().message, report.error().hint};
    return actionReply("Focused: " + namedWindow(window), *report);
}

Result<ToolReply> minimizeWindow(const ToolServices& services, const Arguments& arguments,
                                 const Context& context) {
    TRY_SET(const Window window, selectWindow(services, arguments, "No window found matching:"));
    TRY_SET(const Report report, services.perform(MinimizeWindow{window.id}, context));
    return actionReply("Minimized: " + namedWindow(window), report);
}

Result<ToolReply> openApp(const ToolServices& services, const Arguments& arguments, const Context& context) {
    const QString name = arguments["name"].toString().trimmed();
    if (name.isEmpty())
        return Error{ErrorCode::InvalidArgument, "The argument \"name\" is empty."};
    // No shell sees them, and people write paths so.
    QStringList words = arguments["args"].toVariant().toStringList();
    for (QString& word : words)
        if (word == "~" || word.startsWith("~/"))
            word.replace(0, 1, QDir::homePath());
    TRY_SET(const Application application, services.observer.readPorts().apps.resolve(name, words));
    TRY_SET(const Report report, services.perform(Launch{application}, context));
    ToolReply reply = actionReply("Launched: " + oneLine(name), report);
    if (report.window.id != 0) {
        TRY_SET(const ScreenLayout layout, services.layout());
        reply.data = windowJson(report.window, layout);
    }
    return reply;
}

} // namespace

void addWindowTools(ToolRegistry& registry, const ToolServices& services) {
    using enum ToolSpec::Kind;
    Param pid = processIdParam();
    pid.description = "A pid from get_windows; it overrides processName.";
    const QList<Param> selectors{
        {"processName", ParamType::String, "Part of the process name, or an alias such as notepad."},
        pid,
        {"title", ParamType::String, "Part of the title, in any letter case."}};
    registry.add(
        {"get_windows", "window", Reads, "Lists the windows, topmost first.", {}, bound(getWindows, services)});
    registry.add({"get_active_window",
                  "window",
                  Reads,
                  "The window that keys would go to.",
                  {},
                  bound(getActiveWindow, services)},
                 ToolTrait::Redundant);
    registry.add({"focus_window", "window", Arranges, "Brings a window to the front and gives it the keyboard.",
                  selectors, bound(focusWindow, services)},
                 ToolTrait::UsualOnDesktop);
    registry.add({"minimize_window", "window", Arranges, "Minimizes a window.", selectors,
                  bound(minimizeWindow, services)});
    registry.add(
        {"open_app",
         "orchestration",
         Acts,
         "Starts an application, and waits for its window. One that is not in the menu needs approval.",
         {{"name", ParamType::String, "Its name, its program, or an alias such as notepad, calc or chrome.",
           true},
          {.name = "args",
           .type = ParamType::Strings,
           .description = "Files (absolute, or from the home folder) or URLs to open.",
           .longest = 100}},
         bound(openApp, services),
         "Failed to launch: "},
        ToolTrait::UsualOnDesktop | ToolTrait::UsualInPage);
}

} // namespace clawd
