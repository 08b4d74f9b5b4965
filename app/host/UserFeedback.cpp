#include "app/host/UserFeedback.h"

#include "app/host/HostRecord.h"
#include "app/inspect/Preferences.h"
#include "core/backends/speech/ProcessVoice.h"
#include "core/base/Files.h"
#include "core/ports/platform/Platform.h"
#include "overlay/SpriteOutput.h"
#include "overlay/WindowOutput.h"
#include "recorder/replay/StepRunner.h"

namespace clawd {
namespace {

// Long enough to be noticed, and short enough not to hide the result.
constexpr Millis targetOutlineDuration = 700ms;

Result<std::unique_ptr<OverlayOutput>> outputFor(Desktop& desktop) {
    if (OverlayCanvas* canvas = desktop.ports().canvas)
        return std::unique_ptr<OverlayOutput>(std::make_unique<SpriteOutput>(*canvas));
    TRY_SET(auto aid, desktop.openOverlayAid());
    return std::unique_ptr<OverlayOutput>(std::make_unique<WindowOutput>(std::move(aid)));
}

} // namespace

UserFeedback::UserFeedback(const HostRecord& record, Desktop& desktop)
    : m_screenshotFolder(dataPath("screenshots/" + record.name)), m_overlay(outputFor(desktop)),
      m_camera(desktop.makeCamera()), m_voice(std::make_unique<ProcessVoice>()),
      m_notifications(Platform::current().makeNotifications()) {}

BridgeServices UserFeedback::forBridge(const Observer& observer) {
    const auto countsFromBottom = [] { return Preferences::load().valueOr({}).bridgeOrigin == "bottom-left"; };
    return {observer, *m_camera, m_overlay, *m_voice, *m_notifications, m_screenshotFolder, countsFromBottom};
}

void UserFeedback::outlineTyping(Gate& gate) {
    gate.addVerdictListener(
        [this](const Effect&, const Target& target, const Verdict& verdict, const Context&) {
            if (verdict.tier == RiskTier::Preview && target.node() && !target.node()->visible.isEmpty())
                m_overlay.replace(Layer::Action,
                                  {Mark::around(target.node()->visible, Mark().accent, targetOutlineDuration)});
        });
}

void UserFeedback::followReplay(const StepGeometry& stepGeometry) {
    if (stepGeometry.isSure && !stepGeometry.target.isEmpty())
        m_overlay.replace(Layer::Action,
                          {Mark::around(stepGeometry.target, Mark().accent, targetOutlineDuration)});
}

void UserFeedback::followApproval(const std::optional<ApprovalRequest>& request) {
    m_overlay.setApprovalOpen(request.has_value());
    if (request && !request->bounds.isEmpty())
        m_overlay.replace(Layer::Approval, {Mark::around(request->bounds, QColor(0xe5, 0x39, 0x35), {})});
    else
        m_overlay.erase(Layer::Approval);
}

void UserFeedback::clearCallersOutput() {
    m_overlay.erase(Layer::Callers);
    m_voice->hush();
}

} // namespace clawd
