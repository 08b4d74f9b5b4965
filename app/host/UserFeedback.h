#pragma once

#include "core/safety/Gate.h"
#include "overlay/Overlay.h"
#include "server/bridge/BridgeServices.h"

namespace clawd {

struct StepGeometry;
struct HostRecord;
class Desktop;

// Everything that a host shows and tells the person besides its window: the overlay, speech and notifications.
class UserFeedback {
public:
    UserFeedback(const HostRecord& record, Desktop& desktop);

    MarkBoard& board() { return m_overlay; }
    Voice& voice() { return *m_voice; }
    BridgeServices forBridge(const Observer& observer);

    // Outlines where text is about to go. Call it before any job runs.
    void outlineTyping(Gate& gate);
    // From any thread.
    void followReplay(const StepGeometry& stepGeometry);
    // For the GUI thread, just before a dialog opens and once it has closed.
    void followApproval(const std::optional<ApprovalRequest>& request);
    // For the GUI thread. No caller may hide that input is being recorded, or the way to stop it.
    void followBar(const ScreenRect& area) { m_overlay.keepClear(area); }
    // Ends what callers draw and say. From any thread.
    void clearCallersOutput();

private:
    const QString m_screenshotFolder;
    Overlay m_overlay;
    const std::shared_ptr<WindowCamera> m_camera;
    const std::unique_ptr<Voice> m_voice;
    const std::unique_ptr<Notifications> m_notifications;
};

} // namespace clawd
