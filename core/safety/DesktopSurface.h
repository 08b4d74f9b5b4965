#pragma once

#include "core/locate/ElementIds.h"
#include "core/safety/FocusMemory.h"
#include "core/safety/Surface.h"
#include "core/safety/TargetResolver.h"
#include "core/verify/OutcomeVerifier.h"

namespace clawd {

// The desktop's windows, driven by real mouse and keyboard input and through accessibility.
class DesktopSurface : public Surface {
public:
    DesktopSurface(const Observer& observer, ElementIds& ids, const ActionPorts& actionPorts)
        : m_observer(observer), m_ids(ids), m_actionPorts(actionPorts), m_resolver(observer, actionPorts) {}

    FocusMemory& focus() { return m_focus; }
    // The window in which the last input pressed a button or a key that may close it; else 0.
    WindowId lastAnswered() const { return m_lastAnswered; }

    // Gives the keys that a window's guide calls consequential. Set it before any job runs.
    using RiskyKeys = std::function<QList<KeyBinding>(const View&)>;
    void setRiskyKeySource(RiskyKeys source) { m_riskyKeys = std::move(source); }

private:
    Result<Report> perform(const Effect& effect, GatedAction& action) override;
    ApprovalScope scopeOf(const Target& target) const override;
    Result<ApprovalRequest> beginApproval(const Effect& effect, const Target& target, const Verdict& verdict,
                                          const Context& context) override;
    Status endApproval(const Target& target, bool isApproved, GatedAction& action) override;
    Result<Target> resolveAgain(const Effect& effect, const Target& approved, GatedAction& action) override;
    Result<Report> send(const Effect& effect, const Target& target, const Verdict& verdict,
                        GatedAction& action) override;

    Result<Target> uncoverAndResolve(const Effect& effect, const GatedAction& action);
    Result<Report> submit(const Effect& effect, Target target, GatedAction& action);
    Status checkEntered(const Target& target, const Context& context) const;
    Result<Target> leaveField(const Effect& effect, const Target& target, GatedAction& action);
    Result<Report> typeInParts(const TypeText& typing, GatedAction& action);
    Result<Report> carryOut(const Effect& effect, const Target& target, OutcomeWait wait,
                            const Context& context);
    Result<Report> minimize(const Window& window, const Context& context);

    QStringList selectionOutOfView(const Target& target, const Verdict& verdict, const Context& context) const;
    bool isInMenuThatWeOpened(const Target& target) const;
    Status reopenMenus(const GatedAction& action);
    void noteMenuStep(const Effect& effect, const Target& target, const Verdict& verdict,
                      const WindowList& windowsAfter);
    Millis timeUntilSingleClick(const Effect& effect, const Target& target) const;
    void noteLastClick(const Effect& effect, const Target& target);

    const Observer& m_observer;
    ElementIds& m_ids;
    ActionPorts m_actionPorts;
    FocusMemory m_focus;
    RiskyKeys m_riskyKeys;
    TargetResolver m_resolver;
    OutcomeVerifier m_verifier;

    // The effects that opened the menus which are open now. An approval closes the menus, and these reopen
    // them.
    struct MenuStep {
        Effect effect;
        QString hitName;
        QString approvedControl; // Empty unless the step itself needed approval.
    };
    QList<MenuStep> m_menuSteps;

    // In a window without a tree, this is the only clue to where the focus is.
    struct LastClick {
        WindowId window;
        QString label;
        QPoint point; // From the window's corner.
        bool tookText;
        bool wasRight;
        Clock::time_point time = Clock::now();
    };
    std::optional<LastClick> m_lastClick;
    std::atomic<WindowId> m_lastAnswered = 0;
    QStringList m_hiddenSelection; // When the person was last asked.
};

} // namespace clawd
