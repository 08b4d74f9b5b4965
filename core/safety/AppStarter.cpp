#include "core/safety/AppStarter.h"

#include "core/base/Text.h"
#include "core/verify/ErrorWords.h"
#include "core/verify/OutcomeVerifier.h"

namespace clawd {
namespace {

// An office suite's first start takes this long on a slow machine.
constexpr Millis longestStart = 45s;
// A command that is not in the desktop's menu may never show a window.
constexpr Millis longestCommandStart = 10s;
// A launcher that has ended well may have left the application to another process, which shows its window
// later.
constexpr Millis windowAfterLauncher = 10s;
constexpr Millis windowAfterCommand = 2s;
// With no new window or title by then, a running instance that was handed the launch has done all it will.
constexpr Millis handOverTime = 1500ms;
// Some windows never stop changing.
constexpr Millis longestFilling = 3s;
// Its last words come just after its exit code.
constexpr Millis errorOutputTimeout = 500ms;
constexpr Millis treePollInterval = 50ms;
constexpr Millis windowPollInterval = 20ms;

Status awaitFilled(const Window& window, const Observer& observer, const Context& context) {
    qsizetype lastSize = -1;
    auto lastBusy = Clock::now();
    const auto filled = [&] {
        const WindowList windows = observer.readPorts().windows.windows().valueOr({});
        const Window* now = windows.find(window.id);
        const auto view =
            now ? observer.view(windows, *now, TreeScope::Showing, context) : Result<View>(View());
        if (!view) {
            lastBusy = Clock::now();
            lastSize = -1;
            return false;
        }
        if (Clock::now() - lastBusy > longestFilling)
            return true;
        const bool isEmptyShell = view->noTree && !view->tree.nodes.isEmpty();
        return std::exchange(lastSize, view->tree.nodes.size()) == view->tree.nodes.size() && !isEmptyShell;
    };
    TRY(context.waitUntil(filled, longestStart, treePollInterval));
    return {};
}

// By now it may have a title, or have put another window in front.
Result<Window> bringItsWindowForward(const Window& shown, TargetResolver& resolver, WindowReader& reader,
                                     const Context& context) {
    TRY_SET(const WindowList windows, reader.windows());
    const auto front = std::ranges::find_if(windows.all, [&](const Window& window) {
        return window.isApplication() && window.pid == shown.pid &&
               (!window.minimized || window.id == shown.id);
    });
    if (front == windows.all.end())
        return Error{ErrorCode::Unsupported, "Its window closed as soon as it had opened."};
    TRY(resolver.bringForward(*front, context));
    return *front;
}

// An application that cannot open its document may show only a dialog.
QString errorShownBy(const Window& window, const Observer& observer, const Context& context) {
    if (window.kind != WindowKind::Dialog)
        return {};
    const WindowList windows = observer.readPorts().windows.windows().valueOr({});
    for (const QString& text : observer.readDialog(windows, window, context).texts + QStringList{window.title})
        if (reportsError(text))
            return text;
    return {};
}

} // namespace

Result<Report> startApplication(const Application& application, Launcher& launcher, TargetResolver& resolver,
                                const Observer& observer, const Context& context) {
    WindowReader& reader = observer.readPorts().windows;
    TRY_SET(const WindowList before, reader.windows());
    // An application joins the accessibility service only as it starts. This call restarts a service that has
    // ended.
    (void)observer.readPorts().trees.available();
    TRY_SET(const Launcher::Process process, launcher.launch(application));

    const auto isIts = [&](const Window& window) {
        return window.isApplication() &&
               (application.windowNames.contains(window.process.toLower()) ||
                application.windowNames.contains(window.appClass.toLower()) || process.started(window.pid));
    };
    std::optional<Window> shown;
    std::optional<Clock::time_point> endedAt;
    const auto shownOrOver = [&] {
        const WindowList windows = reader.windows().valueOr({});
        if (process.exitCode() && !endedAt)
            endedAt = Clock::now();
        const auto sinceEnd = endedAt ? Clock::now() - *endedAt : 0ms;
        // A second launch of a single-instance application hands over to the first, and ends.
        const bool handedOver = process.exitCode() == 0;
        for (const bool mustBeNew : {true, false}) {
            for (const Window& window : windows.all) {
                const Window* old = before.find(window.id);
                const bool qualifies =
                    mustBeNew ? !old && !window.minimized
                              : handedOver && old && (old->title != window.title || sinceEnd > handOverTime);
                if (qualifies && isIts(window)) {
                    shown = window;
                    return true;
                }
            }
        }
        return endedAt &&
               (!handedOver || sinceEnd > (application.listed ? windowAfterLauncher : windowAfterCommand));
    };
    TRY(context.waitUntil(shownOrOver, application.listed ? longestStart : longestCommandStart,
                          windowPollInterval));

    if (!shown && process.exitCode().value_or(0) != 0) {
        QString said;
        TRY(context.waitUntil([&] { return !(said = process.lastErrors().simplified()).isEmpty(); },
                              errorOutputTimeout));
        return Error{ErrorCode::Unsupported,
                     QString("It ended with exit code %1 before showing a window.").arg(*process.exitCode()),
                     said.isEmpty() ? QString("Run it in a terminal to see why.")
                                    : QString("It said: %1").arg(quoted(said, 600))};
    }
    if (!shown)
        return Report{false,
                      {process.exitCode()
                           ? QString("It ended with exit code 0 and showed no window.")
                           : QString("It is running as pid:%1 but has shown no window.").arg(process.pid)}};
    TRY(awaitFilled(*shown, observer, context));

    auto front = bringItsWindowForward(*shown, resolver, reader, context);
    // A splash screen takes no focus, or closes before the application's window opens.
    const auto hasOtherWindow = [&] {
        const WindowList windows = reader.windows().valueOr({});
        const auto isNewOne = [&](const Window& window) {
            return isIts(window) && window.id != shown->id && !before.find(window.id);
        };
        const auto other = std::ranges::find_if(windows.all, isNewOne);
        if (other != windows.all.end() && awaitFilled(*other, observer, context))
            front = bringItsWindowForward(*other, resolver, reader, context);
        return front || process.exitCode();
    };
    if (!front)
        TRY(context.waitUntil(hasOtherWindow, longestStart, windowPollInterval));
    TRY(front);
    // A document may open in a window that was there, such as a start screen.
    const Window* earlier = before.find(front->id);
    Report report{
        true,
        {QString("%1: %2 pid:%3")
             .arg(earlier && earlier->title == front->title ? "already open" : "window opened", front->label())
             .arg(front->pid)},
        *front};
    if (const QString error = earlier ? QString() : errorShownBy(*front, observer, context); !error.isEmpty()) {
        report.confirmed = false;
        report.changes += Outcome{.errorText = error}.errorLines();
    }
    return report;
}

} // namespace clawd
