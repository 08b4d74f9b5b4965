#pragma once

#include "core/base/Context.h"
#include "core/model/Page.h"

namespace clawd {

// Every way to change a browser. Only the page gate holds it. Each action watches for its own result.
class PageDriver {
public:
    virtual ~PageDriver() = default;

    // In the current tab; starts our browser if none is attached. Returns when the page has loaded.
    virtual Result<PageReport> navigate(const QUrl& url, const Context& context) = 0;
    virtual Result<PageReport> activate(const QString& tab, const Context& context) = 0;

    // One try. Scrolls to the element and moves the pointer onto it, and succeeds only if it is visible, still,
    // enabled and uncovered. `option` is for PageUse::Choose.
    virtual Result<PageAim> aim(const Tab& tab, const PageElement& element, PageUse use, const QString& option,
                                const Context& context) = 0;
    // These hold their input back if anything but what was aimed at would get it.
    virtual Result<PageReport> click(const PageAim& aim, const Context& context) = 0;
    virtual Result<PageReport> fill(const PageAim& aim, const QString& text, const Context& context) = 0;
    virtual Result<PageReport> pressEnter(const PageAim& aim, const Context& context) = 0;
    virtual Result<PageReport> choose(const PageAim& aim, const QString& option, const Context& context) = 0;

    virtual Result<PageReport> scroll(const Tab& tab, int pixels, const Context& context) = 0;

    // Both fail unless `tab.dialog` is the one that is open.
    virtual Result<PageReport> answer(const Tab& tab, bool yes, const Context& context) = 0;
    virtual Status setReply(const Tab& tab, const QString& text) = 0;

    // The script's result, if the engine saw it through without a side effect. Otherwise nothing has happened.
    virtual Result<std::optional<QString>> runIfHarmless(const Tab& tab, const QString& source,
                                                         const Context& context) = 0;
    virtual Result<PageReport> run(const Tab& tab, const QString& source, const Context& context) = 0;
};

} // namespace clawd
