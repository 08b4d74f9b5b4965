#pragma once

#include "core/tools/Tools.h"
#include "recorder/replay/FingerprintFinder.h"
#include "recorder/replay/ReplayDriver.h"
#include "recorder/replay/SelectionCheck.h"
#include "recorder/replay/WindowBinder.h"

namespace clawd {

// Where a step is about to act, for whatever shows that or must keep out of its way.
struct StepGeometry {
    ScreenRect window;
    ScreenRect target;
    ScreenRect drop;
    bool isSure = false; // Otherwise the target is only where it was when recorded.

    bool operator==(const StepGeometry&) const = default;
};
using GeometryListener = std::function<void(const StepGeometry&)>;

// Replays steps in the desktop's windows.
class DesktopReplayDriver : public ReplayDriver {
public:
    DesktopReplayDriver(const ToolServices& services, const Recording& recording, WindowBinder& binder,
                        const ParameterValues& values, Millis timeout, GeometryListener onGeometry)
        : m_services(services), m_recording(recording), m_binder(binder), m_values(values), m_timeout(timeout),
          m_onGeometry(std::move(onGeometry)), m_finder(services.observer, recording) {}

    Status begin(const Step& step, const Context& context) override;
    Result<StepMatch> find(Millis waited, const Context& context) override;
    Result<StepAttempt> perform(const QString& text, const Context& context) override;
    bool mayRetry(const Error& error) const override;
    ShownContent content(const Context& context) override;
    std::optional<Node> control(const QString& handle, const Context& context) const override;
    bool canSee(Consequence::Kind kind) const override;
    ConsequenceCheck checkConsequence(const Context& context) override;
    QImage pictureBefore(const Context& context) const override;
    QImage pictureAfter(const Context& context) const override;

private:
    Result<Window> bringWindowForward(const Context& context);
    Status findTargets(const Window& window, bool thorough, const Context& context);
    // Rests the pointer where it brings the target out, or scrolls through the target's list.
    bool revealTarget(const Window& window, Millis waited, const Context& context);
    // Adds to the match if the window is not the recorded one by its title.
    Status checkTitle(const Window& window, StepMatch& match) const;
    Status checkIsOtherField() const;
    View readable(View view, const WindowList& windows, const Context& context) const;
    QImage pictureOf(const Window& window) const;

    const ToolServices& m_services;
    const Recording& m_recording;
    WindowBinder& m_binder;
    const ParameterValues& m_values;
    const Millis m_timeout;
    const GeometryListener m_onGeometry;
    const FingerprintFinder m_finder;
    QSet<int> m_started;            // The recording's windows whose application we have started.
    QSet<int> m_used;               // Those in which a step has been done, which may have changed the title.
    Window m_watched;               // The last that a step found.
    std::optional<View> m_justRead; // Of that window, until `content` has used it.

    SelectionCheck m_selection{m_values};
    struct FilledField {
        QString handle;
        ScreenRect bounds;
        QRect recordedPlace;
    };
    std::optional<FilledField> m_lastFill;
    // Java marks them as dialogs while a modal dialog blocks them.
    QSet<WindowId> m_mainWindows;

    const Step* m_step = nullptr;
    bool m_hasActed = false;
    bool m_hasScrolled = false;
    // What the last search found.
    DesktopObservation m_before;
    std::optional<FingerprintMatch> m_target;
    std::optional<FingerprintMatch> m_drop;
};

} // namespace clawd
