#include "app/host/Showing.h"

#include "app/host/HostRecord.h"
#include "app/inspect/Preferences.h"
#include "core/backends/notifications/BusNotifications.h"
#include "core/backends/session/WindowSystem.h"
#include "core/backends/speech/ProcessVoice.h"
#include "core/backends/x11/XOverlayAid.h"
#include "core/base/Files.h"
#include "overlay/SpriteStage.h"
#include "overlay/WindowStage.h"
#include "recorder/replay/StepRunner.h"

namespace clawd {
namespace {

Result<std::unique_ptr<Stage>> stageFor(const QString& display, OverlayCanvas* canvas) {
    if (canvas)
        return std::unique_ptr<Stage>(std::make_unique<SpriteStage>(*canvas));
    if (display != qEnvironmentVariable("DISPLAY"))
        return Error{
            ErrorCode::Unsupported,
            "This private desktop has no overlay, because the host's windows are on the user's display.",
            "Start the host without DISPLAY to have them on the private desktop."};
    TRY_SET(auto aid, openXOverlayAid(display));
    return std::unique_ptr<Stage>(std::make_unique<WindowStage>(std::move(aid)));
}

} // namespace

Showing::Showing(const HostRecord& record, WindowSystem& system)
    : m_screenshotFolder(dataPath("screenshots/" + record.name)),
      m_overlay(stageFor(record.display, system.ports().canvas)), m_camera(system.makeCamera()),
      m_voice(std::make_unique<ProcessVoice>()), m_notifications(std::make_unique<BusNotifications>()) {}

BridgeServices Showing::forBridge(const Observer& observer) {
    const auto countsFromBottom = [] { return Preferences::load().valueOr({}).bridgeOrigin == "bottom-left"; };
    return {observer, *m_camera, m_overlay, *m_voice, *m_notifications, m_screenshotFolder, countsFromBottom};
}

void Showing::preview(Gate& gate) {
    gate.addVerdictListener(
        [this](const Effect&, const Target& target, const Verdict& verdict, const Context&) {
            if (verdict.tier == Tier::Preview && target.node() && !target.node()->visible.isEmpty())
                m_overlay.replace(Layer::Action, {Mark::around(target.node()->visible, Mark().accent, 700ms)});
        });
}

void Showing::followReplay(const StepGeometry& stepGeometry) {
    if (stepGeometry.isSure && !stepGeometry.target.isEmpty())
        m_overlay.replace(Layer::Action, {Mark::around(stepGeometry.target, Mark().accent, 700ms)});
}

void Showing::followApproval(const std::optional<ApprovalRequest>& request) {
    m_overlay.setApprovalOpen(request.has_value());
    if (request && !request->bounds.isEmpty())
        m_overlay.replace(Layer::Approval, {Mark::around(request->bounds, QColor(0xe5, 0x39, 0x35), {})});
    else
        m_overlay.erase(Layer::Approval);
}

void Showing::quieten() {
    m_overlay.erase(Layer::Callers);
    m_voice->hush();
}

} // namespace clawd
