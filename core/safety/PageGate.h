#pragma once

#include "core/locate/PageLocator.h"
#include "core/model/PageEffect.h"
#include "core/ports/acting/PageDriver.h"
#include "core/safety/Approver.h"
#include "core/safety/Lease.h"
#include "core/safety/Permission.h"

namespace clawd {

// The only way to change the browser, under the desktop's lease: look, judge, ask, look again, act.
class PageGate {
public:
    PageGate(PageLocator& locator, PageDriver& driver, Lease& lease, const Observer& observer,
             const Permission& permission, const SettingsFile& settings, Approvals& approvals);

    Result<PageReport> perform(const PageEffect& effect, const Context& context);

    // Called on the job's thread just before an effect goes out, while its target can still be looked at. What
    // it returns, if anything, is told what came of it. Set it before any job runs.
    using CompletionCallback = std::function<void(const Result<PageReport>&)>;
    using DeedListener = std::function<CompletionCallback(const PageEffect&, const PageAim&, const Context&)>;
    void onDeed(DeedListener listener) { m_onDeed = std::move(listener); }
    // Where to learn which keys a site's guide calls consequential. Set it before any job runs.
    using Warnings = std::function<QList<KeyBinding>(const QString& site)>;
    void heed(Warnings warnings) { m_warnings = std::move(warnings); }
    // Under the lease: whose effects come next, if they are a recording's.
    void actFor(std::optional<ReplayIdentity> script) { m_approver.actFor(std::move(script)); }

private:
    Result<PageReport> carryOut(const PageEffect& effect, const Policy& policy, const Context& context);
    Result<PageReport> navigate(const QUrl& url, const Policy& policy, const Context& context);
    Result<PageReport> click(const Tab& tab, const PageTarget& target, const Policy& policy,
                             const Context& context);
    Result<PageReport> fill(const Tab& tab, const PageFill& filling, const Policy& policy,
                            const Context& context);
    Result<PageReport> pressEnter(const PageAim& aim, const Policy& policy, const Context& context);
    Result<PageReport> runScript(const QString& source, const Context& context);
    Result<PageReport> act(const PageEffect& effect, const PageAim& aim,
                           const std::function<Result<PageReport>()>& send, const Context& context);

    using Look = std::function<Result<PageAim>(bool mayGuess)>;
    Result<PageAim> awaitAim(const Tab& tab, Millis timeout, const Look& look, const Context& context);
    Result<PageAim> aimAt(const Tab& tab, const PageTarget& target, PageUse use, const QString& option,
                          const Context& context);
    // Judges, asks if need be, and gives the aim to act on.
    Result<PageAim> clear(const PageAim& aim, PageUse use, const QString& text, const Policy& policy,
                          const Context& context);
    // True if a person had to be asked, so that time has passed.
    Result<bool> obtainApproval(const PageAim& aim, const Verdict& verdict, const QString& action,
                                const Context& context);

    PageLocator& m_locator;
    PageReader& m_reader;
    PageDriver& m_driver;
    Lease& m_lease;
    const Permission& m_permission;
    const SettingsFile& m_settings;
    const SystemConventions& m_conventions;
    DeedListener m_onDeed = [](const PageEffect&, const PageAim&, const Context&) {
        return CompletionCallback();
    };
    Warnings m_warnings = [](const QString&) { return QList<KeyBinding>(); };
    Approver m_approver; // Used under the lease only.
};

} // namespace clawd
