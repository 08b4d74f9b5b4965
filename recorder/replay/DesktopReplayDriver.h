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
    DesktopReplayDriver(const ToolServices& services, const ParameterValues& values,
                        GeometryListener onGeometry)
        : m_services(services), m_values(values), m_onGeometry(std::move(onGeometry)) {}

    Status begin(Step& step, RunningFlow& flow, Millis timeout, const Context& context) override;
    Result<StepMatch> find(Millis waited, const Context& context) override;
    Result<StepAttempt> perform(const Context& context) override;
    bool mayRetry(const Error& error) const override;
    ShownContent content(const Context& context) override;
    std::optional<Node> control(const QString& handle, const Context& context) const override;
    void noteFocus(const Context& context) override;
    void restoreFocus(const Context& context) override;
    bool canSee(Consequence::Kind kind) const override;
    ConsequenceCheck checkConsequence(const Context& context) override;
    QImage pictureBefore(const Context& context) const override;
    QRectF targetIn(const QImage& before) const override;
    QImage pictureAfter(const Context& context) const override;

private:
    const Recording& recording() const { return m_flow->recording; }
    FingerprintFinder finder() const { return {m_services.observer, recording(), !m_step->onlyReads()}; }
    bool needsWindow() const;
    Status startApplication(const QStringList& names, const Context& context);
    Result<Window> bringWindowForward(const Context& context);
    Status findTargets(const Window& window, bool thorough, const Context& context);
    // Rests the pointer where it brings the target out, or scrolls through the target's list.
    bool revealTarget(const Window& window, Millis waited, const Context& context);
    // Adds to the match if the window is not the recorded one by its title.
    Status checkTitle(const Window& window, StepMatch& match) const;
    Status checkIsOtherField() const;
    Result<StepAttempt> readClipboard(const Context& context) const;
    std::optional<ShownContent::Dialog> errorInOtherWindow(const WindowList& windows,
                                                           const Context& context) const;
    View readable(View view, const WindowList& windows, const Context& context) const;
    ScreenRect pictureAreaOf(const Window& window) const;
    QImage pictureOf(const Window& window) const;

    const ToolServices& m_services;

    const ParameterValues& m_values;

    const GeometryListener m_onGeometry;

    Window m_watched;               // The last that a step found.
    std::optional<View> m_justRead; // Of that window, until `content` has used it.

    SelectionCheck m_selection{m_values};
    struct FilledField {
        QString handle;
        ScreenRect bounds;
        QRect recordedPlace;
    };
    std::optional<FilledField> m_lastFill;
    std::optional<LocatedElement> m_focus;     // From before a handler.
    std::optional<quint64> m_copiesBeforeCopy; // The clipboard's generation, if the last input was to copy.
    // Java marks them as dialogs while a modal dialog blocks them.
    QSet<WindowId> m_mainWindows;

    Step* m_step = nullptr;
    RunningFlow* m_flow = nullptr;
    Millis m_timeout = 0ms;
    bool m_isByQuery = false;
    bool m_hasActed = false;
    bool m_hasScrolled = false;
    // What the last search found.
    DesktopObservation m_before;
    std::optional<FingerprintMatch> m_target;
    std::optional<FingerprintMatch> m_drop;
};

} // namespace clawd
