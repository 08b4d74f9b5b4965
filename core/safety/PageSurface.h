#pragma once

#include "core/locate/PageLocator.h"
#include "core/ports/acting/PageDriver.h"
#include "core/safety/Surface.h"

namespace clawd {

// The browser's pages, driven over its DevTools protocol. It takes only a `PageEffect`.
class PageSurface : public Surface {
public:
    PageSurface(PageLocator& locator, PageDriver& driver)
        : m_locator(locator), m_reader(locator.reader()), m_driver(driver) {}

    // The result of a script that only reads, which needs no gate. Empty, with nothing done, for any other
    // script and in a page that holds a password.
    Result<std::optional<QString>> evaluateIfReadOnly(const RunScript& script, const Context& context);

    // Gives the keys that a site's guide calls consequential. Set it before any job runs.
    using RiskyKeys = std::function<QList<KeyBinding>(const QString& site)>;
    void setRiskyKeySource(RiskyKeys source) { m_riskyKeys = std::move(source); }

private:
    Result<Report> perform(const Effect& effect, GatedAction& action) override;
    ApprovalScope scopeOf(const Target& target) const override;
    Result<ApprovalRequest> beginApproval(const Effect& effect, const Target& target, const Verdict& verdict,
                                          const Context& context) override;
    Result<Target> resolveAgain(const Effect& effect, const Target& approved, GatedAction& action) override;
    Result<Report> send(const Effect& effect, const Target& target, const Verdict& verdict,
                        GatedAction& action) override;

    Result<Report> performInTab(const PageEffect& effect, const Tab& tab, GatedAction& action);
    // In a batch or a replay, before an effect that may submit. Returns the target as it is then.
    Result<PageTarget> checkEnteredValues(const PageEffect& effect, const PageTarget& target,
                                          const Context& context);
    std::optional<Node> controlIn(const Tab& tab, const QString& handle, const Context& context) const;
    void noteChoice(const PageTarget& before, const Context& context) const;
    Result<Report> fill(const PageFill& filling, const PageTarget& field, GatedAction& action);

    // These scroll to the element and move the pointer onto it. The first one waits until that succeeds.
    Result<PageTarget> awaitReachable(const PageEffect& effect, const Tab& tab, const Context& context);
    Result<PageTarget> revealAndResolve(const PageEffect& effect, const Tab& tab, bool mayGuess,
                                        const Context& context);
    bool isHeldByQuestion(const Tab& tab, const Context& context) const;
    Result<Target> resolveScript(const RunScript& script, const Context& context);

    PageLocator& m_locator;
    PageReader& m_reader;
    PageDriver& m_driver;
    RiskyKeys m_riskyKeys;
    bool m_wasInDialog = false;   // The last click or key went to a modal one.
    QStringList m_textsWhenAsked; // Those of the page, if the latest request was about a risky control.
};

} // namespace clawd
