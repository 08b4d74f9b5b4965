#include "core/safety/RemoteDesktopSurface.h"

#include "core/safety/Gate.h"
#include "core/safety/Wording.h"

namespace clawd {

Status RemoteDesktopSurface::refresh(const Context& context) {
    m_latest = {};
    TRY_SET(m_latest, m_runtime.look(Pictures::Window, context));
    return {};
}

Result<Report> RemoteDesktopSurface::perform(const Effect& effect, GatedAction& action) {
    if (m_latest.pictures.isEmpty())
        return Error{ErrorCode::NotFound, "No window of the runtime has been seen."};
    return action.submit(effect, {});
}

Verdict RemoteDesktopSurface::judge(const Policy& policy, const Effect& effect,
                                    const Target& /*target*/) const {
    Verdict verdict{RiskTier::Confirm, "What this does on a runtime's desktop cannot be judged from here.",
                    isAnyOf<Click>(effect) ? "any click" : "any typing"};
    if (const auto* press = std::get_if<PressKey>(&effect)) {
        if (policy.isBlocked(press->chord))
            return {RiskTier::Blocked,
                    QString("%1 closes windows or ends the session.").arg(press->chord.text())};
        verdict.control = "key " + press->chord.text();
    }
    return verdict;
}

ApprovalScope RemoteDesktopSurface::scopeOf(const Target& /*target*/) const {
    // A rule for a local application of the same name must not hold there.
    const QString app = "runtime " + m_latest.front.process;
    return {app, QString("runtime %1").arg(m_latest.front.pid), "window " + m_latest.handle,
            Window{.process = app, .title = m_latest.front.title}.label()};
}

Result<ApprovalRequest> RemoteDesktopSurface::beginApproval(const Effect& effect, const Target& target,
                                                            const Verdict& verdict, const Context& context) {
    const QImage& picture = m_latest.pictures.first();
    const auto* click = std::get_if<Click>(&effect);
    if (!click)
        return ApprovalRequest{.action = describeAction(effect, target, verdict, context),
                               .picture = picture.scaledToHeight(240, Qt::SmoothTransformation)};
    ApprovalRequest request{.action = "Click the marked place"};
    const QPoint point(click->point.x, click->point.y);
    request.setPicture(picture, point, QRect(point - QPoint(10, 10), QSize(20, 20)));
    return request;
}

Result<Target> RemoteDesktopSurface::resolveAgain(const Effect& /*effect*/, const Target& approved,
                                                  GatedAction& /*action*/) {
    // A click carries the token of the state that was approved, and the runtime refuses it if its window has
    // changed.
    return approved;
}

Result<Report> RemoteDesktopSurface::send(const Effect& effect, const Target& /*target*/,
                                          const Verdict& /*verdict*/, GatedAction& action) {
    const MarkedTarget marked{.handle = m_latest.handle, .state = m_latest.state};
    if (const auto* click = std::get_if<Click>(&effect))
        TRY(m_runtime.send(*click, marked, action.context));
    else if (const auto* typing = std::get_if<TypeText>(&effect))
        TRY(m_runtime.send(*typing, marked, action.context));
    else
        TRY(m_runtime.send(std::get<PressKey>(effect), marked, action.context));
    return Report();
}

} // namespace clawd
